"""Files and folders as people really save and name them."""

import codecs
import html
import unicodedata

import pytest

from tests.support.command_line import make_games, make_games_apart
from tests.support.projects import write_game

CLEAN = {
    "game.toml": 'title = "Niño"\nlanguages = ["es"]\n',
    "strings/es.toml": 'hello = """\nAdiós,\nseñor"""\n',
    "style.css": 'p::after {\n  content: "ñ";\n}\n',
    "assets/canción.txt": "la",
    "main.py": '''from playkit import Assets, Game, h

SONG = Assets(__file__).text("canción.txt")

class Sample(Game):
    def view(self):
        return h("p", self.text("hello"), SONG, """¿qué
tal?""")
''',
}
SAVED_AS = {
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big end first": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
}


@pytest.fixture(scope="module")
def clean(build_source):
    return build_source("", CLEAN)


@pytest.mark.parametrize("form", SAVED_AS)
def test_any_editor_gives_the_same_file(build_source, clean, form):
    text_files = {name: text for name, text in CLEAN.items() if not name.startswith("assets")}
    saved = {name: SAVED_AS[form](text) for name, text in text_files.items()}
    assert build_source("", CLEAN | saved) == clean


def test_litter_and_decomposed_names_give_the_same_file(build_source, clean):
    litter = [".DS_Store", "assets/._canción.txt", "assets/Thumbs.db", "assets/desktop.ini"]
    litter += ["main.py~", "__MACOSX/x.py", "strings/.es.toml.swp", "__pycache__/main.pyc"]
    files = {unicodedata.normalize("NFD", name): text for name, text in CLEAN.items()}
    assert build_source("", files | dict.fromkeys(litter, b"\0\xff")) == clean


@pytest.mark.parametrize(
    ("folder", "slug"),
    [
        ("My Game (2)", "my-game-2"),
        ("2048", "2048"),
        ("class", "class"),
        ("random", "random"),
        ("Ana's v1.2", "anas-v1-2"),
        (unicodedata.normalize("NFD", "El Niño"), "el-nino"),
        ("ゲーム", "ゲーム"),
    ],
)
def test_any_folder_name_builds(tmp_path, folder, slug):
    root = tmp_path / "Proyectos [2] de José #1 100%"
    write_game(root, files=CLEAN, name=folder)
    assert make_games(root, "build", folder).exit_code == 0
    page = (root / "dist" / "games" / f"{slug}.html").read_text(encoding="utf-8")
    assert "Adiós" in html.unescape(page)


def test_a_locale_that_knows_only_ascii_gives_the_same_file(tmp_path, builder):
    clean = builder.build(write_game(tmp_path / "plain", files=CLEAN)).path.read_bytes()
    root = tmp_path / "José"
    write_game(root, files=CLEAN)
    result = make_games_apart(root, "build", LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0")
    assert result.returncode == 0, result.stderr
    assert (root / "dist" / "games" / "sample.html").read_bytes() == clean

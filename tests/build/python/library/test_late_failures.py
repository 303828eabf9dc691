"""What would fail only in play is warned of, with its line and its mend, and nothing else is."""

import pytest

from make_games.cache import Cache
from make_games.project.folders import GameFolder
from make_games.python.late_failures import usage
from tests.conftest import REPOSITORY
from tests.support.command_line import make_games
from tests.support.projects import MINIMAL_GAME, write_game

FILES = {"assets/hero.txt": "", "words.txt": "", "levels/one.py": "", "levels/two.py": ""}
HEAD = """import hashlib, importlib, os, pathlib, random, shelve, sys, webbrowser, zoneinfo
from playkit import Assets
assets = Assets(__file__)
def later(n):
"""

SLIPS = {
    "input('Name?')": 'h("input"',
    "sys.exit()": "self.host.back()",
    "open('assets/hero.txt')": "Assets(__file__).text('hero.txt')",
    "open('best.txt', mode='w')": "self.host.save",
    "os.listdir('assets')": "Path(__file__).parent / 'assets'",
    "pathlib.Path('words.txt').read_text()": "Put it in assets",
    "pathlib.Path(__file__).with_name('words.txt')": 'embed = ["words.txt"]',
    "shelve.open('scores')": "self.host.save",
    "webbrowser.open_new(n)": "Show the address",
    "hashlib.pbkdf2_hmac('sha256', b'', b'', 1)": "Use hmac.digest",
    "random.randit(1, 2)": "Did you mean 'randint'",
    "zoneinfo.ZoneInfo('UTC')": 'dependencies = ["tzdata"]',
    "importlib.import_module(f'.levels.{n}', __package__)": 'include = [".levels"]',
    "importlib.import_module('levels.' + n)": "start with a dot",
    "__import__(n)": "cannot tell which module",
    "assets.text('hreo.txt')": "Did you mean 'hero.txt'",
    "Assets(__file__).sprite(f'walk{n}.png')": "no asset 'walk*.png'",
}

SOUND = """
import importlib, os, pathlib, sys
from playkit import Assets
assets = Assets(__file__)

def later(self, n, quit):
    assets.text(f"{n}.txt"), assets.text(n), self.other.text("key"), quit(), open(n)
    os.path.join(os.path.dirname(__file__), "assets", "hero.txt")
    pathlib.Path(__file__).parent / pathlib.Path("assets") / os.path.join("assets", n)
    assets.text(".\\\\hero.txt"), help()
    importlib.import_module(f".levels.{n}", __package__)
    try:
        assets.text("optional.txt")
    except Exception:
        pass
    if hasattr(os, "startfile"):
        os.startfile(n)
    if sys.platform == "win32":
        import msvcrt

if os.environ:
    def help(): ...

def main():
    sys.exit(input())

if __name__ == "__main__":
    main()
"""


def warnings_for(builder, game):
    recipe = builder.recipe(game)
    program, _ = recipe.compile(recipe.embed())
    return recipe.late_failures(program)


def test_each_slip_has_its_line_and_its_mend(builder, tmp_path):
    main = HEAD + "".join(f"    {line}\n" for line in SLIPS)
    found = warnings_for(builder, write_game(tmp_path, main, FILES))
    for line, (slip, mend) in enumerate(SLIPS.items(), HEAD.count("\n") + 1):
        assert any(mend in each.problem for each in found if each.line == line), slip


def test_a_rebuild_reads_only_the_edited_module_and_warns_of_all(builder, tmp_path, monkeypatch):
    # An absolute path takes the place of the shared cache, which may have these sources.
    monkeypatch.setattr(usage, "Cache", lambda kind: Cache(tmp_path / kind))
    main = "from . import other\ndef later():\n    input()\n"
    files = {"other.py": "def later():\n    breakpoint()\n"}
    before = warnings_for(builder, write_game(tmp_path, main, files))
    read, tree_of = [], builder.tools.scanner.tree_of
    monkeypatch.setattr(builder.tools.scanner, "tree_of", lambda m: read.append(m) or tree_of(m))
    after = warnings_for(builder, write_game(tmp_path, f"LIVES = 3\n{main}", files))
    assert [module.path.name for module in read] == ["main.py"]
    assert [each.line for each in before] == [3, 2]
    assert [each.line for each in after] == [4, 2]


def test_a_function_named_main_counts_if_the_game_calls_it(builder, tmp_path):
    game = write_game(tmp_path, "def main():\n    input()\ndef later():\n    main()")
    assert [each.line for each in warnings_for(builder, game)] == [2]


def test_code_that_allows_for_a_failure_gets_no_warning(builder, tmp_path):
    files = {**FILES, "game.toml": 'title = "x"\ninclude = [".levels"]'}
    assert warnings_for(builder, write_game(tmp_path, SOUND, files)) == []


@pytest.mark.parametrize(
    "manifest",
    sorted(
        path
        for folder in ("games", "site_templates/starters")
        for path in (REPOSITORY / folder).glob("*/game.toml")
    ),
    ids=lambda path: path.parent.name,
)
def test_our_own_games_get_no_warning(builder, manifest):
    assert warnings_for(builder, GameFolder(manifest.parent)) == []


def test_the_build_goes_on_after_a_warning(tmp_path):
    write_game(tmp_path, f"def later():\n    input()\n{MINIMAL_GAME}")
    result = make_games(tmp_path, "build")
    assert result.exit_code == 0
    assert "warning: games/sample/main.py:2: input reads from a terminal" in result.stderr

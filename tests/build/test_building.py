import os
import sys
from pathlib import Path

import pytest

from make_games.node.worker import NodeWorker
from make_games.page import first_frame
from make_games.page.audit import audit
from make_games.places import cache_folder
from playtest.errors import GameFailedError
from tests.support.built_files import modules_in
from tests.support.command_line import make_games, make_games_apart
from tests.support.projects import MINIMAL_GAME, write_game

REPOSITORY = Path(__file__).parents[2]


def built_file(root, slug="sample"):
    return (root / "dist" / "games" / f"{slug}.html").read_bytes()


def test_build_writes_one_file_with_its_policy_notices_and_first_screen(tmp_path):
    write_game(tmp_path)
    result = make_games(tmp_path, "build")
    assert result.exit_code == 0
    assert all(part in result.stdout for part in ("sample.html", "runtime", "library", "page"))
    page = built_file(tmp_path).decode()
    assert audit(page) == []
    assert "<p>Hello</p>" in page and "data-reads-save" not in page
    for notice in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "morphdom", "Zstandard"):
        assert notice in page


def test_a_page_with_stored_values_is_marked_to_wait_for_them(build_source):
    main = """from playkit import Game, h
from playkit.stored import Stored
class Counter(Game):
    def start(self): self.count = Stored(self, "count", 0)
    def view(self): return h("p", self.count.value)"""
    assert b"data-reads-save" in build_source(main)


def test_games_are_named_by_slug_folder_or_path_and_out_moves_the_output(tmp_path):
    write_game(tmp_path, name="my_game")
    write_game(tmp_path, "broken(", name="other")
    for name in ("my-game", "my_game", "games/my_game/"):
        assert make_games(tmp_path, "build", name, "--out", "site").exit_code == 0
    assert os.listdir(tmp_path / "site" / "games") == ["my-game.html"]
    assert not (tmp_path / "dist").exists()
    assert "Did you mean 'my-game'" in make_games(tmp_path, "build", "mygame").stderr


def test_an_empty_folder_is_told_what_to_do(tmp_path):
    result = make_games(tmp_path, "build")
    assert result.exit_code == 2
    assert "make-games new NAME" in result.stderr
    assert os.listdir(tmp_path) == []


def test_a_cold_build_elsewhere_gives_the_same_bytes_as_a_warm_one(tmp_path):
    files = {"style.css": "p { color: red }", "words.py": 'WORDS = frozenset(["a", "é", "b c"])'}
    for place in ("here", "else where"):
        write_game(tmp_path / place, f"from . import words\n{MINIMAL_GAME}", files)
    assert make_games(tmp_path / "here", "build").exit_code == 0
    empty_cache = tmp_path / "cache"
    empty_cache.mkdir()
    (empty_cache / "npm").symlink_to(cache_folder() / "npm")
    cold = make_games_apart(
        tmp_path / "else where",
        "build",
        MAKE_GAMES_CACHE=str(empty_cache),
        PYTHONHASHSEED="123",
        TZ="Asia/Tokyo",
        LC_ALL="C",
        PYTHONUTF8="0",
        PYTHONCOERCECLOCALE="0",
        # The packages are installed, so nothing may need the network.
        npm_config_offline="true",
    )
    assert cold.returncode == 0, cold.stderr
    assert built_file(tmp_path / "here") == built_file(tmp_path / "else where")


def test_an_unchanged_game_needs_no_node_and_an_edit_compiles_one_module(tmp_path, monkeypatch):
    game = write_game(tmp_path)
    make_games(tmp_path, "build")
    jobs = []
    run = NodeWorker.run
    monkeypatch.setattr(
        NodeWorker, "run", lambda self, job, **rest: jobs.append(job) or run(self, job, **rest)
    )
    make_games(tmp_path, "build")
    assert jobs == []
    (game.path / "main.py").write_text(MINIMAL_GAME.replace("Hello", os.urandom(8).hex()))
    make_games(tmp_path, "build")
    # That one module is scanned for imports, compiled, and scanned for calls that would fail.
    assert sorted(jobs) == [*["inspect"] * 3, "tryFirstFrame"]


def test_a_failed_or_interrupted_build_leaves_the_last_good_file(tmp_path, monkeypatch):
    game = write_game(tmp_path)
    write_game(tmp_path, name="zebra")
    make_games(tmp_path, "build", "sample")
    good = built_file(tmp_path)
    (game.path / "main.py").write_text("def broken(:")
    assert make_games(tmp_path, "build").exit_code == 2
    assert built_file(tmp_path) == good
    assert built_file(tmp_path, "zebra")

    open_file = Path.open

    def interrupted(path, mode="r", *rest, **options):
        if path.parent.name != "games" or mode != "wb":
            return open_file(path, mode, *rest, **options)
        with open_file(path, mode) as file:
            file.write(good[:100])
        raise KeyboardInterrupt

    (game.path / "main.py").write_text(MINIMAL_GAME.replace("Hello", "Goodbye"))
    monkeypatch.setattr(Path, "open", interrupted)
    assert make_games(tmp_path, "build").exit_code != 0
    assert built_file(tmp_path) == good
    assert sorted(os.listdir(tmp_path / "dist" / "games")) == ["sample.html", "zebra.html"]


def test_only_the_modules_that_a_game_reaches_are_shipped(build_source):
    main = f"""
from typing import TYPE_CHECKING
if TYPE_CHECKING:
    import sqlite3
try:
    import not_installed
except ImportError:
    pass
def later():
    import colorsys
    from .levels import one
    return importlib.import_module("graphlib"), "é".encode("cp1252")
if __name__ == "__main__":
    import argparse
{MINIMAL_GAME}"""
    files = {
        "game.toml": 'title = "x"\ninclude = ["fractions", ".extras"]',
        **dict.fromkeys(["levels/one.py", "levels/two.py", "extras/a.py", "scenes.py"], ""),
    }
    shipped = modules_in(build_source(main, files))
    own = {name.removeprefix("games.sample.") for name in shipped}
    assert {"colorsys", "graphlib", "encodings.cp1252", "fractions", "decimal"} <= shipped
    assert {"levels.one", "extras.a"} <= own
    assert not own & {"levels.two", "scenes", "playkit.testing", "playkit.asset_index"}
    assert not shipped & {"sqlite3", "argparse", "asyncio", "ssl", "subprocess", "logging"}


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [
        ('<script src="x.js"></script>', "script with src"),
        ('<img src="https://example.org/a.png">', "would request"),
        ('<link rel="stylesheet" href="a.css">', "would request"),
        ("<style>@import 'a.css';</style>", "would request"),
        ('<p style="background: URL( a.png )">', "would request"),
        ('<meta http-equiv="refresh" content="0;url=a">', "redirects"),
    ],
)
def test_the_audit_finds_each_kind_of_request(fault, complaint):
    policy = '<meta http-equiv="Content-Security-Policy" content="default-src \'none\'">'
    assert audit(f'{policy}<a href="https://example.org"></a><img src="data:,">') == []
    (found,) = audit(policy + fault)
    assert complaint in found


@pytest.mark.parametrize("loosening", ["'unsafe-eval'", "https:", "*", "'self'"])
def test_a_template_that_loosens_the_policy_fails_the_build(tmp_path, loosening):
    write_game(tmp_path)
    template = (REPOSITORY / "site_templates" / "game.html").read_text(encoding="utf-8")
    loose = template.replace("{{ policy | safe }}", f"default-src 'none'; script-src {loosening}")
    (tmp_path / "site_templates").mkdir()
    (tmp_path / "site_templates" / "game.html").write_text(loose, encoding="utf-8")
    result = make_games(tmp_path, "build")
    assert result.exit_code == 1
    assert f"allows {loosening} in script-src" in result.stderr
    assert not (tmp_path / "dist").exists()


def test_a_game_with_a_loop_of_its_own_is_stopped(tmp_path, monkeypatch):
    write_game(tmp_path, "while True:\n    pass")
    monkeypatch.setattr(first_frame, "TIME_LIMIT", 2)
    assert "loop of its own" in make_games(tmp_path, "build").stderr


def test_many_games_share_one_node_process(tmp_path, monkeypatch):
    def edit_and_build():
        for name in "abc":
            write_game(tmp_path, f"# {os.urandom(8).hex()}{MINIMAL_GAME}", name=name)
        assert make_games(tmp_path, "build").exit_code == 0

    used = set()
    start = NodeWorker.start
    monkeypatch.setattr(NodeWorker, "start", lambda self: used.add(start(self)) or start(self))
    edit_and_build()
    assert len(used) == 1
    edit_and_build()
    assert len(used) == 2
    assert all(process.poll() is not None for process in used)


FAILS_ON_LINE_7 = """# coding: latin-1
from playkit import Game

class Sample(Game):
    def update(self):
        if self.input.held("left"):
            assert False, "asserts stay, señor"

assert {column for _, _, column, _ in Sample.update.__code__.co_positions()} == {None}
"""


@pytest.mark.browser
@pytest.mark.parametrize("host", ["this Python", pytest.param("3.14", marks=pytest.mark.extras)])
def test_bytecode_from_either_compiler_runs_and_keeps_lines_but_no_columns(
    tmp_path, embedding, host
):
    python = os.environ["MAKE_GAMES_TEST_PYTHON314"] if host == "3.14" else sys.executable
    write_game(
        tmp_path, f"{FAILS_ON_LINE_7}# never cached: {os.urandom(8).hex()}".encode("latin-1")
    )
    sources = [str(REPOSITORY / folder) for folder in ("engine", "bridge", "build", "tools")]
    compiled_on_host = cache_folder() / "results" / "bytecode-host"
    before = set(compiled_on_host.glob("*"))
    result = make_games_apart(tmp_path, "build", python=python, PYTHONPATH=os.pathsep.join(sources))
    assert result.returncode == 0, result.stderr
    if host == "3.14":
        assert set(compiled_on_host.glob("*")) - before, "pyodide-build compiled nothing"
    embedding.open(built_file(tmp_path))
    with pytest.raises(
        GameFailedError, match=r'(?s)"games/sample/main.py", line 7, in update.*asserts stay, señor'
    ):
        embedding.replay({"launch": {}, "log": [[0, ["control", "KeyA", 1]]], "steps": 1})

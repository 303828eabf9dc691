"""A game ships what it can come to need, and a small import brings little else."""

import re
from html import unescape

import pytest

from make_games.errors import ToolError
from make_games.python.imports import standard_library as standard
from make_games.python.imports.graph import ImportGraph
from make_games.python.modules import game_modules, modules_in
from make_games.python.scanner import Scanner
from make_games.runtime.features import features_for
from playkit.diagnosis.advice import _NOT_IN_A_BROWSER
from tests.support.projects import MINIMAL_GAME, write_game

PACKAGE = {
    "kit/__init__.py": """
import platform, sys
__all__ = ["shapes"]
try:
    import ctypes
except ImportError:
    ctypes = None
if sys.platform.startswith("win"):
    from . import windows

def __getattr__(name):
    if name == "__version__":
        from importlib.metadata import version
""",
    "kit/windows.py": "import ctypes",
    "kit/shapes.py": "",
    "kit/tables.py": "import sqlite3",
}


@pytest.fixture
def reached(builder, tmp_path):
    def follow(main, files=None):
        game = write_game(tmp_path, main, files)
        paths = {name: tmp_path / name for name in PACKAGE}
        for name, path in paths.items():
            path.parent.mkdir(exist_ok=True)
            path.write_text(PACKAGE[name], encoding="utf-8")
        available = modules_in("", paths, "wheel") | builder.tools.modules | game_modules(game)
        pyodide = builder.tools.pyodide
        graph = ImportGraph(game, available, pyodide.built_in_modules, Scanner(pyodide))
        graph.follow()
        return graph.reached

    return follow


@pytest.mark.parametrize("module", ["uuid", "platform", "wave", "pathlib", "kit"])
def test_a_small_import_stays_small(reached, module):
    names = reached(f"import {module}")
    assert features_for([], [], [], names, False) <= {"system"}
    assert not names & {"zipfile", "tarfile", "email", "subprocess", "kit.tables"}


@pytest.mark.parametrize(
    ("main", "needed"),
    [
        ("import kit\nkit.__version__", "importlib.metadata"),
        ("import kit, importlib\nimportlib.import_module(input())", "kit.tables"),
        ("from kit import *", "kit.shapes"),
        ("import importlib.util\nimportlib.util.find_spec('html.parser')", "html.parser"),
        ("import zoneinfo", "zoneinfo._common"),
        ("def read(data, name): return data.decode(name)", "encodings.cp1251"),
    ],
)
def test_what_a_game_can_come_to_need_is_shipped(reached, main, needed):
    assert needed in reached(main)


def test_a_star_brings_the_modules_that_all_lists(reached):
    files = {"levels/__init__.py": "__all__ = ['one']", "levels/one.py": "", "levels/two.py": ""}
    names = reached("from .levels import *", files)
    assert [name.rpartition(".")[2] for name in names if ".levels." in name] == ["one"]


def test_python_that_the_game_does_not_import_may_be_unreadable(build_source):
    assert b"<p>Hello</p>" in build_source(MINIMAL_GAME, {"old.py": "# año".encode("latin-1")})


def test_a_file_brings_the_codec_that_it_declares(reached):
    files = {"assets/a.xml": '<?xml version="1.0" encoding="Shift_JIS"?><a/>'}
    assert "encodings.shift_jis" in reached("", files)


@pytest.mark.parametrize(
    "call",
    [
        "importlib.import_module('COLORSYS'.lower())",
        "importlib.import_module('SOCKET'.lower())",
        "importlib.import_module('.LEVEL'.lower(), __package__)",
        "b'a'.decode('SJ' + 'IS'.strip())",
    ],
)
def test_the_advice_for_what_was_not_shipped_mends_it(build_source, call):
    main = f"""
import importlib
from playkit import Game, h

class Sample(Game):
    def view(self):
        return h("p", "Got " + type({call}).__name__)
"""
    with pytest.raises(ToolError) as failure:
        build_source(main, {"level.py": ""})
    [mend] = re.findall(r"include = .*\]", failure.value.problem)
    page = build_source(main, {"level.py": "", "game.toml": f'title = "x"\n{mend}'})
    assert re.search("<p>Got (module|str)</p>", unescape(page.decode()))


def test_advice_knows_the_modules_that_no_build_can_bring(builder, build_source):
    main = """
import sys
from playkit import Game, h

class Sample(Game):
    def view(self):
        return h("p#all", " ".join(sys.stdlib_module_names))
"""
    every = re.search('<p id="all">(.*?)</p>', build_source(main).decode())[1].split()
    there = {*builder.tools.modules, *builder.tools.pyodide.built_in_modules, *standard.ALIASES}
    assert {n for n in every if n[0] != "_"} - there == set(_NOT_IN_A_BROWSER.split())

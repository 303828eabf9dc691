"""For each public module of the standard library alone, a game imports it late and uses it.

It does as it does with the whole runtime and library, or else the build says so, with the line.
"""

import re
import tomllib
from html import unescape
from pathlib import Path
from textwrap import indent

import pytest

from make_games.errors import ToolError
from make_games.page.first_frame import try_first_frame
from make_games.python.imports import standard_library
from make_games.python.late_failures.search import LateFailures
from make_games.python.late_failures.unsupported_calls import UNSUPPORTED
from make_games.python.modules import standard_modules
from make_games.python.scanner import Scanner
from make_games.runtime.archive import archive, unarchive
from make_games.runtime.features import EVERYTHING
from make_games.runtime.pyodide import Pyodide
from tests.support.projects import write_game

CALLS = tomllib.loads(Path(__file__).with_name("typical_calls.toml").read_text(encoding="utf-8"))
FILES = {"assets/words.txt": "uno"}

# It names no module and no codec, so each game ships only what its own lines bring.
MAIN = """
from playkit import Game, h
from . import probes

def outcome(probe):
    try:
        return ["gives", repr(probe())]
    except BaseException as error:
        return ["raises", repr(error)]

OUTCOMES = {name: outcome(probe) for name, probe in probes.PROBES.items()}

class Sample(Game):
    def view(self):
        return h("p", repr(OUTCOMES))
"""


def probes(modules):
    source = "PROBES = {}\n"
    for module in modules:
        *steps, result = re.split(r"\n(?=[^\s)])", CALLS[module].strip() or "None")
        body = "\n".join([f"import {module} as m", *steps, f"return {result}"])
        source += f"def probe():\n{indent(body, '  ')}\nPROBES['{module.upper()}'] = probe\n"
    return source


def public_modules(pyodide):
    names = {*standard_modules(pyodide), *pyodide.built_in_modules, *standard_library.ALIASES}
    internal = r"(^|\.)_(?!_future__)|^(encodings\.|ctypes\.macholib|pyodide|xxsubtype)"
    refused = tuple(f"{name}." for name in standard_library.CANNOT_WORK)
    return {n for n in names if not re.search(internal, n) and not n.startswith(refused)}


class Sweep:
    def __init__(self, builder, folders):
        self.builder, self.folders = builder, folders
        self.pyodide = Pyodide(builder.worker)

    def build(self, source):
        """The stages of a build that decide what Python finds, and what they warn of."""
        game = write_game(self.folders.mktemp("project"), MAIN, {**FILES, "probes.py": source})
        recipe = self.builder.recipe(game)
        program, _ = recipe.compile(recipe.embed())
        return game, recipe, program

    def run(self, game, *program):
        html = try_first_frame(self.builder.worker, game, *program).html
        return eval(unescape(re.search("<p>(.*)</p>", html, re.S)[1]))

    def whole(self, modules):
        """One game does it all. Its library is Pyodide's own, with nothing left out or cut down."""
        game, _, program = self.build("PROBES = {}")
        files = {path: data for path, data in unarchive(program.library).items() if "/app" in path}
        files["/lib/python314.zip"] = (self.pyodide.folder / "python_stdlib.zip").read_bytes()
        files["/app/games/sample/probes.py"] = probes(modules).encode()
        return self.run(game, self.pyodide.runtime(EVERYTHING), archive(files), program.game)

    def fault(self, module, expected):
        try:
            game, recipe, program = self.build(probes([module]))
        except ToolError as refusal:
            return None if is_placed(refusal) else f"Refused with no line: {refusal}"
        if expected[0] == "raises":
            warnings = recipe.late_failures(program)
            return None if any(map(is_placed, warnings)) else f"No warning, and it {expected}"
        [found] = self.run(game, *program).values()
        if found != expected:
            return f"It {found}, but with everything it {expected}"
        # It ran, so there is no name to look up.
        graph = recipe.graph
        late = LateFailures(game, graph.available, graph.reached, Scanner(self.pyodide))
        warnings = late.find(lambda names: {})
        return f"It works, but the build says: {warnings[0]}" if warnings else None


def is_placed(problem):
    """At its line, with a sentence for the cause and another for the mend."""
    return problem.path.name == "probes.py" and problem.line and ". " in problem.problem


@pytest.fixture(scope="module")
def sweep(builder, tmp_path_factory):
    return Sweep(builder, tmp_path_factory)


@pytest.fixture(scope="module")
def expected(sweep):
    # This one game compiles the whole library from source.
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("make_games.page.first_frame.TIME_LIMIT", 300)
        return sweep.whole(CALLS)


def test_every_public_module_has_its_calls(sweep):
    assert public_modules(sweep.pyodide) == CALLS.keys()


@pytest.mark.parametrize("module", CALLS)
def test_a_module_works_alone_or_the_build_says_so(sweep, expected, module):
    assert sweep.fault(module, expected[module.upper()]) is None


@pytest.mark.parametrize(
    ("module", "table", "entry", "symptom"),
    [
        ("sqlite3", "IMPORTED_FROM_C", "_sqlite3", "ModuleNotFoundError"),
        ("time", "BEHIND_A_NAME", "strptime", "ModuleNotFoundError"),
    ],
)
def test_an_omission_is_found(sweep, expected, monkeypatch, module, table, entry, symptom):
    monkeypatch.delitem(getattr(standard_library, table), entry)
    assert symptom in sweep.fault(module, expected[module.upper()])


def test_a_warning_that_is_left_out_is_found(sweep, expected, monkeypatch):
    monkeypatch.delitem(UNSUPPORTED, "shelve.open")
    assert "No warning" in sweep.fault("shelve", expected["SHELVE"])

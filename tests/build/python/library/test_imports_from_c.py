"""The table of imports made from C is whole, going by the runtime's own code."""

from pathlib import Path

from make_games.python.imports import standard_library as standard
from make_games.runtime.instructions import references
from make_games.runtime.pyodide import Runtime
from make_games.runtime.webassembly import FUNCTION, WasmModule
from tests.support.projects import write_game

OF_NO_CONCERN = {
    "the `python` command": "_pyrepl.main rlcompleter runpy site zipimport",
    "Pyodide's link to JavaScript": "_pyodide",
    "the C API's tests": "csv tracemalloc",
    "only a word in a message or a key": "cProfile platform",
    "imported by asyncio itself": "asyncio",
}


def test_every_module_that_c_imports_is_accounted_for(builder, tmp_path):
    wasm = WasmModule(Path(Runtime.whole(builder.tools.pyodide.folder).wasm).read_bytes())
    importers = {e.number for e in wasm.exports if e.kind == FUNCTION and "PyImport_Imp" in e.name}
    named = {
        wasm.text(address)
        for code in map(references, wasm.bodies.values())
        if code.calls & importers
        for address in code.numbers
        if 1024 < address < len(wasm.memory) - 1024
    } & builder.tools.modules.keys()
    graph = builder.recipe(write_game(tmp_path)).graph
    graph.follow()
    known = graph.in_every_game.union(
        *standard.IMPORTED_FROM_C.values(), standard.BEHIND_A_NAME.values(), ["codecs", "io"]
    )
    excused = " ".join(OF_NO_CONCERN.values()).split()
    assert "sqlite3.dump" in named
    assert {name for name in named - known if not standard.listed_in(excused, name)} == set()

"""Cuts a program into the parts of its page, so that a browser can work while the rest arrives.

It compiles the code while the memory comes, starts Python while the library does, and imports the
engine while the game does. A game with a script comes first instead, so that the script can build
its scene while all of Python arrives.
"""

from functools import cache
from pathlib import Path

from ..cache import Cache
from ..runtime.archive import archive, unarchive
from ..runtime.pin import pinned
from ..runtime.pyodide import NEEDED_TO_START, Runtime, library_folder
from ..runtime.webassembly import WasmModule
from .payload import Part, pack

RUNTIME_PARTS = ("wasm", "glue", "start", "memory")

# zstd levels. What changes with every edit is small, and gets the quick one.
_THOROUGH, _QUICK = 22, 15


def pack_parts(
    runtime: Runtime, library: bytes, game: bytes, glue: str, script: str | None
) -> dict[str, Part]:
    code, memory = _code_and_memory(runtime.wasm)
    files = unarchive(library)
    paths = (f"{library_folder(pinned().python)}/{name}c" for name in NEEDED_TO_START)
    start = {path: files.pop(path) for path in paths}
    python = {
        "wasm": pack(code, level=_THOROUGH),
        "glue": pack(glue.encode(), level=_THOROUGH),
        "start": pack(archive(start), level=_THOROUGH),
        "memory": pack(memory, level=_THOROUGH),
        "library": pack(archive(files), level=_THOROUGH),
    }
    own = {"game": pack(game, level=_QUICK)}
    if script:
        return {**own, "script": pack(script.encode(), level=_THOROUGH), **python}
    return {**python, **own}


def _code_and_memory(wasm: str) -> tuple[bytes, bytes]:
    """The module with no data, and the memory that its data would have filled."""

    @cache
    def halves() -> tuple[bytes, bytes]:
        module = WasmModule(Path(wasm).read_bytes())
        memory, module.memory = module.memory, bytearray()
        return bytes(module), bytes(memory)

    kept = Cache("runtime-halves", only=__name__)
    return kept.fetch(lambda: halves()[0], wasm), kept.fetch(lambda: halves()[1], wasm, "memory")

"""Cuts from Pyodide's WebAssembly what a game cannot reach.

Exports go, which only extension modules link to and which take longer to register than Python
takes to start. So do the features that the game does not use, and then every function that nothing
left can call.

No function, slot or address moves, so no instruction or pointer is rewritten. What is cut becomes
zeros or a trap, which compress to almost nothing.
"""

from collections.abc import Collection, Mapping
from functools import cache
from pathlib import Path
from struct import Struct, pack_into

from ..cache import Cache, digest
from ..places import package_folder
from .docstrings import strip_docstrings
from .features import FEATURES
from .glue import exports_used_by, offered_to, unhook
from .pin import Pin
from .webassembly import FUNCTION, GLOBAL, WasmModule

_MODULE_ENTRY = Struct("<II")
"""A name's address and an init function's slot."""


def trimmed_files(
    wasm: Path,
    glue: Path,
    pin: Pin,
    frozen: Mapping[str, bytes],
    features: Collection[str],
    also_calls: str = "",
) -> tuple[Path, Path]:
    """Where the cache keeps what `trim` makes of the pinned Pyodide's two files."""
    caller = (package_folder("playkit") / "web" / "python" / "interpreter.ts").read_text(
        encoding="utf-8"
    )
    if also_calls:
        # Its other words change with every edit, and would void this slow step for nothing.
        caller += " ".join(offered_to(also_calls, glue.read_text(encoding="utf-8")))

    @cache
    def trimmed() -> tuple[bytes, str]:
        module = WasmModule(wasm.read_bytes())
        if "docstrings" not in features:
            strip_docstrings(module, frozen)
        return trim(module, glue.read_text(encoding="utf-8"), pin, features, caller)

    runtimes = Cache("runtimes", only=__name__)
    key = (pin.to_json(), caller, digest(*frozen.values()), *sorted(features))
    return (
        runtimes.file(lambda: trimmed()[0], ".wasm", *key),
        runtimes.file(lambda: trimmed()[1].encode(), ".mjs", *key),
    )


def trim(
    module: WasmModule, glue: str, pin: Pin, features: Collection[str], caller: str
) -> tuple[bytes, str]:
    """`caller` is the source of the script that starts the runtime, whose calls must stay."""
    # Any function in a slot may be called through a pointer, unless the slot is a cut feature's.
    slots = set(module.table)
    for name in FEATURES.keys() - set(features):
        feature, spans = FEATURES[name], pin.features[name]
        for span in spans.data:
            module.memory[span.start : span.stop] = bytes(len(span))
        slots.difference_update(*spans.slots, _unlist(feature.modules, module, pin.module_table))
        if feature.constructor:
            module.empty_constructor(feature.constructor)

    def is_imported(name: str) -> bool:
        # The engine answers for WebGL's functions itself, in interpreter.ts.
        return name in module.imports and not name.startswith("emscripten_gl")

    glue = unhook(glue, caller, is_imported)
    used = exports_used_by(glue)
    # Only functions and globals go: never the memory, the table or the linker's own hooks.
    module.exports = [
        export
        for export in module.exports
        if export.name in used
        or export.kind not in (FUNCTION, GLOBAL)
        or export.name.startswith("__wasm_")
    ]
    # Every way in is now an export or a slot; the module has no start function.
    exported = [export.number for export in module.exports if export.kind == FUNCTION]
    module.keep_only([*exported, *(module.table[slot] for slot in slots)])
    return bytes(module), glue


def _unlist(names: Collection[str], module: WasmModule, table: int) -> set[int]:
    """Importing one then fails like any missing module. Gives their init functions' slots."""
    listed = module.entries(table, _MODULE_ENTRY)
    gone = [entry for entry in listed if module.text(entry[0]) in names]
    kept = b"".join(_MODULE_ENTRY.pack(*entry) for entry in listed if entry not in gone)
    # The rest close up, and zeros fill the table to its old length.
    pack_into(f"{len(listed) * _MODULE_ENTRY.size}s", module.memory, table, kept)
    return {slot for _, slot in gone}

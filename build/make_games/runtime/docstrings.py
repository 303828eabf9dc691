"""Takes the docstrings out of the runtime, as compiling takes them out of the library's files."""

import re
from collections.abc import Mapping
from struct import Struct, pack_into, unpack_from

from .webassembly import WasmModule

_AFTER_A_SIGNATURE = re.compile(rb"(?<=\)\n--\n\n)[^\0]+")
_POINTERS_TO_FROZEN_TABLES = ("_PyImport_FrozenBootstrap", "_PyImport_FrozenStdlib")
_FROZEN_ENTRY = Struct("<IIII")
"""A name's address, its bytecode's address and size, and whether it is a package."""


def strip_docstrings(module: WasmModule, frozen: Mapping[str, bytes]) -> None:
    """`frozen` has each frozen module's bytecode without them, by its name."""
    addresses, memory = module.addresses(), module.memory
    # Below the first variable are string literals, and one may be the end of another.
    for text in list(_AFTER_A_SIGNATURE.finditer(memory, min(addresses.values()))):
        memory[text.start() : text.end()] = bytes(len(text[0]))
    for pointer in _POINTERS_TO_FROZEN_TABLES:
        [table] = unpack_from("<I", memory, addresses[pointer])
        for name, start, size, _ in module.entries(table, _FROZEN_ENTRY):
            # Zeros fill it to its listed size, and Python stops reading before them.
            pack_into(f"{size}s", memory, start, frozen[module.text(name)])

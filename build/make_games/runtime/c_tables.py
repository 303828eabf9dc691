"""CPython's tables of modules: entries that begin with a name's address, then one of zeros."""

from collections.abc import Callable
from itertools import count, takewhile
from struct import Struct, pack_into

from .webassembly import WasmModule


def keep_entries(
    module: WasmModule, table: int, entry: Struct, is_kept: Callable[[str], bool]
) -> list[tuple[int, ...]]:
    """Gives the others, and importing one then fails like any missing module."""
    places = count(table, entry.size)
    listed = list(takewhile(any, (entry.unpack_from(module.memory, at) for at in places)))
    gone = [fields for fields in listed if not is_kept(module.text(fields[0]))]
    kept = b"".join(entry.pack(*fields) for fields in listed if fields not in gone)
    # The rest close up, and zeros fill the table to its old length.
    pack_into(f"{len(listed) * entry.size}s", module.memory, table, kept)
    return gone

"""Cuts from Pyodide's WebAssembly what a game cannot reach.

No code is changed. Two things go: exports, which only extension modules link to and which take
longer to register than Python takes to start; and large tables that belong to one feature each.
"""

import hashlib
import re
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from .glue import exports_used_by, unhook

TABLES_MEASURED_IN = "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329"
"""The SHA-256 of the module in which `_TABLES` was found. In any other, every table stays."""

_TABLES = {
    # The maps behind the Chinese, Japanese and Korean codecs.
    "cjk_codecs": range(801_000, 1_390_000),
    # What `unicodedata.name`, `unicodedata.lookup` and "\N{…}" search.
    "character_names": range(1_578_352, 2_010_000),
    # The C library's iconv, which Python itself never calls.
    "linking": range(2_827_936, 2_946_896),
}
# In bytecode a plain "\N{…}" is resolved already; one that is left is for `re` or `eval`.
_NAMES_A_CHARACTER = re.compile(rb"unicodedata|namereplace|\\N\{")
_IMPORTS, _EXPORTS, _DATA = 2, 7, 11


class Features(NamedTuple):
    """What a game needs of the runtime beyond the interpreter and its library."""

    linking: bool = False
    cjk_codecs: bool = False
    character_names: bool = False


def features_for(code: Iterable[bytes], imported: Collection[str], linking: bool) -> Features:
    """`code` is the game's and its dependencies' bytecode. `linking` says that some of those are
    extension modules; ctypes can do all that they can."""
    if linking or "_ctypes" in imported:
        return Features(True, True, True)
    return Features(
        cjk_codecs="_multibytecodec" in imported,
        character_names=any(map(_NAMES_A_CHARACTER.search, code)),
    )


def trim(wasm: bytes, glue: str, features: Features, caller: str) -> tuple[bytes, str]:
    """`caller` is the source of the script that starts the runtime, whose calls must stay."""
    reader = _Reader(wasm)
    header = reader.take(8)
    sections = {}
    while not reader.done:
        section = reader.take(1)[0]
        sections[section] = reader.take(reader.number())

    def is_imported(name: str) -> bool:
        # The engine answers for WebGL's functions itself, in interpreter.ts.
        written = _number(len(name)) + name.encode()
        return written in sections[_IMPORTS] and not name.startswith("emscripten_gl")

    glue = unhook(glue, caller, is_imported)
    measured = hashlib.sha256(wasm).hexdigest() == TABLES_MEASURED_IN
    unused = [span for name, span in _TABLES.items() if measured and not getattr(features, name)]
    sections[_EXPORTS] = _vector(_exports(_Reader(sections[_EXPORTS]), exports_used_by(glue)))
    sections[_DATA] = _vector(_segments(_Reader(sections[_DATA]), unused))
    written = (bytes([kind]) + _number(len(body)) + body for kind, body in sections.items())
    return header + b"".join(written), glue


def _exports(reader: "_Reader", kept: Collection[str]) -> Iterator[bytes]:
    for _ in range(reader.number()):
        name, kind, index = reader.take(reader.number()), reader.take(1), reader.number()
        # Only functions and globals go: never the memory, the table or the linker's own hooks.
        if name.decode() in kept or kind not in b"\0\3" or name.startswith(b"__wasm_"):
            yield _number(len(name)) + name + kind + _number(index)


def _segments(reader: "_Reader", unused: Collection[range]) -> Iterator[bytes]:
    """Each is: active, `i32.const address`, end, then its bytes."""
    for _ in range(reader.number()):
        start = reader.position
        reader.take(2)
        address = reader.number()
        reader.take(1)
        header = reader.data[start : reader.position]
        content = bytearray(reader.take(size := reader.number()))
        for span in unused:
            first, last = max(span.start - address, 0), min(span.stop - address, size)
            if first < last:
                content[first:last] = bytes(last - first)
        # An emptied segment stays, because the module declares how many there are.
        yield header + (_number(size) + content if any(content) else _number(0))


class _Reader:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.position = 0

    @property
    def done(self) -> bool:
        return self.position >= len(self.data)

    def take(self, count: int) -> bytes:
        self.position += count
        return self.data[self.position - count : self.position]

    def number(self) -> int:
        """LEB128: seven bits to a byte, lowest first."""
        value = shift = 0
        while (byte := self.take(1)[0]) & 0x80:
            value |= (byte & 0x7F) << shift
            shift += 7
        return value | byte << shift


def _number(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + _number(value >> 7)


def _vector(items: Iterable[bytes]) -> bytes:
    listed = list(items)
    return _number(len(listed)) + b"".join(listed)

"""Reads and writes the sections of a WebAssembly module that trimming changes.

A module is eight bytes of header, then sections: each a kind, a length and that many bytes. Those
that are not read here are written back as they were, in the same order.
"""

import re
from collections.abc import Callable, Iterable
from itertools import count, takewhile
from struct import Struct
from typing import NamedTuple, TypeVar

T = TypeVar("T")

FUNCTION, TABLE, MEMORY, GLOBAL, TAG = range(5)
"""The kinds of import and export."""

_IMPORTS, _GLOBALS, _EXPORTS, _ELEMENTS, _CODE, _DATA, _DATA_COUNT = 2, 6, 7, 9, 10, 11, 12
_I32_CONST, _END = b"\x41", b"\x0b"
_TRAP = b"\x00\x00\x0b"
"""A body with no locals and one instruction, `unreachable`."""
_FIRST_ARGUMENT = b"\x00\x20\x00\x0b"
# `call`, `return_call` and `ref.func`, each with a function's number. Other instructions' operands
# can look the same, so this finds every call and a few more.
_MAY_CALL = re.compile(rb"[\x10\x12\xd2](?=([\x80-\xff]{0,4}[\x00-\x7f]))")
# Memory starts as zeros, so a long run of them needs no segment.
_WORTH_A_SEGMENT = re.compile(rb"[^\0]+(?:\0{1,255}[^\0]+)*")


class Export(NamedTuple):
    name: str
    kind: int
    number: int


class WasmModule:
    """Change `exports` and `memory`, call `keep_only`, then take `bytes(module)`."""

    def __init__(self, data: bytes) -> None:
        reader = Reader(data)
        self._header = reader.take(8)
        # By kind. Only custom sections, which no engine needs, may repeat; the last one stays.
        self._sections = {}
        while not reader.done:
            kind = reader.number()
            self._sections[kind] = reader.block()
        imports = self._read(_IMPORTS, Reader.imported)
        self.imports = {name for name, _ in imports}
        self.exports = self._read(_EXPORTS, Reader.exported)
        [self.table] = self._read(_ELEMENTS, Reader.table)
        """The function in each slot. A C function pointer is a slot's number."""
        # Imported functions take the first numbers, and have no bodies.
        first = sum(kind == FUNCTION for _, kind in imports)
        self.bodies = dict(enumerate(self._read(_CODE, Reader.block), first))
        self.memory = bytearray()
        """As it is before any code has run."""
        # Segments ascend and never overlap; `bytes` refuses a negative gap.
        for address, content in self._read(_DATA, Reader.segment):
            self.memory += bytes(address - len(self.memory)) + content

    def text(self, address: int) -> str:
        """The C string there."""
        return self.memory[address : self.memory.index(0, address)].decode("latin-1")

    def entries(self, address: int, entry: Struct) -> list[tuple[int, ...]]:
        """The C array there, which ends with an entry of zeros."""
        places = count(address, entry.size)
        return list(takewhile(any, (entry.unpack_from(self.memory, at) for at in places)))

    def addresses(self) -> dict[str, int]:
        """Of each exported C variable, which the linker exports as a global holding its address."""
        first = sum(kind == GLOBAL for _, kind in self._read(_IMPORTS, Reader.imported))
        values = dict(enumerate(self._read(_GLOBALS, Reader.variable), first))
        return {name: values[number] for name, kind, number in self.exports if kind == GLOBAL}

    def empty_constructor(self, name: str) -> None:
        """That export then only returns its object, as a C++ constructor must."""
        function = next(export.number for export in self.exports if export.name == name)
        self.bodies[function] = _FIRST_ARGUMENT

    def keep_only(self, functions: Iterable[int]) -> None:
        """Empty each function that those never call, directly or through others."""
        # Each keeps its number and its type, and a trap is a valid body for any type.
        unreached = dict(self.bodies)
        pending = list(functions)
        while pending:
            body = unreached.pop(pending.pop(), b"")
            pending += (Reader(operand).number() for operand in set(_MAY_CALL.findall(body)))
        self.bodies |= dict.fromkeys(unreached, _TRAP)

    def __bytes__(self) -> bytes:
        # No instruction may name a segment by its number, since they are cut anew. Pyodide has no
        # threads, so all of its segments are copied at the start and none does.
        segments = [
            b"\x00\x41%b\x0b%b" % (_signed(found.start()), _block(found[0]))
            for found in _WORTH_A_SEGMENT.finditer(self.memory)
        ]
        exports = [
            _block(name.encode()) + bytes([kind]) + _number(number)
            for name, kind, number in self.exports
        ]
        sections = self._sections | {
            _EXPORTS: _vector(exports),
            _CODE: _vector([_block(body) for body in self.bodies.values()]),
            _DATA_COUNT: _number(len(segments)),
            _DATA: _vector(segments),
        }
        written = (bytes([kind]) + _block(body) for kind, body in sections.items())
        return self._header + b"".join(written)

    def _read(self, section: int, item: Callable[["Reader"], T]) -> list[T]:
        reader = Reader(self._sections[section])
        return [item(reader) for _ in range(reader.number())]


class Reader:
    """Each method reads one item, and stops at the first byte of the next."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self._position = 0

    @property
    def done(self) -> bool:
        return self._position >= len(self._data)

    def take(self, size: int) -> bytes:
        self._position += size
        return self._data[self._position - size : self._position]

    def number(self) -> int:
        """LEB128: seven bits to a byte, lowest first."""
        value = shift = 0
        while (byte := self.take(1)[0]) & 0x80:
            value |= (byte & 0x7F) << shift
            shift += 7
        return value | byte << shift

    def signed(self) -> int:
        """The same, with the last byte's seventh bit as the sign."""
        start, value = self._position, self.number()
        bits = 7 * (self._position - start)
        return value - (1 << bits) if value >> (bits - 1) else value

    def block(self) -> bytes:
        return self.take(self.number())

    def imported(self) -> tuple[str, int]:
        _, name, kind = self.block(), self.block(), self.number()
        if kind not in (FUNCTION, GLOBAL):
            raise ValueError(f"The module imports {name!r}, of a kind that trimming cannot read.")
        # A function has a type's number; a global has a type, and whether it can change.
        for _ in range(1 if kind == FUNCTION else 2):
            self.number()
        return name.decode(), kind

    def exported(self) -> Export:
        return Export(self.block().decode(), self.number(), self.number())

    def table(self) -> dict[int, int]:
        first = self._place()
        return dict(enumerate([self.number() for _ in range(self.number())], first))

    def segment(self) -> tuple[int, bytes]:
        return self._place(), self.block()

    def variable(self) -> int:
        """A global: its type, whether it can change, and its first value."""
        self.take(2)
        return self._constant()

    def _place(self) -> int:
        """A segment starts with 0, for "copied at the start", and where it goes."""
        if self.number() != 0:
            raise ValueError("The module has a kind of segment that trimming cannot read.")
        return self._constant()

    def _constant(self) -> int:
        opcode, value, end = self.take(1), self.signed(), self.take(1)
        if (opcode, end) != (_I32_CONST, _END):
            raise ValueError("The module computes a place, where trimming expects a constant.")
        return value


def _number(value: int, last_below: int = 0x80) -> bytes:
    """As `Reader.number` reads it. The value is never negative."""
    if value < last_below:
        return bytes([value])
    return bytes([value & 0x7F | 0x80]) + _number(value >> 7, last_below)


def _signed(value: int) -> bytes:
    """The last byte's seventh bit would make it negative."""
    return _number(value, last_below=0x40)


def _block(data: bytes) -> bytes:
    return _number(len(data)) + data


def _vector(items: list[bytes]) -> bytes:
    return _number(len(items)) + b"".join(items)

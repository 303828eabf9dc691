"""Truevision's TGA."""

import struct

from .. import error
from ..surface import Surface
from ..surface._formats import ARGB, RGB, standard
from ._bytes import for_a_file
from ._rows import GREYS, indexed_surface, palette_of, picked, surface_of

_HEADER = struct.Struct("<BBB2xHB4xHHBB")
_PALETTE, _COLOR, _GREY, _RUNS, _TOP_FIRST = 1, 2, 3, 8, 0x20


def read(data: bytes) -> Surface:
    named, mapped, kind, count, entry_bits, width, height, bits, flags = _HEADER.unpack_from(data)
    if kind & ~_RUNS not in (_PALETTE, _COLOR, _GREY):
        raise error("Unsupported TGA format")
    at, entry = _HEADER.size + named, (entry_bits + 7) // 8
    table = data[at : at + mapped * count * entry]
    rows, size, flipped = data[at + len(table) :], (width, height), not flags & _TOP_FIRST
    if kind & _RUNS:
        rows = _run_lengths(rows, width * height, (bits + 7) // 8)
    if bits > 8:
        layout = {24: RGB, 32: ARGB}.get(bits) or standard(15, False)
        return surface_of(rows, size, layout, 0, flipped)
    colors = GREYS if kind & ~_RUNS == _GREY else picked(table, entry, (2, 1, 0))
    made = indexed_surface(rows, size, colors, 0, flipped)
    if clear := [n for n, alpha in enumerate(table[3::4]) if entry == 4 and alpha < 128]:
        made.set_colorkey(clear[-1])
    return made


def write(surface: Surface) -> bytes:
    layout, size = surface._layout, surface._extent
    if layout.indexed:
        colors = picked(palette_of(surface), 3, (2, 1, 0))
        header = _HEADER.pack(0, 1, _PALETTE, len(colors) // 3, 24, *size, 8, _TOP_FIRST)
        return header + colors + for_a_file(surface, "P")
    step, alpha_bits = (4, 8) if layout.masks[3] else (3, 0)
    header = _HEADER.pack(0, 0, _COLOR, 0, 0, *size, 8 * step, _TOP_FIRST | alpha_bits)
    return header + picked(for_a_file(surface, "BGRA"), 4, tuple(range(step)))


def _run_lengths(data: bytes, pixels: int, step: int) -> bytes:
    result, at = bytearray(), 0
    while len(result) < pixels * step:
        count, repeats = (data[at] & 127) + 1, data[at] >> 7
        end = at + 1 + step * (1 if repeats else count)
        result += data[at + 1 : end] * (count if repeats else 1)
        at = end
    return bytes(result)

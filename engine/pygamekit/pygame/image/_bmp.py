"""Windows' bitmaps."""

import struct

from .. import error
from .._native.images import widen
from ..surface import Surface
from ..surface._formats import ARGB, RGB, Format, standard, with_masks
from ._bytes import for_a_file
from ._rows import indexed_surface, palette_of, picked, surface_of

SIGNATURE = b"BM"

_PLAIN, _RLE8, _RLE4, _MASKED = 0, 1, 2, 3
_OLD_HEADER, _USUAL_HEADER, _ALPHA_HEADER = 12, 40, 108


def read(data: bytes) -> Surface:
    start, header = struct.unpack_from("<II", data, 10)
    if header == _OLD_HEADER:
        width, height, bits, coding, count = *struct.unpack_from("<HH2xH", data, 18), _PLAIN, 0
    else:
        width, height, bits, coding, count = struct.unpack_from("<ii2xHI12xI", data, 18)
    size, flipped, pitch = (width, abs(height)), height > 0, (width * bits + 31) // 32 * 4
    rows = data[start:]
    if bits <= 8:
        step = 3 if header == _OLD_HEADER else 4
        colors = picked(data[14 + header :][: step * (count or 1 << bits)], step, (2, 1, 0))
        if coding in (_RLE8, _RLE4):
            rows, pitch = _run_lengths(rows, size, bits), width
        elif bits < 8:
            rows, pitch = widen(rows, pitch, width, bits), width
        return indexed_surface(rows, size, colors, pitch, flipped)
    made = surface_of(rows, size, _layout(data, header, bits, coding), pitch, flipped)
    # Most programs that write 32 bits mean no alpha by the fourth byte, and leave it 0.
    if bits == 32 and coding == _PLAIN and not any(made._pixels[3::4]):
        made._pixels[3::4] = b"\xff" * (width * size[1])
    return made


def write(surface: Surface) -> bytes:
    layout, (width, height) = surface._layout, surface._extent
    colors = more = b""
    if layout.indexed:
        bits, data = 8, for_a_file(surface, "P", True)
        colors = bytes(picked(palette_of(surface), 3, (2, 1, 0, None)))
    elif layout.masks[3] or surface.get_colorkey():
        bits, data = 32, bytes(picked(for_a_file(surface, "RGBA", True), 4, (2, 1, 0, 3)))
        more = struct.pack("<4I4s", *ARGB.masks, b" niW").ljust(
            _ALPHA_HEADER - _USUAL_HEADER, b"\0"
        )
    else:
        bits, data = 24, bytes(picked(for_a_file(surface, "RGB", True), 3, (2, 1, 0)))
    length = width * bits // 8
    rows = b"".join(data[y * length : (y + 1) * length] + bytes(-length % 4) for y in range(height))
    header, coding = _USUAL_HEADER + len(more), _MASKED if more else _PLAIN
    start = 14 + header + len(colors)
    fields = (header, width, height, 1, bits, coding, len(rows), len(colors) // 4)
    head = struct.pack("<2sI4xIIiiHHII8xI4x", SIGNATURE, start + len(rows), start, *fields)
    return head + more + colors + rows


def _layout(data: bytes, header: int, bits: int, coding: int) -> Format:
    if coding == _PLAIN:
        return {16: standard(15, False), 24: RGB, 32: ARGB}[bits]
    red, green, blue, alpha = struct.unpack_from("<4I", data, 54)
    layout = with_masks(bits, (red, green, blue, alpha if header >= 56 else 0))
    if coding != _MASKED or layout is None:
        raise error("Unsupported BMP pixel format")
    return layout


def _run_lengths(data: bytes, size: tuple[int, int], bits: int) -> bytes:
    def pixels(packed: bytes, count: int) -> bytes:
        return (packed if bits == 8 else widen(packed, len(packed), count, 4))[:count]

    result, x, y, at = bytearray(size[0] * size[1]), 0, 0, 0
    while y < size[1] and (pair := data[at : at + 2]) != b"\0\1":
        (count, value), at = pair, at + 2
        if count:
            run = pixels(bytes([value]) * count, count)
        elif value == 0:
            run, x, y = b"", 0, y + 1
        elif value == 2:
            run, x, y, at = b"", x + data[at], y + data[at + 1], at + 2
        else:
            length = (value * bits + 15) // 16 * 2
            run, at = pixels(data[at : at + length], value), at + length
        run = run[: max(size[0] - x, 0)]
        result[y * size[0] + x : y * size[0] + x + len(run)] = run
        x += len(run)
    return bytes(result)

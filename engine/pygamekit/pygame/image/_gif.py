"""GIF: its first frame as a surface with a palette, or all its frames as they are shown."""

import struct
from collections.abc import Iterator
from typing import NamedTuple

from .._native.images import lzw
from ..surface import Surface
from ..surface._formats import ARGB, XRGB
from ._rows import indexed_surface

SIGNATURE = b"GIF8"

_EXTENSION, _IMAGE, _CONTROL = 0x21, 0x2C, 0xF9
_CLEARED, _RESTORED = 2, 3


class _Frame(NamedTuple):
    picture: Surface
    corner: tuple[int, int]
    milliseconds: float
    afterwards: int


def read(data: bytes) -> Surface:
    return next(_frames(data)).picture


def read_animation(data: bytes) -> list[tuple[Surface, float]]:
    frames = list(_frames(data))
    layout = ARGB if frames[0].picture.get_colorkey() else XRGB
    canvas, shown = Surface._blank(struct.unpack_from("<HH", data, 6), layout), []
    for picture, corner, milliseconds, afterwards in frames:
        composed = canvas.copy()
        area = composed.blit(picture, corner)
        shown.append((composed, milliseconds))
        if afterwards != _RESTORED:
            canvas = composed.copy()
        if afterwards == _CLEARED:
            canvas.fill(0, area)
    return shown


def _frames(data: bytes) -> Iterator[_Frame]:
    shared, at = _palette(data, 13, data[10])
    control, count = bytes(4), 0
    while not count or data[at : at + 1] not in (b"", b";"):
        if data[at] == _EXTENSION:
            label, (content, at) = data[at + 1], _blocks(data, at + 2)
            control = content if label == _CONTROL else control
        elif data[at] == _IMAGE:
            left, top, width, height, flags = struct.unpack_from("<HHHHB", data, at + 1)
            own, at = _palette(data, at + 10, flags)
            root_bits, (packed, at) = data[at], _blocks(data, at + 1)
            indices = lzw(packed, root_bits, width * height)
            if flags & 0x40:
                indices = _woven(indices, width, height)
            picture = indexed_surface(indices, (width, height), (own or shared).ljust(768, b"\xff"))
            handling, delay, clear = struct.unpack_from("<BHB", control)
            picture.set_colorkey(clear if handling & 1 else None)
            yield _Frame(
                picture, (left, top), 10.0 * delay if delay > 1 else 100.0, handling >> 2 & 7
            )
            control, count = bytes(4), count + 1
        else:
            at += 1


def _palette(data: bytes, at: int, flags: int) -> tuple[bytes, int]:
    end = at + (6 << (flags & 7) if flags & 0x80 else 0)
    return data[at:end], end


def _blocks(data: bytes, at: int) -> tuple[bytes, int]:
    parts = []
    while length := data[at]:
        parts.append(data[at + 1 : at + 1 + length])
        at += 1 + length
    return b"".join(parts), at + 1


def _woven(indices: bytes, width: int, height: int) -> bytes:
    stored = [y for top, step in ((0, 8), (4, 8), (2, 4), (1, 2)) for y in range(top, height, step)]
    order = sorted(range(height), key=stored.__getitem__)
    return b"".join(indices[row * width : (row + 1) * width] for row in order)

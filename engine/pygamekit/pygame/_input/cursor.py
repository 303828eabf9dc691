"""Gives the page the game's cursor, as CSS."""

from binascii import b2a_base64
from collections.abc import Sequence
from io import BytesIO
from operator import index
from typing import Any

from .. import error, image
from .._arguments import point
from .._native.input import set_cursor
from ..image._bytes import frombytes
from ..surface import Surface

_SYSTEM = "default text wait crosshair progress nwse-resize nesw-resize ew-resize ns-resize move"
_KEYWORDS = (*_SYSTEM.split(), "not-allowed", "pointer")
# By the bit of each mask. CSS cannot invert, so that is black.
_SHADES = {"00": b"\0\0\0\0", "01": b"\xff\xff\xff\xff", "10": b"\0\0\0\xff", "11": b"\0\0\0\xff"}


def show(kind: str, data: tuple[Any, ...]) -> None:
    if kind == "system":
        set_cursor(_KEYWORDS[data[0]])
    elif kind == "color":
        set_cursor(_picture(*data))
    else:
        size, hotspot, *masks = data
        set_cursor(_picture(hotspot, _from_masks(size, *masks)))


def _from_masks(size: Sequence[int], *masks: Sequence[int]) -> Surface:
    width, height = map(index, size)
    if width % 8:
        raise ValueError("Cursor width must be divisible by 8.")
    if any(len(mask) != width * height // 8 for mask in masks):
        raise ValueError("bitmasks must be sized width*height/8")
    first, second = ("".join(f"{index(byte) & 255:08b}" for byte in mask) for mask in masks)
    pixels = b"".join(_SHADES[a + b] for a, b in zip(first, second, strict=True))
    return frombytes(pixels, (width, height), "RGBA")


def _picture(hotspot: Any, surface: Surface) -> str:
    x, y = point(hotspot, "hotspot must be two numbers")
    if not surface.get_rect().collidepoint(x, y):
        raise error("Cursor hot spot doesn't lie within cursor")
    image.save(surface, file := BytesIO(), "png")
    encoded = b2a_base64(file.getvalue(), newline=False).decode()
    return f"url(data:image/png;base64,{encoded}) {x} {y}, default"

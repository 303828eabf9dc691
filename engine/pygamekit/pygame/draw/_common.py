"""What the shapes take and give."""

from array import array
from functools import lru_cache
from typing import Any

from .._arguments import REALS, double, integer, is_sequence, pair_or_none, rgba
from .._checks import handle_of
from ..rect import Rect
from ..surface import Surface
from ..surface._formats import ARGB, XRGB

BAD_RECT = "rect argument is invalid"
_CONSTANT = (tuple, str)
_new = object.__new__


def ink(surface: Any, color: Any) -> tuple[int, int]:
    """The surface's handle, and its pixel value for the colour."""
    if isinstance(surface, Surface) and type(color) in _CONSTANT:
        layout = surface._layout
        if layout is XRGB or layout is ARGB:
            try:
                pixel = _argb(color)
            except TypeError:  # a tuple that holds a list has no hash
                pixel = surface._mapped(color)
            return surface._handle, pixel & 0xFF_FFFF if layout is XRGB else pixel
    return handle_of(surface), surface._mapped(color)


@lru_cache(1024)
def _argb(color: Any) -> int:
    """Reading a colour costs more than drawing a small shape, and games repeat theirs."""
    r, g, b, a = rgba(color)
    return a << 24 | r << 16 | g << 8 | b


def changed(box: tuple[int, int, int, int] | None, x: float, y: float) -> Rect:
    """Where nothing changed, it is empty and lies at (x, y)."""
    made = _new(Rect)
    made._x, made._y, made._w, made._h = box or (integer(x), integer(y), 0, 0)
    return made


def coordinates(points: Any, least: int, too_few: str) -> "array[float]":
    """x, y, x, y and so on."""
    if not is_sequence(points):
        raise TypeError("points argument must be a sequence of number pairs")
    if len(points) < least:
        raise ValueError(f"points argument must contain {too_few} points")
    flat = array("d")
    for point in points:
        if (
            type(point) is tuple
            and len(point) == 2
            and type(point[0]) in REALS
            and type(point[1]) in REALS
        ):
            flat.extend(point)
            continue
        if (pair := pair_or_none(point, double)) is None:
            raise TypeError("points must be number pairs")
        flat.extend(pair)
    return flat

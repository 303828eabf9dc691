"""What the shapes take and give."""

from array import array
from typing import Any

from .._arguments import REALS, double, integer, is_sequence, pair_or_none
from .._checks import handle_of
from .._native import draw as native
from ..rect import Rect

BAD_RECT = "rect argument is invalid"
_new = object.__new__


def ink(surface: Any, color: Any) -> tuple[int, int]:
    """The surface's handle, and its pixel value for the colour."""
    if (pixel := native.pixel(surface, color)) is None:
        return handle_of(surface), surface._mapped(color)
    return surface._handle, pixel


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

"""Straight lines."""

from operator import index
from typing import Any

from .._arguments import deprecated, pair_or_none, point, single
from .._native import draw as native
from ..rect import Rect
from ..surface import Surface
from ._common import changed, coordinates, ink

_BAD_START, _BAD_END = "invalid start_pos argument", "invalid end_pos argument"
_UNSET: Any = object()
_NO_BLEND = "the blend argument is deprecated, and does nothing"


def line(surface: Surface, color: Any, start_pos: Any, end_pos: Any, width: int = 1) -> Rect:
    if (drawn := native.quick_line(surface, color, start_pos, end_pos, width)) is not None:
        return drawn
    on, pixel = ink(surface, color)
    x, y = point(start_pos, _BAD_START)
    end_x, end_y = point(end_pos, _BAD_END)
    return changed(native.line(on, pixel, x, y, end_x, end_y, index(width)), x, y)


def lines(surface: Surface, color: Any, closed: Any, points: Any, width: int = 1) -> Rect:
    on, pixel = ink(surface, color)
    flat = coordinates(points, 2, "2 or more")
    return changed(native.lines(on, pixel, flat, bool(closed), index(width)), flat[0], flat[1])


def aaline(
    surface: Surface, color: Any, start_pos: Any, end_pos: Any, width: int = 1, blend: Any = _UNSET
) -> Rect:
    on, pixel = ink(surface, color)
    if blend is not _UNSET:
        deprecated(_NO_BLEND)
    if (start := pair_or_none(start_pos, single)) is None:
        raise TypeError(_BAD_START)
    if (end := pair_or_none(end_pos, single)) is None:
        raise TypeError(_BAD_END)
    return changed(native.aaline(on, pixel, *start, *end, index(width)), *start)


def aalines(surface: Surface, color: Any, closed: Any, points: Any, blend: Any = _UNSET) -> Rect:
    on, pixel = ink(surface, color)
    if blend is not _UNSET:
        deprecated(_NO_BLEND)
    flat = coordinates(points, 2, "2 or more")
    return changed(native.aalines(on, pixel, flat, bool(closed)), flat[0], flat[1])

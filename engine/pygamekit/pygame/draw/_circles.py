"""Circles, their quadrants, and arcs."""

from collections.abc import Callable
from math import tau
from operator import index
from typing import Any

from .._arguments import double, integer, point
from .._arguments import rect as read_rect
from .._native import draw as native
from ..rect import Rect
from ..surface import Surface
from ._common import BAD_RECT, changed, ink

_NO_QUADRANTS = False, False, False, False
_ALL_QUADRANTS = 15


def _hard(on: int, pixel: int, x: int, y: int, radius: int, width: int, which: int) -> Any:
    if which:
        return native.quadrants(on, pixel, x, y, radius, width, which)
    return native.circle(on, pixel, x, y, radius, width)


def _smooth(on: int, pixel: int, x: int, y: int, radius: int, width: int, which: int) -> Any:
    return native.aacircle(on, pixel, x, y, radius, width or radius, which or _ALL_QUADRANTS)


def _circle_function(name: str, trace: Callable[..., Any]) -> Callable[..., Rect]:
    def draw(
        surface: Surface,
        color: Any,
        center: Any,
        radius: float,
        width: int = 0,
        draw_top_right: bool = False,
        draw_top_left: bool = False,
        draw_bottom_left: bool = False,
        draw_bottom_right: bool = False,
    ) -> Rect:
        quadrants = draw_top_right, draw_top_left, draw_bottom_left, draw_bottom_right
        plain = trace is _hard and quadrants == _NO_QUADRANTS
        if (
            plain
            and (drawn := native.quick_circle(surface, color, center, radius, width)) is not None
        ):
            return drawn
        on, pixel = ink(surface, color)
        x, y = point(center, "center argument must be a pair of numbers")
        radius = integer(radius, "radius argument must be a number")
        which = sum(1 << bit for bit, asked in enumerate(quadrants) if index(asked))
        if index(width) < 0 or radius < 1:
            return changed(None, x, y)
        return changed(trace(on, pixel, x, y, radius, width and min(width, radius), which), x, y)

    draw.__name__ = draw.__qualname__ = name
    return draw


circle = _circle_function("circle", _hard)
aacircle = _circle_function("aacircle", _smooth)


def arc(
    surface: Surface, color: Any, rect: Any, start_angle: float, stop_angle: float, width: int = 1
) -> Rect:
    on, pixel = ink(surface, color)
    x, y, w, h = read_rect(rect, BAD_RECT)
    start, stop = double(start_angle), double(stop_angle)
    if stop < start:
        stop += tau
    if stop < start:
        stop = start + (stop - start) % tau
    width = min(index(width), w // 2, h // 2)
    if width < 1 or stop <= start:
        return changed(None, x, y)
    return changed(native.arc(on, pixel, x, y, w, h, start, stop, width), x, y)

"""SDL_gfx's shapes. They take whole numbers, and blend a colour that has alpha."""

from array import array
from itertools import pairwise
from math import cos, radians, sin
from operator import index
from typing import Any

from . import error
from ._arguments import is_sequence, point, rgba
from ._arguments import rect as read_rect
from ._checks import handle_of
from ._native import gfxdraw as native
from .surface import Surface


def _brush(surface: Surface, color: Any) -> tuple[int, int]:
    on = handle_of(surface)
    r, g, b, a = rgba(color)
    return on, r | g << 8 | b << 16 | a << 24


def _shorts(*values: int) -> "array[int]":
    """As C's `short`, which refuses a float and whatever is past 16 bits."""
    return array("h", values)


def _flat(points: Any) -> "array[float]":
    if not is_sequence(points):
        raise TypeError("points must be a sequence")
    if len(points) < 3:
        raise ValueError("points must contain more than 2 points")
    return array("d", [n for each in points for n in point(each, "points must be number pairs")])


def _radii(*radii: int) -> "array[int]":
    if min(found := _shorts(*radii)) < 0:
        raise error("A radius must not be negative")
    return found


def pixel(surface: Surface, x: int, y: int, color: Any, /) -> None:
    native.box(*_brush(surface, color), *_shorts(x, y, x, y))


def hline(surface: Surface, x1: int, x2: int, y: int, color: Any, /) -> None:
    native.box(*_brush(surface, color), *_shorts(x1, y, x2, y))


def vline(surface: Surface, x: int, y1: int, y2: int, color: Any, /) -> None:
    native.box(*_brush(surface, color), *_shorts(x, y1, x, y2))


def line(surface: Surface, x1: int, y1: int, x2: int, y2: int, color: Any, /) -> None:
    native.lines(*_brush(surface, color), array("d", _shorts(x1, y1, x2, y2)), False, False)


def box(surface: Surface, rect: Any, color: Any, /) -> None:
    x, y, w, h = read_rect(rect, "invalid rect style argument")
    native.box(*_brush(surface, color), x, y, x + w - 1, y + h - 1)


def rectangle(surface: Surface, rect: Any, color: Any, /) -> None:
    brush = _brush(surface, color)
    x, y, w, h = read_rect(rect, "invalid rect style argument")
    (left, right), (top, bottom) = sorted((x, x + w - 1)), sorted((y, y + h - 1))
    for row in {top, bottom}:
        native.box(*brush, left, row, right, row)
    if bottom - top > 1:
        for column in {left, right}:
            native.box(*brush, column, top + 1, column, bottom - 1)


def circle(surface: Surface, x: int, y: int, r: int, color: Any, /) -> None:
    native.circle(*_brush(surface, color), *_shorts(x, y), *_radii(r), False)


def filled_circle(surface: Surface, x: int, y: int, r: int, color: Any, /) -> None:
    native.circle(*_brush(surface, color), *_shorts(x, y), *_radii(r), True)


def aacircle(surface: Surface, x: int, y: int, r: int, color: Any, /) -> None:
    aaellipse(surface, x, y, r, r, color)


def ellipse(surface: Surface, x: int, y: int, rx: int, ry: int, color: Any, /) -> None:
    native.ellipse(*_brush(surface, color), *_shorts(x, y), *_radii(rx, ry), False)


def filled_ellipse(surface: Surface, x: int, y: int, rx: int, ry: int, color: Any, /) -> None:
    native.ellipse(*_brush(surface, color), *_shorts(x, y), *_radii(rx, ry), True)


def aaellipse(surface: Surface, x: int, y: int, rx: int, ry: int, color: Any, /) -> None:
    if rx and ry:
        native.aaellipse(*_brush(surface, color), *_shorts(x, y), *_radii(rx, ry))
    else:
        ellipse(surface, x, y, rx, ry, color)


def arc(
    surface: Surface, x: int, y: int, r: int, start_angle: int, stop_angle: int, color: Any, /
) -> None:
    start, stop = _shorts(start_angle, stop_angle)
    native.arc(
        *_brush(surface, color), *_shorts(x, y), *_radii(r), start % 360, (stop - start) % 360
    )


def pie(
    surface: Surface, x: int, y: int, r: int, start_angle: int, stop_angle: int, color: Any, /
) -> None:
    brush, (x, y), (r,) = _brush(surface, color), _shorts(x, y), _radii(r)
    start, stop = _shorts(start_angle, stop_angle)
    angle, end = radians(start), radians(start + (stop - start) % 360)
    corners = array("d", (x, y))
    while True:
        corners.extend((x + int(r * cos(angle)), y + int(r * sin(angle))))
        if angle >= end or not r:
            break
        # Its rim is made of sides three pixels long.
        angle = min(angle + 3 / r, end)
    native.lines(*brush, corners, True, False)


def polygon(surface: Surface, points: Any, color: Any, /) -> None:
    native.lines(*_brush(surface, color), _flat(points), True, False)


def aapolygon(surface: Surface, points: Any, color: Any, /) -> None:
    native.lines(*_brush(surface, color), _flat(points), True, True)


def filled_polygon(surface: Surface, points: Any, color: Any, /) -> None:
    native.polygon(*_brush(surface, color), _flat(points))


def trigon(
    surface: Surface, x1: int, y1: int, x2: int, y2: int, x3: int, y3: int, color: Any, /
) -> None:
    polygon(surface, [_shorts(x1, y1), _shorts(x2, y2), _shorts(x3, y3)], color)


def aatrigon(
    surface: Surface, x1: int, y1: int, x2: int, y2: int, x3: int, y3: int, color: Any, /
) -> None:
    aapolygon(surface, [_shorts(x1, y1), _shorts(x2, y2), _shorts(x3, y3)], color)


def filled_trigon(
    surface: Surface, x1: int, y1: int, x2: int, y2: int, x3: int, y3: int, color: Any, /
) -> None:
    filled_polygon(surface, [_shorts(x1, y1), _shorts(x2, y2), _shorts(x3, y3)], color)


def textured_polygon(surface: Surface, points: Any, texture: Surface, tx: int, ty: int, /) -> None:
    on = handle_of(surface)
    handle_of(texture, 3)
    tx, ty = _shorts(tx, ty)
    width, height = texture._extent
    if surface._layout.bytes == 1 and (
        texture._layout.masks[3] or texture.get_alpha() not in (None, 255)
    ):
        raise ValueError("Per-byte alpha texture unsupported for 8 bit surfaces")
    rows = native.rows(on, _flat(points))
    for left, right, y in rows if width and height else ():
        x = max(left, 0)
        while x <= min(right, surface._extent[0]):
            start = (x - tx) % width
            count = min(width - start, right - x + 1)
            surface.blit(texture, (x, y), (start, (y + ty) % height, count, 1))
            x += count


def bezier(surface: Surface, points: Any, steps: int, color: Any, /) -> None:
    brush, flat = _brush(surface, color), _flat(points)
    if index(steps) < 2:
        raise ValueError("steps parameter must be greater than 1")
    count = steps * len(points)
    axes = list(flat[::2]), list(flat[1::2])
    curve = [int(_on_curve(axis, step / count)) for step in range(count + 1) for axis in axes]
    native.lines(*brush, array("d", curve), False, False)


def _on_curve(values: list[float], share: float) -> float:
    """De Casteljau's way."""
    while len(values) > 1:
        values = [a + (b - a) * share for a, b in pairwise(values)]
    return values[0]

"""Rectangles, polygons, ellipses and flood fills."""

from operator import index
from typing import Any

from .._arguments import point
from .._arguments import rect as read_rect
from .._checks import handle_of
from .._native import draw as native
from .._native.pixels import convert
from ..rect import Rect
from ..surface import Surface
from ._common import BAD_RECT, changed, coordinates, ink
from ._lines import lines


def rect(
    surface: Surface,
    color: Any,
    rect: Any,
    width: int = 0,
    border_radius: int = -1,
    border_top_left_radius: int = -1,
    border_top_right_radius: int = -1,
    border_bottom_left_radius: int = -1,
    border_bottom_right_radius: int = -1,
) -> Rect:
    radii = (
        border_radius,
        border_top_left_radius,
        border_top_right_radius,
        border_bottom_left_radius,
        border_bottom_right_radius,
    )
    square = radii == (-1, -1, -1, -1, -1) or max(map(index, radii)) <= 0
    if square and (drawn := native.quick_rect(surface, color, rect, width)) is not None:
        return drawn
    on, pixel = ink(surface, color)
    x, y, w, h = read_rect(rect, BAD_RECT)
    if index(width) < 0:
        return changed(None, x, y)
    if square or abs(w) < 2 or abs(h) < 2:
        return changed(native.rect(on, pixel, x, y, w, h, width), x, y)
    x, y, w, h = min(x, x + w), min(y, y + h), abs(w), abs(h)
    if width > min(w, h) // 2:
        width = max(w, h) // 2
    corners = [border_radius if own < 0 else own for own in radii[1:]]
    return changed(native.rounded_rect(on, pixel, x, y, w, h, width, *corners), x, y)


def polygon(surface: Surface, color: Any, points: Any, width: int = 0) -> Rect:
    if index(width):
        return lines(surface, color, True, points, width)
    on, pixel = ink(surface, color)
    flat = coordinates(points, 3, "more than 2")
    return changed(native.polygon(on, pixel, flat), flat[0], flat[1])


def ellipse(surface: Surface, color: Any, rect: Any, width: int = 0) -> Rect:
    on, pixel = ink(surface, color)
    x, y, w, h = read_rect(rect, BAD_RECT)
    if index(width) < 0 or h < 0:
        return changed(None, x, y)
    if w < 0:
        # pygame fills it then, and a little too wide.
        x, w, width = x + w, 2 - w, 0
    if width >= min(w // 2 + w % 2, h // 2 + h % 2):
        width = 0
    return changed(native.ellipse(on, pixel, x, y, w, h, width), x, y)


def flood_fill(surface: Surface, color: Any, start_pos: Any) -> Rect:
    on = handle_of(surface)
    x, y = point(start_pos, "invalid start_pos argument")
    if not isinstance(color, Surface):
        return changed(native.flood(on, surface._mapped(color), x, y, 0), x, y)
    if 0 in color._extent:
        return changed(None, x, y)
    pattern = surface._like(color._extent)
    convert(pattern._handle, color._handle)
    return changed(native.flood(on, 0, x, y, pattern._handle), x, y)

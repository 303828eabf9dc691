"""Shapes as data, and the hard light that gives them volume.

An outline is SVG path data in absolute pairs (M, L, Q, C, Z), so that its bounds can be read off.
The lamp is above and to the right.
"""

from collections.abc import Callable, Sequence
from functools import cache
from math import hypot
from typing import NamedTuple

from playkit import Canvas, Sprite, mix, radial

from .palette import BOUNCE, INK, LAMPLIGHT, SHADE, faded

Point = tuple[float, float]

CONTOUR = 5

_ONLY_NUMBERS = str.maketrans("MLQCZ", "     ")
_SHALLOW = 2.5
"""Up to this depth, the ink round a solid would cover its gleam and its bounced light."""
_SMALLEST_ROUNDED = 28
"""Across a smaller shape, a gradient does not show."""


class Shape(NamedTuple):
    outline: str
    colour: str
    depth: float = 0
    """How far the shadow reaches in from the edge. Above zero, the shape is a solid."""
    line_width: float = 0
    """Above zero, the shape is a line."""


def solid(outline: str, colour: str, depth: float = 5) -> Shape:
    return Shape(outline, colour, depth)


def flat(outline: str, colour: str) -> Shape:
    return Shape(outline, colour)


def line(outline: str, colour: str = INK, width: float = 1.6) -> Shape:
    return Shape(outline, colour, line_width=width)


@cache
def shaded(colour: str, amount: float = 0.42) -> str:
    return mix(colour, SHADE, amount)


def lit(colour: str, amount: float = 0.45) -> str:
    return mix(colour, LAMPLIGHT, amount)


def trace(template: str, *numbers: float) -> str:
    """An outline with a number in place of each "_"."""
    return template.replace("_", "%.1f") % numbers


@cache
def oval(x: float, y: float, radius_x: float, radius_y: float | None = None) -> str:
    radius_y = radius_y or radius_x
    left, top, right, bottom = x - radius_x, y - radius_y, x + radius_x, y + radius_y
    pull_x, pull_y = radius_x * 0.552, radius_y * 0.552
    return trace(
        "M_ _C_ _ _ _ _ _C_ _ _ _ _ _C_ _ _ _ _ _C_ _ _ _ _ _Z",
        *(left, y),
        *(left, y - pull_y, x - pull_x, top, x, top),
        *(x + pull_x, top, right, y - pull_y, right, y),
        *(right, y + pull_y, x + pull_x, bottom, x, bottom),
        *(x - pull_x, bottom, left, y + pull_y, left, y),
    )


def box(x: float, y: float, width: float, height: float, radius: float = 2) -> str:
    right, bottom = x + width, y + height
    return trace(
        "M_ _L_ _Q_ _ _ _L_ _Q_ _ _ _L_ _Q_ _ _ _L_ _Q_ _ _ _Z",
        *(x + radius, y),
        *(right - radius, y, right, y, right, y + radius),
        *(right, bottom - radius, right, bottom, right - radius, bottom),
        *(x + radius, bottom, x, bottom, x, bottom - radius),
        *(x, y + radius, x, y, x + radius, y),
    )


def drum(x: float, y: float, radius: float, height: float, squash: float = 0.45) -> str:
    """The side of an upright cylinder that stands on (x, y)."""
    left, right, top, bulge = x - radius, x + radius, y - height, radius * squash * 4 / 3
    return trace(
        "M_ _L_ _C_ _ _ _ _ _L_ _Z",
        *(left, top, left, y),
        *(left, y + bulge, right, y + bulge, right, y),
        *(right, top),
    )


@cache
def limb(start: Point, end: Point, thick: float, thin: float, bend: float = 0) -> str:
    """A tapering tube with round ends, bowed sideways by `bend`."""
    (x, y), (end_x, end_y) = start, end
    length = hypot(end_x - x, end_y - y) or 1
    along_x, along_y = (end_x - x) / length, (end_y - y) / length

    def at(along: float, aside: float) -> Point:
        return x + along_x * along - along_y * aside, y + along_y * along + along_x * aside

    root, tip = thick / 2, thin / 2
    return trace(
        "M_ _Q_ _ _ _C_ _ _ _ _ _Q_ _ _ _C_ _ _ _ _ _Z",
        *at(0, root),
        *at(length / 2, bend + root),
        *at(length, tip),
        *at(length + tip, tip),
        *at(length + tip, -tip),
        *at(length, -tip),
        *at(length / 2, bend - root),
        *at(0, -root),
        *at(-root * 1.3, -root),
        *at(-root * 1.3, root),
        *at(0, root),
    )


def paint(canvas: Canvas, shapes: Sequence[Shape], contour: float = CONTOUR) -> None:
    """Back to front, inside one heavy contour."""
    for shape in shapes:
        if shape.depth and contour:
            canvas.path(shape.outline, stroke=INK, line_width=contour)
    for shape in shapes:
        if shape.depth:
            (_paint_rounded if shape.depth > _SHALLOW else _paint_shallow)(canvas, shape)
            canvas.path(shape.outline, stroke=INK, line_width=1.7)
        elif shape.line_width:
            canvas.path(shape.outline, stroke=shape.colour, line_width=shape.line_width)
        else:
            canvas.path(shape.outline, shape.colour)


def _paint_shallow(canvas: Canvas, shape: Shape) -> None:
    outline, colour, depth, _ = shape
    canvas.path(outline, shaded(colour))
    with canvas.transform(clip=outline), canvas.transform(depth, -depth * 0.6):
        canvas.path(outline, colour)


def _paint_rounded(canvas: Canvas, shape: Shape) -> None:
    outline, colour, depth, _ = shape
    bounce, shade, highlight, bright, dim = _tones(colour)
    gleam = min(2.4, depth * 0.5)
    canvas.path(outline, bounce)
    with canvas.transform(clip=outline):
        with canvas.transform(min(3.0, depth * 0.4), 0):
            canvas.path(outline, shade)
        with canvas.transform(depth, -depth * 0.6, clip=outline):
            canvas.path(outline, highlight)
            with canvas.transform(-depth - gleam * 0.6, depth * 0.6 + gleam):
                canvas.path(outline, _rounding(outline, bright, colour, dim))


@cache
def _tones(colour: str) -> tuple[str, str, str, str, str]:
    shade = shaded(colour)
    return mix(shade, BOUNCE, 0.35), shade, lit(colour), lit(colour, 0.14), shaded(colour, 0.26)


def _rounding(outline: str, bright: str, colour: str, dim: str) -> str:
    numbers = list(map(float, outline.translate(_ONLY_NUMBERS).split()))
    left, top = min(numbers[::2]), min(numbers[1::2])
    width, height = max(numbers[::2]) - left, max(numbers[1::2]) - top
    if (size := max(width, height)) < _SMALLEST_ROUNDED:
        return colour
    return radial(left + width * 0.68, top + height * 0.18, size * 0.95, bright, (0.4, colour), dim)


def paint_glow(canvas: Canvas, x: float, y: float, radius: float, colour: str) -> None:
    """A soft ball of light."""
    fall_off = radial(x, y, radius, colour, (0.35, faded(colour, 0.4)), faded(colour, 0))
    canvas.circle(x, y, radius, fall_off)


def glow(colour: str, radius: float) -> Sprite:
    return centred(radius, radius, lambda canvas: paint_glow(canvas, 0, 0, radius, colour))


def centred(reach_x: float, reach_y: float, painter: Callable[[Canvas], object]) -> Sprite:
    return Sprite(2 * reach_x, 2 * reach_y, painter, origin=(reach_x, reach_y))

"""Tools for drawing on the grid. Curves and slopes are built of whole pixels, so nothing blurs."""

from collections.abc import Callable, Mapping
from functools import cache
from math import floor, sqrt

from playkit import Canvas, Sprite, mix

from ..level import VIEW_HEIGHT, VIEW_WIDTH, Box
from .palette import INK, NAVY, Ramp

SCALE = 2
WIDTH, HEIGHT = VIEW_WIDTH // SCALE, VIEW_HEIGHT // SCALE

Painter = Callable[[Canvas], object]
Layer = tuple[str, int, int]
"""Pixel rows, and where their top left corner goes."""


def to_grid(length: float) -> int:
    """A length or a place in the level, in art pixels."""
    return floor(length / SCALE + 0.5)


def grid_box(box: Box) -> tuple[int, int, int, int]:
    x, y = to_grid(box.x), to_grid(box.y)
    return x, y, to_grid(box.right) - x, to_grid(box.y + box.height) - y


def picture(width: int, height: int, origin_x: int = 0) -> Callable[[Painter], Sprite]:
    """Turns the function below it into a sprite."""
    return lambda paint: Sprite(width, height, paint, origin=(origin_x, 0))


def stack(*layers: Layer) -> str:
    """Pixel rows laid over one another, the first at the back."""
    cells = {
        (left + x, top + y): letter
        for rows, left, top in layers
        for y, row in enumerate(rows.split())
        for x, letter in enumerate(row)
        if letter != "."
    }
    columns, lines = (range(max(axis) + 1) for axis in zip(*cells, strict=True))
    return " ".join("".join([cells.get((x, y), ".") for x in columns]) for y in lines)


def outlined(rows: str, palette: Mapping[str, str], origin: tuple[int, int] = (0, 0)) -> Sprite:
    """A sprite from pixel rows, with a line of ink round it that `origin` does not count."""
    figure = Sprite.from_pixels(rows, palette)
    x, y = -origin[0], -origin[1]

    def paint(canvas: Canvas) -> None:
        canvas.sprites(figure, [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)])
        with canvas.transform(blend="inside"):
            canvas.clear(INK)
        canvas.sprite(figure, x, y)

    return Sprite(figure.width + 2, figure.height + 2, paint, origin=(1 - x, 1 - y))


def haze(canvas: Canvas, amount: float) -> None:
    """Sinks all that a sprite holds so far into the dark, as distance does."""
    with canvas.transform(blend="inside", opacity=amount):
        canvas.clear(NAVY.dark)


@cache
def faded(colour: str, opacity: float) -> str:
    return mix(colour + "00", colour, opacity)


def block(canvas: Canvas, x: int, y: int, width: int, height: int, material: Ramp) -> None:
    """A slab lit from the top left."""
    canvas.rect(x, y, width, height, material.dark)
    canvas.rect(x, y, width - 1, height - 1, material.base)
    canvas.rect(x, y, width - 1, 1, material.light)


def panel(canvas: Canvas, x: int, y: int, width: int, height: int, material: Ramp) -> None:
    """A block with a dark edge all round."""
    canvas.rect(x, y, width, height, material.deep)
    block(canvas, x + 1, y + 1, width - 2, height - 2, material)


def line(canvas: Canvas, x1: int, y1: int, x2: int, y2: int, colour: str, pen: int = 1) -> None:
    steps = max(abs(x2 - x1), abs(y2 - y1), 1)
    for step in range(steps + 1):
        along = step / steps
        canvas.rect(x1 + (x2 - x1) * along, y1 + (y2 - y1) * along, pen, pen, colour)


def oval(canvas: Canvas, x: int, y: int, radius_x: int, radius_y: int, colour: str) -> None:
    for row in range(-radius_y, radius_y):
        half = round(radius_x * sqrt(1 - ((row + 0.5) / radius_y) ** 2))
        canvas.rect(x - half, y + row, half * 2, 1, colour)


def disc(canvas: Canvas, x: int, y: int, radius: int, colour: str) -> None:
    oval(canvas, x, y, radius, radius, colour)


def hazard_stripes(canvas: Canvas, x: int, y: int, width: int, height: int, colour: str) -> None:
    canvas.rect(x, y, width, height, INK)
    for row in range(height):
        for start in range(-row - 8, width, 8):
            left, right = max(start, 0), min(start + 4, width)
            if right > left:
                canvas.rect(x + left, y + row, right - left, 1, colour)

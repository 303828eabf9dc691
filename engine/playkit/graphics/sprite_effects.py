"""Sprites that are turned, scaled, faded or coloured, one at a time or by the thousand.

The command is a count, the points, and then a column for each of: id, flip, rotate, scale_x,
scale_y, opacity, $tint and flash. A column is its length, which is 1 or the count, and its values.
"""

from operator import attrgetter
from typing import Any

from ..errors import GameError
from .drawing import OPTIONAL, Drawing
from .operands import flattened, unpacked

_PAINTER = "sprites"
_NUMBER = (float, int)
_id_of = attrgetter("_id")


def one(
    drawing: Drawing,
    sprite: Any,
    x: float,
    y: float,
    flip: bool,
    rotate: float,
    scale: Any,
    opacity: float,
    tint: str | None,
    flash: float,
) -> None:
    is_number = isinstance(scale, _NUMBER) or not hasattr(scale, "__iter__")
    wide, high = (scale, scale) if is_number else unpacked(scale)
    strings = drawing.strings
    drawing.numbers += (
        OPTIONAL, strings[_PAINTER], 19, 1, x, y,
        1, sprite._id, 1, flip, 1, rotate, 1, wide, 1, high,  # noqa: SLF001
        1, opacity, 1, strings[tint], 1, flash,
    )  # fmt: skip


def many(
    drawing: Drawing,
    sprite: Any,
    points: list[float],
    flip: Any,
    rotate: Any,
    scale: Any,
    opacity: Any,
    tint: Any,
    flash: Any,
) -> None:
    count = len(points) // 2
    sprites = _column("sprite", sprite, count)
    wide = high = _column("scale", scale, count)
    if wide and hasattr(wide[0], "__iter__"):
        pairs = flattened(wide)
        wide, high = pairs[::2], pairs[1::2]
    columns = (
        [*map(_id_of, sprites)],
        _column("flip", flip, count),
        _column("rotate", rotate, count),
        wide,
        high,
        _column("opacity", opacity, count),
        [*map(drawing.strings.__getitem__, _column("tint", tint, count))],
        _column("flash", flash, count),
    )
    drawing.sprites.update(sprites)
    operands = []
    for column in columns:
        operands.append(len(column))
        operands += column
    drawing.add_optional(_PAINTER, (count,), points, operands)


def _column(name: str, value: Any, count: int) -> list[Any]:
    if isinstance(value, str) or not hasattr(value, "__iter__"):
        return [value]
    values = [*value]
    if len(values) != count:
        raise GameError(
            f"There are {count} points and {len(values)} values of {name}. "
            "Give one value for all, or a list with one for each point."
        )
    return values

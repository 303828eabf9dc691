"""A drawing is a list of numbers, which crosses to the browser once a frame.

web/draw/renderer.ts plays the list back, and commands.ts beside it has the same codes.
"""

from collections.abc import Sequence
from typing import Any

from ..errors import GameError

# A command is its code and then its operands. Nothing marks where one ends, so one number too many
# or too few spoils all that follow. $ is an index into the drawing's strings, where 0 means none.
#
#   CLEAR    $fill
#   RECT     $fill x y width height
#   BOX      style x y width height radius           style is: $fill $stroke line_width
#   ELLIPSE  style x y radius_x radius_y start end   a whole one ends at 7, which is past 2π
#   POLYGON  style closed points                     points is: count, then that many x y
#   PATH     style $outline
#   TEXT     style $text $font $align $baseline x y max_width
#   SPRITE   id x y flip
#   SPRITES  id points
#   PUSH     x y rotate scale_x scale_y opacity $blend $clip $glow_colour glow_radius
#   POP      one for each PUSH, even when the `with` block raises
#   OPTIONAL $painter count, then that many numbers
CLEAR, RECT, BOX, ELLIPSE, POLYGON, PATH, TEXT, SPRITE, SPRITES, PUSH, POP, OPTIONAL = range(12)


class Drawing:
    """The engine's side of a `Canvas`: what has been drawn on it."""

    def __init__(self) -> None:
        self.numbers: list[float] = []
        self.strings = _StringTable({None: 0})
        """Each string's index is its place in this dict, so `list(strings)` is the table."""
        self.sprites: set[Any] = set()
        """Every `Sprite` whose id is in `numbers`."""
        self.texts: list[str] = []
        self.time = 0.0
        """Game time, for what animates itself. It stays 0 in a sprite."""

    def add_optional(self, painter: str, *operands: Sequence[float]) -> None:
        """A command for one of the `painters` of web/optional-parts.ts."""
        self.numbers += (OPTIONAL, self.strings[painter], sum(map(len, operands)))
        for run in operands:
            self.numbers += run


class _StringTable(dict[str | None, int]):
    def __missing__(self, string: str) -> int:
        if not isinstance(string, str):
            like = f"'rgb{string}'" if isinstance(string, tuple) and len(string) == 3 else None
            like = like or "'#ffcc00' or '16px serif'"
            raise GameError(f"Colours, fonts and paths are strings, like {like}, not {string!r}.")
        self[string] = index = len(self)
        return index

"""What a game draws on.

Most methods take two numbers or one point, which moves the arguments after it along by a place.
canvas.pyi gives the type of each form. Here they are told apart by what landed in a later place.
"""

from collections.abc import Iterable
from operator import is_
from typing import Any, Literal

from ..errors import GameError
from .drawing import BOX, CLEAR, ELLIPSE, PATH, POLYGON, PUSH, RECT, SPRITE, SPRITES, TEXT, Drawing
from .operands import Scope, check_placing, flattened, point_or_x, unpacked

Point = tuple[float, float]
Paint = str | None
Blend = Literal["normal", "add", "multiply", "screen", "overlay", "erase", "inside"]
_NUMBER = (float, int)
_PAINT = (str, type(None))


class Canvas:
    """What `Game.draw` and a sprite's painter draw on. Later shapes cover earlier ones.

    Coordinates run right and down; angles are radians, clockwise. One point, such as a `Vector`,
    can stand for any x and y. `fill` and `stroke` are paints: a CSS colour such as "#fc0", or a
    `linear` or `radial` gradient. A shape is drawn with whichever it is given, and with neither it
    does not show.
    """

    # Imported only once, since an import statement costs as much as a sprite.
    _effects: Any = None

    def __init__(self, width: float, height: float) -> None:
        self.width = width
        """In canvas units: the game's `width`, or that of the sprite being painted."""
        self.height = height
        """In canvas units: the game's `height`, or that of the sprite being painted."""
        self._drawing = drawing = Drawing()
        # The same objects as the drawing's, one lookup nearer. Change them only in place.
        self._numbers = drawing.numbers
        self._strings = drawing.strings
        self._sprites = drawing.sprites

    def clear(self, fill: str) -> None:
        """Cover the whole canvas with a paint, wherever a transform has moved the origin."""
        self._numbers += (CLEAR, self._strings[fill])

    def rect(
        self,
        x: Any,
        y: Any = None,
        width: Any = None,
        height: Any = None,
        fill: Paint = None,
        *,
        stroke: Paint = None,
        line_width: float = 1,
        radius: float = 0,
    ) -> None:
        """A rectangle whose top left corner is (x, y). `radius` rounds its corners.

        A `Rect`, or any other box, can stand for the four numbers: `canvas.rect(box, "red")`.
        """
        if height is None:
            (x, y, width, height), fill = unpacked(x, 4), fill or y
        if stroke is None and not radius:
            self._numbers += (RECT, self._strings[fill], x, y, width, height)
        else:
            self._shape(BOX, fill, stroke, line_width, x, y, width, height, radius)

    def circle(
        self,
        x: Any,
        y: Any = None,
        radius: Any = None,
        fill: Paint = None,
        *,
        stroke: Paint = None,
        line_width: float = 1,
    ) -> None:
        """A circle around (x, y): `canvas.circle(80, 60, 20, "gold", stroke="#000")`."""
        if isinstance(radius, _PAINT):
            (x, y), radius, fill = unpacked(x), y, fill or radius
        elif y is None:
            x, y = unpacked(x)
        self._shape(ELLIPSE, fill, stroke, line_width, x, y, radius, radius, 0, 7)

    def ellipse(
        self,
        x: Any,
        y: Any = None,
        radius_x: Any = None,
        radius_y: Any = None,
        fill: Paint = None,
        *,
        stroke: Paint = None,
        line_width: float = 1,
        arc: Point = (0, 7),
    ) -> None:
        """An ellipse around (x, y).

        `arc` keeps the part between two angles, clockwise from the right: `(0, math.pi)` is the
        lower half.
        """
        if isinstance(radius_y, _PAINT):
            (x, y), radius_x, radius_y, fill = unpacked(x), y, radius_x, fill or radius_y
        elif y is None:
            x, y = unpacked(x)
        elif radius_x is None:
            (x, y), radius_x = unpacked(x), y
        self._shape(ELLIPSE, fill, stroke, line_width, x, y, radius_x, radius_y, *arc)

    def line(
        self,
        x1: Any,
        y1: Any,
        x2: Any = None,
        y2: Any = None,
        stroke: Any = False,
        line_width: float = 1,
    ) -> None:
        """A straight line from (x1, y1) to (x2, y2). Its ends are round, except in pixel art."""
        if isinstance(x2, _PAINT):
            stroke, line_width = x2 or stroke, line_width if y2 is None else y2
            (x1, y1), (x2, y2) = unpacked(x1), unpacked(y1)
        if stroke is False:
            raise GameError("A line needs a colour.")
        self._shape(POLYGON, None, stroke, line_width, False, 2, x1, y1, x2, y2)

    def polygon(
        self,
        points: Iterable[Point],
        fill: Paint = None,
        *,
        stroke: Paint = None,
        line_width: float = 1,
        closed: bool = True,
    ) -> None:
        """Straight edges through `(x, y)` points. `closed=False` leaves the last one unstroked."""
        numbers = flattened(points)
        self._shape(POLYGON, fill, stroke, line_width, closed, len(numbers) // 2, *numbers)

    def path(
        self, outline: str, fill: Paint = None, *, stroke: Paint = None, line_width: float = 1
    ) -> None:
        """Any shape. `outline` is SVG path data, such as "M0 0 Q10 -20 20 0 Z"."""
        self._shape(PATH, fill, stroke, line_width, self._strings[outline])

    def text(
        self,
        text: object,
        x: Any,
        y: Any = "",
        fill: Paint = "#fff",
        *,
        font: str = "16px sans-serif",
        align: str = "left",
        baseline: str = "alphabetic",
        stroke: Paint = None,
        line_width: float = 1,
        max_width: float = 0,
    ) -> None:
        """One line of text. `align` and `baseline` say which point of it lies at (x, y).

        `font` is a `Font`, or as in CSS, with a size and a family: "bold 28px serif". The stroke
        goes behind the fill. Text wider than a `max_width` other than 0 is squeezed to fit.
        """
        if isinstance(y, _PAINT):
            (x, y), fill = unpacked(x), fill if y == "" else y
        check_placing(align, baseline)
        self._drawing.texts.append(line := str(text))
        if draw_line := getattr(font, "_draw_line", None):
            draw_line(self, line, x, y, fill, align, baseline, stroke, line_width, max_width)
        else:
            named = [self._strings[string] for string in (line, font, align, baseline)]
            self._shape(TEXT, fill, stroke, line_width, *named, x, y, max_width)

    def sprite(
        self,
        sprite: Any,
        x: Any = 0,
        y: Any = 0,
        *,
        flip: bool = False,
        rotate: float = 0,
        scale: float | Point = 1,
        opacity: float = 1,
        tint: Paint = None,
        flash: float = 0,
    ) -> None:
        """Put the sprite's origin at (x, y). `flip`, `rotate` and `scale` work about that point.

        `flip` mirrors it left to right. `flash`, from 0 to 1, whitens it, as for a hit. `tint` is a
        colour that then multiplies its own.
        """
        if not y and not isinstance(x, _NUMBER):
            x, y = x if isinstance(x, tuple) and len(x) == 2 else point_or_x(x)
        self._sprites.add(sprite)
        if rotate or scale != 1 or opacity != 1 or tint or flash:
            if not self._effects:
                from . import sprite_effects

                Canvas._effects = sprite_effects
            self._effects.one(
                self._drawing, sprite, x, y, flip, rotate, scale, opacity, tint, flash
            )
        else:
            self._numbers += (SPRITE, sprite._id, x, y, flip)  # noqa: SLF001

    def sprites(
        self,
        sprite: Any,
        points: Iterable[Point],
        *,
        flip: Any = False,
        rotate: Any = 0,
        scale: Any = 1,
        opacity: Any = 1,
        tint: Any = None,
        flash: Any = 0,
    ) -> None:
        """Draw a sprite at each point: the fast way to draw thousands.

        `sprite`, and each of the options of `Canvas.sprite`, is either one value for all or a list
        with one for each point.
        """
        numbers = flattened(points)
        options = (flip, rotate, scale, opacity, tint, flash)
        if hasattr(sprite, "_id") and all(map(is_, options, (False, 0, 1, 1, None, 0))):
            self._sprites.add(sprite)
            self._numbers += (SPRITES, sprite._id, len(numbers) // 2)  # noqa: SLF001
            self._numbers += numbers
        else:
            if not self._effects:
                from . import sprite_effects

                Canvas._effects = sprite_effects
            self._effects.many(self._drawing, sprite, numbers, *options)

    def transform(
        self,
        x: Any = 0,
        y: Any = 0,
        *,
        rotate: float = 0,
        scale: float | Point = 1,
        opacity: float = 1,
        blend: Blend | None = None,
        clip: str | None = None,
        glow: tuple[str, float] | None = None,
    ) -> Scope:
        """Move, turn, scale, fade, blend or clip all that is drawn in a `with` block.

            with canvas.transform(ship.x, ship.y, rotate=ship.angle):
                canvas.sprite(SHIP)

        The origin moves to (x, y), and `rotate`, in radians, and `scale` work about it. `opacity`
        runs from 0 to 1. `clip` is SVG path data in the new coordinates. `glow` is a colour and a
        blur radius; it is slow, so use it inside sprites.
        """
        if not y and not isinstance(x, _NUMBER):
            x, y = point_or_x(x)
        scale_x, scale_y = scale if isinstance(scale, (tuple, list)) else (scale, scale)
        glow_colour, glow_radius = glow or (None, 0)
        strings = self._strings
        effects = (strings[blend], strings[clip], strings[glow_colour], glow_radius)
        return Scope(self._numbers, (PUSH, x, y, rotate, scale_x, scale_y, opacity, *effects))

    def _shape(
        self, shape: int, fill: Paint, stroke: Paint, line_width: float, *rest: float
    ) -> None:
        self._numbers += (shape, self._strings[fill], self._strings[stroke], line_width, *rest)


def drawing_of(canvas: Canvas) -> Drawing:
    return canvas._drawing  # noqa: SLF001

"""The countdown's seven-segment digits."""

from functools import cache
from math import ceil

from playkit import Canvas, Sprite, mix

from .palette import faded
from .shapes import Point, centred

_WIDE, _TALL, _THICK = 11.5, 19.5, 3.7
_BARS = {
    "a": ((-_WIDE, -_TALL), (_WIDE, -_TALL)),
    "b": ((_WIDE, -_TALL), (_WIDE, 0)),
    "c": ((_WIDE, 0), (_WIDE, _TALL)),
    "d": ((-_WIDE, _TALL), (_WIDE, _TALL)),
    "e": ((-_WIDE, 0), (-_WIDE, _TALL)),
    "f": ((-_WIDE, -_TALL), (-_WIDE, 0)),
    "g": ((-_WIDE, 0), (_WIDE, 0)),
}
_LIT = ("abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg")
_PLACES = (-43, 7, 44)
_COLON = -18


def clock_text(seconds: float) -> str:
    minutes, rest = divmod(ceil(seconds), 60)
    return f"{minutes}:{rest:02}"


def draw_countdown(canvas: Canvas, seconds: float, colour: str, y: float) -> None:
    for x, digit in zip(_PLACES, clock_text(seconds).replace(":", ""), strict=True):
        canvas.sprite(_digit(int(digit), colour), x, y)
    for offset in (-12, 6):
        canvas.rect(_COLON - 3, y + offset, 6, 6, _core(colour))


@cache
def _core(colour: str) -> str:
    return mix(colour, "#fff6e8", 0.5)


@cache
def _digit(digit: int, colour: str) -> Sprite:
    def painter(canvas: Canvas) -> None:
        for bar in _BARS.values():
            canvas.polygon(_segment(*bar), faded(colour, 0.09))
        with canvas.transform(glow=(colour, 8)):
            for name in _LIT[digit]:
                canvas.polygon(_segment(*_BARS[name]), _core(colour), stroke=colour, line_width=0.8)

    return centred(27, 34, painter)


def _segment(start: Point, end: Point) -> list[Point]:
    (x, y), (end_x, end_y) = start, end
    along_x, along_y = (1, 0) if y == end_y else (0, 1)
    length = end_x - x + end_y - y
    near, far = 0.9 + _THICK, length - 0.9 - _THICK
    corners = [(0.9, 0), (near, 1), (far, 1), (length - 0.9, 0), (far, -1), (near, -1)]
    return [
        (
            x + along_x * along + along_y * side * _THICK,
            y + along_y * along + along_x * side * _THICK,
        )
        for along, side in corners
    ]

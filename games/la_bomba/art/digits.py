"""The countdown's seven-segment digits."""

from functools import cache
from math import ceil

from playkit import Canvas, Sprite, mix

from .palette import faded
from .shapes import Point, centred, trace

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
    minutes, rest = divmod(ceil(seconds), 60)
    for x, digit in zip(_PLACES, (minutes, *divmod(rest, 10)), strict=True):
        canvas.sprite(_digit(digit, colour), x, y)
    for offset in (-12, 6):
        canvas.rect(_COLON - 3, y + offset, 6, 6, _core(colour))


@cache
def _core(colour: str) -> str:
    return mix(colour, "#fff6e8", 0.5)


@cache
def _digit(digit: int, colour: str) -> Sprite:
    def painter(canvas: Canvas) -> None:
        canvas.path("".join(map(_segment, _BARS)), faded(colour, 0.09))
        lit = "".join(map(_segment, _LIT[digit]))
        with canvas.transform(glow=(colour, 8)):
            canvas.path(lit, _core(colour), stroke=colour, line_width=0.8)

    return centred(27, 34, painter)


@cache
def _segment(bar: str) -> str:
    (x, y), (end_x, end_y) = _BARS[bar]
    along_x, along_y = (1, 0) if y == end_y else (0, 1)
    length = end_x - x + end_y - y
    near, far = 0.9 + _THICK, length - 0.9 - _THICK

    def at(along: float, aside: float) -> Point:
        return x + along_x * along + along_y * aside, y + along_y * along + along_x * aside

    return trace(
        "M_ _L_ _L_ _L_ _L_ _L_ _Z",
        *(*at(0.9, 0), *at(near, _THICK), *at(far, _THICK)),
        *(*at(length - 0.9, 0), *at(far, -_THICK), *at(near, -_THICK)),
    )

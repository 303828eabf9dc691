"""The built-in font. A line is a sprite, so the browser paints it once."""

from functools import cache, lru_cache
from itertools import groupby

from .canvas import Canvas, drawing_of
from .drawing import RECT
from .pixel_glyphs import ABOVE, ALIKE, BELOW, FROM_ROW_0, FROM_ROW_2
from .sprite import Sprite, of_pixels

Pixels = frozenset[tuple[int, int]]

# Rows, from the top of a capital. A line has room above that for an accent.
_TOP, _BASELINE, _BOTTOM = -3, 7, 9
_ANCHOR_ROWS = {"top": _TOP, "middle": 3, "alphabetic": _BASELINE, "bottom": _BOTTOM}
_SHARE_LEFT = {"left": 0, "center": 0.5, "right": 1}
GAP = 1
ASCENT, LINE = _BASELINE - _TOP, _BOTTOM - _TOP
_OGONEK, _CEDILLA = "\u0328", "\u0327"
_MARKS = ABOVE | BELOW
_PARTS = {
    whole: (base, mark)
    for mark, (_, bases, wholes) in _MARKS.items()
    for base, whole in zip(bases, wholes, strict=True)
}
_UNSEEN = "\r\xad\u200b\u200d\ufe0f"


def draw_line(
    scale: float,
    canvas: Canvas,
    line: str,
    x: float,
    y: float,
    fill: str | None,
    align: str,
    baseline: str,
    stroke: str | None,
    line_width: float,
    max_width: float,
) -> None:
    line, length = _measured(line)
    if length <= 0:
        return
    squeeze = min(1, max_width / (length * scale)) if max_width > 0 else 1
    x -= int(length * _SHARE_LEFT[align]) * scale * squeeze
    y -= _ANCHOR_ROWS[baseline] * scale
    reach = max(1, round(line_width / 2 / scale)) if stroke and line_width > 0 else 0
    if squeeze == 1 and "|" not in f"{fill}{stroke}":
        canvas.sprite(_sprite(line, scale, fill, stroke, reach), x, y)
    else:
        # A gradient lies in the canvas's coordinates, and a sprite has its own.
        _paint(canvas, line, x, y, scale * squeeze, scale, fill, stroke, reach)


@cache
def glyph(letter: str) -> tuple[int, Pixels]:
    """A letter's advance and its pixels. One that the font lacks is a box."""
    letter = ALIKE.get(letter, letter)
    if letter in _UNSEEN or "\u0300" <= letter < "\u0370":
        return 0, frozenset()
    if letter in _PARTS:
        return _marked(*_PARTS[letter])
    top = 2 if letter in FROM_ROW_2 else 0
    rows = (FROM_ROW_2.get(letter) or FROM_ROW_0.get(letter) or FROM_ROW_0["\ufffd"]).split()
    return len(rows[0]) + GAP, _pixels(rows, 0, top)


@cache
def advance(letter: str) -> int:
    return glyph(letter)[0]


def _marked(base: str, mark: str) -> tuple[int, Pixels]:
    # A "g" has no room below, and Latvian puts its comma above.
    is_above = mark in ABOVE or (base, mark) == ("g", _CEDILLA)
    width, pixels = glyph({"i": "ı", "j": "ȷ"}.get(base, base) if is_above else base)
    width -= GAP
    drawings = [drawing.split() for drawing in _MARKS[mark][0]]
    rows = min(drawings, key=lambda rows: (width - len(rows[0])) % 2)
    spare = width - len(rows[0])
    left = spare if mark == _OGONEK else (spare + (mark == "\u0301")) // 2
    top = max(_TOP, min(y for _, y in pixels) - 1 - len(rows)) if is_above else _BASELINE
    pixels |= _pixels(rows, left, top)
    shift = max(0, -left)
    width = max(width, left + len(rows[0])) + shift
    return width + GAP, frozenset((x + shift, y) for x, y in pixels)


def _pixels(rows: list[str], left: int, top: int) -> Pixels:
    cells = ((x, y, cell) for y, row in enumerate(rows, top) for x, cell in enumerate(row, left))
    return frozenset((x, y) for x, y, cell in cells if cell == "#")


def composed(text: str) -> str:
    """Some keyboards type an accent apart from its letter."""
    if not text.isascii() and not _MARKS.keys().isdisjoint(text):
        for whole, (base, mark) in _PARTS.items():
            text = text.replace(base + mark, whole)
    return text


@lru_cache(512)
def _measured(line: str) -> tuple[str, int]:
    line = composed(line)
    return line, sum(map(advance, line)) - GAP


@lru_cache(512)
def _sprite(line: str, scale: float, fill: str | None, stroke: str | None, reach: int) -> Sprite:
    def paint(canvas: Canvas) -> None:
        with canvas.transform(scale=scale):
            _paint(canvas, line, 0, 0, 1, 1, fill, stroke, reach)

    width, height = _measured(line)[1] + 2 * reach, _BOTTOM - _TOP + 2 * reach
    origin = reach * scale, (reach - _TOP) * scale
    return of_pixels(Sprite(width * scale, height * scale, paint, origin=origin), scale)


def _paint(
    canvas: Canvas,
    line: str,
    x: float,
    y: float,
    across: float,
    down: float,
    fill: str | None,
    stroke: str | None,
    reach: int,
) -> None:
    """`across` and `down` are the size of a pixel."""
    # A score is painted anew at each change, and `canvas.rect` is too slow for that.
    numbers, strings = drawing_of(canvas).numbers, drawing_of(canvas).strings
    for paint, spread in ((stroke if reach else None, reach), (fill, 0)):
        pen, index = 0, strings[paint or None]
        for letter in line if paint else ():
            for column, row, width, height in _boxes(letter, spread):
                left, top = x + (pen + column) * across, y + row * down
                numbers += (RECT, index, left, top, width * across, height * down)
            pen += advance(letter)


@cache
def _boxes(letter: str, spread: int) -> list[tuple[int, int, int, int]]:
    """Few rectangles that cover a letter, grown by `spread` all round, and do not overlap."""
    near = range(-spread, spread + 1)
    pixels = {
        (y + down, x + across) for x, y in glyph(letter)[1] for across in near for down in near
    }
    ending: dict[tuple[int, int, int], int] = {}
    for (y, _), run in groupby(enumerate(sorted(pixels)), lambda p: (p[1][0], p[1][1] - p[0])):
        columns = [x for _, (_, x) in run]
        ending[columns[0], len(columns), y + 1] = ending.pop((columns[0], len(columns), y), y)
    return [(x, top, width, bottom - top) for (x, width, bottom), top in ending.items()]

"""The steel frame: columns, the crossbeams between them, and what hangs on those."""

from playkit import Canvas, Sprite

from .lettering import stencil
from .palette import CONCRETE, CREAM, GOLD, INK, KHAKI, OLIVE, RED, STEEL
from .pixels import block, disc, hazard_stripes, haze, line, panel, picture

SPAN = 222
FOOT = 237
BEAM_Y = 96
STAR = Sprite.from_pixels(
    """
    .....##.....
    .....##.....
    ....####....
    ############
    .##########.
    ...######...
    ...######...
    ..########..
    ..###..###..
    .##......##.
    """,
    {"#": GOLD.base},
)


def bay(number: int, sign: str) -> Sprite:
    """A numbered column, and the crossbeam to the next with a sign under it."""

    def paint(canvas: Canvas) -> None:
        _crossbeam(canvas)
        _column(canvas, number)
        (_clock, _extinguisher, _fuse_box)[number % 3](canvas)
        if sign:
            _sign(canvas, sign)
        haze(canvas, 0.36)

    return Sprite(SPAN, FOOT, paint)


@picture(30, 82)
def banner(canvas: Canvas) -> None:
    for row in range(54):
        notch = max(row - 43, 0)
        for x in (2, 15 + notch):
            canvas.rect(x, 28 + row, 13 - notch, 1, OLIVE.dark)
    for trim in (4, 25):
        canvas.rect(trim, 28, 1, 52, GOLD.dark)
    canvas.sprite(STAR, 9, 36)
    for chevron in (54, 60):
        line(canvas, 8, chevron + 5, 14, chevron, GOLD.base, pen=2)
        line(canvas, 20, chevron + 5, 14, chevron, GOLD.base, pen=2)
    block(canvas, 0, 25, 30, 3, STEEL)
    haze(canvas, 0.45)


def _crossbeam(canvas: Canvas) -> None:
    line(canvas, 12, BEAM_Y + 26, 36, BEAM_Y + 2, STEEL.dark, pen=3)
    line(canvas, SPAN, BEAM_Y + 26, SPAN - 24, BEAM_Y + 2, STEEL.dark, pen=3)
    block(canvas, 0, BEAM_Y, SPAN + 1, 6, STEEL)
    canvas.rect(0, BEAM_Y + 2, SPAN, 2, STEEL.dark)
    canvas.rect(0, BEAM_Y + 6, SPAN, 1, INK)


def _column(canvas: Canvas, number: int) -> None:
    canvas.rect(1, 0, 16, FOOT, INK)
    canvas.rect(2, 0, 14, FOOT, STEEL.base)
    canvas.rect(2, 0, 1, FOOT, STEEL.light)
    canvas.rect(5, 0, 8, FOOT, STEEL.dark)
    canvas.rect(5, 0, 1, FOOT, STEEL.deep)
    for rivet in range(6, FOOT, 12):
        canvas.rect(9, rivet, 1, 1, STEEL.light)
    panel(canvas, 0, BEAM_Y - 4, 18, 15, STEEL)
    panel(canvas, 2, 128, 14, 11, KHAKI)
    stencil(canvas, f"{number:02}", 9, 131, INK)
    hazard_stripes(canvas, 2, FOOT - 22, 14, 16, GOLD.deep)
    panel(canvas, 0, FOOT - 7, 18, 8, CONCRETE)


def _sign(canvas: Canvas, text: str) -> None:
    middle, width = SPAN // 2 + 8, len(text) * 4 + 16
    for hanger in (middle - width // 2 + 5, middle + width // 2 - 6):
        canvas.rect(hanger, BEAM_Y + 6, 1, 5, STEEL.light)
    panel(canvas, middle - width // 2, BEAM_Y + 10, width, 14, OLIVE._replace(base=OLIVE.dark))
    stencil(canvas, text, middle, BEAM_Y + 15, CREAM)


def _extinguisher(canvas: Canvas) -> None:
    panel(canvas, 5, 180, 8, 17, RED)
    canvas.rect(6, 186, 6, 4, CREAM)
    canvas.rect(6, 177, 6, 1, STEEL.light)
    canvas.rect(8, 178, 2, 2, STEEL.light)
    canvas.rect(13, 178, 1, 12, INK)


def _fuse_box(canvas: Canvas) -> None:
    canvas.rect(8, 140, 2, 36, STEEL.base)
    panel(canvas, 1, 174, 16, 19, CONCRETE)
    line(canvas, 10, 178, 7, 183, GOLD.base)
    line(canvas, 7, 183, 10, 183, GOLD.base)
    line(canvas, 10, 183, 7, 188, GOLD.base)


def _clock(canvas: Canvas) -> None:
    disc(canvas, 9, 160, 9, INK)
    disc(canvas, 9, 160, 7, KHAKI.light)
    line(canvas, 9, 160, 9, 155, INK)
    line(canvas, 9, 160, 12, 162, INK)

"""What the people who work here have left standing about."""

from playkit import Canvas

from .lettering import stencil
from .palette import (
    CONCRETE,
    CREAM,
    GOLD,
    INK,
    KHAKI,
    LEATHER,
    MOONLIGHT,
    OLIVE,
    ORANGE,
    RED,
    STEEL,
    WOOD,
    Ramp,
)
from .pixels import block, hazard_stripes, line, outlined, oval, panel, picture

JACKET = """
    ....s....
    ...sss...
    .llgDglg.
    lgggDgggG
    lDgggggDG
    lDygDggDG
    lDgggggDG
    lDggDggDG
    GDgggggDG
    ..ggDgG..
    ..GGGGG..
"""
SLEEPING_CAT = """
    .l..l..........
    .llll..llllll..
    lllllglgglgglg.
    lDlDlglgglgglgg
    wwwlgGggggggggg
    .wwwwwGGGGGGGGg
    ..............g
    .............gl
    .............l.
"""


@picture(92, 88)
def roller_door(canvas: Canvas) -> None:
    canvas.rect(6, 12, 80, 76, MOONLIGHT.dark)
    canvas.rect(6, 82, 80, 6, MOONLIGHT.base)
    for slat in range(14, 72, 5):
        block(canvas, 6, slat, 80, 5, STEEL)
    block(canvas, 6, 73, 80, 3, CONCRETE)
    for post in (0, 86):
        hazard_stripes(canvas, post, 12, 6, 76, GOLD.dark)
    panel(canvas, 0, 0, 92, 14, CONCRETE)
    stencil(canvas, "ENTRADA", 46, 5, CREAM)


@picture(66, 48)
def lockers(canvas: Canvas) -> None:
    for number, x in enumerate(range(0, 65, 13), start=1):
        panel(canvas, x, 8, 14, 40, STEEL)
        for vent in (12, 14, 16, 41, 43):
            canvas.rect(x + 4, vent, 6, 1, STEEL.deep)
        stencil(canvas, str(number), x + 7, 20, KHAKI.light)
        canvas.rect(x + 10, 28, 1, 4, CREAM)
    canvas.rect(29, 28, 5, 6, CREAM)
    canvas.rect(30, 29, 3, 3, RED.light)
    oval(canvas, 16, 4, 11, 4, OLIVE.base)
    for strap in (11, 20):
        canvas.rect(strap, 0, 1, 8, OLIVE.deep)


@picture(76, 44)
def clothes_rail(canvas: Canvas) -> None:
    for post in (1, 72):
        block(canvas, post, 0, 3, 41, STEEL)
        canvas.rect(post - 1, 41, 5, 3, LEATHER.base)
    for bar in (0, 20):
        block(canvas, 1, bar, 74, 2, STEEL)
        for index, x in enumerate(range(6, 64, 8)):
            cloth = KHAKI if (index + bar) % 5 == 3 else OLIVE
            palette = {**cloth.keyed("DGgl"), "s": STEEL.light, "y": GOLD.base}
            canvas.sprite(outlined(JACKET, palette), x, bar + 2)


@picture(52, 52)
def drums(canvas: Canvas) -> None:
    for x, y, paint in ((0, 29, OLIVE), (17, 29, RED), (34, 29, STEEL), (9, 7, MOONLIGHT)):
        _drum(canvas, x, y, paint)


@picture(52, 52)
def drums_with_cat(canvas: Canvas) -> None:
    canvas.sprite(drums)
    canvas.sprite(outlined(SLEEPING_CAT, {**ORANGE.keyed("DGgl"), "w": CREAM}), 11, 1)


@picture(70, 62)
def desk(canvas: Canvas) -> None:
    for post in (10, 56):
        block(canvas, post, 0, 2, 42, STEEL)
    panel(canvas, 8, 0, 52, 26, WOOD)
    for x, y, paper in ((12, 4, CREAM), (23, 8, KHAKI.base), (35, 4, CREAM), (47, 9, GOLD.base)):
        canvas.rect(x, y, 9, 12, paper)
        canvas.rect(x + 4, y, 1, 1, RED.base)
        for writing in range(y + 3, y + 11, 2):
            canvas.rect(x + 2, writing, 5, 1, KHAKI.dark)
    panel(canvas, 6, 31, 22, 12, OLIVE)
    canvas.rect(9, 34, 9, 3, GOLD.light)
    canvas.rect(21, 35, 3, 3, INK)
    block(canvas, 36, 39, 12, 3, KHAKI)
    canvas.rect(53, 37, 4, 5, CREAM)
    canvas.rect(57, 38, 1, 3, CREAM)
    block(canvas, 3, 44, 3, 18, WOOD)
    for drawer in (44, 53):
        panel(canvas, 46, drawer, 21, 9, WOOD)
        canvas.rect(54, drawer + 4, 5, 1, GOLD.base)
    block(canvas, 0, 42, 70, 3, WOOD)


@picture(104, 50)
def tent(canvas: Canvas) -> None:
    for row in range(44):
        half = 22 + row * 2 // 3
        canvas.rect(52 - half, 6 + row, half * 2, 1, OLIVE.dark)
        canvas.rect(74 - row * 2 // 3, 6 + row, row * 4 // 3, 1, OLIVE.base)
        canvas.rect(74 - row // 4, 6 + row, row // 2, 1, INK)
    for seam in (30, 45, 60):
        line(canvas, seam, 6, seam - 28, 49, OLIVE.deep)
    block(canvas, 30, 5, 45, 2, OLIVE)
    canvas.rect(74, 0, 1, 50, KHAKI.base)
    canvas.rect(75, 0, 6, 3, RED.base)


@picture(64, 22)
def sandbags(canvas: Canvas) -> None:
    for course in range(4):
        for x in range(8 + course * 7, 58 - course * 7, 12):
            y = 19 - course * 5
            oval(canvas, x, y, 7, 3, KHAKI.deep)
            oval(canvas, x, y - 1, 6, 2, KHAKI.dark)
            canvas.rect(x - 3, y - 3, 6, 1, KHAKI.base)


@picture(30, 74)
def ladder(canvas: Canvas) -> None:
    line(canvas, 26, 72, 15, 0, WOOD.dark, pen=2)
    for rung in range(6, 72, 8):
        block(canvas, 9 - rung // 8, rung, 11, 2, WOOD)
    for rail in (0, 10):
        line(canvas, rail, 72, rail + 9, 0, WOOD.light, pen=2)


def _drum(canvas: Canvas, x: int, y: int, paint: Ramp) -> None:
    panel(canvas, x, y, 17, 23, paint)
    canvas.rect(x + 3, y + 1, 1, 21, paint.light)
    canvas.rect(x + 12, y + 1, 4, 21, paint.dark)
    for hoop in (7, 15):
        canvas.rect(x, y + hoop, 17, 1, paint.deep)

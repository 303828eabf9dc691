"""What is parked in the warehouse."""

from playkit import Canvas

from .lettering import stencil
from .obstacles import crate
from .palette import CREAM, GOLD, INK, KHAKI, LEATHER, MOONLIGHT, OLIVE, ORANGE, RED, STEEL
from .pixels import block, disc, hazard_stripes, line, oval, panel, picture


@picture(84, 62)
def forklift(canvas: Canvas) -> None:
    line(canvas, 12, 36, 14, 14, STEEL.base, pen=2)
    line(canvas, 44, 40, 38, 14, STEEL.base, pen=2)
    block(canvas, 11, 12, 31, 3, STEEL)
    block(canvas, 17, 9, 4, 3, ORANGE)
    panel(canvas, 17, 25, 5, 15, LEATHER)
    line(canvas, 41, 40, 35, 31, STEEL.light)
    line(canvas, 32, 32, 37, 28, STEEL.light)
    panel(canvas, 4, 36, 27, 19, GOLD)
    panel(canvas, 29, 42, 21, 13, GOLD)
    hazard_stripes(canvas, 1, 42, 8, 11, GOLD.base)
    for vent in range(13, 26, 3):
        canvas.rect(vent, 40, 1, 5, GOLD.deep)
    panel(canvas, 50, 0, 6, 58, STEEL)
    block(canvas, 55, 14, 3, 16, STEEL)
    block(canvas, 55, 29, 29, 2, STEEL)
    crate(canvas, 59, 9, 23, 20, "*")
    _wheel(canvas, 16, 55, 7)
    _wheel(canvas, 41, 54, 8)


@picture(96, 48)
def jeep(canvas: Canvas) -> None:
    line(canvas, 12, 22, 7, 0, STEEL.light)
    oval(canvas, 5, 24, 5, 10, LEATHER.base)
    for seat in (22, 42):
        panel(canvas, seat, 13, 6, 14, KHAKI)
    line(canvas, 58, 24, 52, 16, STEEL.light)
    line(canvas, 62, 21, 57, 4, OLIVE.base, pen=3)
    line(canvas, 63, 19, 59, 6, MOONLIGHT.light)
    panel(canvas, 8, 22, 34, 16, OLIVE)
    panel(canvas, 40, 28, 20, 10, OLIVE)
    panel(canvas, 58, 20, 33, 18, OLIVE)
    stencil(canvas, "ET-15", 74, 23, CREAM)
    stencil(canvas, "*", 49, 31, CREAM)
    block(canvas, 90, 23, 3, 5, GOLD)
    block(canvas, 86, 35, 10, 3, STEEL)
    canvas.rect(8, 26, 2, 3, RED.base)
    for axle in (24, 75):
        oval(canvas, axle, 36, 12, 7, INK)
        block(canvas, axle - 11, 29, 22, 2, OLIVE)
        _wheel(canvas, axle, 39, 9)


@picture(138, 72)
def lorry(canvas: Canvas) -> None:
    canvas.rect(4, 52, 128, 7, LEATHER.dark)
    canvas.rect(4, 0, 78, 4, KHAKI.base)
    block(canvas, 1, 2, 84, 34, KHAKI._replace(base=KHAKI.dark, dark=KHAKI.deep, light=KHAKI.base))
    for hoop in range(11, 84, 16):
        canvas.rect(hoop, 2, 1, 33, KHAKI.deep)
        canvas.rect(hoop + 1, 2, 1, 33, KHAKI.base)
    for plank in range(0, 84, 21):
        panel(canvas, plank, 35, 22, 18, OLIVE)
    panel(canvas, 87, 14, 28, 41, OLIVE)
    panel(canvas, 93, 18, 18, 14, MOONLIGHT._replace(light=MOONLIGHT.base))
    line(canvas, 97, 29, 105, 20, MOONLIGHT.light)
    stencil(canvas, "*", 101, 40, CREAM)
    panel(canvas, 113, 32, 22, 23, OLIVE)
    for vent in range(118, 130, 3):
        canvas.rect(vent, 37, 1, 6, OLIVE.deep)
    block(canvas, 134, 38, 3, 6, GOLD)
    block(canvas, 128, 53, 10, 4, STEEL)
    for axle in (22, 46, 116):
        _wheel(canvas, axle, 61, 11)


def _wheel(canvas: Canvas, x: int, y: int, radius: int) -> None:
    disc(canvas, x, y, radius, INK)
    disc(canvas, x, y, radius - 1, LEATHER.base)
    disc(canvas, x, y, radius // 2 + 1, INK)
    disc(canvas, x, y, radius // 2, STEEL.light)
    disc(canvas, x, y, 1, STEEL.deep)

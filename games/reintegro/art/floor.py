"""The concrete slab that the soldier runs on, in lengths that repeat."""

from random import Random

from playkit import Canvas

from ..level import FLOOR
from .lettering import stencil
from .palette import CONCRETE, GOLD, INK, STEEL
from .pixels import HEIGHT, faded, hazard_stripes, line, panel, picture, to_grid

TOP = to_grid(FLOOR.y)
DEPTH = HEIGHT - TOP
LENGTH = 320


@picture(LENGTH, DEPTH)
def slab(canvas: Canvas) -> None:
    wear = Random(1)
    canvas.rect(0, 0, LENGTH, DEPTH, CONCRETE.dark)
    canvas.rect(0, 0, LENGTH, 4, CONCRETE.base)
    canvas.rect(0, 0, LENGTH, 1, CONCRETE.light)
    hazard_stripes(canvas, 0, 4, LENGTH, 4, GOLD.dark)
    canvas.rect(0, 4, LENGTH, 4, faded(CONCRETE.dark, 0.35))
    canvas.rect(0, 8, LENGTH, 1, INK)
    for _ in range(150):
        x, y = wear.randrange(LENGTH), wear.randrange(2, DEPTH)
        shade = wear.choice((CONCRETE.deep, CONCRETE.base))
        canvas.rect(x, y, wear.randint(1, 3), 1, faded(shade, 0.7))
    for joint in range(0, LENGTH, 80):
        canvas.rect(joint, 9, 1, DEPTH, CONCRETE.deep)
        canvas.rect(joint + 1, 9, 1, DEPTH, CONCRETE.base)
    line(canvas, 262, 9, 267, 15, CONCRETE.deep)
    line(canvas, 267, 15, 264, 22, CONCRETE.deep)
    panel(canvas, 28, 13, 26, 10, STEEL._replace(base=STEEL.dark, light=STEEL.base))
    for slot in range(31, 51, 3):
        canvas.rect(slot, 16, 2, 4, INK)
    stencil(canvas, "ALMACÉN >", 200, 15, CONCRETE.light)
    for top in range(20, DEPTH, 4):
        canvas.rect(0, top, LENGTH, DEPTH, faded(INK, 0.18))

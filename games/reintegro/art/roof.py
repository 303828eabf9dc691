"""The truss across the top of the picture, with the crane rail under it."""

from playkit import Canvas

from .palette import INK, STEEL
from .pixels import block, haze, line, picture

RAIL_BOTTOM = 24
BAY = 40


@picture(BAY * 6, RAIL_BOTTOM + 1)
def truss(canvas: Canvas) -> None:
    rail_top = RAIL_BOTTOM - 7
    for x in range(-BAY, BAY * 7, BAY):
        line(canvas, x, rail_top, x + BAY // 2, 0, STEEL.dark, pen=2)
        line(canvas, x + BAY // 2, 0, x + BAY, rail_top, STEEL.base, pen=2)
    block(canvas, 0, 0, BAY * 7, 3, STEEL)
    block(canvas, 0, rail_top, BAY * 7, 7, STEEL)
    canvas.rect(0, rail_top + 2, BAY * 6, 3, STEEL.dark)
    for x in range(4, BAY * 6, 8):
        canvas.rect(x, rail_top + 3, 1, 1, STEEL.light)
    canvas.rect(0, RAIL_BOTTOM, BAY * 6, 1, INK)
    haze(canvas, 0.25)

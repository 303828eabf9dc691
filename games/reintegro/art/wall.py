"""The far wall: corrugated sheet, with high windows on the night."""

from random import Random

from playkit import Canvas

from .palette import CONCRETE, INK, MOONLIGHT, NAVY
from .pixels import HEIGHT, disc, faded, oval, picture

LENGTH = 720
FOOT = 222
WINDOW_Y, WINDOW_WIDTH, WINDOW_HEIGHT = 40, 72, 36
MOON_X = 396


@picture(LENGTH, HEIGHT)
def wall(canvas: Canvas) -> None:
    canvas.clear(NAVY.dark)
    for rib in range(0, LENGTH, 6):
        canvas.rect(rib, 0, 2, FOOT, NAVY.deep)
    for girt in (30, 86, 150):
        canvas.rect(0, girt, LENGTH, 3, NAVY.base)
        canvas.rect(0, girt + 3, LENGTH, 1, INK)
    for x in range(12, LENGTH, 120):
        _window(canvas, x)
    canvas.rect(0, FOOT, LENGTH, HEIGHT, NAVY.base)
    canvas.rect(0, FOOT + 8, LENGTH, HEIGHT, CONCRETE.deep)
    canvas.rect(0, FOOT + 13, LENGTH, HEIGHT, CONCRETE.dark)


def _window(canvas: Canvas, x: int) -> None:
    sky = Random(x)
    width, height = WINDOW_WIDTH, WINDOW_HEIGHT
    with canvas.transform(x, WINDOW_Y):
        canvas.rect(-2, -2, width + 4, height + 4, INK)
        canvas.rect(0, 0, width, height, MOONLIGHT.deep)
        canvas.rect(0, height - 12, width, 12, faded(MOONLIGHT.dark, 0.5))
        canvas.rect(0, height - 5, width, 5, MOONLIGHT.dark)
        for _ in range(10):
            star = sky.choice((MOONLIGHT.base, MOONLIGHT.base, MOONLIGHT.light))
            canvas.rect(sky.randrange(width), sky.randrange(height - 10), 1, 1, star)
        if x < MOON_X < x + width:
            _moon(canvas, MOON_X - x + 3, 11)
        cloud_x, cloud_y = sky.randint(18, width - 22), sky.randint(21, 26)
        oval(canvas, cloud_x, cloud_y, 16, 2, MOONLIGHT.dark)
        oval(canvas, cloud_x + 4, cloud_y - 2, 8, 2, MOONLIGHT.dark)
        for bar in range(18, width, 18):
            canvas.rect(bar, 0, 1, height, INK)
        canvas.rect(0, height // 2, width, 1, INK)
        canvas.rect(-3, height + 1, width + 6, 2, NAVY.light)
        for row in range(0, 96, 2):
            shaft = faded(MOONLIGHT.base, 0.1 - 0.025 * (row // 24))
            canvas.rect(-row // 2, height + 3 + row, width, 2, shaft)


def _moon(canvas: Canvas, x: int, y: int) -> None:
    disc(canvas, x, y, 10, MOONLIGHT.dark)
    disc(canvas, x, y, 7, MOONLIGHT.light)
    for crater_x, crater_y, size in ((-4, -2, 3), (2, 1, 2), (-1, 3, 2), (1, -4, 1)):
        canvas.rect(x + crater_x, y + crater_y, size, size, faded(MOONLIGHT.base, 0.35))

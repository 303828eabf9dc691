"""The start of every program here: random surfaces of each format, and a way to print them."""

from textwrap import dedent

_START = """
import random, zlib
import pygame
from pygame import RLEACCEL, SRCALPHA, Rect, Surface

pygame.display.set_mode((8, 8))
chance = random.Random(1)
FORMATS = {
    "xrgb": (0, 32),
    "argb": (SRCALPHA, 32),
    "abgr": (SRCALPHA, 32, (0xFF, 0xFF00, 0xFF0000, 0xFF000000)),
    "rgb": (0, 24),
    "bgr": (0, 24, (0xFF, 0xFF00, 0xFF0000, 0)),
    "565": (0, 16),
    "4444": (SRCALPHA, 16),
    "indexed": (0, 8),
}
WIDE = ["xrgb", "argb", "abgr", "rgb", "bgr"]
PALETTE = [tuple(chance.randbytes(3)) for _ in range(256)]

def color():
    return (*chance.randbytes(3), chance.choice([0, 255, *chance.randbytes(2)]))

def noise(name, size=(11, 3)):
    made = Surface(size, *FORMATS[name])
    if name == "indexed":
        made.set_palette(PALETTE)
    for y in range(size[1]):
        for x in range(size[0]):
            made.set_at((x, y), color())
    return made

def show(*labels_and_surface):
    *labels, surface = labels_and_surface
    width, height = surface.get_size()
    pixels = b"".join(bytes(surface.get_at((x, y))) for y in range(height) for x in range(width))
    print(*labels, surface, hex(surface.get_flags()), zlib.crc32(pixels))

def attempt(call, *arguments):
    try:
        print(call(*arguments))
    except Exception as error:
        print(type(error).__name__, error)
"""


def program(text):
    return _START + dedent(text)

"""Flips and rotations."""

from math import ceil, cos, radians, sin
from operator import index

from .._arguments import double, single
from .._checks import handle_of
from .._native import transform as native
from ..surface import Surface
from ..surface._formats import ABGR
from ._targets import like

_LEAST = 0.001
"""`rotozoom` takes a smaller angle as none, and a smaller scale as this."""


def flip(surface: Surface, flip_x: bool, flip_y: bool) -> Surface:
    source = handle_of(surface)
    target = like(surface, surface._extent)
    native.flip(target._handle, source, index(flip_x) != 0, index(flip_y) != 0)
    return target


def rotate(surface: Surface, angle: float) -> Surface:
    source = handle_of(surface)
    angle = single(double(angle))
    width, height = surface._extent
    if not (width and height):
        return surface
    if angle % 90 == 0:
        quarters = int(angle // 90 % 4)
        target = like(surface, (height, width) if quarters % 2 else (width, height))
        native.turn(target._handle, source, quarters)
        return target
    sine, cosine = sin(radians(angle)), cos(radians(angle))
    s, c = abs(sine), abs(cosine)
    target = like(surface, (int(c * width + s * height), int(s * width + c * height)))
    native.rotate(target._handle, source, sine, cosine)
    return target


def rotozoom(surface: Surface, angle: float, scale: float) -> Surface:
    handle_of(surface)
    angle, scale = single(double(angle)), single(double(scale))
    width, height = surface._extent
    if not (scale and width and height):
        return like(surface, (0, 0))
    if surface._layout.bits != 32:
        narrow, surface = surface, Surface._blank(surface._extent, ABGR)
        surface.blit(narrow)
    scale = max(scale, _LEAST)
    if abs(angle) <= _LEAST:
        size = max(int(width * scale), 1), max(int(height * scale), 1)
        target = _with_key_of(surface, size)
        native.zoom(target._handle, surface._handle)
        return target
    sine, cosine = sin(radians(angle)) * scale, cos(radians(angle)) * scale
    s, c, x, y = abs(sine), abs(cosine), width // 2, height // 2
    size = 2 * max(ceil(c * x + s * y), 1), 2 * max(ceil(s * x + c * y), 1)
    target = _with_key_of(surface, size)
    step = 65536 / (scale * scale)
    native.rotozoom(target._handle, surface._handle, int(sine * step), int(cosine * step))
    return target


def _with_key_of(surface: Surface, size: tuple[int, int]) -> Surface:
    made = Surface._blank(size, surface._layout)
    made.set_colorkey(surface.get_colorkey())
    return made

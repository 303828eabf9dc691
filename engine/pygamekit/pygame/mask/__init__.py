"""Masks of one bit a pixel, for exact collisions."""

from operator import index
from typing import Any

from .._checks import handle_of
from .._native import mask as native
from ..surface import Surface
from ._mask import Mask

MaskType = Mask

__all__ = ["Mask", "MaskType", "from_surface", "from_threshold"]


def from_surface(surface: Surface, threshold: int = 127) -> Mask:
    source = handle_of(surface)
    made = Mask._blank(surface._extent)
    native.from_surface(made._handle, source, index(threshold))
    return made


def from_threshold(
    surface: Surface,
    color: Any,
    threshold: Any = (0, 0, 0, 255),
    othersurface: Surface | None = None,
    palette_colors: int = 1,
) -> Mask:
    source = handle_of(surface)
    other = 0 if othersurface is None else handle_of(othersurface, 4)
    pixel, limit = surface._mapped(color), surface._mapped(threshold)
    made = Mask._blank(surface._extent)
    native.from_threshold(made._handle, source, pixel, limit, other, index(palette_colors) != 0)
    return made

"""A mask as a picture."""

from typing import Any

from .._arguments import point_or_none, rect, rect_or_none
from .._native import mask as native
from ..surface import Surface
from ..surface._formats import ARGB
from ._bits import Bits

_NO_PIXEL = -1


class Painting(Bits):
    __slots__ = ()

    def to_surface(
        self,
        surface: Surface | None = None,
        setsurface: Surface | None = None,
        unsetsurface: Surface | None = None,
        setcolor: Any = (255, 255, 255, 255),
        unsetcolor: Any = (0, 0, 0, 255),
        dest: Any = (0, 0),
        area: Any = None,
    ) -> Surface:
        width, height = self._extent
        x, y, w, h = (
            (0, 0, width, height) if area is None else rect(area, "invalid rectstyle argument")
        )
        x, y, w, h = min(x, x + w), min(y, y + h), abs(w), abs(h)
        left, top, right, bottom = max(x, 0), max(y, 0), min(x + w, width), min(y + h, height)
        if surface is None:
            surface = Surface._blank((max(right - left, 0), max(bottom - top, 0)), ARGB)
        elif not isinstance(surface, Surface):
            raise TypeError("invalid surface argument")
        layers = [
            (1, _image(setsurface, "setsurface", surface), _pixel(setcolor, surface)),
            (0, _image(unsetsurface, "unsetsurface", surface), _pixel(unsetcolor, surface)),
        ]
        if (corner := point_or_none(dest) or rect_or_none(dest)) is None:
            raise TypeError("invalid dest argument")
        placing = left, top, right, bottom, corner[0] - left, corner[1] - top
        for bit, image, pixel in layers:
            native.paint(surface._handle, self._handle, bit, image, pixel, *placing)
        return surface


def _image(image: Any, name: str, target: Surface) -> int:
    if image is None:
        return 0
    if not isinstance(image, Surface):
        raise TypeError(f"invalid {name} argument")
    own, wanted = image._layout, target._layout
    if own.bits != wanted.bits or bool(own.masks[3]) != bool(wanted.masks[3]):
        raise ValueError(f"{name} needs to have same bytesize/bitsize/alpha format as surface")
    return image._handle


def _pixel(color: Any, target: Surface) -> int:
    return _NO_PIXEL if color is None else target._mapped(color)

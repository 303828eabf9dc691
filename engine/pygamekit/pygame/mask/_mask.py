"""Masks against each other, and the shapes in one."""

from math import atan2, pi
from operator import index, itemgetter
from typing import Any

from .._arguments import point, point_or_none
from .._checks import wrong_type
from .._native import mask as native
from ..rect import Rect
from ._bits import BAD_POSITION, Bits
from ._painting import Painting

_BAD_OFFSET = "offset must be two numbers"
_LARGEST: Any = object()


def _handle_of(mask: Any) -> int:
    if isinstance(mask, Bits):
        return mask._handle
    raise wrong_type(mask, "pygame.mask.Mask", 1)


class Mask(Painting):
    __slots__ = ()
    __module__ = "pygame.mask"

    def overlap(self, other: "Mask", offset: Any) -> tuple[int, int] | None:
        theirs = other._handle if type(other) is Mask else _handle_of(other)
        x, y = point_or_none(offset) or point(offset, _BAD_OFFSET)
        return native.overlap(self._handle, theirs, x, y)

    def overlap_area(self, other: "Mask", offset: Any) -> int:
        return native.overlap_area(self._handle, _handle_of(other), *point(offset, _BAD_OFFSET))

    def overlap_mask(self, other: "Mask", offset: Any) -> "Mask":
        made = Mask._blank(self._extent)
        native.overlap_mask(
            made._handle, self._handle, _handle_of(other), *point(offset, _BAD_OFFSET)
        )
        return made

    def draw(self, other: "Mask", offset: Any) -> None:
        other = self._duplicate() if other is self else other
        native.draw(self._handle, _handle_of(other), *point(offset, _BAD_OFFSET))

    def erase(self, other: "Mask", offset: Any) -> None:
        other = self._duplicate() if other is self else other
        native.erase(self._handle, _handle_of(other), *point(offset, _BAD_OFFSET))

    def convolve(self, other: "Mask", output: "Mask | None" = None, offset: Any = (0, 0)) -> "Mask":
        theirs = _handle_of(other)
        x, y = point(offset, _BAD_OFFSET)
        if output is None:
            (width, height), (w, h) = self._extent, other._extent
            output = Mask._blank((max(width + w - 1, 0), max(height + h - 1, 0)))
        elif not isinstance(output, Mask):
            raise TypeError("output must be of type Mask")
        native.convolve(output._handle, self._handle, theirs, x, y)
        return output

    def scale(self, scale: Any) -> "Mask":
        size = point(scale, "scale must be two numbers")
        if min(size) < 0:
            raise ValueError("cannot scale mask to negative size")
        made = Mask._blank(size)
        native.scale(made._handle, self._handle)
        return made

    def centroid(self) -> tuple[int, int]:
        count, x, y, *_ = native.moments(self._handle)
        return (x // count, y // count) if count else (0, 0)

    def angle(self) -> float:
        count, *sums = native.moments(self._handle)
        if not count:
            return 0.0
        x, y, xx, xy, yy = (total // count for total in sums)
        return -90 * atan2(2 * (xy - x * y), xx - x * x - (yy - y * y)) / pi

    def outline(self, every: int = 1) -> list[tuple[int, int]]:
        points = native.outline(self._handle)
        return list(points[::every] if index(every) > 0 else points[:1])

    def connected_component(self, pos: Any = _LARGEST) -> "Mask":
        if pos is not _LARGEST:
            x, y = point(pos, BAD_POSITION)
            self._locate((x, y))
        elif regions := self._regions():
            x, y, *_ = max(regions, key=itemgetter(2))
        else:
            return Mask._blank(self._extent)
        return self._duplicate()._take_region(x, y)

    def connected_components(self, minimum: int = 0) -> list["Mask"]:
        rest, least = self._duplicate(), index(minimum)
        return [rest._take_region(x, y) for x, y, count, *_ in self._regions() if count >= least]

    def get_bounding_rects(self) -> list[Rect]:
        return [Rect(left, top, w, h) for _, top, _, left, w, h in self._regions()]

    def _duplicate(self) -> "Mask":
        """A copy that runs none of a subclass's code."""
        made = Mask._blank(self._extent)
        made._words[:] = self._words
        return made

    def _regions(self) -> tuple[tuple[int, ...], ...]:
        emptied = self._duplicate()
        return native.regions(emptied._handle)

    def _take_region(self, x: int, y: int) -> "Mask":
        made = Mask._blank(self._extent)
        native.move_region(made._handle, self._handle, x, y)
        return made

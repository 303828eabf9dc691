"""Blits, fills and scrolls."""

from operator import index
from typing import Any

from .. import error
from .._arguments import integer, is_sequence, point_or_none, rect, rect_or_none
from .._native.blits import blit, fill, scroll
from ..constants import SCROLL_ERASE, SCROLL_REPEAT
from ..rect import Rect
from ._storage import LOCKS, Storage

_BAD_ITEMS = "blit_sequence should be iterator of (Surface, dest)"


class Drawing(Storage):
    __slots__ = ()

    def blit(
        self, source: Any, dest: Any = (0, 0), area: Any = None, special_flags: int = 0
    ) -> Rect:
        if not isinstance(source, Storage):
            kind = "None" if source is None else type(source).__name__
            raise TypeError(f"argument 1 must be pygame.surface.Surface, not {kind}")
        x, y = point_or_none(dest) or rect(dest, "invalid destination position for blit")[:2]
        box = (0, 0, *source._extent) if area is None else rect(area, "Invalid rectstyle argument")
        if self._head[LOCKS] or source._head[LOCKS] or source._owner is self:
            raise error("Surfaces must not be locked during blit")
        if drawn := blit(self._handle, source._handle, x, y, *box, index(special_flags)):
            return Rect(*drawn)
        raise error("Invalid argument passed to blit.")

    def blits(self, blit_sequence: Any, doreturn: Any = 1) -> list[Rect] | None:
        drawn = []
        for item in _items(blit_sequence):
            if not is_sequence(item) or not 2 <= len(item) <= 4:
                raise ValueError(_BAD_ITEMS)
            if not isinstance(item[0], Storage):
                raise TypeError("Source objects must be a surface")
            flags = integer(item[3], "Must assign numeric values") if len(item) == 4 else 0
            drawn.append(
                Drawing.blit(self, item[0], item[1], item[2] if len(item) > 2 else None, flags)
            )
        return drawn if doreturn else None

    def fblits(self, blit_sequence: Any, special_flags: int = 0, /) -> None:
        if not isinstance(special_flags, int):
            raise TypeError("The special_flags parameter must be an int")
        for item in _items(blit_sequence):
            if not isinstance(item, tuple) or len(item) != 2:
                raise ValueError("Blit_sequence item should be a tuple of (Surface, dest)")
            if not isinstance(item[0], Storage):
                raise TypeError("Source objects must be a Surface")
            Drawing.blit(self, item[0], item[1], None, special_flags)

    def fill(self, color: Any, rect: Any = None, special_flags: int = 0) -> Rect:
        pixel = self._mapped(color)
        if (box := (0, 0, *self._extent) if rect is None else rect_or_none(rect)) is None:
            raise ValueError("invalid rectstyle object")
        if drawn := fill(self._handle, pixel, *box, special_flags):
            return Rect(*drawn)
        raise error("invalid blend flag for this operation")

    def scroll(self, dx: int = 0, dy: int = 0, scroll_flag: int = 0) -> None:
        if scroll_flag not in (0, SCROLL_ERASE, SCROLL_REPEAT):
            raise ValueError("Invalid scroll flag")
        scroll(self._handle, index(dx), index(dy), scroll_flag)


def _items(sequence: Any) -> Any:
    if not (is_sequence(sequence) or hasattr(sequence, "__next__")):
        raise ValueError(_BAD_ITEMS)
    return sequence

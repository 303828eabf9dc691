"""Blits, fills and scrolls. The native side takes the usual arguments as they come, for speed."""

from operator import index
from typing import Any

from .. import error
from .._arguments import integer, is_sequence, point_or_none, rect, rect_or_none
from .._native.blits import blit, blit_item, fill, scroll
from ..constants import SCROLL_ERASE, SCROLL_REPEAT
from ..rect import Rect
from ._storage import LOCKS, Storage

_FAR = 2**30 - 1
_BAD_ITEMS = "blit_sequence should be iterator of (Surface, dest)"


class Drawing(Storage):
    __slots__ = ()

    def blit(
        self, source: Any, dest: Any = (0, 0), area: Any = None, special_flags: int = 0
    ) -> Rect:
        drawn = blit(self._handle, source, dest, area, special_flags)
        return self._blit_any(source, dest, area, special_flags) if drawn is None else drawn

    def blits(self, blit_sequence: Any, doreturn: Any = 1) -> list[Rect] | None:
        handle, reports, all_drawn = self._handle, bool(doreturn), []
        for item in _items(blit_sequence):
            drawn = blit_item(handle, item, reports)
            all_drawn.append(self._blit_any_item(item) if drawn is None else drawn)
        return all_drawn if reports else None

    def fblits(self, blit_sequence: Any, special_flags: int = 0, /) -> None:
        if not isinstance(special_flags, int):
            raise TypeError("The special_flags parameter must be an int")
        handle = self._handle
        for item in _items(blit_sequence):
            if not isinstance(item, tuple) or len(item) != 2:
                raise ValueError("Blit_sequence item should be a tuple of (Surface, dest)")
            if not blit_item(
                handle, (*item, None, special_flags) if special_flags else item, False
            ):
                if not isinstance(item[0], Storage):
                    raise TypeError("Source objects must be a Surface")
                self._blit_any(item[0], item[1], None, special_flags)

    def _blit_any_item(self, item: Any) -> Rect:
        if not is_sequence(item) or not 2 <= len(item) <= 4:
            raise ValueError(_BAD_ITEMS)
        if not isinstance(item[0], Storage):
            raise TypeError("Source objects must be a surface")
        flags = integer(item[3], "Must assign numeric values") if len(item) == 4 else 0
        return self._blit_any(item[0], item[1], item[2] if len(item) > 2 else None, flags)

    def _blit_any(self, source: Any, dest: Any, area: Any, flags: int) -> Rect:
        if not isinstance(source, Storage):
            kind = "None" if source is None else type(source).__name__
            raise TypeError(f"argument 1 must be pygame.surface.Surface, not {kind}")
        place = point_or_none(dest) or rect(dest, "invalid destination position for blit")
        part = area if area is None else _near(rect(area, "Invalid rectstyle argument"))
        if self._head[LOCKS] or source._head[LOCKS] or source._owner is self:
            raise error("Surfaces must not be locked during blit")
        drawn = blit(self._handle, source, place, part, index(flags))
        if drawn is None:
            drawn = blit(self._handle, source, _near(place), part, int(flags))
        if drawn is None:
            raise error("Invalid argument passed to blit.")
        return drawn

    def fill(self, color: Any, rect: Any = None, special_flags: int = 0) -> Rect:
        if (drawn := fill(self._handle, color, rect, special_flags)) is not None:
            return drawn
        pixel = self._mapped(color)
        if (box := (0, 0, *self._extent) if rect is None else rect_or_none(rect)) is None:
            raise ValueError("invalid rectstyle object")
        if (drawn := fill(self._handle, int(pixel), _near(box), special_flags)) is None:
            raise error("invalid blend flag for this operation")
        return drawn

    def scroll(self, dx: int = 0, dy: int = 0, scroll_flag: int = 0) -> None:
        if scroll_flag not in (0, SCROLL_ERASE, SCROLL_REPEAT):
            raise ValueError("Invalid scroll flag")
        scroll(self._handle, index(dx), index(dy), scroll_flag)


def _items(sequence: Any) -> Any:
    if not (is_sequence(sequence) or hasattr(sequence, "__next__")):
        raise ValueError(_BAD_ITEMS)
    return sequence


def _near(numbers: tuple[int, ...]) -> list[int]:
    """The native side takes 30 bits, and no surface reaches further."""
    return [max(-_FAR, min(int(number), _FAR)) for number in numbers]

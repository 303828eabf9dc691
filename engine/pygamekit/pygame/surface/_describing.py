"""A surface's size, format, clip and place in its parent."""

from array import array
from operator import index
from typing import Any

from .._arguments import rect_or_none
from .._native.pixels import bounds
from ..constants import PREALLOC, RLEACCEL, RLEACCELOK, SRCALPHA, SRCCOLORKEY
from ..rect import FRect, Rect
from ..rect._placing import placed
from ._storage import BLENDS, CLIP, KEYED, RLE, Storage

ASKED, ENCODED = 1, 2
"""The states of RLEACCEL. pygame encodes a surface at its next blit; here it only says so."""


class Describing(Storage):
    __slots__ = ()

    @property
    def width(self) -> int:
        return self._extent[0]

    @property
    def height(self) -> int:
        return self._extent[1]

    @property
    def size(self) -> tuple[int, int]:
        return self._extent

    @property
    def _pixels_address(self) -> int:
        return self._head[0]

    def get_size(self) -> tuple[int, int]:
        return self._extent

    def get_width(self) -> int:
        return self._extent[0]

    def get_height(self) -> int:
        return self._extent[1]

    def get_rect(self, *positional: Any, **places: Any) -> Rect:
        if positional:
            raise TypeError("get_rect only accepts keyword arguments")
        width, height = self._extent
        return placed(Rect(0, 0, width, height), places)

    def get_frect(self, *positional: Any, **places: Any) -> FRect:
        if positional:
            raise TypeError("get_frect only accepts keyword arguments")
        return placed(FRect(0, 0, *self._extent), places)

    def get_bitsize(self) -> int:
        return self._layout.bits

    def get_bytesize(self) -> int:
        return self._layout.bytes

    def get_pitch(self) -> int:
        return self._pitch

    def get_masks(self) -> tuple[int, ...]:
        return self._layout.masks

    def get_shifts(self) -> tuple[int, ...]:
        return self._layout.shifts

    def get_losses(self) -> tuple[int, ...]:
        return self._layout.losses

    def set_masks(self, masks: Any, /) -> None:
        raise TypeError("The surface masks are read-only in SDL2")

    def set_shifts(self, shifts: Any, /) -> None:
        raise TypeError("The surface shifts are read-only in SDL2")

    def get_flags(self) -> int:
        head = self._head
        flags: int = SRCALPHA * head[BLENDS] | SRCCOLORKEY * head[KEYED]
        flags |= (0, RLEACCELOK, RLEACCELOK | RLEACCEL)[head[RLE]]
        if self is Storage._display:
            from ..display import _window

            flags |= _window._flags
        return flags | (PREALLOC if self._owner is not None else 0)

    def get_bounding_rect(self, min_alpha: int = 1) -> Rect:
        return Rect(*bounds(self._handle, index(min_alpha)))

    def get_blendmode(self) -> int:
        return self._head[BLENDS]

    def get_clip(self) -> Rect:
        return Rect(*self._head[CLIP : CLIP + 4])

    def set_clip(self, *area: Any) -> None:
        width, height = self._extent
        whole = len(area) == 1 and area[0] is None
        if (box := (0, 0, width, height) if whole else rect_or_none(area)) is None:
            raise ValueError("invalid rectstyle object")
        x, y, w, h = box
        left, top = max(x, 0), max(y, 0)
        w, h = min(x + w, width) - left, min(y + h, height) - top
        self._head[CLIP : CLIP + 4] = array("I", (left, top, max(w, 0), max(h, 0)))

    def get_parent(self) -> Any:
        return self._owner if self._corner else None  # which raises once the display has quit

    def get_abs_parent(self) -> Any:
        return self if self.get_parent() is None else self._owner.get_abs_parent()

    def get_offset(self) -> tuple[int, int]:
        return self._corner

    def get_abs_offset(self) -> tuple[int, int]:
        if self._owner is None:
            return self._corner
        x, y = self._owner.get_abs_offset()
        return x + self._corner[0], y + self._corner[1]

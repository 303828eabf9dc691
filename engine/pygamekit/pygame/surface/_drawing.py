"""Blits and fills."""

from typing import Any

from .._arguments import point_or_none, rect
from .._native.blits import blit, fill
from ..rect import Rect
from ._storage import Storage


class Drawing(Storage):
    __slots__ = ()

    def blit(
        self, source: Storage, dest: Any = (0, 0), area: Any = None, special_flags: int = 0
    ) -> Rect:
        x, y = point_or_none(dest) or rect(dest, "invalid destination position for blit")[:2]
        box = (0, 0, *source._extent) if area is None else rect(area, "Invalid rectstyle argument")
        return Rect(*blit(self._handle, source._handle, x, y, *box, special_flags))

    def blits(self, blit_sequence: Any, doreturn: int = 1) -> list[Rect] | None:
        areas = [Drawing.blit(self, *item) for item in blit_sequence]
        return areas if doreturn else None

    def fblits(self, blit_sequence: Any, special_flags: int = 0, /) -> None:
        for source, dest in blit_sequence:
            Drawing.blit(self, source, dest, None, special_flags)

    def fill(self, color: Any, rect: Any = None, special_flags: int = 0) -> Rect:
        box = (0, 0, *self._extent) if rect is None else Rect(rect)
        return Rect(
            *fill(self._handle, self._mapped(color), box[0], box[1], box[2], box[3], special_flags)
        )

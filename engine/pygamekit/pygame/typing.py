"""The names that games annotate with."""

from os import PathLike
from typing import IO, Any, Protocol, TypeVar

from .color import Color
from .rect import FRect, Rect

__all__ = ["ColorLike", "FileLike", "IntPoint", "Point", "RectLike", "SequenceLike"]

_Item_co = TypeVar("_Item_co", covariant=True)


class SequenceLike(Protocol[_Item_co]):
    def __len__(self) -> int: ...
    def __getitem__(self, place: int, /) -> _Item_co: ...


class _WithRect(Protocol):
    rect: Any


Point = SequenceLike[float]
IntPoint = SequenceLike[int]
ColorLike = Color | str | int | IntPoint
RectLike = Rect | FRect | Point | SequenceLike[Point] | _WithRect
FileLike = str | bytes | PathLike[Any] | IO[Any]

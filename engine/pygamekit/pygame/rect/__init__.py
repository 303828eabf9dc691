"""`Rect` and `FRect`."""

from ._fractional import FRect
from ._whole import Rect

RectType = Rect
FRectType = FRect

__all__ = ["FRect", "FRectType", "Rect", "RectType"]

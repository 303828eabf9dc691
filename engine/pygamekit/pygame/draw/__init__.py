"""Shapes. Each function gives a Rect around what it changed."""

from ._areas import ellipse, flood_fill, polygon, rect
from ._circles import aacircle, arc, circle
from ._lines import aaline, aalines, line, lines

__all__ = [
    "aacircle",
    "aaline",
    "aalines",
    "arc",
    "circle",
    "ellipse",
    "flood_fill",
    "line",
    "lines",
    "polygon",
    "rect",
]

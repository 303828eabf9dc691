"""`Surface`. `_storage.py` says how the rest of pygame reaches its pixels."""

from .._arguments import Box, Channels
from .._native.objects import introduce
from ..rect import Rect
from ._storage import Storage
from ._surface import Surface

introduce(
    None,
    (float, tuple, list, Rect, Box, Channels, Surface, Storage),
    (
        *(vars(Box)[name] for name in ("_x", "_y", "_w", "_h")),
        vars(Channels)["_rgba"],
        vars(Storage)["_handle"],
    ),
)

SurfaceType = Surface

__all__ = ["Surface", "SurfaceType"]

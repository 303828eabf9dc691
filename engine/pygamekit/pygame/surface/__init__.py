"""`Surface`. `_storage.py` says how the rest of pygame reaches its pixels."""

from . import _shortcuts
from ._surface import Surface

_shortcuts.install()
SurfaceType = Surface

__all__ = ["Surface", "SurfaceType"]

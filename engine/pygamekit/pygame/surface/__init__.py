"""`Surface`. `_storage.py` says how the rest of pygame reaches its pixels."""

from ._surface import Surface

SurfaceType = Surface

__all__ = ["Surface", "SurfaceType"]

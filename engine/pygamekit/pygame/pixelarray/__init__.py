"""`PixelArray`."""

from ._array import PixelArray

__all__ = ["PixelArray"]

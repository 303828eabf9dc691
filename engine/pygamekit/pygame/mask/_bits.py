"""What a Mask stores, and its single bits."""

from array import array
from operator import index
from typing import Any, Self

from .._arguments import point
from .._native import mask as native
from ..rect import Rect
from ..rect._placing import placed

BAD_POSITION = "pos must be two numbers"
_HEAD = 2


class Bits:
    __slots__ = ("__weakref__", "_extent", "_handle", "_words")
    _extent: tuple[int, int]
    _handle: int
    """What a native function takes: the address of `_words`."""
    _words: "array[int]"
    """The width, the height, and then strips of 32 columns, with a word for each row.

    A word's lowest bit is its leftmost, and those past the right edge are 0.
    """

    def __init__(self, size: Any, fill: bool = False) -> None:
        extent = point(size, "size must be two numbers")
        if extent[0] < 0 or extent[1] < 0:
            raise ValueError("cannot create mask with negative size")
        self._allocate(extent)
        if fill:
            native.fill(self._handle)

    @classmethod
    def _blank(cls, size: tuple[int, int]) -> Self:
        made = cls.__new__(cls)
        made._allocate(size)
        return made

    def _allocate(self, size: tuple[int, int]) -> None:
        self._extent = width, height = size
        self._words = words = array("I", (0,)) * (_HEAD + (width + 31 >> 5) * height)
        words[0], words[1] = size
        self._handle = words.buffer_info()[0]

    def __repr__(self) -> str:
        return "<Mask({}x{})>".format(*self._extent)

    def __buffer__(self, flags: int, /) -> memoryview:
        words = memoryview(self._words)[_HEAD:]
        height = self._extent[1]
        return words.cast("B").cast("I", (len(words) // height, height)) if words else words

    def __reduce__(self) -> Any:
        # A copy of the slots would point at the first mask's bits.
        raise TypeError("cannot pickle 'pygame.mask.Mask' object")

    def __copy__(self) -> Self:
        made = self._blank(self._extent)
        made._words[:] = self._words
        return made

    def copy(self) -> Self:
        return self.__copy__()

    def get_size(self) -> tuple[int, int]:
        return self._extent

    def get_rect(self, *positional: Any, **places: Any) -> Rect:
        if positional:
            raise TypeError("get_rect only supports keyword arguments")
        return placed(Rect(0, 0, *self._extent), places)

    def get_at(self, pos: Any) -> int:
        at, bit = self._locate(pos)
        return self._words[at] >> bit & 1

    def set_at(self, pos: Any, value: int = 1) -> None:
        at, bit = self._locate(pos)
        if index(value):
            self._words[at] |= 1 << bit
        else:
            self._words[at] &= ~(1 << bit)

    def _locate(self, pos: Any) -> tuple[int, int]:
        x, y = point(pos, BAD_POSITION)
        width, height = self._extent
        if not (0 <= x < width and 0 <= y < height):
            raise IndexError(f"{x}, {y} is out of bounds")
        return _HEAD + (x >> 5) * height + y, x & 31

    def fill(self) -> None:
        native.fill(self._handle)

    def clear(self) -> None:
        native.clear(self._handle)

    def invert(self) -> None:
        native.invert(self._handle)

    def count(self) -> int:
        return native.count(self._handle)

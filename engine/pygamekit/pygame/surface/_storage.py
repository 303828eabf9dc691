"""What a Surface stores, and how the rest of pygame reaches it.

A native function takes `surface._handle` as an `i`, and gives it to `surfaceAt` of `surface.ts`.
Python reads `_pixels`, `_pitch`, `_extent` and `_layout`, and makes a surface with `_blank`,
`_over` or `_like`. `_mapped` reads a colour argument. `Storage._display` is for `display` to set.
"""

from array import array
from typing import TYPE_CHECKING, Any, ClassVar, Self

from .. import error
from .._arguments import rgba
from .._native.buffers import address
from .._native.pixels import pack
from ._formats import ARGB, XRGB, Format, standard_palette

# The words of a surface's head, as `surface.ts` reads them.
CLIP, PALETTE, COLORS, KEYED, KEY, ALPHA, BLENDS, LOCKS, RLE = 5, 13, 14, 15, 16, 17, 18, 19, 20
OWNER = 22
_MOST_BYTES = 0x7FFF_FFFF
_STORED = ("_colors", "_corner", "_extent", "_handle", "_head", "_layout", "_pitch", "_pixels")


class Storage:
    __slots__ = (*_STORED, "__weakref__", "_lockers", "_owner")
    _display: ClassVar[Any] = None
    """The display's surface while there is one."""
    _colors: bytearray
    """The palette, as R, G, B, A. Empty unless the format is indexed."""
    _corner: tuple[int, int]
    _extent: tuple[int, int]
    _handle: int
    _head: "array[int]"
    _layout: Format
    _lockers: tuple[Any, ...]
    _owner: Any
    _pitch: int
    _pixels: memoryview
    """Bytes, from the first pixel on."""

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            if name in Storage.__slots__:
                raise error("Surface is not initialized")
            return object.__getattribute__(self, name)

    @classmethod
    def _blank(cls, size: tuple[int, int], layout: Format) -> Self:
        """Every byte is 0. As in all of these, a subclass's `__init__` is not called."""
        made = cls.__new__(cls)
        made._allocate(size, layout)
        return made

    @classmethod
    def _over(cls, pixels: Any, size: tuple[int, int], layout: Format, pitch: int) -> Self:
        """Shares the buffer `pixels`, which must be long enough."""
        made = cls.__new__(cls)
        made._attach(memoryview(pixels).cast("B"), size, layout, pitch)
        return made

    def _like(self, size: tuple[int, int]) -> Self:
        """A blank one with the same class, format, palette, colour key and alpha."""
        made = self._blank(size, self._layout)
        made._take_settings(self)
        return made

    def _allocate(self, size: tuple[int, int], layout: Format) -> None:
        pitch = size[0] * layout.bytes + 3 & ~3
        if max(pitch, pitch * size[1]) > _MOST_BYTES:
            raise error("Out of memory")
        try:
            pixels = bytearray(pitch * size[1])
        except MemoryError:
            raise error("Out of memory") from None
        self._attach(memoryview(pixels), size, layout, pitch)

    def _attach(
        self, pixels: memoryview, size: tuple[int, int], layout: Format, pitch: int
    ) -> None:
        self._pixels, self._extent, self._layout, self._pitch = pixels, size, layout, pitch
        self._owner, self._corner, self._lockers = None, (0, 0), ()
        self._colors = bytearray(standard_palette() if layout.indexed else b"")
        place = (address(pixels), *size, pitch, layout.bytes, 0, 0, *size, *layout.masks)
        palette = (address(self._colors), 256) if layout.indexed else (0, 0)
        settings = (0, 0, 255, bool(layout.masks[3]), 0, 0)
        self._head = array("I", (*place, *palette, *settings, layout.number, 0))
        self._handle = self._head.buffer_info()[0]

    def _take_settings(self, other: "Storage") -> None:
        self._colors[:] = other._colors
        self._head[COLORS:LOCKS] = other._head[COLORS:LOCKS]

    def _take_colors(self, colors: bytes | bytearray) -> None:
        """The whole palette, as R, G, B, A. It may have fewer than 256 colours."""
        self._colors[: len(colors)] = colors
        self._head[COLORS] = len(colors) // 4

    def _release(self) -> None:
        """From now on every use raises, as that of the display's surface does after `quit`."""
        for name in _STORED:
            delattr(self, name)

    def _mapped(self, color: Any) -> int:
        """The pixel's unsigned value for a colour argument. An int is that value already."""
        if isinstance(color, int):
            return color & 0xFFFF_FFFF
        r, g, b, a = rgba(color)
        layout = self._layout
        if layout is XRGB:
            return r << 16 | g << 8 | b
        if layout is ARGB:
            return a << 24 | r << 16 | g << 8 | b
        return pack(self._handle, r, g, b, a)

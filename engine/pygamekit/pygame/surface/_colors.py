"""Single pixels, the palette, the colour key and the surface's alpha."""

from operator import index
from typing import Any

from .. import error
from .._arguments import channels_or_none, integer, is_sequence, point, rgba
from .._native.pixels import get, pack, put, unpack
from ..color import Color
from ..constants import RLEACCEL
from ._storage import ALPHA, BLENDS, COLORS, KEY, KEYED, RLE, Storage

_BAD_POSITION = "position must be a sequence of two numbers"


def signed(pixel: int) -> int:
    return pixel - (pixel >> 31 << 32)


class Colors(Storage):
    __slots__ = ()

    def get_at(self, position: Any, /) -> Color:
        return Color._of(get(self._handle, position, True) or self._get(position, True))

    def get_at_mapped(self, position: Any, /) -> int:
        return self._get(position, False)  # type: ignore[no-any-return]

    def _get(self, position: Any, unpacks: bool) -> Any:
        if (found := get(self._handle, point(position, _BAD_POSITION), unpacks)) is None:
            raise IndexError("pixel index out of range")
        return found

    def set_at(self, position: Any, color: Any, /) -> None:
        x, y = point(position, _BAD_POSITION)
        put(self._handle, (int(x), int(y)), int(self._mapped(color)))

    def map_rgb(self, *color: Any) -> int:
        return signed(pack(self._handle, *rgba(color[0] if len(color) == 1 else color)))

    def unmap_rgb(self, pixel: int, /) -> Color:
        if not isinstance(pixel, int):
            raise TypeError("unmap_rgb expects 1 number argument")
        return Color(*unpack(self._handle, pixel))

    def get_palette(self) -> tuple[Color, ...]:
        if not self._layout.indexed:
            raise error("Surface has no palette to get\n")
        colors = [self.get_palette_at(entry) for entry in range(self._head[COLORS])]
        for color in colors:
            color.set_length(3)
        return tuple(colors)

    def get_palette_at(self, entry: int, /) -> Color:
        if not self._layout.indexed:
            raise error("Surface has no palette to set\n")
        start = self._palette_offset(entry)
        return Color(*self._colors[start : start + 3])

    def set_palette(self, palette: Any, /) -> None:
        if not is_sequence(palette):
            raise ValueError("Argument must be a sequence type")
        if not self._layout.indexed:
            raise error("Surface colors are not indexed\n")
        colors = bytearray()
        for entry in range(min(len(palette), self._head[COLORS])):
            color = palette[entry]
            found = channels_or_none(color) if is_sequence(color) else None
            if found is None:
                raise ValueError("takes a sequence of integers of RGB")
            if found[3] != 255:
                raise ValueError("takes an alpha value of 255")
            colors.extend(found)
        self._colors[: len(colors)] = colors

    def set_palette_at(self, entry: int, color: Any, /) -> None:
        channels = rgba(color)
        if not self._layout.indexed:
            raise error("Surface colors are not indexed\n")
        start = self._palette_offset(entry)
        self._colors[start : start + 3] = channels[:3]

    def _palette_offset(self, entry: int) -> int:
        if not 0 <= index(entry) < self._head[COLORS]:
            raise IndexError("index out of bounds")
        return 4 * index(entry)

    def get_colorkey(self) -> tuple[int, int, int, int] | None:
        return unpack(self._handle, self._head[KEY]) if self._head[KEYED] else None

    def set_colorkey(self, color: Any = None, flags: int = 0, /) -> None:
        head = self._head
        head[KEY] = 0 if color is None else self._mapped(color)
        head[KEYED] = color is not None
        if color is not None or flags:
            self._accelerate(flags)

    def get_alpha(self) -> int | None:
        return self._head[ALPHA] if self._head[BLENDS] else None

    def set_alpha(self, value: Any = None, flags: int = 0, /) -> None:
        head = self._head
        alpha = 255 if value is None else integer(value, "invalid alpha argument")
        head[ALPHA] = alpha = min(max(alpha, 0), 255)
        head[BLENDS] = value is not None and (alpha < 255 or self._layout.bytes != 1)
        self._accelerate(flags)

    def _accelerate(self, flags: int) -> None:
        self._head[RLE] = bool(flags & RLEACCEL)

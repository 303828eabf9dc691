"""Moves rows of pixels between files and surfaces."""

from ..surface import Surface
from ..surface._formats import INDEXED, Format

GREYS = bytes(channel for level in range(256) for channel in (level, level, level))


def surface_of(
    data: bytes | bytearray,
    size: tuple[int, int],
    layout: Format,
    pitch: int = 0,
    flipped: bool = False,
) -> Surface:
    width, height = size[0] * layout.bytes, size[1]
    pitch = pitch or width
    if len(data) < pitch * (height - 1) + width:
        raise ValueError("too few pixels")
    made, rows = Surface._blank(size, layout), memoryview(data)
    pixels, step = made._pixels, made._pitch
    if pitch == step == width and not flipped:
        pixels[:] = rows[: len(pixels)]
        return made
    for y in range(height):
        start = pitch * (height - 1 - y if flipped else y)
        pixels[y * step : y * step + width] = rows[start : start + width]
    return made


def indexed_surface(
    data: bytes | bytearray,
    size: tuple[int, int],
    colors: bytes | bytearray,
    pitch: int = 0,
    flipped: bool = False,
) -> Surface:
    """`colors` is the palette as R, G, B."""
    made = surface_of(data, size, INDEXED, pitch, flipped)
    made._take_colors(picked(colors[:768], 3, (0, 1, 2, None)))
    return made


def rows_of(surface: Surface, flipped: bool = False) -> list[memoryview]:
    (width, height), pitch = surface._extent, surface._pitch
    width *= surface._layout.bytes
    rows = [surface._pixels[y * pitch : y * pitch + width] for y in range(height)]
    return rows[::-1] if flipped else rows


def palette_of(surface: Surface) -> bytearray:
    """As R, G, B."""
    return picked(surface._colors, 4, (0, 1, 2))[: 3 * len(surface.get_palette())]


def picked(data: bytes | bytearray, step: int, channels: tuple[int | None, ...]) -> bytearray:
    """Those bytes of each pixel of `step` bytes. None stands for 255."""
    count = len(data) // step
    result = bytearray(b"\xff") * (count * len(channels))
    for place, channel in enumerate(channels):
        if channel is not None:
            result[place :: len(channels)] = data[channel : count * step : step]
    return result

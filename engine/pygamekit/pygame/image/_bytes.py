"""Surfaces to and from plain bytes."""

import builtins
from operator import index
from typing import Any

from .._arguments import point
from .._checks import checked_surface
from .._native.pixels import convert
from ..surface import Surface
from ..surface._formats import ABGR, ARGB, BGR, INDEXED, RGB, XBGR, Format, with_masks
from ..surface._storage import KEY
from ._rows import picked, rows_of, surface_of

_UNKNOWN = "Unrecognized type of format"
_WHITE = b"\xff" * 1024
_LAYOUTS = {
    "P": INDEXED,
    "RGB": BGR,
    "BGR": RGB,
    "RGBX": XBGR,
    "RGBA": ABGR,
    "BGRA": ARGB,
    "ARGB": with_masks(32, (0xFF00, 0xFF0000, 0xFF000000, 0xFF)),
    "ABGR": with_masks(32, (0xFF000000, 0xFF0000, 0xFF00, 0xFF)),
}
_WRITTEN = ("P", "RGB", "RGBX", "RGBA", "ARGB", "BGRA", "ABGR", "RGBA_PREMULT", "ARGB_PREMULT")


def tobytes(surface: Surface, format: str, flipped: bool = False, pitch: int = -1) -> bytes:
    layout = checked_surface(surface)._layout
    if format not in _WRITTEN:
        raise ValueError(_UNKNOWN)
    order, _, premultiplied = format.partition("_")
    if order == "P" and layout.bytes != 1:
        raise ValueError('Can only create "P" format data with 8bit Surfaces')
    if premultiplied and not layout.masks[3]:
        raise ValueError(
            "Can only create pre-multiplied alpha bytes if the surface has per-pixel alpha"
        )
    width = surface._extent[0] * len(order)
    if index(pitch) != -1 and pitch < width:
        raise ValueError("Pitch must be greater than or equal to the width as per the format")
    data = _in_order(surface if order == "P" else _as_pygame_reads(surface, format), order, flipped)
    if pitch <= width:
        return data
    return b"".join(data[at : at + width].ljust(pitch, b"\0") for at in range(0, len(data), width))


def for_a_file(surface: Surface, order: str, flipped: bool = False) -> bytes:
    """As `tobytes`, but with the colours and alpha that the surface shows."""
    return _in_order(surface if order == "P" else _as_rgba(surface, order), order, flipped)


def frombytes(
    bytes: bytes, size: Any, format: str, flipped: bool = False, pitch: int = -1
) -> Surface:
    if not isinstance(bytes, builtins.bytes):
        raise TypeError(f"argument 1 must be bytes, not {type(bytes).__name__}")
    size, layout, pitch = _described("Bytes", len(bytes), size, format, pitch, refused="BGR")
    made = surface_of(bytes, size, layout, pitch, flipped)
    return _converted(made, RGB) if layout is BGR else _with_palette(made)


def frombuffer(buffer: Any, size: Any, format: str, pitch: int = -1) -> Surface:
    view = memoryview(buffer)
    size, layout, pitch = _described("Buffer", view.nbytes, size, format, pitch, refused="ABGR")
    if view.readonly or not view.c_contiguous:
        view = memoryview(bytearray(view))
    return _with_palette(Surface._over(view, size, layout, pitch))


def _described(
    what: str, length: int, size: Any, format: str, pitch: int, refused: str
) -> tuple[tuple[int, int], Format, int]:
    width, height = size = point(size, "size must be a sequence of two numbers")
    if width < 1 or height < 1:
        raise ValueError("Resolution must be nonzero positive values")
    layout = _LAYOUTS.get(format)
    if layout is None or format == refused:
        raise ValueError(_UNKNOWN)
    if index(pitch) == -1:
        pitch = width * layout.bytes
    elif pitch < width * layout.bytes:
        times = f" * {layout.bytes}" if layout.bytes > 1 else ""
        raise ValueError(
            f"Pitch must be greater than or equal to the width{times} as per the format"
        )
    if length != pitch * height:
        raise ValueError(f"{what} length does not equal format and resolution size")
    return size, layout, pitch


def _with_palette(surface: Surface) -> Surface:
    if surface._layout.indexed:
        surface._take_colors(_WHITE)
    return surface


def _converted(surface: Surface, layout: Format) -> Surface:
    made = Surface._blank(surface._extent, layout)
    convert(made._handle, surface._handle)
    return made


def _in_order(surface: Surface, order: str, flipped: bool) -> bytes:
    data = b"".join(rows_of(surface, flipped))
    if order in ("P", "RGBA"):
        return data
    return bytes(picked(data, 4, tuple("RGBA".index(c.replace("X", "A")) for c in order)))


def _as_rgba(surface: Surface, format: str) -> Surface:
    """Only "RGBA" shows a colour key, as an alpha of 0."""
    plain = Surface._over(surface._pixels, surface._extent, surface._layout, surface._pitch)
    plain._take_settings(surface)
    plain.set_colorkey(None)
    made = _converted(plain, ABGR)
    if format == "RGBA" and not surface._layout.masks[3] and surface.get_colorkey():
        plain._take_settings(surface)
        plain.set_alpha(None)
        shown = Surface._blank(surface._extent, ABGR)
        shown.blit(plain, (0, 0))
        made._pixels[3::4] = shown._pixels[3::4]
    return made


def _as_pygame_reads(surface: Surface, format: str) -> Surface:
    """A 16-bit pixel's channels end in zeros, and a colour key takes the place of any alpha."""
    made, layout = _as_rgba(surface, format), surface._layout
    data = made._pixels
    for channel, loss in enumerate(layout.losses):
        if layout.bytes == 2 and loss < 8:
            data[channel::4] = bytes(value >> loss << loss for value in data[channel::4])
    if format == "RGBA" and layout.masks[3] and surface.get_colorkey():
        pixels, key = memoryview(b"".join(rows_of(surface))), surface._head[KEY]
        values = pixels.cast("H") if layout.bytes == 2 else pixels.cast("I")
        data[3::4] = bytes(255 * (value != key) for value in values)
    if format.endswith("PREMULT"):
        for channel in range(3):
            pairs = zip(data[channel::4], data[3::4], strict=True)
            data[channel::4] = bytes((value + 1) * alpha >> 8 for value, alpha in pairs)
    return made

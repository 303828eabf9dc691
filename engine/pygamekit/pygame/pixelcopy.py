"""Copies between surfaces and arrays, with numpy. pygame-ce's own `surfarray` stands on it."""

from typing import Any

import numpy as np

from ._native.pixels import convert
from .surface import Surface
from .surface._formats import ARGB, INDEXED, XRGB, Format

__all__ = ["array_to_surface", "make_surface", "map_array", "surface_to_array"]


def surface_to_array(
    array: Any, surface: Surface, kind: str = "P", opaque: int = 255, clear: int = 0
) -> None:
    target, letter = _integers(array), _letter(kind)
    _check(surface)
    if target.ndim not in (2, 3) or (target.ndim == 3 and letter != "P"):
        raise ValueError(f"Unsupported array depth {target.ndim}")
    expected = (*surface._extent, 3)[: target.ndim]
    if target.shape != expected:
        raise ValueError(f"Expected a {expected} target: got {target.shape}")
    if letter == "P" and target.ndim == 2:
        if target.itemsize < surface._layout.bytes:
            size = surface._layout.bytes
            raise ValueError(
                f"Expected a target byte size of at least {size}: got {target.itemsize}"
            )
        target[...] = _read(surface)
    elif letter == "P":
        colors = _colors(surface)
        for channel in range(3):
            target[..., channel] = colors[..., 2 - channel]
    elif letter in "RGB":
        target[...] = _colors(surface)[..., "BGR".index(letter)]
    elif letter == "A" and surface.get_blendmode():
        target[...] = _colors(surface)[..., 3]
    elif letter == "C" and (key := surface.get_colorkey()):
        target[...] = np.where(_read(surface) == surface._mapped(key), clear, opaque)
    else:
        target[...] = np.uint8(opaque)


def array_to_surface(surface: Surface, array: Any, /) -> None:
    _check(surface)
    source, layout = _integers(array), surface._layout
    if source.ndim != 2 and (source.ndim != 3 or source.shape[2] != 3):
        raise ValueError("must be a valid 2d or 3d array\n")
    if any(
        have not in (1, need) for have, need in zip(source.shape, surface._extent, strict=False)
    ):
        raise ValueError("array must match surface dimensions")
    if layout.bytes == 1 if source.ndim == 3 else source.itemsize < layout.bytes:
        raise ValueError("unsupported datatype for array\n")
    pixels = source if source.ndim == 2 else _mapped(source, layout)
    if layout.bytes != 3:
        np.asarray(surface.get_view("2"))[...] = pixels
        return
    for channel, shift in enumerate(layout.shifts[:3]):
        np.asarray(surface.get_view("3"))[..., channel] = pixels >> shift


def map_array(array1: Any, array2: Any, surface: Surface, /) -> None:
    target, source = _integers(array1), _integers(array2)
    _check(surface)
    if not source.ndim or source.shape[-1] != 3:
        raise ValueError("Expected a (..., 3) source array")
    if target.itemsize < surface._layout.bytes:
        raise ValueError("target array itemsize is too small for pixel format")
    colors = source.astype(np.uint8)
    if surface._layout.indexed:
        distinct, places = np.unique(colors.reshape(-1, 3), axis=0, return_inverse=True)
        entries = np.array([surface.map_rgb(color) for color in distinct.tolist()])
        target[...] = entries[places].reshape(colors.shape[:-1])
    else:
        target[...] = _mapped(colors, surface._layout)


def make_surface(array: Any, /) -> Surface:
    source = _integers(array)
    if source.ndim != 2 and (source.ndim != 3 or source.shape[2] != 3):
        raise ValueError("must be a valid 2d or 3d array\n")
    made = Surface._blank((source.shape[0], source.shape[1]), INDEXED if source.ndim == 2 else XRGB)
    array_to_surface(made, source)
    return made


def _check(surface: Any) -> None:
    if not isinstance(surface, Surface):
        raise TypeError(f"argument must be pygame.surface.Surface, not {type(surface).__name__}")


def _letter(kind: Any) -> str:
    letter = kind.decode() if isinstance(kind, bytes) else kind
    if not isinstance(letter, str) or len(letter) != 1 or letter.upper() not in "PRGBAC":
        raise TypeError(f"unrecognized view kind {kind!r} for argument 3")
    return letter.upper()


def _integers(array: Any) -> Any:
    """Shares the memory of whatever has a buffer."""
    if not isinstance(array, np.ndarray):
        if not hasattr(array, "__buffer__") and not hasattr(array, "__array_interface__"):
            raise ValueError(f"{type(array).__name__} object does not export an array buffer")
        array = np.asarray(array)
    if array.dtype.kind not in "iu":
        raise ValueError("Unsupported array item type")
    return array


def _read(surface: Surface) -> Any:
    """Each pixel's value."""
    if surface._layout.bytes != 3:
        return np.asarray(surface.get_view("2"))
    return _mapped(np.asarray(surface.get_view("3")), surface._layout)


def _colors(surface: Surface) -> Any:
    """Each pixel's blue, green, red and alpha."""
    made = Surface._blank(surface._extent, ARGB)
    convert(made._handle, surface._handle)
    width, height = surface._extent
    return np.asarray(made._pixels).reshape(height, width, 4).swapaxes(0, 1)


def _mapped(colors: Any, layout: Format) -> Any:
    pixels = np.uint32(layout.masks[3])
    for channel in range(3):
        level = colors[..., channel].astype(np.uint32)
        level >>= layout.losses[channel]
        level <<= layout.shifts[channel]
        pixels = level | pixels
    return pixels

"""Scaling and chopping."""

from typing import Any

from .._arguments import integer, is_sequence, pair_or_none, point, single
from .._arguments import rect as read_rect
from .._checks import handle_of
from .._native import transform as native
from ..surface import Surface
from ._targets import like, target_for

_WRONG_SIZE = "Destination surface not the given width or height."


def scale(surface: Surface, size: Any, dest_surface: Surface | None = None) -> Surface:
    source, size = handle_of(surface), _size(size)
    if isinstance(dest_surface, Surface) and dest_surface._extent == size:
        own, given = surface._layout, dest_surface._layout
        if own.bytes != given.bytes or own.masks[:3] != given.masks[:3]:
            raise ValueError("Source and destination surfaces need to be compatible formats.")
    target = target_for(surface, dest_surface, 3, size, _WRONG_SIZE)
    native.scale(target._handle, source)
    return target


def smoothscale(surface: Surface, size: Any, dest_surface: Surface | None = None) -> Surface:
    source, size = handle_of(surface), _size(size)
    if surface._layout.bytes < 3:
        raise ValueError("Only 24-bit or 32-bit surfaces can be smoothly scaled")
    target = target_for(surface, dest_surface, 3, size, _WRONG_SIZE)
    native.smoothscale(target._handle, source)
    return target


def scale_by(surface: Surface, factor: Any, dest_surface: Surface | None = None) -> Surface:
    return scale(surface, _size_by(surface, factor), dest_surface)


def smoothscale_by(surface: Surface, factor: Any, dest_surface: Surface | None = None) -> Surface:
    return smoothscale(surface, _size_by(surface, factor), dest_surface)


def scale2x(surface: Surface, dest_surface: Surface | None = None) -> Surface:
    source = handle_of(surface)
    width, height = surface._extent
    target = target_for(
        surface, dest_surface, 2, (2 * width, 2 * height), "Destination surface not 2x bigger."
    )
    native.scale2x(target._handle, source)
    return target


def chop(surface: Surface, rect: Any) -> Surface:
    source = handle_of(surface)
    x, y, w, h = read_rect(rect, "Rect argument is invalid")
    width, height = surface._extent
    left, top = max(x, 0), max(y, 0)
    columns, rows = max(min(x + w, width) - left, 0), max(min(y + h, height) - top, 0)
    target = like(surface, (width - columns, height - rows))
    native.chop(target._handle, source, left, top)
    return target


def get_smoothscale_backend() -> str:
    return "GENERIC"


def set_smoothscale_backend(backend: str) -> None:
    if not isinstance(backend, str):
        raise TypeError(f"argument 1 must be str, not {type(backend).__name__}")
    if backend in ("MMX", "SSE", "SSE2", "NEON"):
        raise ValueError(f"{backend} not supported on this machine")
    if backend != "GENERIC":
        raise ValueError(f"Unknown backend type {backend}")


def _size(value: Any) -> tuple[int, int]:
    size = point(value, "size must be two numbers")
    if size[0] < 0 or size[1] < 0:
        raise ValueError("Cannot scale to negative size")
    return size


def _size_by(surface: Surface, factor: Any) -> tuple[int, int]:
    handle_of(surface)
    if not is_sequence(factor):
        across = down = single(
            factor, "factor should be either one number or a sequence of two numbers."
        )
    elif (pair := pair_or_none(factor, single)) is not None:
        across, down = pair
    else:
        raise TypeError("factor should be either one number or a sequence of two numbers.")
    width, height = surface._extent
    return integer(single(width * across)), integer(single(height * down))

"""Filters, which keep a surface's size."""

from array import array
from collections.abc import Callable
from operator import index
from typing import Any

from .._arguments import double
from .._checks import handle_of
from .._native import transform as native
from ..surface import Surface
from ._resizing import scale
from ._targets import target_for


def _filtered(
    apply: Callable[..., None], surface: Surface, given: Any, position: int, *values: float
) -> Surface:
    source = handle_of(surface)
    target = target_for(surface, given, position)
    apply(target._handle, source, *values)
    return target


def invert(surface: Surface, dest_surface: Surface | None = None) -> Surface:
    return _filtered(native.invert, surface, dest_surface, 2)


def grayscale(surface: Surface, dest_surface: Surface | None = None) -> Surface:
    return _filtered(native.grayscale, surface, dest_surface, 2)


def laplacian(surface: Surface, dest_surface: Surface | None = None) -> Surface:
    return _filtered(native.laplacian, surface, dest_surface, 2)


def solid_overlay(
    surface: Surface, color: Any, dest_surface: Surface | None = None, keep_alpha: bool = False
) -> Surface:
    handle_of(surface)
    pixel = surface._mapped(color)
    return _filtered(native.solid_overlay, surface, dest_surface, 3, pixel, bool(keep_alpha))


def hsl(
    surface: Surface,
    hue: float = 0,
    saturation: float = 0,
    lightness: float = 0,
    dest_surface: Surface | None = None,
) -> Surface:
    for name, value in ("saturation", double(saturation)), ("lightness", double(lightness)):
        if not -1 <= value <= 1:
            raise ValueError(f"{name} value must be between -1 and 1, got {value}")
    return _filtered(
        native.hsl, surface, dest_surface, 5, double(hue) / 360 % 1, saturation, lightness
    )


def box_blur(
    surface: Surface,
    radius: int,
    repeat_edge_pixels: bool = True,
    dest_surface: Surface | None = None,
) -> Surface:
    return _blurred(native.box_blur, surface, radius, repeat_edge_pixels, dest_surface)


def gaussian_blur(
    surface: Surface,
    radius: int,
    repeat_edge_pixels: bool = True,
    dest_surface: Surface | None = None,
) -> Surface:
    return _blurred(native.gaussian_blur, surface, radius, repeat_edge_pixels, dest_surface)


def _blurred(
    blur: Callable[..., None], surface: Surface, radius: int, repeat: bool, given: Any
) -> Surface:
    handle_of(surface)
    if index(radius) < 0:
        raise ValueError("The radius should not be less than zero.")
    if surface._layout.indexed:
        raise ValueError("Indexed surfaces cannot be blurred.")
    if (
        isinstance(given, Surface)
        and given.get_abs_parent() is surface.get_abs_parent()
        and all(surface._extent)
    ):
        raise ValueError("A blur cannot write to a surface that shares pixels with its source.")
    return _filtered(blur, surface, given, 4, radius, bool(repeat))


def pixelate(surface: Surface, pixel_size: int, dest_surface: Surface | None = None) -> Surface:
    handle_of(surface)
    if array("i", [pixel_size])[0] < 1:
        raise ValueError("pixel_size must be greater than 0")
    coarse = [max(int(side / pixel_size + 0.5), 1) for side in surface._extent]
    return scale(scale(surface, coarse), surface._extent, dest_surface)

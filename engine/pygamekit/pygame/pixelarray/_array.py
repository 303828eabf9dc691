"""Reading, writing and comparing a PixelArray's pixels."""

from array import array
from collections.abc import Iterator
from typing import Any, Self

from .._arguments import Channels, double, is_sequence
from .._native.grids import compare, copy, fill, replace
from ..surface import Surface
from ._slices import Axis, Slices

_LUMINANCE = (0.299, 0.587, 0.114)
_BAD_COLOR = (
    "invalid color (here, generic sequences are restricted, "
    "but pygame.Color and RGB[A] tuples are allowed)"
)


class PixelArray(Slices):
    __slots__ = ()
    __module__ = "pygame.pixelarray"

    def __getitem__(self, key: Any) -> Any:
        surface = self.surface
        if key is ...:
            return self
        start, axes = self._select(key)
        if not axes:
            return int.from_bytes(surface._pixels[start : start + surface._layout.bytes], "little")
        return self._part(start, axes) if axes[0][0] and axes[-1][0] else None

    def __setitem__(self, key: Any, value: Any) -> None:
        start, axes = self._select(key)
        if isinstance(value, Slices):
            self._copy(start, axes, value)
        elif isinstance(value, (int, tuple, Channels)) or not is_sequence(value):
            fill(self._packed(start, axes), self._pixel(value))
        else:
            count, step = axes[0] if axes else (1, 0)
            if len(value) != count:
                raise ValueError("sequence size mismatch")
            for at, pixel in enumerate([self._pixel(color) for color in value]):
                fill(self._packed(start + at * step, axes[1:]), pixel)

    def __iter__(self) -> Iterator[Any]:
        return (self[at] for at in range(len(self)))

    def __contains__(self, color: Any) -> bool:
        pixel = self._pixel(color)
        return any(pixel in row for row in self._rows())

    def __repr__(self) -> str:
        rows = "\n".join(f"  {row}" for row in self._rows())
        return f"PixelArray([\n{rows}]\n)" if self.ndim == 2 else f"PixelArray(\n{rows}\n)"

    def make_surface(self) -> Surface:
        width, height = (*self.shape, 1)[:2]
        made = Surface._blank((width, height), self.surface._layout)
        made._take_settings(self.surface)
        with PixelArray(made) as target:
            copy(target._whole(), self._whole())
        return made

    def replace(
        self, color: Any, repcolor: Any, distance: float = 0, weights: Any = _LUMINANCE
    ) -> None:
        nearness = _nearness(distance, weights)
        replace(self._whole(), self._pixel(color), self._pixel(repcolor), nearness)

    def extract(self, color: Any, distance: float = 0, weights: Any = _LUMINANCE) -> Self:
        nearness, wanted = _nearness(distance, weights), PixelArray(self.surface._like((1, 1)))
        wanted[0, 0] = self._pixel(color)
        return self._compared(wanted, nearness)

    def compare(self, array: Any, distance: float = 0, weights: Any = _LUMINANCE) -> Self:
        if not isinstance(array, Slices):
            kind = type(array).__name__
            raise TypeError(f"argument 1 must be pygame.pixelarray.PixelArray, not {kind}")
        nearness = _nearness(distance, weights)
        if array.shape != self.shape:
            raise ValueError("array sizes do not match")
        if array.itemsize != self.itemsize:
            raise ValueError("bit depths do not match")
        return self._compared(array, nearness)

    def _compared(self, other: Slices, nearness: "array[float]") -> Self:
        made = type(self)(self.make_surface())
        compare(made._whole(), other._whole(), nearness)
        return made

    def _pixel(self, color: Any) -> int:
        if not isinstance(color, (int, tuple, Channels)):
            raise ValueError(_BAD_COLOR)
        return self.surface._mapped(color)

    def _rows(self) -> list[list[int]]:
        return [list(row) for row in (self.transpose() if self.ndim == 2 else [self])]

    def _copy(self, start: int, axes: tuple[Axis, ...], source: Any) -> None:
        # One line of pixels takes another, whichever way that is turned.
        shape = (*(count for count, _ in axes), 1, 1)[:2]
        given = (*source.shape, 1)[:2]
        if len(axes) < 2 and given[0] == 1:
            source, given = source.transpose(), given[::-1]
        if any(have not in (1, need) for have, need in zip(given, shape, strict=True)):
            raise ValueError("array sizes do not match")
        if source.itemsize != self.itemsize:
            raise ValueError("bit depths do not match")
        if source.surface.get_abs_parent() is self.surface.get_abs_parent():
            source = PixelArray(source.make_surface())
        copy(self._packed(start, axes), source._whole())


def _nearness(distance: float, weights: Any) -> "array[float]":
    if not 0 <= double(distance) <= 1:
        raise ValueError("distance must be in the range from 0.0 to 1.0")
    if not is_sequence(weights):
        raise TypeError("weights must be a sequence")
    if len(weights) < 3:
        raise TypeError("weights must contain at least 3 values")
    shares = [double(weights[channel], "invalid weights") for channel in range(3)]
    if min(shares) < 0 or not sum(shares):
        raise ValueError("weights must be positive and greater than 0")
    return array("f", (distance, *(share / sum(shares) for share in shares)))

"""A PixelArray as a view: its shape, its lock on the surface, and its slices."""

from array import array
from operator import index
from typing import Any, Self

from ..bufferproxy import Grid
from ..surface import Surface

Axis = tuple[int, int]
"""How many pixels, and the bytes from one to the next."""


class Slices:
    __slots__ = ("__dict__", "__weakref__", "_axes", "_parent", "_start", "_surface")
    _axes: tuple[Axis, ...]
    _parent: "Slices | None"
    """The array that holds the lock, unless this one does."""
    _start: int
    _surface: Any

    def __init__(self, surface: Surface) -> None:
        self._surface = self._parent = None
        if not isinstance(surface, Surface):
            kind = type(surface).__name__
            raise TypeError(f"argument 1 must be pygame.surface.Surface, not {kind}")
        width, height = surface._extent
        if not (width and height):
            raise ValueError("Cannot create a PixelArray on a Surface with zero width or height")
        self._start, self._axes = 0, ((width, surface._layout.bytes), (height, surface._pitch))
        surface._lock(self)
        self._surface = surface

    def close(self) -> None:
        surface, self._surface = self.surface, None
        if self._parent is None:
            surface._unlock(self)
        self._parent = None

    def __del__(self) -> None:
        if self._parent is None and self._surface is not None:
            self.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._surface is not None:
            self.close()

    @property
    def surface(self) -> Surface:
        if self._surface is None:
            raise ValueError("Operation on closed PixelArray.")
        return self._surface  # type: ignore[no-any-return]

    @property
    def itemsize(self) -> int:
        return self.surface._layout.bytes

    @property
    def ndim(self) -> int:
        return len(self._axes)

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(count for count, _ in self._axes)

    @property
    def strides(self) -> tuple[int, ...]:
        return tuple(step for _, step in self._axes)

    @property
    def _pixels_address(self) -> int:
        return self.surface._pixels_address + self._start

    @property
    def __array_interface__(self) -> dict[str, Any]:
        return self._grid().interface()

    def __buffer__(self, flags: int, /) -> memoryview:
        return self._grid().view()

    def __len__(self) -> int:
        return self._axes[0][0]

    def transpose(self) -> Self:
        if len(self._axes) == 2:
            return self._part(self._start, self._axes[::-1])
        return self._part(self._start, ((1, len(self) * self.itemsize), *self._axes))

    def _grid(self) -> Grid:
        return Grid(self._pixels_address, self.itemsize, self.shape, self.strides)

    def _packed(self, start: int, axes: tuple[Axis, ...]) -> "array[int]":
        """As `grids.ts` reads it. An axis of one pixel repeats."""
        (width, across), (height, down) = (*axes, (1, 0), (1, 0))[:2]
        steps = across * (width > 1), down * (height > 1)
        return array("i", (self.surface._handle, start, width, height, *steps))

    def _whole(self) -> "array[int]":
        return self._packed(self._start, self._axes)

    def _part(self, start: int, axes: tuple[Axis, ...]) -> Self:
        made = object.__new__(type(self))
        made._parent = self if self._parent is None else self._parent
        made._surface, made._start, made._axes = self._surface, start, axes
        return made

    def _select(self, key: Any) -> tuple[int, tuple[Axis, ...]]:
        """Where the chosen pixels start, and the axes that are left."""
        if type(key) is int and 0 <= key < self._axes[0][0]:
            return self._start + key * self._axes[0][1], self._axes[1:]
        keys = key if isinstance(key, tuple) else (key,)
        if len(keys) > len(self._axes):
            raise IndexError("too many indices for the array")
        start, axes = self._start, []
        for part, (count, step) in zip(keys, self._axes, strict=False):
            if isinstance(part, slice):
                first, stop, stride = part.indices(count)
                axes.append((len(range(first, stop, stride)), step * stride))
            elif part is ... or (part is None and keys is key):
                first = 0
                axes.append((count, step))
            elif not hasattr(part, "__index__"):
                raise TypeError("index must be an integer, sequence or slice")
            elif -count <= index(part) < count:
                first = index(part) % count
            else:
                raise IndexError("invalid index" if keys is key else "array index out of range")
            start += first * step
        return start, (*axes, *self._axes[len(keys) :])

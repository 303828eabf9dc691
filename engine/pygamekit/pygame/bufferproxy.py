"""`BufferProxy`: a surface's pixels, for numpy and whatever else reads a buffer."""

from array import array
from math import prod
from operator import index
from typing import Any, NamedTuple, Self
from weakref import finalize

from ._native.buffers import view

__all__ = ["BufferProxy"]


class Grid(NamedTuple):
    """Where items lie in memory."""

    address: int
    item: int
    shape: tuple[int, ...]
    strides: tuple[int, ...]

    def view(self) -> memoryview:
        return view(self.address, self.item, array("i", self.shape), array("i", self.strides))

    def interface(self) -> dict[str, Any]:
        return {
            "version": 3,
            "typestr": ("|u1", "<u2", "<V3", "<u4")[self.item - 1],
            "shape": self.shape,
            "strides": self.strides,
            "data": (self.address, False),
        }


class BufferProxy:
    """Locks its surface while a buffer is out, and for good once an address is."""

    _surface: Any = None
    _is_held = False
    _grid: Grid
    _pixels: memoryview
    """Keeps the memory alive, even if the surface is given other pixels."""

    def __init__(self, parent: Any) -> None:
        raise TypeError("Only Surface.get_buffer and Surface.get_view make a BufferProxy here")

    @classmethod
    def _of(cls, surface: Any, grid: Grid) -> Self:
        made = cls.__new__(cls)
        made._surface, made._pixels, made._grid = surface, surface._pixels, grid
        return made

    def _hold(self) -> None:
        if not self._is_held:
            self._surface._lock(self)
            self._is_held = True

    def __del__(self) -> None:
        if self._is_held:
            self._surface._unlock(self)

    def __buffer__(self, flags: int, /) -> memoryview:
        # Python does not tell us when it refuses a view for its shape, but it does drop it.
        made = self._grid.view()
        self._surface._lock(self)
        finalize(made, self._surface._unlock, self).atexit = False
        return made

    @property
    def __array_interface__(self) -> dict[str, Any]:
        self._hold()
        return self._grid.interface()

    def __repr__(self) -> str:
        return f"<BufferProxy({self.length})>"

    @property
    def parent(self) -> Any:
        return self._surface

    @property
    def length(self) -> int:
        return prod(self._grid.shape) * self._grid.item

    @property
    def raw(self) -> bytes:
        return bytes(self._bytes("the bytes are not contiguous"))

    def write(self, buffer: Any, offset: int = 0) -> None:
        data = buffer.encode() if isinstance(buffer, str) else bytes(memoryview(buffer))
        whole = self._bytes("the BufferProxy bytes are not contiguous")
        if len(data) > len(whole):
            raise ValueError("'buffer' object length is too large")
        if not 0 <= index(offset) <= len(whole) - len(data):
            raise IndexError("'offset' is out of range")
        whole[offset : offset + len(data)] = data

    def _bytes(self, problem: str) -> memoryview:
        self._hold()
        if not self._grid.view().contiguous:
            raise ValueError(problem)
        return Grid(self._grid.address, 1, (self.length,), (1,)).view()

"""Locks, and views of a surface's pixels."""

from _weakref import ref
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from .. import error
from ._describing import ENCODED
from ._storage import LOCKS, RLE, Storage

if TYPE_CHECKING:
    from ..bufferproxy import BufferProxy


class Sharing(Storage):
    __slots__ = ()

    def lock(self) -> None:
        self._lock(self)

    def unlock(self) -> None:
        self._unlock(self)

    def mustlock(self) -> bool:
        return self._head[RLE] == ENCODED or self._owner is not None

    def get_locked(self) -> bool:
        return bool(self._head[LOCKS])

    def get_locks(self) -> tuple[Any, ...]:
        return tuple(locker() for locker in self._lockers)

    def get_buffer(self) -> "BufferProxy":
        size = min(self._pitch * self._extent[1], len(self._pixels))
        proxy = self._proxy(0, 1, (size,), (1,))
        proxy._hold()
        return proxy

    def get_view(self, kind: str | bytes = "2", /) -> "BufferProxy":
        letter, size, extent = _letter(kind), self._layout.bytes, self._extent
        if letter in "01":
            if self._pitch != extent[0] * size:
                raise ValueError("Surface data is not contiguous")
            item = size if letter == "1" else 1
            return self._proxy(0, item, (self._pitch * extent[1] // item,), (item,))
        if letter == "2":
            return self._proxy(0, size, extent, (size, self._pitch))
        places = [shift // 8 for shift in self._layout.shifts]
        if letter == "3":
            if size < 3:
                raise ValueError(f"unsupported bit depth {8 * size} for 3D reference array")
            return self._proxy(
                places[0], 1, (*extent, 3), (size, self._pitch, places[1] - places[0])
            )
        channel = "rgba".index(letter)
        if self._layout.losses[channel]:
            name = ("red", "green", "blue", "alpha")[channel]
            raise ValueError(f"unsupported colormasks for {name} reference array")
        return self._proxy(places[channel], 1, extent, (size, self._pitch))

    def _proxy(
        self, start: int, item: int, shape: tuple[int, ...], strides: tuple[int, ...]
    ) -> "BufferProxy":
        from ..bufferproxy import BufferProxy, Grid

        return BufferProxy._of(self, Grid(self._head[0] + start, item, shape, strides))

    def _lock(self, locker: object) -> None:
        self._head[LOCKS] += 1
        self._lockers += (ref(locker),)
        if self._owner is not None:
            self._owner._lock(self)

    def _unlock(self, locker: object) -> None:
        """A locker that is being collected has lost its weak references, and matches those."""
        for at, known in enumerate(self._lockers):
            if known() is locker or known() is None:
                self._lockers = self._lockers[:at] + self._lockers[at + 1 :]
                with suppress(error):  # the display's surface, after `quit`
                    self._head[LOCKS] -= 1
                if self._owner is not None:
                    self._owner._unlock(self)
                return


def _letter(kind: Any) -> str:
    if not isinstance(kind, str | bytes):
        name = type(kind).__name__
        raise TypeError(f"expected a length one string for argument 1: got '{name}'")
    if len(kind) != 1:
        raise TypeError("expected a length 1 string for argument 1")
    letter = kind if isinstance(kind, str) else chr(kind[0])
    if letter.lower() not in "0123rgba":
        raise TypeError(f"unrecognized view kind '{letter}' for argument 1")
    return letter.lower()

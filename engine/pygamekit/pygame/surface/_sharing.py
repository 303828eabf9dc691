"""Locks, and views of a surface's pixels."""

from typing import TYPE_CHECKING, Any
from weakref import ref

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

    def _lock(self, locker: object) -> None:
        self._head[LOCKS] += 1
        self._lockers += (ref(locker),)
        if self._owner is not None:
            self._owner._lock(self)

    def _unlock(self, locker: object) -> None:
        """A locker that is being collected has lost its weak references, and matches those."""
        lockers = list(self._lockers)
        for at in reversed(range(len(lockers))):
            if lockers[at]() is locker or lockers[at]() is None:
                del lockers[at]
                self._lockers = tuple(lockers)
                self._head[LOCKS] -= 1
                if self._owner is not None:
                    self._owner._unlock(self)
                return

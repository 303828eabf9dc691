"""Attributes such as `yx`. They are properties, as `__getattr__` would slow down `x` and `y`."""

from itertools import product
from typing import Any

from .._arguments import double, is_sequence
from ._sequence import VectorSequence

_LONGEST = 4


def add_swizzles(kind: type[VectorSequence], by_size: dict[int, type[VectorSequence]]) -> None:
    for size in range(2, _LONGEST + 1):
        for places in product(range(kind._size), repeat=size):
            name = "".join(["xyz"[place] for place in places])
            setattr(kind, name, _swizzle(places, by_size.get(size)))


def _swizzle(places: tuple[int, ...], result: type[VectorSequence] | None) -> property:
    def read(self: VectorSequence) -> Any:
        picked = tuple(map(self._values().__getitem__, places))
        return result._of(picked) if result else picked

    def write(self: VectorSequence, given: Any) -> None:
        if len(set(places)) < len(places):
            raise AttributeError("Attribute assignment conflicts with swizzling.")
        if not is_sequence(given):
            raise TypeError("a sequence is expected")
        values = list(self._values())
        for source, place in enumerate(places):
            values[place] = double(given[source])
        self._store(values)

    return property(read, write)

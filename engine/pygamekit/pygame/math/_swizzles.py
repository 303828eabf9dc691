"""Attributes such as `yx`. They are descriptors, as `__getattr__` would slow down `x` and `y`."""

from itertools import product
from typing import Any

from .._arguments import double, is_sequence
from ._sequence import VectorSequence

_LONGEST = 4
_PLACES = {"x": 0, "y": 1, "z": 2, "0": -2, "1": -1}


def add_swizzles(kind: type[VectorSequence], by_size: dict[int, type[VectorSequence]]) -> None:
    """The digits 0 and 1 stand for themselves, as in `xy0`."""
    letters = "xyz"[: kind._size]
    for size in range(2, _LONGEST + 1):
        for name in map("".join, product(letters, *[f"{letters}01"] * (size - 1))):
            setattr(kind, name, _Swizzle(name, by_size.get(size)))


class _Swizzle:
    __slots__ = ("_name", "_result")

    def __init__(self, name: str, result: type[VectorSequence] | None) -> None:
        self._name, self._result = name, result

    def __get__(self, vector: VectorSequence | None, _: object = None) -> Any:
        if vector is None:
            return self
        values = (*vector._values(), 0.0, 1.0)
        picked = tuple([values[_PLACES[letter]] for letter in self._name])
        return self._result._of(picked) if self._result else picked

    def __set__(self, vector: VectorSequence, given: Any) -> None:
        if len(set(self._name)) < len(self._name) or not self._name.isalpha():
            raise AttributeError("Attribute assignment conflicts with swizzling.")
        if not is_sequence(given):
            raise TypeError("a sequence is expected")
        values = list(vector._values())
        for source, letter in enumerate(self._name):
            values[_PLACES[letter]] = double(given[source])
        vector._store(values)

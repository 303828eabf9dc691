"""The operators of a vector of any size."""

from collections.abc import Callable
from operator import add, mul, neg, sub
from typing import Any, Self

from .._arguments import REALS
from ._sequence import VectorSequence, is_number


class VectorArithmetic(VectorSequence):
    __slots__ = ()

    def _joined(self, other: Any, join: Callable[[float, float], float]) -> Any:
        if (theirs := self._like_or_none(other)) is None:
            return NotImplemented
        return self._of(map(join, self._values(), theirs))

    def _scaled(self, factor: float) -> Self:
        return self._of([value * factor for value in self._values()])

    def _become(self, result: Any) -> Any:
        """Ends an operator that works in place."""
        if not isinstance(result, VectorSequence):
            return result
        self._store(result._values())
        return self

    def __add__(self, other: Any) -> Any:
        return self._joined(other, add)

    __radd__ = __add__

    def __sub__(self, other: Any) -> Any:
        return self._joined(other, sub)

    def __rsub__(self, other: Any) -> Any:
        return self._joined(other, lambda ours, theirs: theirs - ours)

    def __mul__(self, other: Any) -> Any:
        if type(other) in REALS:
            return self._scaled(other)
        if (theirs := self._like_or_none(other)) is not None:
            return total(map(mul, self._values(), theirs))
        return self._scaled(float(other)) if is_number(other) else NotImplemented

    __rmul__ = __mul__

    def __truediv__(self, other: Any) -> Any:
        # pygame multiplies by the inverse, which can differ from dividing in the last bit.
        return self._scaled(1 / float(other)) if is_number(other) else NotImplemented

    def __floordiv__(self, other: Any) -> Any:
        if not is_number(other):
            return NotImplemented
        return self._of(value // 1 for value in self._scaled(1 / float(other))._values())

    def __iadd__(self, other: Any) -> Any:
        return self._become(VectorArithmetic.__add__(self, other))

    def __isub__(self, other: Any) -> Any:
        return self._become(VectorArithmetic.__sub__(self, other))

    def __imul__(self, other: Any) -> Any:
        return self._become(VectorArithmetic.__mul__(self, other))

    def __itruediv__(self, other: Any) -> Any:
        return self._become(VectorArithmetic.__truediv__(self, other))

    def __ifloordiv__(self, other: Any) -> Any:
        return self._become(VectorArithmetic.__floordiv__(self, other))

    def __neg__(self) -> Self:
        return self._of(map(neg, self._values()))


def total(terms: Any) -> float:
    """Adds from the left, as C does. `sum` makes up for rounding, and so gives other bits."""
    result = 0.0
    for term in terms:
        result += term
    return result

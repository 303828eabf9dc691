"""What `vector.elementwise()` gives."""

import operator
from collections.abc import Callable, Sequence
from typing import Any

from ._sequence import VectorSequence, is_number

Operator = Callable[[Any, Any], Any]


def _power(base: float, exponent: float) -> float:
    result = base**exponent
    if isinstance(result, complex):
        raise ValueError("negative number cannot be raised to a fractional power")
    return float(result)


def _operators(join: Operator) -> tuple[Any, Any]:
    """The method, and its reflected twin."""

    def method(reflected: bool) -> Any:
        def apply(self: "VectorElementwiseProxy", other: Any, modulus: None = None) -> Any:
            if modulus is not None:
                raise TypeError("pow() 3rd argument not supported for vectors")
            if (theirs := self._operand(other)) is None:
                return NotImplemented
            ours = self._vector._values()
            return self._vector._of(map(join, *((theirs, ours) if reflected else (ours, theirs))))

        return apply

    return method(False), method(True)


def _comparison(holds: Callable[[float, float, float], bool]) -> Any:
    def compare(self: "VectorElementwiseProxy", other: Any) -> Any:
        if (theirs := self._operand(other)) is None:
            return NotImplemented
        pairs = zip(self._vector._values(), theirs, strict=True)
        return all(holds(a, b, self._vector._epsilon) for a, b in pairs)

    return compare


class VectorElementwiseProxy:
    __slots__ = ("_vector",)
    __hash__ = None  # type: ignore[assignment]

    def __init__(self, vector: VectorSequence) -> None:
        self._vector = vector

    def _operand(self, other: Any) -> Sequence[float] | None:
        if isinstance(other, VectorElementwiseProxy):
            other = other._vector
        values = self._vector._like_or_none(other)
        return [float(other)] * self._vector._size if not values and is_number(other) else values

    __add__, __radd__ = _operators(operator.add)
    __sub__, __rsub__ = _operators(operator.sub)
    __mul__, __rmul__ = _operators(operator.mul)
    __truediv__, __rtruediv__ = _operators(operator.truediv)
    __floordiv__, __rfloordiv__ = _operators(lambda a, b: a / b // 1)
    __mod__, __rmod__ = _operators(operator.mod)
    __pow__, __rpow__ = _operators(_power)

    __eq__ = _comparison(lambda a, b, epsilon: abs(a - b) < epsilon)
    __ne__ = _comparison(lambda a, b, epsilon: not abs(a - b) < epsilon)
    __lt__ = _comparison(lambda a, b, _: a < b)
    __le__ = _comparison(lambda a, b, _: a <= b)
    __gt__ = _comparison(lambda a, b, _: a > b)
    __ge__ = _comparison(lambda a, b, _: a >= b)

    def __abs__(self) -> Any:
        return self._vector._of(map(abs, self._vector._values()))

    def __neg__(self) -> Any:
        return self._vector._of(map(operator.neg, self._vector._values()))

    def __pos__(self) -> Any:
        return VectorSequence.copy(self._vector)

    def __bool__(self) -> bool:
        return any(self._vector._values())


VectorElementwiseProxy.__module__ = __package__

"""Lengths, directions and paths, for a vector of any size."""

from collections.abc import Sequence
from math import acos, cos, fmod, isfinite, nan, pi, sin, sqrt, tau
from operator import mul, sub
from typing import Any, Self

from .._arguments import double, is_sequence
from ._arithmetic import VectorArithmetic, total
from ._elementwise import VectorElementwiseProxy
from ._sequence import NOTHING

_QUARTERS = ((1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0))


def dot(a: Sequence[float], b: Sequence[float]) -> float:
    return total(map(mul, a, b))


def turn(radians: float, epsilon: float) -> tuple[float, float]:
    """The cosine and the sine, which are exact within `epsilon` of a quarter turn."""
    if not isfinite(radians):
        return nan, nan
    radians = fmod(radians, tau)
    if radians < 0:
        radians += tau
    if fmod(radians + epsilon, pi / 2) < 2 * epsilon:
        return _QUARTERS[int((radians + epsilon) / (pi / 2)) % 4]
    return cos(radians), sin(radians)


class VectorGeometry(VectorArithmetic):
    __slots__ = ()

    def _square(self) -> float:
        values = self._values()
        return dot(values, values)

    def elementwise(self) -> Any:
        return VectorElementwiseProxy(self)

    def dot(self, other: Any, /) -> float:
        return dot(self._values(), self._like(other, "Cannot perform dot product with this type."))

    def length_squared(self) -> float:
        return self._square()

    def length(self) -> float:
        return sqrt(self._square())

    magnitude, magnitude_squared = length, length_squared

    def is_normalized(self) -> bool:
        return abs(self._square() - 1) < self._epsilon

    def normalize(self) -> Self:
        if not (length := sqrt(self._square())):
            raise ValueError("Can't normalize Vector of length zero")
        return self._of([value / length for value in self._values()])

    def normalize_ip(self) -> None:
        self._become(VectorGeometry.normalize(self))

    def scale_to_length(self, value: float, /) -> None:
        value = double(value)
        if (length := sqrt(self._square())) < self._epsilon:
            raise ValueError("Cannot scale a vector with zero length")
        self._become(self._scaled(value / length))

    def clamp_magnitude(self, first: float, second: float = NOTHING, /) -> Self:
        least, most = (0.0, double(first)) if second is NOTHING else (double(first), double(second))
        if least > most:
            raise ValueError("Argument min_length cannot exceed max_length")
        if least < 0:
            raise ValueError("Arguments to Vector clamp must be non-negative")
        square = self._square()
        if least and not square:
            raise ValueError(
                "Cannot clamp a vector with zero length with a min_length greater than 0"
            )
        if square > most * most:
            return self._scaled(most / sqrt(square))
        return self._scaled(least / sqrt(square) if square < least * least else 1.0)

    def clamp_magnitude_ip(self, first: float, second: float = NOTHING, /) -> None:
        self._become(VectorGeometry.clamp_magnitude(self, first, second))

    def reflect(self, normal: Any, /) -> Self:
        if not is_sequence(normal) or len(normal) != self._size:
            raise ValueError("Sequence has the wrong length.")
        normal = [double(value) for value in normal]
        if (square := dot(normal, normal)) < self._epsilon:
            raise ValueError("Normal must not be of length zero.")
        normal = [value / sqrt(square) for value in normal]
        along = dot(self._values(), normal)
        return self._of(a - 2 * n * along for a, n in zip(self._values(), normal, strict=True))

    def reflect_ip(self, normal: Any, /) -> None:
        self._become(VectorGeometry.reflect(self, normal))

    def project(self, other: Any, /) -> Self:
        onto = self._like(other, "Expected Vector as argument 1")
        if (square := dot(onto, onto)) < self._epsilon:
            raise ValueError("Cannot project onto a vector with zero length")
        return self._of(onto)._scaled(dot(self._values(), onto) / square)

    def _gap(self, other: Any) -> float:
        if not is_sequence(other):
            raise TypeError("A sequence was expected")
        if len(other) != self._size:
            raise ValueError("Vector and sequence must be the same size")
        gap = list(map(sub, map(double, other), self._values()))
        return dot(gap, gap)

    def distance_squared_to(self, other: Any, /) -> float:
        return self._gap(other)

    def distance_to(self, other: Any, /) -> float:
        return sqrt(self._gap(other))

    def move_towards(self, target: Any, max_distance: float, /) -> Self:
        target, reach = self._like(target, "Incompatible vector argument"), double(max_distance)
        ours = self._values()
        gap = list(map(sub, target, ours))
        if not reach or not (distance := sqrt(dot(gap, gap))):
            return self._of(ours)
        if distance <= reach:
            return self._of(target)
        return self._of(a + d * (reach / distance) for a, d in zip(ours, gap, strict=True))

    def move_towards_ip(self, target: Any, max_distance: float, /) -> None:
        self._become(VectorGeometry.move_towards(self, target, max_distance))

    def lerp(self, other: Any, value: float, /) -> Self:
        value = double(value)
        pairs = zip(self._values(), self._like(other, "Expected Vector as argument 1"), strict=True)
        if value < 0 or value > 1:
            raise ValueError("Argument 2 must be in range [0, 1]")
        return self._of([a * (1 - value) + b * value for a, b in pairs])

    def smoothstep(self, other: Any, value: float, /) -> Self:
        value = min(max(double(value), 0.0), 1.0)
        return VectorGeometry.lerp(self, other, value * value * (3 - 2 * value))

    def slerp(self, other: Any, value: float, /) -> Self:
        ours, theirs = self._values(), self._like(other, "Argument 1 must be a vector.")
        if abs(value := double(value)) > 1:
            raise ValueError("Argument 2 must be in range [-1, 1].")
        start, end = sqrt(dot(ours, ours)), sqrt(dot(theirs, theirs))
        if start < self._epsilon or end < self._epsilon:
            raise ValueError("can't use slerp with Zero-Vector")
        angle = acos(min(max(dot(ours, theirs) / (start * end), -1.0), 1.0))
        if value < 0:  # the long way round
            angle, value = angle - tau, -value
        if abs(angle) < self._epsilon or abs(abs(angle) - tau) < self._epsilon:
            return VectorGeometry.lerp(self, theirs, value)
        if abs(abs(angle) - pi) < self._epsilon:
            raise ValueError("SLERP with 180 degrees is undefined.")
        scale = ((end - start) * value + start) / sin(angle)
        first, second = sin(angle * (1 - value)) / start, sin(angle * value) / end
        return self._of((a * first + b * second) * scale for a, b in zip(ours, theirs, strict=True))

"""`Vector2`. What games call in every frame has a short way here for the usual operands."""

from collections.abc import Iterable, Iterator
from math import atan2, cos, pi, sin, sqrt
from typing import Any, Self

from .._arguments import REALS, Pair, deprecated, double
from ._geometry import VectorGeometry, turn
from ._sequence import EPSILON, NOTHING, new


class Vector2(VectorGeometry, Pair):
    __slots__ = ("_x", "_y")
    __hash__ = None  # type: ignore[assignment]
    _x: float
    _y: float
    _size = 2

    def __init__(self, x: Any = NOTHING, y: Any = NOTHING) -> None:
        self._epsilon = EPSILON
        if y is NOTHING:
            if type(x) is Vector2:
                x, y = x._x, x._y
            elif type(x) in (tuple, list) and len(x) == 2:
                x, y = x
            elif x is NOTHING:
                x = y = 0.0
        if type(x) in REALS and type(y) in REALS:
            self._x = x * 1.0
            self._y = y * 1.0
        else:
            self._x, self._y = self._from_arguments(x, y)

    def update(self, x: Any = NOTHING, y: Any = NOTHING) -> None:
        epsilon = self._epsilon
        Vector2.__init__(self, x, y)
        self._epsilon = epsilon

    def _values(self) -> tuple[float, ...]:
        return self._x, self._y

    def _store(self, values: Iterable[float]) -> None:
        self._x, self._y = values

    def _like_or_none(self, other: Any) -> Any:
        if type(other) is Vector2:
            return other._x, other._y
        if type(other) is tuple and len(other) == 2:
            x, y = other
            if type(x) in REALS and type(y) in REALS:
                return x * 1.0, y * 1.0
        return super()._like_or_none(other)

    def _at(self, x: float, y: float) -> Self:
        made = new(type(self))
        made._x = x
        made._y = y
        made._epsilon = EPSILON
        return made

    @property
    def x(self) -> float:
        return self._x

    @x.setter
    def x(self, value: float) -> None:
        self._x = value if type(value) is float else double(value)

    @property
    def y(self) -> float:
        return self._y

    @y.setter
    def y(self, value: float) -> None:
        self._y = value if type(value) is float else double(value)

    def __iter__(self) -> Iterator[float]:
        return iter((self._x, self._y))

    def __getitem__(self, key: Any) -> Any:
        if type(key) is int and 0 <= key <= 1:
            return self._y if key else self._x
        return super().__getitem__(key)

    def __bool__(self) -> bool:
        return self._x != 0.0 or self._y != 0.0

    def __eq__(self, other: object) -> Any:
        if (theirs := self._like_or_none(other)) is None:
            return NotImplemented
        return abs(self._x - theirs[0]) < self._epsilon > abs(self._y - theirs[1])

    def __add__(self, other: Any) -> Any:
        if type(other) is Vector2:
            return self._at(self._x + other._x, self._y + other._y)
        theirs = self._like_or_none(other)
        return self._at(self._x + theirs[0], self._y + theirs[1]) if theirs else NotImplemented

    __radd__ = __add__

    def __sub__(self, other: Any) -> Any:
        if type(other) is Vector2:
            return self._at(self._x - other._x, self._y - other._y)
        theirs = self._like_or_none(other)
        return self._at(self._x - theirs[0], self._y - theirs[1]) if theirs else NotImplemented

    def __rsub__(self, other: Any) -> Any:
        theirs = self._like_or_none(other)
        return self._at(theirs[0] - self._x, theirs[1] - self._y) if theirs else NotImplemented

    def __mul__(self, other: Any) -> Any:
        if type(other) is float or type(other) is int:
            return self._at(self._x * other, self._y * other)
        return super().__mul__(other)

    __rmul__ = __mul__

    def __truediv__(self, other: Any) -> Any:
        if type(other) not in REALS:
            return super().__truediv__(other)
        inverse = 1 / other
        return self._at(self._x * inverse, self._y * inverse)

    def __iadd__(self, other: Any) -> Any:
        if type(other) is not Vector2:
            return self._become(Vector2.__add__(self, other))
        self._x += other._x
        self._y += other._y
        return self

    def __isub__(self, other: Any) -> Any:
        if type(other) is not Vector2:
            return self._become(Vector2.__sub__(self, other))
        self._x -= other._x
        self._y -= other._y
        return self

    def __imul__(self, other: Any) -> Any:
        if type(other) is not float and type(other) is not int:
            return super().__imul__(other)
        self._x *= other
        self._y *= other
        return self

    def __neg__(self) -> Self:
        return self._at(-self._x, -self._y)

    def _scaled(self, factor: float) -> Self:
        return self._at(self._x * factor, self._y * factor)

    def _square(self) -> float:
        return self._x * self._x + self._y * self._y

    def _gap(self, other: Any) -> float:
        if (theirs := self._like_or_none(other)) is None:
            return super()._gap(other)
        x: float = theirs[0] - self._x
        y: float = theirs[1] - self._y
        return x * x + y * y

    def copy(self) -> Self:
        return self._at(self._x, self._y)

    def normalize(self) -> Self:
        length = sqrt(self._square())
        return self._at(self._x / length, self._y / length) if length else super().normalize()

    def length(self) -> float:
        return sqrt(self._x * self._x + self._y * self._y)

    magnitude = length

    def dot(self, other: Any, /) -> float:
        if type(other) is not Vector2:
            return super().dot(other)
        return self._x * other._x + self._y * other._y

    def cross(self, other: Any, /) -> float:
        x, y = self._like(other, "Incompatible vector argument: cannot calculate cross product")
        return self._x * y - self._y * x

    def rotate_rad(self, angle: float, /) -> Self:
        cosine, sine = turn(double(angle), self._epsilon)
        return self._at(cosine * self._x - sine * self._y, sine * self._x + cosine * self._y)

    def rotate(self, angle: float, /) -> Self:
        return Vector2.rotate_rad(self, double(angle) * pi / 180)

    def rotate_ip(self, angle: float, /) -> None:
        self._become(Vector2.rotate(self, angle))

    def rotate_rad_ip(self, angle: float, /) -> None:
        self._become(Vector2.rotate_rad(self, angle))

    def rotate_ip_rad(self, angle: float, /) -> None:
        deprecated("rotate_ip_rad() is deprecated: use rotate_rad_ip()")
        self.rotate_rad_ip(angle)

    @property
    def angle_rad(self) -> float:
        return atan2(self._y, self._x)

    @property
    def angle(self) -> float:
        return atan2(self._y, self._x) * (180 / pi)

    def angle_to(self, other: Any, /) -> float:
        x, y = self._like(other, "Incompatible vector argument: expected a vector")
        return (atan2(y, x) - atan2(self._y, self._x)) * 180 / pi

    def as_polar(self) -> tuple[float, float]:
        return sqrt(self._square()), atan2(self._y, self._x) * 180 / pi

    def from_polar(self, polar_value: Any, /) -> None:
        length, angle = self._like(polar_value, "from_polar() takes a length and an angle")
        self._x, self._y = length * cos(angle * pi / 180), length * sin(angle * pi / 180)


Vector2.__module__ = __package__

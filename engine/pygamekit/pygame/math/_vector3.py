"""`Vector3`."""

from collections.abc import Callable, Iterable
from math import acos, atan2, cos, pi, sin, sqrt
from operator import attrgetter
from typing import Any, Self

from .._arguments import deprecated, double
from ._geometry import VectorGeometry, dot, turn
from ._sequence import EPSILON, NOTHING, new


def _rotations(in_radians: Callable[..., Any]) -> tuple[Any, ...]:
    """A rotation's five forms: degrees, radians, each in place, and the last one's old name."""

    def in_degrees(self: "Vector3", angle: float, /, *axis: Any) -> Any:
        return in_radians(self, double(angle) * pi / 180, *axis)

    def degrees_in_place(self: "Vector3", /, *arguments: Any) -> None:
        self._become(in_degrees(self, *arguments))

    def radians_in_place(self: "Vector3", /, *arguments: Any) -> None:
        self._become(in_radians(self, *arguments))

    def old_name(self: "Vector3", /, *arguments: Any) -> None:
        deprecated("Names that end in _ip_rad are deprecated: use _rad_ip")
        radians_in_place(self, *arguments)

    return in_degrees, in_radians, degrees_in_place, radians_in_place, old_name


def _about(first: int, second: int) -> tuple[Any, ...]:
    """Rotations that turn one coordinate towards another."""

    def in_radians(self: "Vector3", angle: float, /) -> Any:
        values, cosine, sine = list(self._values()), cos(angle), sin(angle)
        a, b = values[first], values[second]
        values[first], values[second] = a * cosine - b * sine, a * sine + b * cosine
        return self._of(values)

    return _rotations(in_radians)


def _coordinate(slot: str) -> Any:
    return property(attrgetter(slot), lambda self, value: setattr(self, slot, double(value)))


class Vector3(VectorGeometry):
    __slots__ = ("_x", "_y", "_z")
    _x: float
    _y: float
    _z: float
    _size = 3

    x, y, z = _coordinate("_x"), _coordinate("_y"), _coordinate("_z")

    def __init__(self, x: Any = NOTHING, y: Any = NOTHING, z: Any = NOTHING) -> None:
        self._epsilon = EPSILON
        Vector3.update(self, x, y, z)

    def update(self, x: Any = NOTHING, y: Any = NOTHING, z: Any = NOTHING) -> None:
        if type(x) in (float, int) and type(y) in (float, int) and type(z) in (float, int):
            self._x, self._y, self._z = x * 1.0, y * 1.0, z * 1.0
        else:
            self._x, self._y, self._z = self._from_arguments(x, y, z)

    def _values(self) -> tuple[float, ...]:
        return self._x, self._y, self._z

    def _store(self, values: Iterable[float]) -> None:
        self._x, self._y, self._z = values

    def _at(self, x: float, y: float, z: float) -> Self:
        made = new(type(self))
        made._x, made._y, made._z, made._epsilon = x, y, z, EPSILON
        return made

    def _joined(self, other: Any, join: Callable[[float, float], float]) -> Any:
        if type(other) is not Vector3:
            return super()._joined(other, join)
        return self._at(join(self._x, other._x), join(self._y, other._y), join(self._z, other._z))

    def _scaled(self, factor: float) -> Self:
        return self._at(self._x * factor, self._y * factor, self._z * factor)

    def _square(self) -> float:
        return self._x * self._x + self._y * self._y + self._z * self._z

    def cross(self, other: Any, /) -> Self:
        a, b, c = self._values()
        x, y, z = self._like(other, "Incompatible vector argument: cannot calculate cross product")
        return self._of((b * z - c * y, c * x - a * z, a * y - b * x))

    def _rotated(self, angle: float, axis: Any, /) -> Self:
        """By Rodrigues' formula."""
        cosine, sine = turn(double(angle), self._epsilon)
        axis = self._like(axis, "Incompatible vector argument: Axis must be a 3D vector")
        if (square := dot(axis, axis)) < self._epsilon:
            raise ValueError("Rotation Axis is too close to zero")
        if abs(square - 1) > self._epsilon:
            axis = [value * (1 / sqrt(square)) for value in axis]
        (x, y, z), rest = axis, 1 - cosine
        rows = (
            (cosine + x * x * rest, x * y * rest - z * sine, x * z * rest + y * sine),
            (x * y * rest + z * sine, cosine + y * y * rest, y * z * rest - x * sine),
            (x * z * rest - y * sine, y * z * rest + x * sine, cosine + z * z * rest),
        )
        return self._of([dot(row, self._values()) for row in rows])

    rotate, rotate_rad, rotate_ip, rotate_rad_ip, rotate_ip_rad = _rotations(_rotated)
    rotate_x, rotate_x_rad, rotate_x_ip, rotate_x_rad_ip, rotate_x_ip_rad = _about(1, 2)
    rotate_y, rotate_y_rad, rotate_y_ip, rotate_y_rad_ip, rotate_y_ip_rad = _about(2, 0)
    rotate_z, rotate_z_rad, rotate_z_ip, rotate_z_rad_ip, rotate_z_ip_rad = _about(0, 1)

    def angle_to(self, other: Any, /) -> float:
        theirs = self._like(other, "Incompatible vector argument: expected a vector")
        if not (lengths := sqrt(self._square() * dot(theirs, theirs))):
            raise ValueError("angle to zero vector is undefined.")
        return acos(min(max(dot(self._values(), theirs) / lengths, -1.0), 1.0)) * 180 / pi

    def as_spherical(self) -> tuple[float, float, float]:
        if not (length := sqrt(self._square())):
            return 0.0, 0.0, 0.0
        return length, acos(self._z / length) * 180 / pi, atan2(self._y, self._x) * 180 / pi

    def from_spherical(self, spherical: Any, /) -> None:
        length, theta, phi = self._like(spherical, "from_spherical() takes a length and two angles")
        theta, phi = theta * pi / 180, phi * pi / 180
        flat = length * sin(theta)
        self._x, self._y, self._z = flat * cos(phi), flat * sin(phi), length * cos(theta)


Vector3.__module__ = __package__

"""Vectors, and interpolation between numbers."""

from typing import Any

from .._arguments import deprecated, double
from ._elementwise import VectorElementwiseProxy
from ._swizzles import add_swizzles
from ._vector2 import Vector2
from ._vector3 import Vector3

__all__ = [
    "Vector2",
    "Vector3",
    "VectorElementwiseProxy",
    "VectorIterator",
    "clamp",
    "disable_swizzling",
    "enable_swizzling",
    "invlerp",
    "lerp",
    "remap",
    "smoothstep",
]

VectorIterator = type(iter(Vector2()))

add_swizzles(Vector2, {2: Vector2, 3: Vector3})
add_swizzles(Vector3, {2: Vector2, 3: Vector3})


def clamp(value: Any, min: Any, max: Any, /) -> Any:
    """Gives one of its arguments, so an int stays an int."""
    for number in (value, min, max):
        if not isinstance(number, (int, float)):
            double(number, "clamp requires 3 numeric arguments")
    return min if value < min else max if value > max else value


def lerp(a: float, b: float, value: float, do_clamp: bool = True, /) -> float:
    a, b, value = double(a), double(b), double(value)
    if do_clamp:
        value = 0.0 if value < 0.0 else 1.0 if value > 1.0 else value
    return a * (1 - value) + b * value


def invlerp(a: float, b: float, value: float, /) -> float:
    a, b, value = double(a), double(b), double(value)
    if b - a == 0:
        raise ValueError("the result of b - a needs to be different from zero")
    return (value - a) / (b - a)


def remap(i_min: float, i_max: float, o_min: float, o_max: float, value: float, /) -> float:
    if double(i_max) - double(i_min) == 0:
        raise ValueError("the result of i_max - i_min needs to be different from zero")
    return lerp(o_min, o_max, invlerp(i_min, i_max, value), False)


def smoothstep(a: float, b: float, value: float, /) -> float:
    value = clamp(double(value), 0.0, 1.0)
    return lerp(a, b, value * value * (3 - 2 * value))


def enable_swizzling() -> None:
    deprecated("pygame.math.enable_swizzling() is deprecated: swizzling is always on.")


def disable_swizzling() -> None:
    deprecated("pygame.math.disable_swizzling() is deprecated: swizzling is always on.")

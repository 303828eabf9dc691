"""Points on the map are complex numbers: `real` runs east (x) and `imag` runs south (z).

That makes `a - b` a vector and `abs(a - b)` a distance, computed in C.
"""

import math
from collections.abc import Sequence

from playkit.easing import clamp

Point = complex


def unit(vector: Point, fallback: Point = 0j) -> Point:
    """The vector's direction, or `fallback` when it has none."""
    length = abs(vector)
    return vector / length if length > 1e-9 else fallback


def heading_of(vector: Point) -> float:
    """Radians from south towards east, which is a rotation about Y in Three.js."""
    return math.atan2(vector.real, vector.imag)


def direction_of(heading: float) -> Point:
    return complex(math.sin(heading), math.cos(heading))


def turn_towards(heading: float, goal: float, limit: float) -> float:
    """Turn the short way round, by at most `limit` radians."""
    # Otherwise rounding, which differs between machines, picks the way of a half turn.
    bias = 1e-6
    return heading + clamp(math.remainder(goal - heading + bias, math.tau) - bias, -limit, limit)


def spline(points: Sequence[Point], pieces: int) -> list[Point]:
    """A Catmull-Rom curve from the second point up to, but without, the last but one."""
    return [
        b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
        for a, b, c, d in zip(points, points[1:], points[2:], points[3:], strict=False)
        for t in (piece / pieces for piece in range(pieces))
    ]

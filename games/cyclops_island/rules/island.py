"""The map. The rules and the renderer both read it, whichever models are on show."""

import math
from typing import NamedTuple

from playkit.easing import ease_in_out

from .geometry import Point, direction_of, heading_of, spline


class Prop(NamedTuple):
    """Something that stands on the island. Its circle is what bodies collide with."""

    kind: str
    at: Point
    radius: float
    scale: float = 1.0


START = 1.3 + 5.5j
DOCK = -0.8 + 8.7j
GIANT_BED = -3.5 - 3.3j
GIANT_BED_HEADING = 0.85
CAVE = 0.8 - 7.7j
CAVE_HEADING = 0.26
SUPPLIES = CAVE + 2.2 * direction_of(CAVE_HEADING)
BEFORE_SUPPLIES = SUPPLIES + 1.25 * direction_of(CAVE_HEADING)

PIER_FOOT = -1.7 + 10.9j
PIER_HEADING = -0.5
PIER_LENGTH = 6.0


def beside_pier(along: float, westward: float = 0.0) -> Point:
    return PIER_FOOT + complex(along, westward) * direction_of(PIER_HEADING)


def beside_cave(forward: float, westward: float) -> Point:
    return CAVE + complex(forward, westward) * direction_of(CAVE_HEADING)


GANGPLANK = 3.9  # How far along the pier it lies.
MOORING = beside_pier(4.9, 2.5)

_PATH_BENDS = (
    -2.2 + 12j, PIER_FOOT, -0.7 + 8.4j, 0.7 + 6.1j, 2.9 + 4.2j, 3.0 + 2.0j, 0.8 + 0.4j,
    0.3 - 1.5j, 1.6 - 3.4j, SUPPLIES, CAVE, CAVE - 1j,
)  # fmt: skip
PATH = tuple(spline(_PATH_BENDS, 6))

# The distance from the centre to the last safe footing, every 15 degrees from south through east.
_COAST_REACHES = (
    11.9, 11.5, 11.0, 11.6, 12.2, 11.5, 12.1, 11.4, 11.9, 11.3, 11.8, 12.5,
    12.8, 12.3, 11.4, 11.9, 12.3, 11.3, 12.0, 12.2, 11.3, 10.5, 10.3, 11.6,
)  # fmt: skip
_COAST_BENDS = [complex(reach) for reach in _COAST_REACHES]
COAST = tuple(
    reach.real for reach in spline([_COAST_BENDS[-1], *_COAST_BENDS, *_COAST_BENDS[:2]], 4)
)

# Trees and rocks, as (place, scale).
_WEST_GROVE = (
    (-0.9 + 2.9j, 0.95), (-3.6 + 4.2j, 1.05), (-6.1 + 5.7j, 0.9), (-5.6 + 2.2j, 1.1),
    (-8.6 + 5.4j, 0.85), (-7.6 - 0.6j, 1.0), (-10.2 - 0.9j, 0.85), (-8.3 - 3.4j, 1.1),
    (-10.2 - 4.8j, 0.8), (-7.4 - 6.4j, 1.0), (-5.6 - 8.4j, 0.9), (-10.6 + 3.9j, 0.75),
)  # fmt: skip
_EAST_GROVE = (
    (6.1 + 4.9j, 0.95), (5.6 + 8.2j, 0.8), (8.3 + 6.6j, 0.85), (6.2 + 1.9j, 1.05),
    (8.8 + 3.6j, 1.0), (10.7 + 2.0j, 0.8), (8.6 + 0.4j, 0.9), (4.2 - 0.7j, 0.85),
    (10.6 - 1.4j, 0.9), (9.9 - 4.6j, 0.85), (7.6 - 7.5j, 1.0), (10.2 + 5.3j, 0.7),
    (5.9 - 9.2j, 0.85),
)  # fmt: skip
_CYPRESSES = (
    (-4.6 - 6.6j, 1.25), (-5.7 - 5.9j, 0.95), (5.6 - 7.3j, 1.3), (6.6 - 8.6j, 1.0),
    (-9.1 - 6.9j, 1.1), (-11.0 + 1.0j, 1.1), (-10.6 - 2.8j, 0.9), (-9.9 + 1.0j, 0.8),
    (9.2 - 6.4j, 1.1), (10.8 - 3.2j, 0.95), (11.3 + 0.3j, 1.05), (7.2 + 8.3j, 0.8),
    (-7.3 + 7.0j, 0.9), (-7.4 - 8.6j, 1.15),
)  # fmt: skip
_BOULDERS = (
    (-3.1 + 1.0j, 0.6), (4.2 + 6.6j, 0.5), (3.7 + 9.7j, 0.7), (-4.9 + 7.6j, 0.6),
    (7.3 - 1.3j, 0.5), (-6.3 - 2.0j, 0.55), (7.6 + 4.9j, 0.45), (-9.2 - 1.9j, 0.5),
)  # fmt: skip

PROPS = (
    *(Prop("olive", at, 0.3, scale) for at, scale in _WEST_GROVE + _EAST_GROVE),
    *(Prop("cypress", at, 0.3, scale) for at, scale in _CYPRESSES),
    *(Prop("boulder", at, scale, scale) for at, scale in _BOULDERS),
    *(
        Prop("cave wall", beside_cave(forward, westward), 1.25)
        for forward in (0.7, -0.9)
        for westward in (-2.9, 2.9)
    ),
    Prop("den", beside_cave(-4.3, 0), 2.2),
    Prop("crag", beside_cave(-3.3, 3.0), 1.5),
    Prop("crag", beside_cave(-3.2, -3.0), 1.5),
    Prop("table", SUPPLIES, 0.75),
    Prop("fire", 4.0 - 4.3j, 0.55),
    Prop("fold", 7.1 - 4.1j, 1.75),
    Prop("shrine", -8.2 + 2.6j, 1.3),
)


def coast_reach(at: Point) -> float:
    """How far from the centre the land is safe, in the direction of a point."""
    index, share = divmod(heading_of(at) / math.tau * len(COAST), 1)
    before, after = COAST[int(index)], COAST[int(index) + 1]
    return before + (after - before) * share


def elevation(at: Point) -> float:
    """The ground's height: a low beach that climbs to cliffs on every other side."""
    inland = ease_in_out((abs(at - DOCK - 1j) - 3.4) / 6.6)
    northward = ease_in_out((2 - at.imag) / 7)
    swell = math.sin(at.real * 0.55 + 1) * math.cos(at.imag * 0.5)
    return 0.3 + inland * (1.25 + 0.16 * swell * (1 - northward)) + 0.75 * northward

"""The label that names the goal where it stands, or points to it from the edge of the view."""

import math
from typing import NamedTuple

from .camera import Camera
from .rules.encounter import Encounter
from .rules.geometry import Point
from .rules.island import BEFORE_SUPPLIES, DOCK, SUPPLIES

_WITHIN_SIGHT = 5.0  # Nearer than this, a signpost would only hide the action.
_HALF_HEIGHT = 14
_REACH = 56 + 24j  # Pixels from its middle within which a tap is meant for it.


class Signpost(NamedTuple):
    name: str
    pixel: complex
    bearing: int  # Degrees clockwise from the right, to the goal's place on the ground.
    leads_to: Point

    def covers(self, pixel: complex) -> bool:
        offset = pixel - self.pixel
        return abs(offset.real) <= _REACH.real and abs(offset.imag) <= _REACH.imag


def signpost_for(encounter: Encounter, camera: Camera) -> Signpost | None:
    name, at, leads_to, height = (
        ("dock", DOCK, DOCK, 0.6)
        if encounter.has_supplies
        else ("supplies", SUPPLIES, BEFORE_SUPPLIES, 5.6)
    )
    if encounter.over or abs(encounter.hero.at - at) < _WITHIN_SIGHT:
        return None
    over_it = camera.project(at, height) - _HALF_HEIGHT * 1j
    pixel = camera.clear.inset(_REACH.real, _HALF_HEIGHT).nearest(over_it)
    away = camera.project(at) - pixel
    bearing = round(math.degrees(math.atan2(away.imag, away.real)))
    return Signpost(name, complex(round(pixel.real), round(pixel.imag)), bearing, leads_to)

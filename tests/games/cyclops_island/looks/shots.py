import math

from games.cyclops_island import snapshot
from games.cyclops_island.camera import HOME_YAW, PITCH
from games.cyclops_island.rules.encounter import Encounter
from games.cyclops_island.rules.geometry import direction_of
from games.cyclops_island.rules.island import elevation

TOWARD_CAMERA = direction_of(HOME_YAW)


class Shot:
    """A square view, `span` units across, of the ground at `at`."""

    def __init__(self, at=0j, span=4, side=160, **changes):
        self.at, self.side, self.scale = at, side, side / span
        camera = {"x": at.real, "y": elevation(at), "z": at.imag, "scale": self.scale}
        self.state = {
            **snapshot.describe_encounter(Encounter()),
            "chart": snapshot.chart(),
            "camera": {**camera, "yaw": HOME_YAW, "pitch": PITCH, "shake": 0},
            "world": "tripo",
            "hero": 0,
            "quality": "low",
            **changes,
        }

    def with_hero(self, **changes):
        """Stands him in the middle, with his back to the camera."""
        place = {"x": self.at.real, "z": self.at.imag, "heading": HOME_YAW + math.pi}
        self.state["greeks"][0].update(place, **changes)
        return self

    def pixel(self, at, height=0.0):
        """The row and the column that show a place."""
        offset = (at - self.at) / TOWARD_CAMERA * 1j
        rise = elevation(at) + height - elevation(self.at)
        down = offset.imag * math.sin(PITCH) - rise * math.cos(PITCH)
        return tuple(round(self.side / 2 + units * self.scale) for units in (down, offset.real))

    def patch(self, picture, at, heights, half_width):
        """The pixels of an upright rectangle that stands at a place."""
        (bottom, middle), (top, _) = (self.pixel(at, height) for height in heights)
        reach = round(half_width * self.scale)
        return picture[top:bottom, middle - reach : middle + reach]

"""From centimetres on the floor to pixels, with the tilt and framing that suit each screen."""

from functools import lru_cache
from math import cos, sin, tau
from typing import NamedTuple

from .shapes import Point

_COMPASS = [(cos(tau * corner / 72), sin(tau * corner / 72)) for corner in range(72)]


class Camera(NamedTuple):
    width: float
    height: float
    x: float
    y: float
    """Where the floor under the bomb is on the screen."""
    across: float
    deep: float
    """Pixels to a centimetre of floor, sideways and towards the camera."""
    zoom: float
    """Pixels to a unit of the art."""
    distance: float
    """Centimetres to the camera. The nearer, the stronger the perspective."""
    headroom: float = 0
    """The pixels at the top that the prompt takes."""
    slide: Point = (0, 0)
    """How far the room slides, left or up, to make way for a panel."""
    panel: float = 0
    """The pixels at the right that a panel takes."""

    @property
    def squash(self) -> float:
        """A circle on the floor looks this tall for its width."""
        return self.deep / self.across

    def project(self, x: float, y: float) -> Point:
        nearness = self.distance / (self.distance - y)
        return self.x + x * self.across * nearness, self.y + y * self.deep * nearness

    def scale_at(self, y: float) -> float:
        return self.zoom * self.distance / (self.distance - y)

    def floor_at(self, x: float, y: float) -> Point:
        """The spot that a point of the screen shows. Any point of the back wall is far back."""
        apparent = max((y - self.y) / self.deep, -self.distance / 2)
        nearness = 1 + apparent / self.distance
        return (x - self.x) / self.across / nearness, apparent / nearness

    def right_edge(self, left: float) -> float:
        """Where the room's clear part ends, once it has slid `left` pixels for a panel."""
        return self.width + left - (self.panel * left / self.slide[0] if left else 0)

    def slid(self, amount: float) -> "Camera":
        return self._replace(x=self.x - self.slide[0] * amount, y=self.y - self.slide[1] * amount)

    def circle(self, radius: float) -> list[Point]:
        """On the floor, round the bomb."""
        return [self.project(radius * x, radius * y) for x, y in _COMPASS]


def is_upright(width: float, height: float) -> bool:
    """Keep in step with the `orientation` queries of the styles."""
    return height >= width


def _unit(across: float, down: float) -> float:
    """A frame that its page has collapsed is a pixel wide, where sprites would round to nothing."""
    return max(min(across, down), 0.02)


@lru_cache(maxsize=2)
def match_camera(width: float, height: float) -> Camera:
    """Upright, it looks steeply down to fill the height. Wide, it stands lower and closer."""
    if is_upright(width, height):
        unit = _unit(width / 390, height / 760)
        middle = height / 2 + 30 * unit
        return Camera(
            width,
            height,
            width / 2,
            middle,
            0.5 * unit,
            0.44 * unit,
            0.61 * unit,
            4600,
            headroom=max(186 * unit, middle - 264 * unit),
            slide=(0, 40 * unit),
        )
    unit = _unit(width / 1280, height / 720)
    middle = height / 2 + 80 * unit
    return Camera(
        width,
        height,
        width / 2,
        middle,
        1.16 * unit,
        0.56 * unit,
        unit,
        2700,
        headroom=max(66, 104 * unit),
        slide=(max(84, 130 * unit), 0),
        panel=max(200, 320 * unit),
    )


@lru_cache(maxsize=2)
def title_camera(width: float, height: float) -> Camera:
    """Leaves room for the rules: below the bomb when upright, beside it when wide."""
    if is_upright(width, height):
        unit = _unit(width / 390, height / 760)
        middle = (height - 400 * unit) / 2 + 116 * unit
        return Camera(width, height, width / 2, middle, 0.48 * unit, 0.28 * unit, 0.6 * unit, 2700)
    unit = _unit(width / 1280, height / 720)
    centre, middle = min(width - 415 * unit, width / 2 + 300 * unit), height / 2 + 118 * unit
    return Camera(width, height, centre, middle, 0.98 * unit, 0.52 * unit, 1.14 * unit, 2700)

"""Where a dodge goes when the player gives no direction, as with the touch button."""

import math

from .geometry import Point, direction_of
from .giant import Giant, Shockwave
from .ground import slide
from .hero import Hero
from .tuning import TUNING

_CHOICES = 16
_STRUCK, _OVERTAKEN, _BLOCKED = 100.0, 50.0, 20.0


def safest_direction(hero: Hero, giant: Giant, ring: Shockwave | None, haven: Point) -> Point:
    """Out of the marked circle, through the ring, round the giant, and near to `haven`."""

    def risk(direction: Point) -> float:
        landing = slide(hero.at, direction * TUNING.dodge_distance, hero.radius)
        total = abs(landing - haven)
        if giant.state == "windup" and giant.strike and giant.strike.covers(landing):
            total += _STRUCK
        if ring:
            inner_edge = ring.radius + TUNING.ring_speed * TUNING.dodge_time - TUNING.ring_width
            total += _OVERTAKEN * max(0.0, abs(landing - ring.centre) + hero.radius - inner_edge)
        on_the_way = (landing, (hero.at + landing) / 2)
        if any(abs(at - giant.at) < giant.radius + hero.radius + 0.3 for at in on_the_way):
            total += _BLOCKED
        return round(total, 6)

    return min((direction_of(math.tau * n / _CHOICES) for n in range(_CHOICES)), key=risk)

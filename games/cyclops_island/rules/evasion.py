"""What the hero decides for a player who only taps: where to dodge, and when to walk on."""

import math

from .geometry import Point, direction_of, unit
from .giant import Giant, Shockwave
from .ground import slide
from .hero import Hero
from .tuning import TUNING

_CHOICES = 16
_STRUCK, _OVERTAKEN, _BLOCKED = 100.0, 50.0, 20.0
_NEAR = 7.0  # Further from the giant than this, a roll towards him is harmless.


def safest_direction(hero: Hero, giant: Giant, ring: Shockwave | None, haven: Point) -> Point:
    """Out of the marked circle, through the ring, round the giant, and near to `haven`."""
    to_giant = giant.at - hero.at
    cornered = giant.state == "windup" or ring is not None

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
        if not cornered and abs(to_giant) < _NEAR and (unit(to_giant) / direction).real > 0.3:
            total += _BLOCKED
        return round(total, 6)

    return min((direction_of(math.tau * n / _CHOICES) for n in range(_CHOICES)), key=risk)


def leads_into_danger(hero: Hero, giant: Giant, ring: Shockwave | None) -> bool:
    """Whether his route goes towards a blow that is yet to fall, or a ring yet to pass."""
    if not hero.route:
        return False
    if giant.state == "windup" and giant.strike:
        source = giant.strike.target
    elif ring and not ring.spent and abs(hero.at - ring.centre) > ring.radius:
        source = ring.centre
    else:
        return False
    return ((hero.route[0] - hero.at) * (source - hero.at).conjugate()).real > 0

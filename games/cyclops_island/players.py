"""Scripted players. They play the QA scenes and many tests.

All but the meddler sneak to the cave and flee to the dock alike. They differ in meeting a blow.
"""

from collections.abc import Callable

from .rules.encounter import Encounter, Orders
from .rules.geometry import Point, direction_of, unit
from .rules.island import BEFORE_SUPPLIES, DOCK, GIANT_BED, GIANT_BED_HEADING
from .rules.tuning import STEP, TUNING

Tactics = Callable[[Encounter], Orders]

_REACTION_TIME = 0.3


def _head_for(encounter: Encounter, goal: Point) -> Orders:
    hero = encounter.hero
    settled = hero.route or not hero.in_control or abs(hero.at - goal) < 0.3
    return Orders() if settled else Orders(destination=goal)


def stander(encounter: Encounter) -> Orders:
    """Steals the supplies, then stands on the dock and takes what comes."""
    if encounter.can_collect:
        return Orders(collect=True)
    if not encounter.has_supplies:
        return _head_for(encounter, BEFORE_SUPPLIES)
    if encounter.hero.route and abs(encounter.hero.route[-1] - DOCK) > 1:
        return Orders(destination=DOCK)
    return _head_for(encounter, DOCK)


def meddler(encounter: Encounter) -> Orders:
    """Walks right up to the sleeping giant."""
    return _head_for(encounter, GIANT_BED + 1.5 * direction_of(GIANT_BED_HEADING))


def _laps(encounter: Encounter, sprint: bool) -> Orders:
    if not encounter.boarded:
        return stander(encounter)
    outward = encounter.hero.at - DOCK
    drift = TUNING.dock_radius - 0.5 - abs(outward)
    return Orders(steering=unit(outward, 1) * complex(drift, 1), sprint=sprint)


def walker(encounter: Encounter) -> Orders:
    """Walks laps of the dock."""
    return _laps(encounter, sprint=False)


def lap_runner(encounter: Encounter) -> Orders:
    """Holds sprint through laps of the dock."""
    return _laps(encounter, sprint=True)


def rim_stepper(bearing: float, inside: float) -> Tactics:
    """Waits just inside the dock's rim, sprints out of each ordinary circle, and comes back."""
    post = DOCK + (TUNING.dock_radius - inside) * direction_of(bearing)

    def tactics(encounter: Encounter) -> Orders:
        giant, hero = encounter.giant, encounter.hero
        if not encounter.boarded:
            return stander(encounter)
        if giant.state == "windup" and giant.strike and not giant.strike.charged:
            outward = unit(giant.strike.target - DOCK, -1j)
            return Orders(steering=outward if giant.strike.covers(hero.at) else 0j, sprint=True)
        away = post - hero.at
        return Orders(steering=away if abs(away) > 0.05 else 0j, sprint=True)

    return tactics


def must_dodge(encounter: Encounter) -> bool:
    """Whether an attentive player would press Dodge now."""
    giant, hero, ring = encounter.giant, encounter.hero, encounter.shockwave
    if ring and 0 < abs(hero.at - ring.centre) - ring.radius < 1.0:
        return True
    marked = giant.state == "windup" and giant.strike and giant.strike.covers(hero.at)
    return bool(marked) and giant.time >= _REACTION_TIME


def dodger(encounter: Encounter) -> Orders:
    """Dodges out of each circle and through each ring, and otherwise holds the dock."""
    if must_dodge(encounter) and encounter.hero.can_dodge:
        return Orders(dodge=True)
    in_danger = encounter.giant.state == "windup" or encounter.shockwave
    return Orders() if in_danger else stander(encounter)


def play(player: Tactics, encounter: Encounter, until: Callable[[Encounter], object]) -> Encounter:
    """Let a player play until a condition holds or the attempt ends."""
    for _ in range(round(120 / STEP)):
        if until(encounter) or encounter.over:
            return encounter
        encounter.step(player(encounter))
    raise TimeoutError("The scripted player was still playing after two minutes.")

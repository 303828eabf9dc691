"""Looks for an escape with few dodges or none: `python -m games.cyclops_island.search`.

Both searches play the rules themselves, as a player with no reaction time who sees the future.
"""

import argparse
import math
import random
from collections import Counter
from collections.abc import Iterable, Iterator
from copy import copy
from functools import cache
from itertools import pairwise, product

from . import players
from .rules.encounter import Encounter, Orders, Phase
from .rules.geometry import Point, direction_of
from .rules.ground import fits
from .rules.island import BEFORE_SUPPLIES, DOCK
from .rules.navigation import navigator
from .rules.tuning import STEP, TUNING

_TURN = 15  # Steps between two choices.
_WAYS = tuple(direction_of(math.tau * way / 8) for way in range(8))
_PATIENCE = 8.0  # Seconds with no better prospect, after which a search ends.
_BLOW_TIME = TUNING.windup_time + TUNING.impact_time + TUNING.recovery_time
_STALLS = {
    "wake": TUNING.wake_time,
    "windup": _BLOW_TIME,
    "impact": TUNING.impact_time + TUNING.recovery_time,
    "recover": TUNING.recovery_time,
}


def fork(encounter: Encounter) -> Encounter:
    """A copy to play on. It has no crew, who touch neither the hero nor the giant."""
    twin = copy(encounter)
    twin.hero, twin.giant = copy(encounter.hero), copy(encounter.giant)
    twin.crew, twin.bodies, twin.events = [], [], []
    twin.summary, twin.shockwave = copy(encounter.summary), copy(encounter.shockwave)
    for body in (twin.hero, twin.giant):
        body.route = list(body.route)
    return twin


def beam_search(starts: Iterable[Encounter], width: int, dodges: int = 0) -> Encounter:
    """The attempt that boards for longest with at most that many dodges, or the first escape."""
    beam = [fork(start) for start in starts]
    best, hope, waited = beam[0], -math.inf, 0.0
    while beam and waited < _PATIENCE:
        tried = [_after(now, orders) for now in beam for orders in _choices(now, dodges)]
        furthest = max(tried, key=lambda now: now.boarded)
        if furthest.boarded > best.boarded:
            best, waited = furthest, 0.0
        if best.phase is Phase.ESCAPED:
            break
        beam = _most_promising([now for now in tried if not now.over], width)
        waited += _TURN * STEP
        if beam and (prospect := _prospect(beam[0])) > hope:
            hope, waited = prospect, 0.0
    return best


def explore(start: Encounter, tours: int, dodges: int = 0, seed: int = 0) -> Encounter:
    """Taps at random and plays on from the best attempt in each situation.

    Time costs nothing here, so it finds what the beam drops: long lures, leaving and returning.
    """
    chance = random.Random(seed)
    best = fork(start)
    kept: dict[object, Encounter] = {None: best}
    groups: dict[object, list[object]] = {_spent(best): [None]}
    for _ in range(tours):
        rivals = chance.choices(chance.choice(list(groups.values())), k=chance.choice((1, 8, 64)))
        now = max((kept[situation] for situation in rivals), key=_earnings)
        orders = _random_tap(now, chance, dodges)
        for _ in range(chance.randint(1, 16)):
            now, orders = _after(now, orders), Orders(collect=True)
            best = max(best, now, key=lambda now: now.boarded)
            if now.over:
                break
            places = _rounded(now.hero.at, 1.5), _rounded(now.giant.at, 1.5)
            situation = (_spent(now), places, now.giant.state, now.may_sprint)
            if situation not in kept:
                groups.setdefault(_spent(now), []).append(situation)
            kept[situation] = max(kept.get(situation, now), now, key=_earnings)
        if best.phase is Phase.ESCAPED:
            break
    return best


def theft() -> Encounter:
    """The moment at which a player who has walked the path takes the supplies."""
    return fork(players.play(players.stander, Encounter(), lambda now: now.has_supplies))


def lures(spacing: int) -> Iterator[Encounter]:
    """For places all over the island, the moment at which the giant has been drawn to each.

    They grant more than a player could have: the supplies, every heart, a full bar, and the
    giant caught in a blow that has missed, with two ordinary ones to follow.
    """
    robbed = theft()
    for x, z in product(range(-12, 13, spacing), repeat=2):
        place = complex(x, z)
        if not fits(place, TUNING.hero_radius) or abs(place - DOCK) < TUNING.dock_radius:
            continue
        lure = fork(robbed)
        lure.hero.at, lure.hero.route, lure.hero.stamina = place, [], TUNING.stamina
        while lure.giant.state != "windup" and lure.clock < robbed.clock + 12:
            lure.step(Orders())
        lure.giant.strikes = 0
        yield lure


def _choices(now: Encounter, dodges: int) -> Iterator[Orders]:
    hero = now.hero
    yield Orders(destination=hero.at)
    if not hero.in_control:
        return
    if not now.boarding:
        yield Orders(destination=DOCK)
    for way in _WAYS:
        yield Orders(steering=way, sprint=True)
        if now.summary.dodges < dodges and hero.can_dodge:
            yield Orders(steering=way, sprint=True, dodge=True)


def _random_tap(now: Encounter, chance: random.Random, dodges: int) -> Orders:
    goal = DOCK if now.has_supplies else BEFORE_SUPPLIES
    reach = chance.choice((TUNING.dock_radius, 8, 20)) * math.sqrt(chance.random())
    way = direction_of(chance.uniform(0, math.tau))
    dodge = now.summary.dodges < dodges and now.giant.state == "windup" and chance.random() < 0.5
    return Orders(destination=goal + reach * way, dodge=dodge, collect=True)


def _after(before: Encounter, orders: Orders) -> Encounter:
    now = fork(before)
    now.step(orders)
    held = Orders(steering=orders.steering, sprint=orders.sprint, collect=orders.collect)
    for _ in range(_TURN - 1):
        now.step(held)
    return now


def _most_promising(attempts: list[Encounter], width: int) -> list[Encounter]:
    """The best of each situation, so that the beam holds many plans and not one plan many times."""
    situations: dict[object, Encounter] = {}
    for now in sorted(attempts, key=_prospect, reverse=True):
        giant = now.giant
        places = _rounded(now.hero.at, 0.5), _rounded(giant.at, 1)
        situations.setdefault((_spent(now), places, giant.state, round(giant.time * 4)), now)
    # A blow costs nothing until it lands, so each count of hearts and dodges keeps its share.
    counts: Counter[object] = Counter()
    ranks = {}
    for now in situations.values():
        counts[_spent(now)] += 1
        ranks[now] = counts[_spent(now)]
    return sorted(ranks, key=ranks.__getitem__)[:width]


def _earnings(now: Encounter) -> float:
    return now.boarded + now.hero.stamina / 100


def _spent(now: Encounter) -> tuple[int, int, bool]:
    return now.hero.hearts, now.summary.dodges, now.has_supplies


def _prospect(now: Encounter) -> float:
    """Roughly the seconds of boarding in hand: those done, a blow's for a heart, and the lead."""
    hero, giant = now.hero, now.giant
    way = _way_to_dock(_rounded(hero.at, 0.5), hero.radius)
    late = max(0.0, way - TUNING.dock_radius) / TUNING.run_speed
    chase = _way_to_dock(_rounded(giant.at, 0.5), giant.radius) + 0.3 * abs(hero.at - giant.at)
    stall = _STALLS[giant.state] - giant.time if giant.state in _STALLS else 0.0
    hearts = float(hero.hearts)
    if giant.state == "windup" and giant.strike:
        short = TUNING.strike_radius + hero.radius - abs(hero.at - giant.strike.target)
        hearts -= min(1.0, max(0.0, short - (TUNING.windup_time - giant.time) * 2.5) * 4)
    lead = chase / TUNING.giant_speed + stall - late
    return now.boarded + hearts * _BLOW_TIME + lead + hero.stamina / 100


def _rounded(at: Point, grain: float) -> Point:
    return complex(round(at.real / grain), round(at.imag / grain)) * grain


@cache
def _way_to_dock(start: Point, radius: float) -> float:
    route = [start, *navigator(radius).route(start, DOCK)]
    return sum(abs(after - before) for before, after in pairwise(route))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dodges", type=int, default=0, help="how many the player may use")
    parser.add_argument("--width", type=int, default=150, help="attempts in the beam")
    parser.add_argument("--tours", type=int, default=15_000, help="random taps to try")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()

    def report(name: str, best: Encounter) -> None:
        verdict = "an escape" if best.phase is Phase.ESCAPED else "no escape"
        print(f"{name}: {verdict}, {best.boarded:.1f} s of boarding", flush=True)

    report("Beam, from the theft", beam_search([theft()], given.width, given.dodges))
    report("Beam, from the lures", beam_search(lures(spacing=2), given.width, given.dodges))
    for name, start in (("theft", theft()), ("start", Encounter())):
        report(f"Tours, from the {name}", explore(start, given.tours, given.dodges, given.seed))


if __name__ == "__main__":
    main()

"""All that luck decides: who is who, and when a shock strikes or a saboteur is cued."""

from random import Random
from typing import NamedTuple

from ..numbers import Numbers


class Deal(NamedTuple):
    free: int
    saboteurs: list[int]


class Shock(NamedTuple):
    after: int
    """Ticks into the hold."""
    victim: int


def deal(seats: int, numbers: Numbers, random: Random) -> Deal:
    free = random.randrange(seats)
    eligible = [seat for seat in range(seats) if seat != free or numbers.free_may_sabotage]
    return Deal(free, sorted(random.sample(eligible, numbers.saboteurs)))


def shock(holders: list[int], caught: int, numbers: Numbers, random: Random) -> Shock | None:
    """The shock that awaits this hold, if any. It picks among the holders blindly."""
    if random.random() >= numbers.shock_chance[caught]:
        return None
    # Scattered round a cue as a person's release is, so that the moment gives nothing away.
    (first, last), (first_cue, last_cue) = numbers.shock_window, numbers.cue_window
    scatter = round(random.triangular(first - first_cue, last - last_cue, 0))
    return Shock(cue(numbers, random) + scatter, random.choice(holders))


def cue(numbers: Numbers, random: Random) -> int:
    """How many ticks into a hold with no shock a saboteur should let go."""
    return random.randint(*numbers.cue_window)

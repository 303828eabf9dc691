"""Drives a La Bomba match by hand."""

from games.la_bomba.numbers import BY_SEATS
from games.la_bomba.rules import Bomb
from playkit.table import Table


def rigged(seats, free=0, saboteurs=(1,), shock=0.0, **numbers):
    """A match with the roles asked for, found by trying seeds."""
    changed = BY_SEATS[seats]._replace(shock_chance=(shock,) * 3, **numbers)
    for seed in range(10_000):
        match = Bomb(seats, seed, changed)
        if (match.free, match.saboteurs) == (free, list(saboteurs)):
            return match
    raise AssertionError("The rules never deal these roles.")


def wait(match, ticks):
    Table(match).advance(match.tick + ticks)


def wait_for(match, *phases):
    while match.phase not in phases:
        assert match.outcome is None, f"The match ended before {phases}."
        wait(match, 1)


def start_hold(match, holders):
    """Have exactly `holders` answer the next call, and wait for it to end."""
    wait_for(match, "call")
    for seat in range(match.seats):
        match.act(seat, {"hold": seat in holders})
    wait_for(match, "hold", "failed")


def fail_three_times(match):
    for _ in range(3):
        start_hold(match, ())
    wait_for(match, "accuse")


def vote(match, ballots):
    """Open a vote with the first of `ballots` (voter to suspect), cast the rest and count."""
    (accuser, accused), *rest = ballots.items()
    match.act(accuser, {"accuse": accused})
    for voter, suspect in rest:
        match.act(voter, {"vote": suspect})
    wait_for(match, "verdict")
    return match.votes[-1]


def with_bots(match, seed=0):
    table = Table(match)
    for seat in range(match.seats):
        table.seat_bot(seat, match.bot(seed * 8 + seat))
    return table


def random_action(random, seats):
    return random.choice(
        [
            {"hold": random.random() < 0.9},
            {"hold": True},
            {"walk": [random.randint(-900, 900), random.randint(-900, 900)]},
            {"accuse": random.choice([None, *range(-1, seats + 1)])},
            {"vote": random.choice([None, *range(-1, seats + 1)])},
        ]
    )

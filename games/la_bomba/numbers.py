"""Every number that decides a match. `make-games balance la-bomba` shows what a change does."""

from typing import NamedTuple

SECOND = 30
"""Ticks in a second. All times here are in ticks."""


class Numbers(NamedTuple):
    """All that the rules leave open, for one size of table."""

    saboteurs: int
    hands: int
    """The fewest hands that defuse the bomb, before any right vote."""
    fuse: int
    shock_chance: tuple[float, ...]
    """The chance that an attempt has a shock, by how many saboteurs have been caught."""
    free_holds: bool = False
    free_may_sabotage: bool = False

    failure_cost: int = 15 * SECOND
    wrong_vote_cost: int = 20 * SECOND
    failures_per_vote: int = 3
    shock_window: tuple[int, int] = (45, 56)
    """The first and last tick of the hold at which a shock can strike."""

    briefing: int = 6 * SECOND
    call: int = 5 * SECOND
    hold: int = 2 * SECOND
    failed: int = 3 * SECOND
    accuse: int = 15 * SECOND
    vote: int = 20 * SECOND
    verdict: int = 4 * SECOND
    rundown: int = 3 * SECOND


BY_SEATS = {
    3: Numbers(saboteurs=1, hands=2, fuse=105 * SECOND, shock_chance=(0.71, 0.56), free_holds=True),
    4: Numbers(saboteurs=1, hands=2, fuse=120 * SECOND, shock_chance=(0.75, 0.5)),
    5: Numbers(
        saboteurs=2,
        hands=3,
        fuse=210 * SECOND,
        shock_chance=(0.69, 0.61, 0.3),
        free_may_sabotage=True,
    ),
}

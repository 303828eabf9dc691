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
    shock_window: tuple[int, int] = (30, 58)
    """The first and last tick of the hold at which a shock can strike."""
    cue_window: tuple[int, int] = (36, 48)
    """Where in the hold a saboteur is told to let go, when no shock is coming."""

    briefing: int = 9 * SECOND
    call: int = 5 * SECOND
    hold: int = 2 * SECOND
    failed: int = 3 * SECOND
    accuse: int = 15 * SECOND
    patience: int = 9 * SECOND
    """Once anybody waits for others to accuse or vote, the time allowed for the next decision."""
    verdict: int = 4 * SECOND
    rundown: int = 3 * SECOND


# Each fuse fits the same number of votes whether attempts fail early or late: one at three and
# four, and three at five. So the screen can say which vote is the last.
BY_SEATS = {
    3: Numbers(saboteurs=1, hands=2, fuse=105 * SECOND, shock_chance=(0.77, 0.5), free_holds=True),
    4: Numbers(saboteurs=1, hands=2, fuse=105 * SECOND, shock_chance=(0.83, 0)),
    5: Numbers(
        saboteurs=2,
        hands=3,
        fuse=240 * SECOND,
        shock_chance=(0.8, 0.82, 0),
        free_may_sabotage=True,
    ),
}

"""The shape of what one seat knows. Times are ticks of the match; seats are numbered from 0."""

from typing import Literal, TypedDict

from playkit.motion import Path

Phase = Literal[
    "briefing", "call", "hold", "failed", "accuse", "vote", "verdict", "rundown", "over"
]
Cause = Literal["shock", "deliberate"]
Doom = Literal["no_time", "no_hands", "no_votes"]
Ending = Literal["defused", "exploded"]


class Player(TypedDict):
    path: Path
    switch: list[int] | None
    """Where this player stands to hold. `None` for a free player who has no switch."""
    holds_from: int | None
    """The tick from which their hand is on the switch."""
    out: Literal["saboteur", "innocent"] | None
    """What they turned out to be, once immobilised."""
    decided: bool
    """Whether they have passed on accusing, or have voted, in this phase."""


class Attempt(TypedDict):
    result: Literal["released", "too_few", "defused"]
    holders: list[int]
    absent: list[int]
    """Who could have held and did not."""
    released_by: int | None
    held_for: int
    fuse: int
    """What the bomb showed as the attempt ended, before any penalty."""


class Accusation(TypedDict):
    by: int
    against: int


class Vote(TypedDict):
    after_attempts: int
    accusation: Accusation
    counts: list[int]
    """Ballots against each seat. Who cast them is secret until the reveal."""
    for_nobody: int
    out: int | None
    right: bool


class Ballot(TypedDict):
    by: int
    against: int | None


class Outlook(TypedDict):
    attempts: int
    """The most that still fit, with the one under way."""
    votes: int
    """How many are still to be held, with the one under way."""
    decided: bool
    """No vote can help, and only a saboteur's mistake can defuse the bomb."""


class You(TypedDict):
    """What only this seat knows."""

    seat: int
    saboteur: bool
    partners: list[int]
    pressing: bool
    cue: int | None
    """For a saboteur in a hold: the tick at which to let go, or `None` if a shock is coming."""
    shocked_in: list[int]
    """Indexes into `attempts`."""
    ballot: Ballot | None


class Reveal(TypedDict):
    ending: Ending
    saboteurs: list[int]
    causes: list[Cause | None]
    """Why the switch was let go, for each of `attempts`."""
    ballots: list[list[Ballot]]
    """For each of `votes`."""
    bots_in_attempts: list[list[int]]
    bots_in_votes: list[list[int]]
    """The seats that a bot played, in each of `attempts` and of `votes`."""


class SeatView(TypedDict):
    phase: Phase
    phase_ticks: list[int]
    """When the phase began, and when it ends if nothing cuts it short."""
    fuse: list[int]
    """The bomb's time left at those two ticks: equal while frozen, far apart while it races."""
    hands: int
    failures_to_vote: int
    """0 from the failure that brings a vote until that vote is over."""
    outlook: Outlook
    saboteurs_left: int
    free: int
    suspects: list[int]
    """Who may be accused or voted for."""
    players: list[Player]
    attempts: list[Attempt]
    accusation: Accusation | None
    votes: list[Vote]
    doom: Doom | None
    """Why the bomb ran down early: no time for an attempt, too few hands, or no vote left."""
    you: You
    reveal: Reveal | None

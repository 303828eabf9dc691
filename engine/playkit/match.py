"""What a multiplayer game implements so that others can run its rules.

Practice mode, the balance runner and the room server all drive a `Match` and know nothing else
about the game. A match does no I/O and reads no clock: its seed and its actions reproduce it,
which is how it outlives its server. `playkit.testing.check_replay` tests that.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Generic, NamedTuple, TypeVar

__all__ = ["NEVER", "BadActionError", "Bot", "Match", "Outcome", "Plan"]

View = TypeVar("View")

NEVER = 1 << 60
"""A tick that no match reaches."""


class BadActionError(ValueError):
    """An action that is malformed, as opposed to one that merely came at the wrong moment."""


class Outcome(NamedTuple):
    """How a match ended: the seats that won, and the game's own word for the ending."""

    winners: tuple[int, ...]
    """The numbers of the seats that won. Empty if nobody did."""
    ending: str
    """Why it ended, in a word of the game's own, such as "timeout"."""


class Plan(NamedTuple):
    """What a bot will do unless it is asked again first."""

    actions: Sequence[tuple[int, object]] = ()
    """Pairs of a tick and the action to take then."""

    look_again: int = NEVER
    """When to ask for a new plan. A change of `Match.cue` asks sooner."""


class Bot(ABC, Generic[View]):
    """Plays one seat from that seat's view alone. It may be handed the seat at any moment."""

    @abstractmethod
    def plan(self, view: View, tick: int) -> Plan:
        """Decide what to do from `tick` on. The new plan replaces what is left of the last."""


class Match(ABC, Generic[View]):
    """The rules of one match, for seats numbered from 0."""

    seat_counts: ClassVar[tuple[int, ...]]
    """The table sizes that the game can be played at."""

    ticks_per_second: ClassVar[int] = 30
    """How many times a second `tick` goes up. The rules count all time in ticks."""

    def __init__(self, seats: int, seed: int) -> None:
        if seats not in self.seat_counts:
            sizes = ", ".join(map(str, self.seat_counts))
            raise ValueError(f"{type(self).__name__} cannot seat {seats}. Choose one of: {sizes}.")
        self.seats = seats
        """How many seats this match has. One that is not in `seat_counts` raises `ValueError`."""
        self.tick = 0
        """Steps taken so far. Whoever runs the match counts it up; the rules only read it."""
        self.cue = 0
        """Count it up to make every bot look at its view and plan afresh."""
        self.outcome: Outcome | None = None
        """Set it to end the match. No `act` or `step` follows."""

    @abstractmethod
    def act(self, seat: int, action: object) -> None:
        """Take one seat's action, which is any JSON that a stranger cared to send.

        Raise `BadActionError`, having changed nothing, if it is malformed. Ignore it if it is not
        allowed just now: over a network, honest actions arrive late.
        """

    @abstractmethod
    def step(self) -> None:
        """Do what happens at `self.tick`, which has just gone up."""

    def next_event(self) -> int:
        """The first tick at which `step` would change anything if nobody acted.

        The steps before it may be skipped. The default skips none.
        """
        return self.tick + 1

    @abstractmethod
    def view(self, seat: int) -> View:
        """All that `seat` may know, as a JSON object. Build it from allowed fields.

        A view is sent only when it differs from the last, so describe a movement or a countdown
        by its start and end ticks. Views may share parts, but never change a part once given out.
        """

    @classmethod
    @abstractmethod
    def bot(cls, seed: int) -> Bot[View]:
        """Return a new bot for an empty or abandoned seat. It takes all its chance from `seed`."""

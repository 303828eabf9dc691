"""One player's place in a match, the same to a game's screens in practice and online."""

from abc import ABC, abstractmethod
from typing import Generic, NamedTuple

from .clock import STEPS_PER_SECOND
from .match import Match, View
from .table import Table


class Occupant(NamedTuple):
    """Who sits in a seat. The name is empty if no person ever did; the game then supplies one."""

    name: str
    is_bot: bool


class Seat(ABC, Generic[View]):
    """What the screens of a match read and act through."""

    number: int
    occupants: list[Occupant]
    view: View
    """The newest view. It is replaced, never changed."""

    tick: float
    """The match's clock, as of the views now arriving. It never goes back."""

    lag: float = 0.0
    """Ticks of round trip: an action taken now reaches the rules at `tick + lag`."""

    unconfirmed: int = 0
    """How many actions `view` does not reflect yet."""

    @abstractmethod
    def act(self, action: object) -> None:
        """Send an action to the rules."""

    @abstractmethod
    def update(self) -> None:
        """Call once from the game's `update`. A practice match is paused by not calling it."""


class PracticeSeat(Seat[View]):
    """A seat at a match that runs right here, with a bot in every other seat."""

    def __init__(self, match: Match[View], seed: int, number: int = 0) -> None:
        self._table = Table(match)
        self._updates = 0
        for seat in range(match.seats):
            if seat != number:
                self._table.seat_bot(seat, match.bot(seed * match.seats + seat))
        self.number = number
        self.occupants = [Occupant("", seat != number) for seat in range(match.seats)]
        self.view = match.view(number)
        self.tick = 0.0

    def act(self, action: object) -> None:
        match = self._table.match
        if match.outcome is None:
            match.act(self.number, action)
            self.view = match.view(self.number)

    def update(self) -> None:
        match = self._table.match
        self._updates += 1
        self.tick = self._updates * match.ticks_per_second / STEPS_PER_SECOND
        if self._table.advance(int(self.tick)):
            self.view = match.view(self.number)

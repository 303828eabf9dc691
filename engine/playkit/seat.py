"""One player's place in a match, the same to a game's screens in practice and online."""

import json
from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from typing import Generic, NamedTuple

from .clock import STEPS_PER_SECOND
from .errors import GameError
from .match import Match, View
from .table import Table

__all__ = ["Occupant", "PracticeSeat", "Seat", "seat_names"]

NAME_LENGTH = 12
MAX_ACTION_BYTES = 960
"""What is left of a message to the room server, once its other fields are in."""


class Occupant(NamedTuple):
    """Who sits in a seat, as `Seat.occupants` lists them."""

    name: str
    """Empty if the person gave none, or no person ever sat here. The game then supplies one."""
    is_bot: bool
    """Whether a bot plays the seat now, as it also does for a person who is away."""


class Seat(ABC, Generic[View]):
    """What the screens of a match read and act through: a `PracticeSeat`, or `Lobby.seat`."""

    number: int
    """Which seat this is, from 0."""
    occupants: list[Occupant]
    """Who sits in each seat, by its number."""
    view: View
    """The newest view. It is replaced, never changed."""

    tick: float
    """The match's clock, with a fraction, as of the views now arriving. It never goes back."""

    lag: float = 0.0
    """Ticks of round trip: an action taken now reaches the rules at `tick + lag`."""

    unconfirmed: int = 0
    """How many actions `view` does not reflect yet."""

    @abstractmethod
    def act(self, action: object) -> None:
        """Send an action to the rules. It does nothing once the match is over.

        Raises `GameError` unless the action is JSON data of at most 960 bytes.
        """

    @abstractmethod
    def update(self) -> None:
        """Call once from the game's `update`. A practice match is paused by not calling it."""


class PracticeSeat(Seat[View]):
    """A seat at a match that runs right here, with a bot in every other seat.

    `PracticeSeat(Duel(2, seed), seed)` takes seat 0, and seeds the bots with `seed`. Actions and
    views pass through JSON, so that what works in practice works online.
    """

    def __init__(self, match: Match[View], seed: int, number: int = 0) -> None:
        self._table = Table(match)
        self._updates = 0
        for seat in range(match.seats):
            if seat != number:
                self._table.seat_bot(seat, match.bot(seed * match.seats + seat))
        self.number = number
        self.occupants = [Occupant("", seat != number) for seat in range(match.seats)]
        self.tick = 0.0
        self._given: View | None = None
        self._given_as = "null"
        self._look()

    def act(self, action: object) -> None:
        match = self._table.match
        if match.outcome is None:
            match.act(self.number, as_received(action))
            self._look()

    def update(self) -> None:
        match = self._table.match
        self._updates += 1
        self.tick = self._updates * match.ticks_per_second / STEPS_PER_SECOND
        if self._table.advance(int(self.tick)):
            self._look()

    def _look(self) -> None:
        # The server finds news by comparing a view with the one before, which it does not copy.
        if (now := _as_json(self._given, "A view")) != self._given_as:
            before = json.loads(self._given_as)
            keys = [repr(key) for key, part in json.loads(now).items() if part != before.get(key)]
            raise GameError(
                f"The rules changed {', '.join(keys) or 'a part'} of a view that they had given "
                "out, so players online would not be told. Return a copy, such as list(self.cards)."
            )
        self._given = self._table.match.view(self.number)
        if not isinstance(self._given, dict):
            raise GameError(f"A match's view() returns a dict, not {self._given!r}.")
        self._given_as = _as_json(self._given, "A view")
        self.view = json.loads(self._given_as)


def seat_names(occupants: Sequence[Occupant], defaults: Sequence[str]) -> list[str]:
    """What to call each seat: its person's name, or else its entry in `defaults`.

    No two are alike. A default that a person has taken gets a number.
    """
    names = [occupant.name for occupant in occupants]
    for seat, name in enumerate(names):
        names[seat] = name or distinct_name(defaults[seat], names)
    return names


def is_same_name(one: str, other: str) -> bool:
    """Having no name is not a name."""
    return bool(one) and one.casefold() == other.casefold()


def distinct_name(name: str, taken: Collection[str]) -> str:
    """`name`, or "name 2" if someone has it already."""
    candidate, number = name, 1
    while any(is_same_name(candidate, other) for other in taken):
        number += 1
        candidate = f"{name[: NAME_LENGTH - len(str(number)) - 1].rstrip()} {number}"
    return candidate


def as_received(action: object) -> object:
    """An action as the rules get it from a server, where a tuple has become a list."""
    text = _as_json(action, "An action")
    if (size := len(text.encode(errors="surrogatepass"))) > MAX_ACTION_BYTES:
        raise GameError(f"An action takes at most {MAX_ACTION_BYTES} bytes as JSON, not {size}.")
    return json.loads(text)


def _as_json(value: object, what: str) -> str:
    try:
        return json.dumps(value, separators=(",", ":"), allow_nan=False, ensure_ascii=False)
    except (TypeError, ValueError) as error:
        raise GameError(f"{what} holds only JSON data: {error}.") from None

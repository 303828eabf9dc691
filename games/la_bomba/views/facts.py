"""The frozen values that the views of a match take."""

from typing import Final, NamedTuple

from playkit.seat import Occupant, seat_names

from ..art.cast import CAST, Character
from ..numbers import BY_SEATS
from ..rules.seat_view import Attempt, SeatView
from .cues import Order
from .values import Text


def without_movement(view: SeatView) -> SeatView:
    """The view with every path and hand left blank, so that it is equal until something happens."""
    return {
        **view,
        "players": [{**player, "path": [], "holds_from": None} for player in view["players"]],
    }


class Evidence(NamedTuple):
    """What everyone has seen of one player."""

    released: int
    """Times that they let go when a shock could have done it."""
    too_soon: int
    """Times that they let go before any shock could."""
    absent: int


class Facts:
    """What this player knows so far: characters, names and evidence, in one language.

    It never changes, and is replaced when something happens. So a cache can go by its identity.
    """

    def __init__(
        self,
        view: SeatView,
        occupants: list[Occupant],
        first_character: int,
        text: Text,
        language: str,
    ) -> None:
        self.view: Final = view
        self.occupants: Final = occupants
        self.text: Final = text
        self.language: Final = language
        self.you: Final = view["you"]["seat"]
        self.me: Final = view["players"][self.you]
        self.seats: Final = range(len(view["players"]))
        self.numbers: Final = BY_SEATS[len(self.seats)]
        self._first_character: Final = first_character
        self._names: Final = seat_names(occupants, [self.character(s).name for s in self.seats])

    def character(self, seat: int) -> Character:
        return CAST[(self._first_character + seat) % len(CAST)]

    def name(self, seat: int) -> str:
        if seat == self.you:
            return self.text("you")
        return self._names[seat]

    def names(self, seats: list[int]) -> str:
        return ", ".join(map(self.name, seats))

    def about(self, key: str, seat: int, **values: object) -> str:
        """A sentence about one player. Its `_you` form speaks to the player themselves."""
        if seat == self.you:
            return self.text(f"{key}_you", **values)
        return self.text(key, name=self.name(seat), **values)

    def releases(self, seat: int) -> int:
        return sum(attempt["released_by"] == seat for attempt in self.view["attempts"])

    def was_too_soon(self, attempt: Attempt) -> bool:
        return attempt["held_for"] < self.numbers.shock_window[0]

    def evidence(self, seat: int) -> Evidence:
        attempts = self.view["attempts"]
        soon = [self.was_too_soon(each) for each in attempts if each["released_by"] == seat]
        absent = sum(seat in attempt["absent"] for attempt in attempts)
        return Evidence(soon.count(False), soon.count(True), absent)

    @property
    def shock_chance(self) -> float:
        """Of the attempts from here on."""
        view, numbers = self.view, self.numbers
        caught = numbers.saboteurs - view["saboteurs_left"]
        return 0 if view["outlook"]["decided"] else numbers.shock_chance[caught]

    @property
    def shock_risk(self) -> int:
        """The chance in a hundred that shocks spoil every attempt left."""
        return round(100 * self.shock_chance ** self.view["outlook"]["attempts"])

    @property
    def free_is_innocent(self) -> bool:
        """Whether everyone knows it from the start."""
        return not self.numbers.free_may_sabotage

    @property
    def is_lost(self) -> bool:
        """Whether the innocents need a saboteur's mistake, by what this player knows."""
        view = self.view
        free_and_innocent = self.you == view["free"] and not view["you"]["saboteur"]
        too_many = view["saboteurs_left"] > view["outlook"]["votes"]
        return view["outlook"]["decided"] or (free_and_innocent and too_many)

    def is_person(self, seat: int) -> bool:
        """Whether a person has this seat, even if a bot is standing in."""
        name, is_bot = self.occupants[seat]
        return bool(name) or not is_bot

    @property
    def choices(self) -> list[int]:
        """Whom this player may accuse or vote for."""
        return [seat for seat in self.view["suspects"] if seat != self.you]

    @property
    def was_shocked(self) -> bool:
        """Whether the last attempt ended with a shock to this player. Nobody else can know."""
        return len(self.view["attempts"]) - 1 in self.view["you"]["shocked_in"]


class Moment(NamedTuple):
    """The facts, and what the clock and the player's own hand add to them in this frame."""

    facts: Facts
    practice: bool
    seconds_left: int
    """Of the phase, rounded up."""
    shows_role: bool
    shows_ballot: bool
    shows_evidence: bool
    can_skip: bool
    awaits_hand: bool
    can_hold: bool
    is_pressing: bool
    is_holding: bool
    order: Order | None
    is_button_in_the_way: bool

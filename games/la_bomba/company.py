"""Who is at the table, as this player sees them: characters, names and the evidence so far."""

from playkit import Game

from .art.cast import CAST, Character
from .numbers import BY_SEATS
from .playing import Playing


class Company:
    def __init__(self, game: Game, playing: Playing, first_character: int = 0) -> None:
        self.game = game
        self.playing = playing
        self.you = playing.seat.number
        self.seats = range(len(playing.view["players"]))
        self.numbers = BY_SEATS[len(self.seats)]
        self.risky_from = self.numbers.shock_window[0] / self.numbers.hold
        """The part of a hold after which letting go can pass for a shock."""
        self._first_character = first_character

    def character(self, seat: int) -> Character:
        return CAST[(self._first_character + seat) % len(CAST)]

    def name(self, seat: int) -> str:
        if seat == self.you:
            return self.game.text("you")
        return self.playing.seat.occupants[seat].name or self.character(seat).name

    def names(self, seats: list[int]) -> str:
        return ", ".join(map(self.name, seats))

    def about(self, key: str, seat: int, **values: object) -> str:
        """A sentence about one player. Its `_you` form speaks to the player themselves."""
        if seat == self.you:
            return self.game.text(f"{key}_you", **values)
        return self.game.text(key, name=self.name(seat), **values)

    def releases(self, seat: int) -> int:
        return sum(attempt["released_by"] == seat for attempt in self.playing.view["attempts"])

    def absences(self, seat: int) -> int:
        return sum(seat in attempt["absent"] for attempt in self.playing.view["attempts"])

    @property
    def choices(self) -> list[int]:
        """Whom this player may accuse or vote for."""
        return [seat for seat in self.playing.view["suspects"] if seat != self.you]

    @property
    def should_betray(self) -> bool:
        """The saboteur's cue, early by the time that a person takes to react."""
        playing = self.playing
        return (
            playing.view["you"]["saboteur"]
            and playing.view["phase"] == "hold"
            and playing.is_holding(self.you)
            and playing.phase_progress >= self.risky_from - 0.06
        )

    @property
    def was_shocked(self) -> bool:
        """Whether the last attempt ended with a shock to this player. Nobody else can know."""
        view = self.playing.view
        return len(view["attempts"]) - 1 in view["you"]["shocked_in"]

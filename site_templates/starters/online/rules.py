"""The rules. In practice they run in the browser; online, the server runs this same class."""

from playkit.match import NEVER, BadActionError, Match, Outcome

from .board import COLUMNS, Board, View, line_through, open_columns, wins, with_disc
from .bot import Rival


class FourInARow(Match[View]):
    seat_counts = (2,)

    def __init__(self, seats: int, seed: int) -> None:
        super().__init__(seats, seed)
        self.board: Board = [[] for _ in range(COLUMNS)]
        self.turn = seed % 2
        self.line: list[list[int]] = []

    def act(self, seat: int, action: object) -> None:
        """An action is a column. It comes over the network, so check it."""
        if type(action) is not int or action not in range(COLUMNS):
            raise BadActionError(f"An action is a column, from 0 to {COLUMNS - 1}.")
        if self.outcome or seat != self.turn or action not in open_columns(self.board):
            return
        if wins(self.board, action, seat):
            self.line = line_through(self.board, action, seat)
            self.outcome = Outcome((seat,), "line")
        self.board = with_disc(self.board, action, seat)
        if not self.outcome and not open_columns(self.board):
            self.outcome = Outcome((), "draw")
        self.turn = 1 - seat
        self.cue += 1  # tells the bots to look again

    def step(self) -> None:
        """Nothing here moves by itself. A clock or a ball would move in this method."""

    def next_event(self) -> int:
        return NEVER

    def view(self, seat: int) -> View:
        return {
            "seat": seat,
            "board": self.board,
            "turn": None if self.outcome else self.turn,
            "winner": 1 - self.turn if self.line else None,
            "line": self.line,
        }

    @classmethod
    def bot(cls, seed: int) -> Rival:
        return Rival(seed)

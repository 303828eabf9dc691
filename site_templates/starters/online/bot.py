"""The opponent in practice. Online, it plays for whoever has dropped out until they return."""

from random import Random

from playkit.match import Bot, Plan

from .board import COLUMNS, Board, View, line_through, open_columns, wins, with_disc

THINKING_TICKS = 24


class Rival(Bot[View]):
    def __init__(self, seed: int) -> None:
        self.random = Random(seed)

    def plan(self, view: View, tick: int) -> Plan:
        board, seat = view["board"], view["seat"]
        if view["turn"] != seat:
            return Plan()
        best = max(open_columns(board), key=lambda column: self.appeal(board, column, seat))
        return Plan([(tick + THINKING_TICKS, best)])

    def appeal(self, board: Board, column: int, seat: int) -> float:
        """It looks one move ahead, so a double threat beats it."""
        other = 1 - seat
        if wins(board, column, seat):
            return 100
        if wins(board, column, other):
            return 50
        if wins(with_disc(board, column, seat), column, other):
            return -50
        lines = len(line_through(board, column, seat)) + len(line_through(board, column, other))
        return lines - abs(column - COLUMNS // 2) / 2 + self.random.uniform(0, 2)

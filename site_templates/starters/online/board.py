"""A board is a list of columns. Each lists whose discs it holds, from the bottom up."""

from typing import TypedDict

COLUMNS, ROWS = 7, 6

Board = list[list[int]]


class View(TypedDict):
    """All that a player is sent. What you leave out of it, such as a hand of cards, is secret."""

    seat: int  # the player's own
    board: Board
    turn: int | None  # None once the match is over
    winner: int | None
    line: list[list[int]]  # the column and row of each winning disc


def open_columns(board: Board) -> list[int]:
    return [column for column in range(COLUMNS) if len(board[column]) < ROWS]


def with_disc(board: Board, column: int, seat: int) -> Board:
    """A new board, because one that went out in a view must never change."""
    return [[*discs, seat] if index == column else discs for index, discs in enumerate(board)]


def line_through(board: Board, column: int, seat: int) -> list[list[int]]:
    """The longest line that a disc would join, if `seat` dropped one in this column."""
    row = len(board[column])
    lines = []
    for across, up in ((1, 0), (0, 1), (1, 1), (1, -1)):
        line = [[column, row]]
        for way in (1, -1):
            x, y = column + across * way, row + up * way
            while 0 <= x < COLUMNS and 0 <= y < len(board[x]) and board[x][y] == seat:
                line.append([x, y])
                x, y = x + across * way, y + up * way
        lines.append(line)
    return max(lines, key=len)


def wins(board: Board, column: int, seat: int) -> bool:
    return len(board[column]) < ROWS and len(line_through(board, column, seat)) >= 4

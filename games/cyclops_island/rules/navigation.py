"""A* over a grid that is built for one body radius, so the giant avoids gaps the hero can use."""

from collections.abc import Iterator
from functools import cache
from heapq import heappop, heappush
from itertools import islice, pairwise

from .geometry import Point
from .ground import clear_line, fits
from .island import START

_CELL = 0.5
_SIDE = 57  # Cells across. The outer ones are all sea, so neighbours need no bounds check.
_CORNER = -(_SIDE // 2) * _CELL * (1 + 1j)
_MARGIN = 0.08  # Keeps the line between two open cells off the obstacles beside it.
_CELLS_A_SURVEY = 16

# Whole-number costs make every platform break ties alike.
_STRAIGHT, _DIAGONAL = 10, 14
_MOVES = tuple(
    (south * _SIDE + east, _DIAGONAL if east and south else _STRAIGHT)
    for south in (-1, 0, 1)
    for east in (-1, 0, 1)
    if east or south
)


def _centre(cell: int) -> Point:
    row, column = divmod(cell, _SIDE)
    return _CORNER + complex(column, row) * _CELL


def _cell_at(at: Point) -> int:
    offset = (at - _CORNER) / _CELL
    return round(offset.imag) * _SIDE + round(offset.real)


class Navigator:
    """Finds routes for bodies of one size."""

    def __init__(self, radius: float) -> None:
        self.radius = radius
        self._surveyed: dict[int, Point] = {}
        self._unsurveyed = self._reachable_cells()

    @property
    def cells(self) -> dict[int, Point]:
        """The centre of each cell that the body can reach."""
        self._surveyed.update(self._unsurveyed)
        return self._surveyed

    def survey(self) -> None:
        """Find a few more cells, so that neither the start nor the first search finds them all."""
        self._surveyed.update(islice(self._unsurveyed, _CELLS_A_SURVEY))

    def route(self, start: Point, goal: Point) -> list[Point]:
        """Waypoints to the goal, or to the nearest place to it that the body can reach."""
        if clear_line(start, goal, self.radius):
            return [goal]
        corners = self._search(self._nearest_cell(start), self._nearest_cell(goal))
        if clear_line(corners[-1], goal, self.radius):
            corners.append(goal)
        return self._straighten(start, corners)

    def _reachable_cells(self) -> Iterator[tuple[int, Point]]:
        """Flood out from the start. Sealed pockets are left out, so every search succeeds."""
        frontier = [_cell_at(START)]
        seen = set(frontier)
        while frontier:
            cell = frontier.pop()
            if fits(centre := _centre(cell), self.radius + _MARGIN):
                yield cell, centre
                fresh = {cell + 1, cell - 1, cell + _SIDE, cell - _SIDE} - seen
                seen |= fresh
                frontier += sorted(fresh)

    def _nearest_cell(self, at: Point) -> int:
        cell, cells = _cell_at(at), self.cells
        if cell in cells and abs(cells[cell] - at) < _CELL:
            return cell
        return min(cells, key=lambda cell: abs(cells[cell] - at))

    def _search(self, start: int, goal: int) -> list[Point]:
        """The corners of a shortest path through the grid."""
        cells = self.cells
        goal_row, goal_column = divmod(goal, _SIDE)
        costs = {start: 0}
        came_from = {start: start}
        frontier = [(0, 0, start)]
        while (entry := heappop(frontier))[2] != goal:
            estimate, remaining, cell = entry
            spent = costs[cell]
            if estimate - remaining > spent:
                continue  # A cheaper way to this cell has been expanded since.
            for move, price in _MOVES:
                neighbour, cost = cell + move, spent + price
                if neighbour in cells and cost < costs.get(neighbour, cost + 1):
                    costs[neighbour], came_from[neighbour] = cost, cell
                    rows = abs(neighbour // _SIDE - goal_row)
                    columns = abs(neighbour % _SIDE - goal_column)
                    shorter = rows if rows < columns else columns
                    left = (rows + columns - 2 * shorter) * _STRAIGHT + shorter * _DIAGONAL
                    heappush(frontier, (cost + left, left, neighbour))
        return self._corners(came_from, goal)

    def _corners(self, came_from: dict[int, int], cell: int) -> list[Point]:
        corners = []
        last_move = None
        while last_move != 0:
            move = came_from[cell] - cell
            if move != last_move:
                corners.append(self.cells[cell])
            cell, last_move = cell + move, move
        return corners[::-1]

    def _straighten(self, start: Point, corners: list[Point]) -> list[Point]:
        """Drop each corner that the body can cut."""
        route = [start]
        for corner, following in pairwise(corners):
            if not clear_line(route[-1], following, self.radius):
                route.append(corner)
        return [*route[1:], corners[-1]]


@cache
def navigator(radius: float) -> Navigator:
    return Navigator(radius)

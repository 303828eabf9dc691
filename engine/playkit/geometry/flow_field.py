"""The way to one goal from every tile near it, for a crowd to share.

The search spreads from the goal a step at a time. A set of tiles is one whole number with a bit
for each, so a step is a few shifts however many tiles it reaches.
"""

from collections.abc import Iterable
from math import sqrt

from ..errors import GameError
from .body import Body
from .paths import covered_by_boxes, tiles_of
from .solids import Solids
from .tile_grid import PARTLY_SOLID, SOLID
from .vector import Point, Vector

_AS_BINARY = bytes(b"01"[not bits & (SOLID | PARTLY_SOLID)] for bits in range(256))
# A tile's step is a hexadecimal digit, whose bits are left, right, up and down.
_STEPS = {
    f"{digit:x}": (0.5 - (digit & 1) + (digit >> 1 & 1), 0.5 - (digit >> 2 & 1) + (digit >> 3))
    for digit in range(1, 16)
} | {"0": None}


class FlowField:
    """Leads any number of chasers around `solids`, for the price of one search.

    Keep it: it searches again only when the goal enters another tile, or the solids change. Those
    with no way of at most `reach` tiles head straight for the goal. They must fit in a tile.
    """

    def __init__(self, solids: Solids, reach: int = 100) -> None:
        if not (isinstance(reach, int) and reach > 0):
            raise GameError(f"A FlowField's reach is a whole number of tiles, not {reach!r}.")
        self._solids = solids
        self._grid = tiles_of(solids)
        self._reach = reach
        self._searched: object = None
        self._window = (0.0, 0.0, 0, 0)
        self._steps = ""
        self._scout = Body(0, 0, 2, 2)

    def direction(self, start: Point, goal: Point) -> Vector:
        """Which way to go from `start`, at a length of 1. At the goal it is (0, 0)."""
        self._scout.center = start
        self.steer([self._scout], goal, 1)
        return self._scout.velocity

    def steer(self, bodies: Iterable[Body], goal: Point, speed: float) -> None:
        """Set each body's velocity to `speed` along its way. Much faster than `direction`."""
        self._search(goal)
        grid, steps = self._grid, self._steps
        # Arithmetic is quickest between two floats.
        left, top, columns, rows = map(float, self._window)
        width, height, speed = float(grid.tile_width), float(grid.tile_height), float(speed)
        goal_x, goal_y = goal[0] - left, goal[1] - top
        for body in bodies:
            x, y = body.x - left + body.width * 0.5, body.y - top + body.height * 0.5
            column, row = x // width, y // height
            inside = 0.0 <= column < columns and 0.0 <= row < rows
            if inside and (step := _STEPS[steps[int(row * columns + column)]]):
                # To the middle of the next tile, which keeps it clear of corners.
                x, y = (column + step[0]) * width - x, (row + step[1]) * height - y
            else:
                x, y = goal_x - x, goal_y - y
            scale = speed / (sqrt(x * x + y * y) or 1.0)
            body.velocity_x, body.velocity_y = x * scale, y * scale

    def _search(self, goal: Point) -> None:
        grid, reach = self._grid, self._reach
        index, covered = grid.index_at(goal), covered_by_boxes(self._solids)
        if self._searched == (index, grid.changes, covered):
            return
        self._searched = (index, grid.changes, covered)
        if index is None:
            self._window = (0, 0, 0, 0)
            return
        row, column = divmod(index, grid.columns)
        left, right = max(column - reach, 0), min(column + reach + 1, grid.columns)
        top, bottom = max(row - reach, 0), min(row + reach + 1, grid.rows)
        starts = range(top * grid.columns, bottom * grid.columns, grid.columns)
        # A wall after each row keeps a shift from wrapping round to the next.
        cells = bytearray([SOLID]).join(grid.cells[at + left : at + right] for at in starts)
        cells.append(SOLID)
        columns, rows = right - left + 1, bottom - top
        for y, x in (divmod(at, grid.columns) for at in covered):
            if left <= x < right and top <= y < bottom:
                cells[(y - top) * columns + x - left] = SOLID
        open_tiles = int(cells.translate(_AS_BINARY)[::-1], 2)
        start = 1 << (row - top) * columns + column - left
        ways = _ways_to(start, open_tiles, columns, reach)
        # Binary digits read as hexadecimal ones leave room for the four sets side by side.
        digits = sum(int(f"{tiles:b}", 16) << bit for bit, tiles in enumerate(ways))
        self._steps = f"{digits:x}"[::-1].ljust(len(cells), "0")
        corner = grid.box_of(top * grid.columns + left)
        self._window = (corner.x, corner.y, columns, rows)


def _ways_to(goal: int, open_tiles: int, columns: int, reach: int) -> tuple[int, int, int, int]:
    """The tiles whose next step is left, right, up and down. One in two of these goes slantwise."""
    # Neighbours are a step apart, so distances modulo 3 tell which of two is the nearer.
    rings = [goal, 0, 0]
    front, unseen = goal, open_tiles & ~goal
    for distance in range(1, reach + 1):
        front = (front << 1 | front >> 1 | front << columns | front >> columns) & unseen
        if not front:
            break
        unseen ^= front
        rings[distance % 3] |= front
    left = right = up = down = 0
    for nearer, further in zip(rings, rings[1:] + rings[:1], strict=True):
        left |= nearer << 1 & further
        right |= nearer >> 1 & further
        up |= nearer << columns & further
        down |= nearer >> columns & further
    # Whoever stands in the free part of a closed tile steps out to a neighbour that has a way.
    reached, closed = rings[0] | rings[1] | rings[2], ~(open_tiles | goal)
    left |= closed & reached << 1
    right |= closed & reached >> 1
    closed &= ~(left | right)
    up |= closed & reached << columns
    down |= closed & reached >> columns
    right &= ~left
    down &= ~up
    # It goes up or down as well only if the tile beside it does, so no corner is cut.
    level = left | right
    up &= ~level | left & up << 1 | right & up >> 1
    down &= ~level | left & down << 1 | right & down >> 1
    return left, right, up, down

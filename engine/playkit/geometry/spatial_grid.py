"""Finds which of many boxes are near one another, without trying every pair."""

from collections.abc import Callable, Iterable
from math import floor, inf
from typing import Any, Generic, TypeVar

from ..errors import GameError
from .overlap import circle_overlaps_box
from .rect import Box, Rect
from .vector import Point

Thing = TypeVar("Thing")
_Entry = tuple[int, float, float, float, float]
"""A thing's place in the list, and its left, top, right and bottom."""
_FILED_AT = 8
"""Filing things in cells costs about as much as trying them all for this many questions."""


class SpatialGrid(Generic[Thing]):
    """Where `things` are at this moment. Make it anew after they move: that is cheap.

    Each is a box, unless `box` is a function that gives its box. `cell_size` is best at about
    twice a thing's size. Answers come in the order of `things`.
    """

    def __init__(
        self,
        things: Iterable[Thing],
        cell_size: float = 32,
        box: Callable[[Thing], Box] | None = None,
    ) -> None:
        if not cell_size > 0:
            raise GameError(f"A SpatialGrid's cell_size must be above zero, not {cell_size!r}.")
        self._things = list(things)
        self._size = cell_size
        boxes: Iterable[Any] = map(box, self._things) if box else self._things
        self._entries: list[_Entry] = [
            (place, its.x, its.y, its.x + its.width, its.y + its.height)
            if isinstance(its, Rect)
            else _entry(place, its)
            for place, its in enumerate(boxes)
        ]
        self._loose = self._entries
        """Those that are in no cell: at first all, and later the large ones."""
        self._cells: dict[tuple[int, int], list[_Entry]] = {}
        self._questions = 0

    def overlapping(self, box: Box) -> list[Thing]:
        """The things that overlap `box`. If it is one of them, it is among them."""
        x, y, width, height = box
        return [self._things[entry[0]] for entry in self._in(x, y, x + width, y + height)]

    def near(self, point: Point, radius: float) -> list[Thing]:
        """The things of which some part is nearer than `radius` to `point`."""
        x, y = point
        around = self._in(x - radius, y - radius, x + radius, y + radius)
        return [
            self._things[place]
            for place, left, top, right, bottom in around
            if circle_overlaps_box(point, radius, (left, top, right - left, bottom - top))
        ]

    def nearest(self, point: Point) -> Thing | None:
        """The thing whose middle is the nearest to `point`, or `None` if there are no things."""
        # Twice the middle is the sum of two sides.
        x, y = point[0] * 2.0, point[1] * 2.0
        found, least = None, inf
        for place, left, top, right, bottom in self._entries:
            across = left + right - x
            if (distance := across * across) < least:
                down = top + bottom - y
                if (distance := distance + down * down) < least:
                    found, least = self._things[place], distance
        return found

    def pairs(self) -> list[tuple[Thing, Thing]]:
        """Each two things that overlap, once."""
        self._file()
        found = {(big[0], other[0]) for big in self._loose for other in self._in(*big[1:])}
        places = list({(min(pair), max(pair)) for pair in found if pair[0] != pair[1]})
        get = self._cells.get
        for (column, row), own in self._cells.items():
            # The other four neighbours come to this cell in their turn.
            others = [*own, *get((column + 1, row), ()), *get((column - 1, row + 1), ())]
            others += (*get((column, row + 1), ()), *get((column + 1, row + 1), ()))
            for after, (place, left, top, right, bottom) in enumerate(own, 1):
                for other, x1, y1, x2, y2 in others[after:]:
                    if x1 < right and left < x2 and y1 < bottom and top < y2:
                        places.append((place, other) if place < other else (other, place))
        return [(self._things[one], self._things[other]) for one, other in sorted(places)]

    def _file(self) -> None:
        """A thing is filed once, by its top left corner, so it reaches one cell further at most."""
        size, file, large = self._size, self._cells.setdefault, []
        for entry in self._loose:
            _, left, top, right, bottom = entry
            if right > left + size or bottom > top + size:
                large.append(entry)
            else:
                file((floor(left / size), floor(top / size)), []).append(entry)
        self._loose = large

    def _in(self, left: float, top: float, right: float, bottom: float) -> list[_Entry]:
        self._questions += 1
        if self._questions == _FILED_AT:
            self._file()
        size, cells, near = self._size, self._cells, self._loose
        if cells:
            columns = range(floor(left / size) - 1, floor(right / size) + 1)
            rows = range(floor(top / size) - 1, floor(bottom / size) + 1)
            if len(columns) * len(rows) > len(cells):
                near = near + [entry for cell in cells.values() for entry in cell]
            else:
                near = near + [e for x in columns for y in rows for e in cells.get((x, y), ())]
        return sorted(
            [e for e in near if e[1] < right and left < e[3] and e[2] < bottom and top < e[4]]
        )


def _entry(place: int, box: Any) -> _Entry:
    try:
        x, y, width, height = box
    except (TypeError, ValueError):
        raise GameError(
            f"{box!r} is not a box, (x, y, width, height). Say where a thing's box is, as in "
            "SpatialGrid(enemies, box=lambda enemy: enemy.body)."
        ) from None
    return place, x, y, x + width, y + height

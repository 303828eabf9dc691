"""The rules, in plain Python. A plot is a row and a column, counted from 1."""

from itertools import product
from random import Random

Plot = tuple[int, int]

SIDE = 4
PLOTS = list(product(range(1, SIDE + 1), range(1, SIDE + 1)))


def cross(plot: Plot) -> set[Plot]:
    """A plot and those beside it."""
    return {other for other in PLOTS if abs(other[0] - plot[0]) + abs(other[1] - plot[1]) <= 1}


class Garden:
    """One puzzle. A level is the same for every player, and always has a solution."""

    def __init__(self, level: int) -> None:
        self.level = level
        self.closed: set[Plot] = set()
        self.solution: set[Plot] = set()
        # A second tap undoes the first, so the taps that spoil the garden also mend it.
        random = Random(level)
        while len(self.solution) < min(level, 7) or self.solved:
            self.flip(random.choice(PLOTS))
        self.taps = 0

    @property
    def solved(self) -> bool:
        return not self.closed

    def tap(self, plot: Plot) -> None:
        self.taps += 1
        self.flip(plot)

    def flip(self, plot: Plot) -> None:
        self.closed ^= cross(plot)
        self.solution ^= {plot}

"""Finds the keys to press by searching the real physics. The QA scenes and the tests use it."""

from collections.abc import Callable, Iterator
from functools import cache
from heapq import heappop, heappush
from itertools import count

from playkit.testing import Player

from . import level, physics
from .level import Box
from .main import Reintegro
from .physics import Body

Move = tuple[int, bool]
"""A direction, and whether jump is held."""

MOVES = [(direction, jump) for jump in (False, True) for direction in (1, -1, 0)]
STEPS_PER_MOVE = 6
"""Keys change ten times a second at most, so that a person could play what is found."""


def search(start: Body, target: Box, arrived: Callable[[Body], bool]) -> list[Move] | None:
    """Moves that lead to a body which has `arrived`, trying those nearest `target` first."""
    order = count()
    frontier: list[tuple[float, int, Body, list[Move]]] = [(0, next(order), start, [])]
    seen = {_likeness(start)}
    while frontier:
        *_, body, moves = heappop(frontier)
        if arrived(body):
            return moves
        for move, after in _successors(body):
            if (likeness := _likeness(after)) not in seen:
                seen.add(likeness)
                cost = abs(after.x - target.x) + len(moves) * 8
                heappush(frontier, (cost, next(order), after, [*moves, move]))
    return None


@cache
def winning_moves() -> tuple[Move, ...]:
    """From the start through each garment in turn to the depot."""
    body, moves = Body(), []
    for box in [*(garment.box for garment in level.GARMENTS), level.DEPOT]:
        leg = search(body, box, touching(box))
        if leg is None:
            raise AssertionError(f"No way leads from {body} to {box}.")
        for move in leg:
            body = _after(body, move)
        moves += leg
    return tuple(moves)


def touching(box: Box) -> Callable[[Body], bool]:
    return lambda body: body.box.overlaps(box)


def play(player: Player[Reintegro], until: Callable[[], object] = lambda: False) -> None:
    """Plays the winning run from the start, with the keyboard, and lets go when `until` holds."""
    for move in winning_moves():
        _press(player, move)
        player.step(STEPS_PER_MOVE)
        if until():
            break
    _press(player, (0, False))


def keys_for(move: Move) -> dict[str, bool]:
    direction, jump = move
    return {"ArrowLeft": direction < 0, "ArrowRight": direction > 0, "Space": jump}


def _press(player: Player[Reintegro], move: Move) -> None:
    for key, down in keys_for(move).items():
        player.key(key, down)


def _successors(body: Body) -> Iterator[tuple[Move, Body]]:
    for direction, jump in MOVES:
        if body.footing or not jump:
            yield (direction, jump), _after(body, (direction, jump))


def _after(body: Body, move: Move) -> Body:
    for _ in range(STEPS_PER_MOVE):
        body = physics.advance(body, *move)
    return body


def _likeness(body: Body) -> tuple[float, ...]:
    """Bodies this alike count as one, which keeps the search small."""
    speeds = round(body.speed_x / 125), body.speed_y // 200
    return body.x // 12, body.y // 12, *speeds, body.footing > 0

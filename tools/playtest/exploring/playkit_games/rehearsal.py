"""Plays in CPython, where a try takes milliseconds and a traceback has the author's lines."""

from collections.abc import Callable, Iterable
from typing import Any

from playkit import Game
from playkit.testing import Player

from ...qa.not_a_number import refuse_nan
from ...qa.time_limit import time_limit
from ..faults import GAME_ERRORS, PATIENCE_SECONDS, Fault, fault_of
from ..plays import STEP, Action, Start

_STEPS_AT_ONCE = 30


def started(game: type[Game], start: Start) -> Player[Any] | Fault:
    try:
        with time_limit(PATIENCE_SECONDS):
            return start.player(game)
    except GAME_ERRORS as error:
        return fault_of(error)


def rehearse(
    player: Player[Any], script: Callable[[], object], seconds: float = PATIENCE_SECONDS
) -> Fault | None:
    """Runs a script that works `player`, and then draws. `seconds` is for the drawing."""
    try:
        script()
        with time_limit(seconds):
            refuse_nan(player)
    except GAME_ERRORS as error:
        return fault_of(error)
    return None


def perform(
    actions: Iterable[Action], player: Player[Any], seconds: float = PATIENCE_SECONDS
) -> None:
    """`seconds` is for each event, and for each half second of play."""
    for action in actions:
        if action[0] != STEP:
            with time_limit(seconds):
                player.send(*action)
            continue
        for left in range(action[1], 0, -_STEPS_AT_ONCE):
            with time_limit(seconds):
                player.step(min(left, _STEPS_AT_ONCE))

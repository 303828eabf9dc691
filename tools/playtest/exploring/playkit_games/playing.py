"""Makes each play in the browser and in CPython beside it."""

from collections.abc import Iterable
from contextlib import nullcontext
from functools import partial
from typing import Any

from playkit.testing import Player

from ...qa.built_game import BuiltGame
from ..faults import Fault
from ..moves import Move
from ..page import FaultError, Page
from ..plays import Play, Start
from ..scene_source import Repeated
from .reach import Reach
from .rehearsal import perform, rehearse, started
from .repeating import Repeater

_ACTIONS_TO_A_DRAWING = 12


class PlaykitPlays:
    def __init__(self, game: BuiltGame, page: Page) -> None:
        bound = {key for keys in game.game_class.actions.bindings.values() for key in keys}
        self.keys = sorted(key for key in bound if not key.startswith(("Pad", "Stick", "Aim")))
        self._game = game
        self._page = page
        self._reach = Reach(game.game_class)

    @property
    def save(self) -> str | None:
        """For the next reload."""
        return self._page.save

    def play(self, start: Start, moves: Iterable[Move]) -> None:
        """Raises `FaultError`."""
        with nullcontext() if start.opening else self._reach.watching(unaided=True):
            player = started(self._game.game_class, start)
        if isinstance(player, Fault):
            self._page.save = None
            raise FaultError(player)
        try:
            self._page.begin(player.recording(), start.screen, player.save)
            for move in moves:
                self._page.make(move)
        except FaultError as error:
            if error.fault.kind != "hang":
                self._follow(start, player)
            raise
        # A pixel font's words reach the browser as pictures, so only CPython can read "nan" there.
        fault, done = self._follow(start, player)
        if fault and fault.kind == "nan":
            del self._page.actions[done:]
            raise FaultError(fault)

    def _follow(self, start: Start, player: Player[Any]) -> tuple[Fault | None, int]:
        """Plays in CPython what the browser did, up to any fault. Also counts the actions done."""
        actions = self._page.actions
        with self._reach.watching(unaided=not start.opening):
            for first in range(0, len(actions), _ACTIONS_TO_A_DRAWING):
                end = first + _ACTIONS_TO_A_DRAWING
                if fault := rehearse(player, partial(perform, actions[first:end], player)):
                    return fault, end
        return None, len(actions)

    def as_scene(self, fault: Fault, play: Play, name: str) -> Repeated | None:
        return Repeater(self._game, self._page, fault).as_scene(play, name)

    def without_a_scene(self, start: Start) -> str:
        return (
            "It may need every frame to be drawn, as when draw() or a script keeps state. "
            "Explore again with the same seed to see it."
        )

    def reach(self) -> list[str]:
        return [self._reach.summary(), *filter(None, [self._reach.missed()])]

"""Begins and finishes each play, in the browser and in CPython beside it."""

from contextlib import nullcontext
from functools import partial
from typing import Any

from playkit.testing import Player

from ...qa.built_game import BuiltGame
from ..faults import Fault
from ..page import FaultError, Page
from ..plays import Play, Start
from ..scene_source import Repeated
from .reach import Reach
from .rehearsal import perform, rehearse, started
from .repeating import Repeater

_ACTIONS_TO_A_DRAWING = 12


class PlaykitPlays:
    """`begin` and `finish` raise `FaultError`."""

    _player: Player[Any]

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

    def begin(self, start: Start) -> None:
        with nullcontext() if start.opening else self._reach.watching(unaided=True):
            player = started(self._game.game_class, start)
        if isinstance(player, Fault):
            self._page.save = None
            raise FaultError(player)
        self._player = player
        self._page.begin(player.recording(), start.screen, player.save)

    def finish(self, start: Start) -> None:
        """Plays again in CPython. It alone can read "nan" in a pixel font, which is pictures."""
        actions, player = self._page.actions, self._player
        with self._reach.watching(unaided=not start.opening):
            for first in range(0, len(actions), _ACTIONS_TO_A_DRAWING):
                end = first + _ACTIONS_TO_A_DRAWING
                if fault := rehearse(player, partial(perform, actions[first:end], player)):
                    break
            else:
                return
        if fault.kind == "nan":
            del actions[end:]
            raise FaultError(fault)

    def as_scene(self, fault: Fault, play: Play, name: str) -> Repeated | None:
        return Repeater(self._game, self._page, fault).as_scene(play, name)

    def without_a_scene(self, start: Start) -> str:
        return (
            "It may need every frame to be drawn, as when draw() or a script keeps state. "
            "Explore again with the same seed to see it."
        )

    def reach(self) -> list[str]:
        return [self._reach.summary(), *filter(None, [self._reach.missed()])]

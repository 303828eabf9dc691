"""Makes a fault happen again as `qa` would: in CPython first, and then in the browser."""

from collections.abc import Iterator
from contextlib import suppress
from operator import length_hint
from typing import Any

from playkit.testing import Player

from ...qa.built_game import BuiltGame
from ...qa.time_limit import time_limit
from ..faults import GAME_ERRORS, PATIENCE_SECONDS, Fault
from ..page import FaultError, Page
from ..plays import Action, Play, Start
from ..scene_source import Repeated, scene_source
from ..shrinking import shrink
from .lines import idiomatic_lines, plain_lines
from .rehearsal import perform, rehearse, started

HANG_SECONDS = 1.5
"""A move that takes longer in CPython is the hang that the browser met."""


class Repeater:
    def __init__(self, game: BuiltGame, page: Page, fault: Fault) -> None:
        self._game = game
        self._page = page
        self._fault = fault
        self._patience = HANG_SECONDS if fault.kind == "hang" else PATIENCE_SECONDS

    def as_scene(self, play: Play, name: str) -> Repeated | None:
        """A short scene that has been seen to fail in the same way, if there is one."""
        # A try that stops the game in the browser costs a new page.
        for test in (self._in_cpython, self._in_browser):
            if failing := test(play):
                short = shrink(failing, test)
                for lines in self._wordings(short):
                    if fault := self._run_lines(short.start, lines):
                        return Repeated(fault, scene_source(short.start, name, lines))
        return None

    def _wordings(self, play: Play) -> Iterator[list[str]]:
        with suppress(*GAME_ERRORS):
            with time_limit(PATIENCE_SECONDS):
                player = play.start.player(self._game.game_class)
                lines = idiomatic_lines(play, player, by_words=len(self._game.languages) == 1)
            yield lines
        yield plain_lines(play)

    def _in_cpython(self, play: Play) -> Play | None:
        to_do = iter(play.actions)
        player = started(self._game.game_class, play.start)
        fault = player if isinstance(player, Fault) else self._perform(to_do, player)
        done = len(play.actions) - length_hint(to_do)
        return Play(play.start, play.actions[:done]) if self._same(fault) else None

    def _in_browser(self, play: Play) -> Play | None:
        player = started(self._game.game_class, play.start)
        if isinstance(player, Fault) or self._perform(iter(play.actions), player):
            return None
        return play if self._replay(player, play.start) else None

    def _perform(self, actions: Iterator[Action], player: Player[Any]) -> Fault | None:
        return rehearse(player, lambda: perform(actions, player, self._patience), self._patience)

    def _run_lines(self, start: Start, lines: list[str]) -> Fault | None:
        if isinstance(player := started(self._game.game_class, start), Fault):
            return self._same(player)

        def script() -> None:
            for line in lines:
                with time_limit(self._patience * 3):
                    exec(line, {"player": player})

        fault = rehearse(player, script, self._patience)
        return self._same(fault) if fault else self._replay(player, start)

    def _replay(self, player: Player[Any], start: Start) -> Fault | None:
        try:
            self._page.begin(player.recording(), start.screen, player.save)
        except FaultError as error:
            # `qa` looks for NaN in CPython alone.
            return None if error.fault.kind == "nan" else self._same(error.fault)
        return None

    def _same(self, fault: Fault | None) -> Fault | None:
        return fault if fault and fault.identity == self._fault.identity else None

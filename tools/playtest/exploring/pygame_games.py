"""Plays of a pygame game. It runs only in the browser, so every try is made there."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from playkit.clock import STEPS_PER_SECOND
from playkit.runtime.runner import Launch
from playkit.scenes import scene

from ..qa.built_game import BuiltGame
from ..qa.time_limit import time_limit
from .faults import GAME_ERRORS, PATIENCE_SECONDS, Fault, fault_of
from .moves import Move
from .page import FaultError, Page
from .plays import STEP, Action, Play, Start
from .scene_source import Repeated, call, scene_source
from .shrinking import shrink

_KEYS_OF_ANY_MENU = ("Space", "Enter")
_LONGEST_SAVE_SHOWN = 600


class PygamePlays:
    def __init__(self, game: BuiltGame, page: Page) -> None:
        self.keys = sorted({*game.named_keys, *_KEYS_OF_ANY_MENU}) if game.named_keys else []
        self.save: str | None = None
        """For the next reload."""
        self._game = game
        self._page = page
        self._exits = 0

    def play(self, start: Start, moves: Iterable[Move]) -> None:
        """Raises `FaultError`. A replay has no save, so a reload has to be a real one."""
        if start.is_reload:
            # One that stops the game from starting must not end every later play.
            self.save = None
            self._page.reload(start.screen, start.save)
        else:
            self._replay(start, [])
        for move in moves:
            self._page.make(move)
        self._exits += self._page.has_ended
        if start.is_reload:
            # A pause has the game's files saved at once.
            for gesture in ("pause", "resume"):
                self._page.make(Move({"do": gesture}, 0))
            self.save = self._page.save

    def as_scene(self, fault: Fault, play: Play, name: str) -> Repeated | None:
        def repeats(start: Start, lines: list[str]) -> bool:
            try:
                self._replay(start, lines)
            except FaultError as error:
                return error.fault.identity == fault.identity
            return False

        def test(play: Play) -> Play | None:
            return play if repeats(play.start, [*map(_plain, play.actions)]) else None

        if not test(play := Play(replace(play.start, save=None), play.actions)):
            return None
        short = shrink(play, test)
        lines = [_idiomatic(action) or _plain(action) for action in short.actions]
        if not repeats(short.start, lines):
            lines = [*map(_plain, short.actions)]
        return Repeated(fault, scene_source(short.start, name, lines))

    def without_a_scene(self, start: Start) -> str:
        if not start.is_reload:
            return "It may need an answer to a dialog, or the time of day."
        if not start.save:
            return "It came after a reload, where chance has no seed."
        return f"It came after a reload, with this save: {start.save[:_LONGEST_SAVE_SHOWN]}"

    def reach(self) -> list[str]:
        exits = f" The game exited in {self._exits:,} of the plays." if self._exits else ""
        return [f"It saw {len(self._page.frames_seen):,} different frames.{exits}"]

    def _replay(self, start: Start, lines: Sequence[str]) -> None:
        def script(player: Any) -> None:
            if start.opening:
                start.opening.scene(player)
            exec("\n".join(lines), {"player": player})

        assert self._game.recorder
        screen = start.screen
        launch = Launch(start.seed, start.language, screen.width, screen.height, screen.touch)
        try:
            with time_limit(PATIENCE_SECONDS):
                recording = self._game.recorder(scene(script), launch._asdict())
        except GAME_ERRORS as error:
            raise FaultError(fault_of(error)) from None
        self._page.begin(recording, screen, None)


def _idiomatic(action: Action) -> str | None:
    match action:
        case ("key", code, is_down, *_):
            return call("player.hold" if is_down else "player.release", code)
        case ("move", x, y):
            return call("player.move", x, y)
    return None


def _plain(action: Action) -> str:
    if action[0] == STEP:
        return call("player.wait", round(action[1] / STEPS_PER_SECOND, 3))
    return call("player.send", *action)

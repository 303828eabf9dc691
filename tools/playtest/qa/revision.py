"""The games as they were at a git revision, which stand in for baselines."""

import json
from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from typing import Any, Self

from ..pictures.baselines import Baseline
from .capture import photograph
from .game_window import GameWindow
from .playing import PlayedScene
from .results import Problem


@dataclass(frozen=True)
class EarlierGame:
    html: bytes
    webgl: bool
    shots: Mapping[str, dict[str, Any]] | None
    """Each one's `recording` and `options`, or `error`, by its stem. None if none can differ."""


@dataclass(frozen=True)
class Revision:
    name: str
    """As the user typed it."""
    games: Mapping[str, EarlierGame]
    """By slug."""
    removed: list[str] = field(default_factory=list)
    """The games and scenes that it had, and that are gone."""


@dataclass(frozen=True)
class NoPicture:
    reason: str
    is_unchanged: bool = False


class EarlierWindow:
    """Takes the revision's pictures, in a browser that starts only if one may differ."""

    def __init__(self, revision: Revision, today: GameWindow) -> None:
        self.name = revision.name
        self._game = revision.games.get(today.game.slug)
        self._today = today
        self._window: GameWindow | None = None
        self._running = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._running.close()

    def picture_of(self, played: PlayedScene, stem: str) -> Baseline | NoPicture:
        if not (game := self._game):
            return NoPicture(f"There is no such game in {self.name}.")
        unchanged = NoPicture(f"The file and the scene are as in {self.name}.", is_unchanged=True)
        if game.shots is None:
            return unchanged
        if not (shot := game.shots.get(stem)):
            return NoPicture(f"There is no such scene or language in {self.name}.")
        if "error" in shot:
            return NoPicture(f"In {self.name} this scene fails: {shot['error']}")
        scene = replace(played.scene, **shot["options"])
        recording, todays = shot["recording"], json.loads(json.dumps(played.recording))
        if (game.html, scene, recording) == (self._today.game.html, played.scene, todays):
            return unchanged
        return self._photograph(game, PlayedScene(scene, recording))

    def _photograph(self, game: EarlierGame, played: PlayedScene) -> Baseline | NoPicture:
        if not self._window:
            built = replace(self._today.game, html=game.html, webgl=game.webgl)
            self._window = self._running.enter_context(self._today.beside(built))
        problems: list[Problem] = []
        with self._window.catching(problems):
            taken = photograph(self._window.viewport, played)
            self._window.viewport.take_errors()
            return Baseline(taken.picture, taken.masks, self._today.environment())
        return NoPicture(f"In {self.name} this scene fails: {problems[0].headline}")

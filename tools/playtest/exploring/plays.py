"""One play of a game: where it starts, and all that the game then heard."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from playkit import Game
from playkit.scenes import Scene
from playkit.testing import Player

from ..browser.screens import Screen
from ..qa.built_game import BuiltGame

Action = tuple[Any, ...]
"""An event as `Player.send` takes it, or `("step", count)`."""

STEP = "step"


@dataclass(frozen=True)
class Opening:
    """A scene of the author's that a play carries on from."""

    scene: Scene
    name: str
    """How `scenes.py` would refer to it."""


@dataclass(frozen=True)
class Start:
    screen: Screen
    language: str
    seed: int
    save: str | None = None
    opening: Opening | None = None
    is_reload: bool = False

    @property
    def options(self) -> dict[str, Any]:
        """For `@scene` and for `Player`."""
        offered = {"capabilities": self.opening.scene.capabilities} if self.opening else {}
        return {"seed": self.seed, "save": self.save, **offered}

    def player(self, game: type[Game]) -> Player[Any]:
        size, touch = (self.screen.width, self.screen.height), self.screen.touch
        player = Player(game, language=self.language, screen=size, touch=touch, **self.options)
        if self.opening:
            self.opening.scene(player)
        return player


@dataclass(frozen=True)
class Play:
    start: Start
    actions: tuple[Action, ...]


def openings_of(game: BuiltGame) -> list[Opening]:
    """The scenes that a pasted scene could call."""
    names: dict[int, str] = {}
    for name, value in game.scenes_file.values.items():
        if isinstance(value, list | tuple):
            names = {id(one): f"{name}[{at}]" for at, one in enumerate(value)} | names
        else:
            names[id(value)] = name
    return [Opening(one, names[id(one)]) for one in game.scenes_file.scenes if id(one) in names]


def with_steps_joined(actions: Iterable[Action]) -> tuple[Action, ...]:
    joined: list[Action] = []
    for action in actions:
        if action[0] == STEP and joined and joined[-1][0] == STEP:
            joined[-1] = (STEP, joined[-1][1] + action[1])
        elif action != (STEP, 0):
            joined.append(action)
    return tuple(joined)

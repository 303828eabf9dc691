"""What QA is to look at in one game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from types import ModuleType
from typing import Any, Self

from playkit import Game, GameError
from playkit.scenes import Scene, Subjects, scene
from playkit.testing import Player

from ..browser.screens import Screen, screen_called
from ..errors import UnknownSizeError
from .playing import TIMEOUT_SECONDS, PlayedScene, Recorder, play_in_cpython, write_down
from .results import Problem


@scene
def first_frame(player: Player[Any]) -> None:
    """The one scene of a game that declares none."""


def sizes_named_by(declared: Scene) -> tuple[str, ...]:
    return declared.sizes + (() if isinstance(declared.baseline, bool) else declared.baseline)


@dataclass(frozen=True)
class ScenesFile:
    """The contents of a `scenes.py`, in its order."""

    scenes: tuple[Scene, ...]
    subjects: Mapping[str, Subjects]
    values: Mapping[str, object] = field(default_factory=dict)
    """All that it names."""

    @classmethod
    def read(cls, module: ModuleType | None) -> Self:
        """Finds scenes by themselves, and in lists and tuples."""
        values = vars(module) if module else {}
        scenes: dict[str, Scene] = {}
        for value in values.values():
            for found in value if isinstance(value, list | tuple) else [value]:
                if not isinstance(found, Scene):
                    continue
                # Their pictures would share a file on a disk that ignores case.
                if scenes.setdefault(found.name.casefold(), found) is not found:
                    raise GameError(f"Two scenes are named {found.name!r}. Rename one.")
        for found in scenes.values():
            try:
                for size in sizes_named_by(found):
                    screen_called(size)
            except UnknownSizeError as error:
                raise GameError(f"In the scene {found.name}: {error}") from None
        covers = [found.name for found in scenes.values() if found.cover]
        if len(covers) > 1:
            raise GameError(f"Only one scene can be the cover, not {' and '.join(covers)}.")
        subjects = {
            name.strip("_").lower().replace("_", "-"): value
            for name, value in values.items()
            if isinstance(value, Subjects)
        }
        return cls(tuple(scenes.values()) or (first_frame,), subjects, values)

    @property
    def cover(self) -> Scene | None:
        return next((found for found in self.scenes if found.cover), None)


@dataclass(frozen=True)
class BuiltGame:
    slug: str
    game_class: type[Game]
    """`Game` itself for a game with a `recorder`."""
    html: bytes
    """The shipped file."""
    webgl: bool
    languages: tuple[str, ...]
    scenes_file: ScenesFile
    baselines: Path
    """Holds a folder for each browser and platform."""
    recorder: Recorder | None = None
    """For a game that runs only in a browser, as a pygame game does."""
    named_keys: tuple[str, ...] = ()
    """The browser's codes for the keys that such a game's source names."""

    def play(
        self, scene: Scene, screen: Screen, language: str, timeout: float = TIMEOUT_SECONDS
    ) -> PlayedScene | Problem:
        if self.recorder:
            return write_down(scene, self.recorder, screen, language, timeout)
        return play_in_cpython(scene, self.game_class, screen, language, timeout)

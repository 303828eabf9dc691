"""What the user asked to have measured."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from playtest.qa.built_game import BuiltGame

from .. import progress
from ..project.folders import GameFolder, Project
from ..qa import load_built_games
from ..revisions.checkout import Commit
from ..revisions.earlier_games import earlier_pages


class RoomLoad(NamedTuple):
    rooms: int
    seconds: int
    pace: float
    """Each player's actions a second."""


class Page(NamedTuple):
    html: bytes
    webgl: bool


@dataclass(frozen=True)
class Job:
    project: Project
    games: Sequence[GameFolder]
    output: Path
    runs: int
    room_load: RoomLoad
    against: Commit | None = None

    @property
    def built_games(self) -> list[BuiltGame]:
        """Built at the first use, since some parts need no built file."""
        return self._built[0]

    @property
    def host_kit(self) -> str:
        return self._built[1]

    @cached_property
    def pages(self) -> dict[str, Page]:
        """By name, each game's file and then the one that the earlier revision builds."""
        earlier = earlier_pages(self.against, self.games) if self.against else {}
        pages = {}
        for game in self.built_games:
            pages[game.slug] = Page(game.html, game.webgl)
            if self.against and game.slug in earlier:
                pages[f"{game.slug} in {self.against.name}"] = Page(earlier[game.slug], game.webgl)
            elif self.against:
                progress.warn(f"{self.against.name} has no {game.slug} to measure beside today's.")
        return pages

    @cached_property
    def _built(self) -> tuple[list[BuiltGame], str]:
        return load_built_games(self.project, self.games, self.output)

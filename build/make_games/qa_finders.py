"""The checks of `qa` that need no scenes: exploring, and the visitor's check."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from playtest.browser.screens import DESKTOP, PHONE
from playtest.exploring.explorer import Exploring
from playtest.qa.findings import Finder
from playtest.qa.planning import Choices
from playtest.visiting.visitor import Visiting

from .builder import Builder
from .project.folders import GameFolder, LoneScript, Project
from .site import write_site


def choose_finders(
    project: Project,
    games: Sequence[GameFolder],
    output: Path,
    choices: Choices,
    *,
    minutes: float | None,
    seed: int,
    visit: bool | None,
    is_whole_run: bool,
) -> list[Finder]:
    """A whole run has both, unless it refuses one. Any other run has those that it asks for."""
    lone = frozenset(game.slug for game in games if isinstance(game, LoneScript))

    @cache
    def site() -> Path:
        if len(lone) == len(games):
            return output
        with Builder(project, output) as builder:
            return write_site(builder).parent

    options = [*(("--explore", f"{minutes:g}") if minutes else ()), "--seed", str(seed)]
    options += (word for screen in choices.screens for word in ("--size", screen.size))
    options += (word for language in choices.languages for word in ("--language", language))
    finders: list[Finder] = []
    for browser in choices.browsers:
        if is_whole_run if visit is None else visit:
            finders.append(Visiting(site, browser, lone))
        if is_whole_run if minutes is None else minutes:
            again = (*options, *(() if browser == "chromium" else ("--browser", browser)))
            where = (browser, choices.screens or (PHONE, DESKTOP), choices.languages)
            finders.append(Exploring(minutes, seed, *where, again))
    return finders

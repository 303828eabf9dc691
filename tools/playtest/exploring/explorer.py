"""Explores one game: play after play, until its time or its moves are spent."""

import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count, islice
from random import Random

from playkit.clock import STEPS_PER_SECOND

from ..browser.screens import DESKTOP, PHONE, Screen
from ..qa.built_game import BuiltGame
from ..qa.findings import Finding
from .faults import Fault
from .moves import USUAL_KEYS, Move, Mover
from .page import FaultError, Page
from .playkit_games.playing import PlaykitPlays
from .plays import Play, Start, openings_of
from .pygame_games import PygamePlays

_SHORT_PLAYS = (40, 40, 40)
"""The moves of each play of a short exploration."""
_PLAY_LENGTHS = (30, 100, 100, 300, 300, 1000)
_NEW_PAGE_EVERY = 8
_MAY_BE_THE_MACHINES = ("hang", "browser")
"""These count only if the same moves bring them about again."""


@dataclass(frozen=True)
class Exploring:
    minutes: float | None = None
    """For each game. With None, a fixed few plays, which are the same on any machine."""
    seed: int = 0
    browser: str = "chromium"
    screens: Sequence[Screen] = (PHONE, DESKTOP)
    languages: Sequence[str] = ()
    options: tuple[str, ...] = ()
    """The command's, to repeat it."""

    def __call__(self, game: BuiltGame, host_kit: str) -> Iterator[Finding]:
        with Page(game, self.browser, host_kit, brief=self.minutes is None) as page:
            yield from Explorer(self, game, page).run()


@dataclass
class Tally:
    plays: int = 0
    from_scenes: int = 0
    reloads: int = 0
    moves: int = 0
    steps: int = 0
    stalls: int = 0
    controls: Counter[str] = field(default_factory=Counter)
    faults: Counter[tuple[str, ...]] = field(default_factory=Counter)

    def __str__(self) -> str:
        ended = f" {self.faults.total():,} ended in a fault." if self.faults else ""
        ended += f" {self.stalls:,} stalled, but not when played again." if self.stalls else ""
        return (
            f"{self.moves:,} moves and {self.steps:,} steps "
            f"({self.steps / STEPS_PER_SECOND / 60:,.1f} minutes of play); "
            f"controls worked: {len(self.controls):,}. Plays: {self.plays:,}, of which "
            f"{self.from_scenes:,} from a scene and {self.reloads:,} after a reload.{ended}"
        )


class Explorer:
    def __init__(self, settings: Exploring, game: BuiltGame, page: Page) -> None:
        self._settings = settings
        self._game = game
        self._page = page
        self._tally = Tally()
        self._plays = (PygamePlays if game.recorder else PlaykitPlays)(game, page)
        self._openings = openings_of(game)
        self._languages = [
            one for one in game.languages if one in settings.languages
        ] or game.languages
        self._seconds = 60 * (settings.minutes or float("inf"))
        self._deadline = time.monotonic() + self._seconds

    def run(self) -> Iterator[Finding]:
        began, is_short = time.monotonic(), self._settings.minutes is None
        for number in range(len(_SHORT_PLAYS)) if is_short else count():
            if time.monotonic() > self._deadline:
                break
            # Each play has its own chance, so it does not depend on how long the last one was.
            chance = Random(f"{self._settings.seed} {number}")
            start, length = self._choose_start(chance, number), chance.choice(_PLAY_LENGTHS)
            if number < len(_SHORT_PLAYS):
                length = _SHORT_PLAYS[number]
            fault = self._play(start, chance, length)
            if fault:
                self._tally.faults[fault.identity] += 1
                if self._tally.faults[fault.identity] == 1:
                    yield self._report(fault, Play(start, tuple(self._page.actions)))
        lines = [f"Seed {self._settings.seed}: {self._tally}", *self._plays.reach()]
        yield Finding(
            self._game.slug,
            "explored",
            "explore",
            "\n".join(lines[:2] if is_short else lines),
            failed=False,
            options=self._settings.options,
            browser=self._settings.browser,
            seconds=time.monotonic() - began,
        )

    def _choose_start(self, chance: Random, number: int) -> Start:
        screens = self._settings.screens
        screen, language = screens[-1 - number % len(screens)], chance.choice(self._languages)
        seed = chance.randrange(1000)
        kinds = ("fresh", "reload", "scene")
        kind = kinds[number] if number < len(kinds) else chance.choices(kinds, (1, 2, 3))[0]
        if kind == "scene" and self._openings:
            opening = chance.choice(self._openings)
            return Start(screen, language, opening.scene.seed, opening.scene.save, opening)
        if number % _NEW_PAGE_EVERY == _NEW_PAGE_EVERY - 1:
            self._page.unload()
        if kind == "fresh":
            return Start(screen, language, seed)
        return Start(screen, language, seed, self._plays.save, is_reload=True)

    def _play(self, start: Start, chance: Random, length: int) -> Fault | None:
        page, tally = self._page, self._tally
        page.actions = []
        tally.plays += 1
        tally.from_scenes += start.opening is not None
        tally.reloads += start.is_reload
        keys = self._plays.keys or USUAL_KEYS
        mover = Mover(chance, keys, self._languages, tally.controls, touch=start.screen.touch)
        made: list[Move] = []

        def new_moves() -> Iterator[Move]:
            if not tally.moves:  # A slow browser's start must not use up the time.
                self._deadline = time.monotonic() + self._seconds
            mover.controls = page.controls
            for move in islice(mover, length):
                if page.has_ended or time.monotonic() > self._deadline:
                    return
                tally.moves, tally.steps = tally.moves + 1, tally.steps + move.steps
                made.append(move)
                yield move
                mover.controls = page.controls

        fault = self._fault_in(start, new_moves())
        if fault and fault.kind in _MAY_BE_THE_MACHINES:
            fault = self._fault_in(start, made)
            tally.stalls += not fault
        if fault:
            mover.shun_last_control()
        return fault

    def _fault_in(self, start: Start, moves: Iterable[Move]) -> Fault | None:
        try:
            self._plays.play(start, moves)
        except FaultError as error:
            return error.fault
        return None

    def _report(self, fault: Fault, play: Play) -> Finding:
        """Shrinking takes none of the time for exploring."""
        began, save = time.monotonic(), self._page.save
        picture = self._page.picture()
        number = len(self._tally.faults)
        name = f"explored_{self._settings.seed}_{number}"
        repeated = self._plays.as_scene(fault, play, name)
        self._page.save, why = save, self._plays.without_a_scene(play.start)
        self._deadline += (seconds := time.monotonic() - began)
        return Finding(
            self._game.slug,
            fault.kind,
            f"explore-{number}",
            repeated.fault.text if repeated else fault.text,
            picture,
            paste=repeated.source if repeated else f"# No scene repeats this. {why}",
            options=self._settings.options,
            browser=self._settings.browser,
            size=play.start.screen.size,
            seconds=seconds,
        )

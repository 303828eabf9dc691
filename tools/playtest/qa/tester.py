"""A QA run: every chosen scene of every game, in each browser, size and language."""

import shutil
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from fnmatch import fnmatchcase
from itertools import product
from pathlib import Path

from playkit.scenes import Scene, Subjects

from ..browser.frame_rate import measure_frame_rate
from ..browser.screens import SCREENS, Screen
from ..pictures.baselines import Baseline, baseline_folder
from ..pictures.distinctness import drawings, measure_pairs, outline, paint
from .baseline_check import BaselineChecker
from .built_game import BuiltGame
from .capture import capture
from .findings import Finding
from .game_window import GameWindow
from .playing import PlayedScene, play_in_cpython, python_problem
from .results import CheckResult, Problem, Run, Timing, problems_from


@dataclass(frozen=True)
class Choices:
    browsers: Sequence[str] = ("chromium",)
    screens: Sequence[Screen] = SCREENS
    scenes: Sequence[str] = ()
    """Patterns for the names of scenes and of sets of subjects. With none, all of them."""
    languages: Sequence[str] = ()
    only_existing: bool = False
    """Leave out the pictures that have no baseline."""
    approve: bool = False
    frame_rate_seconds: float = 2

    def wants(self, name: str) -> bool:
        return not self.scenes or any(fnmatchcase(name, pattern) for pattern in self.scenes)


@dataclass(frozen=True)
class WindowPlan:
    """All that is done in one browser window."""

    game: BuiltGame
    browser: str
    screen: Screen
    shots: list[tuple[Scene, str]]
    """Each scene with a language."""
    subjects: dict[str, Subjects]

    def __len__(self) -> int:
        return len(self.shots) + len(self.subjects)


def plan_windows(games: Sequence[BuiltGame], choices: Choices) -> list[WindowPlan]:
    plans = []
    for browser, game, screen in product(choices.browsers, games, choices.screens):
        shots = [
            (scene, language)
            for scene, language in product(game.scenes_file.scenes, game.languages)
            if choices.wants(scene.name)
            and language in (choices.languages or game.languages)
            and (
                not choices.only_existing or _path(game, browser, scene, screen, language).exists()
            )
        ]
        sets = game.scenes_file.subjects if screen == choices.screens[-1] else {}
        subjects = {name: one for name, one in sets.items() if choices.wants(name)}
        plans.append(WindowPlan(game, browser, screen, shots, subjects))
    return [plan for plan in plans if len(plan)]


class Tester:
    """Leaves its pictures in `folder`, and tells `listener` of each result as it comes."""

    def __init__(
        self,
        choices: Choices,
        host_kit: str,
        folder: Path,
        listener: Callable[[CheckResult | Timing], object] = lambda _: None,
    ) -> None:
        self._choices = choices
        self._host_kit = host_kit
        self._folder = folder
        self._listener = listener
        self._checker = BaselineChecker(folder, approve=choices.approve)
        self._run = Run()

    def run(self, plans: Sequence[WindowPlan], findings: Iterable[Finding] = ()) -> Run:
        """`findings` is read after the last window has closed."""
        started = time.monotonic()
        shutil.rmtree(self._folder, ignore_errors=True)
        self._run = Run()
        for plan in plans:
            with GameWindow(plan.game, plan.browser, plan.screen, self._host_kit) as window:
                self._check_window(window, plan)
                self._run.browsers[plan.browser] = window.version
        for finding in findings:
            self._run.results.append(result := finding.as_result())
            if finding.picture:
                self._checker.keep(result, "actual", finding.picture)
            self._listener(result)
        unused = {path for one in plans for path in _unused_baselines(one.game, one.browser)}
        self._run.unused_baselines = sorted(unused)
        self._run.seconds = time.monotonic() - started
        return self._run

    def _check_window(self, window: GameWindow, plan: WindowPlan) -> None:
        browser, game, size = plan.browser, plan.game, plan.screen.size
        start = CheckResult(browser, game.slug, "start-up", "start", size)
        with self._checking(window, start, only_failure=True):
            window.viewport.embedding.step(0)
            start.problems += problems_from(window.viewport.take_errors())
        if not window.game_is_open:
            return

        playable = []
        for scene, language in plan.shots:
            result = CheckResult(browser, game.slug, scene.name, "scene", size, language)
            with self._checking(window, result):
                played = play_in_cpython(scene, game.game_class, plan.screen, language)
                if isinstance(played, Problem):
                    result.problems.append(played)
                else:
                    self._check_scene(window, played, result)
                    playable.append(played)
        for name, subjects in plan.subjects.items():
            result = CheckResult(browser, game.slug, name, "subjects")
            with self._checking(window, result):
                self._check_subjects(window, subjects, result)
        if playable and self._choices.frame_rate_seconds:
            self._time(window, next((one for one in playable if one.scene.cover), playable[0]))

    def _check_scene(self, window: GameWindow, played: PlayedScene, result: CheckResult) -> None:
        captured = capture(window.viewport, played)
        result.problems += captured.problems
        actual = Baseline(captured.picture, captured.masks, window.environment())
        path = _path(window.game, window.browser, played.scene, window.screen, result.language)
        self._checker.check(result, actual, path, played.scene.tolerance)

    def _check_subjects(self, window: GameWindow, subjects: Subjects, result: CheckResult) -> None:
        try:
            drawn = drawings(subjects)
        except Exception as error:
            result.problems.append(python_problem(error))
            return
        pictures = {name: paint(window.viewport.embedding, one) for name, one in drawn.items()}
        for number, (name, picture) in enumerate(pictures.items(), 1):
            self._checker.keep(result, name, picture, suffix=f"subject-{number}")
        faults = [
            f"{name} draws nothing solid within its size. Check the origin."
            for name, picture in pictures.items()
            if not outline(picture).any()
        ]
        result.pairs = [] if faults else measure_pairs(pictures, subjects)
        faults += [fault for pair in result.pairs for fault in pair.faults]
        result.problems += [Problem("distinctness", fault) for fault in faults]

    def _time(self, window: GameWindow, played: PlayedScene) -> None:
        browser, slug, size = window.browser, window.game.slug, window.screen.size
        result = CheckResult(browser, slug, "frame-rate", "frame-rate", size)
        with self._checking(window, result, only_failure=True):
            seconds = self._choices.frame_rate_seconds
            rate = measure_frame_rate(window.viewport, played.recording, seconds)
            result.problems += problems_from(window.viewport.take_errors())
            self._run.timings.append(timing := Timing(browser, slug, played.scene.name, size, rate))
            self._listener(timing)

    @contextmanager
    def _checking(
        self, window: GameWindow, result: CheckResult, *, only_failure: bool = False
    ) -> Iterator[None]:
        started = time.monotonic()
        with window.catching(result.problems):
            yield
        result.seconds = time.monotonic() - started
        if result.problems or not only_failure:
            self._run.results.append(result)
            self._listener(result)


def _path(game: BuiltGame, browser: str, scene: Scene, screen: Screen, language: str) -> Path:
    return baseline_folder(game.baselines, browser) / f"{scene.name}.{screen.size}.{language}.webp"


def _unused_baselines(game: BuiltGame, browser: str) -> set[Path]:
    """Those of scenes and languages that the game no longer has."""
    shots = product(game.scenes_file.scenes, SCREENS, game.languages)
    used = {_path(game, browser, *shot) for shot in shots}
    return set(baseline_folder(game.baselines, browser).glob("[!.]*.webp")) - used

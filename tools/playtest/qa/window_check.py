"""All the checks that are made in one browser window."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from playkit.scenes import Subjects

from ..browser.frame_rate import measure_frame_rate
from ..pictures.baselines import Baseline
from ..pictures.distinctness import drawings, measure_pairs, outline, paint
from .baseline_check import BaselineChecker
from .capture import capture, photograph
from .game_window import GameWindow
from .planning import Choices, WindowPlan
from .playing import PlayedScene, python_problem
from .results import CheckResult, Problem, Timing, problems_from
from .revision import EarlierWindow, NoPicture
from .turns import Turns


@dataclass(frozen=True)
class WindowCheck:
    plan: WindowPlan
    choices: Choices
    window: GameWindow
    earlier: EarlierWindow | None
    checker: BaselineChecker
    turns: Turns
    report: Callable[[CheckResult | Timing], object]

    def run(self) -> None:
        plan, window = self.plan, self.window
        browser, game, size = plan.browser, plan.game, plan.screen.size
        start = CheckResult(browser, game.slug, "start-up", "start", size)
        with self._checking(start, only_failure=True):
            window.viewport.embedding.step(0)
            start.problems += problems_from(window.viewport.take_errors())
        if not window.game_is_open:
            return

        playable = []
        for scene, language in plan.shots:
            result = CheckResult(browser, game.slug, scene.name, "scene", size, language)
            with self._checking(result):
                played = game.play(scene, plan.screen, language, self.choices.timeout)
                if isinstance(played, Problem):
                    result.problems.append(played)
                elif played.failure:
                    self._show_broken_scene(played, played.failure, result)
                else:
                    self._check_scene(played, result)
                    playable.append(played)
        for name, subjects in plan.subjects.items():
            result = CheckResult(browser, game.slug, name, "subjects")
            with self._checking(result):
                self._check_subjects(subjects, result)
        if playable and plan.is_timed:
            self._time(next((one for one in playable if one.scene.cover), playable[0]))

    def _check_scene(self, played: PlayedScene, result: CheckResult) -> None:
        scene = played.scene
        is_kept = self.plan.keeps_baseline(scene, result.language, self.choices)
        captured = capture(self.window.viewport, played, steady=is_kept or bool(self.earlier))
        result.problems += captured.problems
        self.checker.keep_actual(result, captured.picture)
        if captured.marked:
            result.marks = captured.marks
            self.checker.keep(result, "marked", captured.marked)
        actual = Baseline(captured.picture, captured.masks, self.window.environment())
        if self.earlier:
            self._check_against(self.earlier, played, actual, result)
        elif is_kept:
            path = self.plan.baseline_path(scene, result.language)
            self.checker.check(result, actual, path, scene.tolerance)
        else:
            result.outcome = "checked"

    def _check_against(
        self, earlier: EarlierWindow, played: PlayedScene, actual: Baseline, result: CheckResult
    ) -> None:
        before = earlier.picture_of(played, result.stem)
        if isinstance(before, NoPicture):
            result.outcome = "passed" if before.is_unchanged else "new"
            result.notes.append(before.reason)
        elif difference := self.checker.compare(result, before, actual, played.scene.tolerance):
            result.problems.append(difference)

    def _show_broken_scene(
        self, played: PlayedScene, failure: Problem, result: CheckResult
    ) -> None:
        result.problems.append(failure)
        # If the browser stops as well, it is for the reason that has just been given.
        with self.window.catching([]):
            taken = photograph(self.window.viewport, played, steady=False)
            self.checker.keep_actual(result, taken.picture)
            self.window.viewport.take_errors()
            seconds = played.recording["steps"] / 60
            result.notes.append(f"The picture is of the game after {seconds:.3g} s of this scene.")

    def _check_subjects(self, subjects: Subjects, result: CheckResult) -> None:
        try:
            drawn = drawings(subjects)
        except Exception as error:
            result.problems.append(python_problem(error))
            return
        pictures = {name: paint(self.window.viewport.embedding, one) for name, one in drawn.items()}
        for number, (name, picture) in enumerate(pictures.items(), 1):
            self.checker.keep(result, name, picture, suffix=f"subject-{number}")
        faults = [
            f"{name} draws nothing solid within its size. Check the origin."
            for name, picture in pictures.items()
            if not outline(picture).any()
        ]
        result.pairs = [] if faults else measure_pairs(pictures, subjects)
        faults += [fault for pair in result.pairs for fault in pair.faults]
        result.problems += [Problem("distinctness", fault) for fault in faults]

    def _time(self, played: PlayedScene) -> None:
        browser, slug, size = self.plan.browser, self.plan.game.slug, self.plan.screen.size
        result = CheckResult(browser, slug, "frame-rate", "frame-rate", size)
        with self._checking(result, only_failure=True):
            viewport = self.window.viewport
            rate = measure_frame_rate(viewport, played.recording, self.choices.frame_rate_seconds)
            result.problems += problems_from(viewport.take_errors())
            self.report(Timing(browser, slug, played.scene.name, size, rate))

    @contextmanager
    def _checking(self, result: CheckResult, *, only_failure: bool = False) -> Iterator[None]:
        with self.turns.take(alone=result.check == "frame-rate"):
            started = time.monotonic()
            with self.window.catching(result.problems):
                yield
            is_bare = result.problems and not result.pictures and result.check != "subjects"
            if is_bare and (picture := self.window.picture_of_the_stop()):
                self.checker.keep_actual(result, picture)
            result.seconds = time.monotonic() - started
        if result.problems or not only_failure:
            self.report(result)

"""All the checks that are made in one browser window."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from playkit.scenes import Scene, Subjects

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

_T = TypeVar("_T")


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
        plan, size = self.plan, self.plan.screen.size
        blank = partial(CheckResult, plan.browser, plan.game.slug)
        self._make(partial(blank, "start-up", "start", size), self._start)
        if not self.window.game_is_open:
            return
        playable = []
        for scene, language in plan.shots:
            shot = partial(blank, scene.name, "scene", size, language)
            if played := self._make(shot, partial(self._play, scene)):
                playable.append(played)
        for name, subjects in plan.subjects.items():
            self._make(partial(blank, name, "subjects"), partial(self._check_subjects, subjects))
        if playable and plan.is_timed:
            timed = next((one for one in playable if one.scene.cover), playable[0])
            self._make(partial(blank, "frame-rate", "frame-rate", size), partial(self._time, timed))

    def _make(
        self, blank: Callable[[], CheckResult], check: Callable[[CheckResult], _T]
    ) -> _T | None:
        """Makes one check and reports it. A crash that is the game's doing comes again."""
        value = self._try(result := blank(), check)
        if self.window.has_crashed:
            value = self._try(result := blank(), check)
            result.notes.append("The browser crashed, so this was tried again in another.")
        if result.problems or result.check in ("scene", "subjects"):
            self.report(result)
        return value

    def _try(self, result: CheckResult, check: Callable[[CheckResult], _T]) -> _T | None:
        with self.turns.take(alone=result.check == "frame-rate"):
            started, value = time.monotonic(), None
            with self.window.catching(result.problems):
                value = check(result)
            is_bare = result.problems and not result.pictures and result.check != "subjects"
            if is_bare and (picture := self.window.picture_of_the_stop()):
                self.checker.keep_actual(result, picture)
            result.seconds = time.monotonic() - started
        return value

    def _start(self, result: CheckResult) -> None:
        self.window.viewport.embedding.step(0)
        result.problems += problems_from(self.window.viewport.take_errors())

    def _play(self, scene: Scene, result: CheckResult) -> PlayedScene | None:
        """The scene, if it ran to its end."""
        played = self.plan.game.play(scene, self.plan.screen, result.language, self.choices.timeout)
        if isinstance(played, Problem):
            result.problems.append(played)
        elif played.failure:
            self._show_broken_scene(played, played.failure, result)
        else:
            self._check_scene(played, result)
            return played
        return None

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

    def _time(self, played: PlayedScene, result: CheckResult) -> None:
        viewport = self.window.viewport
        rate = measure_frame_rate(viewport, played.recording, self.choices.frame_rate_seconds)
        result.problems += problems_from(viewport.take_errors())
        self.report(Timing(result.browser, result.game, played.scene.name, result.size, rate))

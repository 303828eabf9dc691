"""A QA run: every chosen scene of every game, in each browser, size and language."""

import shutil
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import nullcontext
from pathlib import Path

from .baseline_check import BaselineChecker
from .findings import Finding
from .game_window import GameWindow
from .planning import Choices, WindowPlan, unused_baselines
from .results import CheckResult, Run, Timing
from .revision import EarlierWindow, Revision
from .turns import Turns
from .window_check import WindowCheck


class Tester:
    """Leaves its pictures in `folder`, and tells `listener` of each result as it comes."""

    def __init__(
        self,
        choices: Choices,
        host_kit: str,
        folder: Path,
        listener: Callable[[CheckResult | Timing], object] = lambda _: None,
        revision: Revision | None = None,
    ) -> None:
        self._choices = choices
        self._host_kit = host_kit
        self._folder = folder
        self._listener = listener
        self._revision = revision
        self._checker = BaselineChecker(folder, approve=choices.approve, strict=choices.strict)
        self._turns = Turns(choices.jobs)
        self._telling = threading.Lock()

    def run(self, plans: Sequence[WindowPlan], findings: Iterable[Finding] = ()) -> Run:
        """`findings` is read after the last window has closed."""
        started = time.monotonic()
        shutil.rmtree(self._folder, ignore_errors=True)
        run = Run()
        for found in self._check_windows(plans, run):
            run.timings += [one for one in found if isinstance(one, Timing)]
            run.results += [one for one in found if isinstance(one, CheckResult)]
        for finding in findings:
            run.results.append(result := finding.as_result())
            if finding.picture:
                self._checker.keep(result, "actual", finding.picture)
            self._listener(result)
        if self._revision:
            run.against, run.removed = self._revision.name, self._revision.removed
        else:
            run.unused_baselines = sorted({path for one in plans for path in unused_baselines(one)})
        run.seconds = time.monotonic() - started
        return run

    def _check_windows(
        self, plans: Sequence[WindowPlan], run: Run
    ) -> list[list[CheckResult | Timing]]:
        """In the order of the plans, whichever ends first."""
        pool = ThreadPoolExecutor(self._choices.jobs)
        try:
            jobs = [pool.submit(self._check_window, plan, run) for plan in plans]
            for job in as_completed(jobs):
                job.result()
            return [job.result() for job in jobs]
        except BaseException:
            self._turns.end()
            raise
        finally:
            pool.shutdown(cancel_futures=True)

    def _check_window(self, plan: WindowPlan, run: Run) -> list[CheckResult | Timing]:
        found: list[CheckResult | Timing] = []

        def report(one: CheckResult | Timing) -> None:
            found.append(one)
            with self._telling:
                if not self._turns.have_ended:
                    self._listener(one)

        with (
            GameWindow(plan.game, plan.browser, plan.screen, self._host_kit) as window,
            EarlierWindow(self._revision, window) if self._revision else nullcontext() as earlier,
        ):
            WindowCheck(
                plan, self._choices, window, earlier, self._checker, self._turns, report
            ).run()
        run.browsers[plan.browser] = window.version
        return found

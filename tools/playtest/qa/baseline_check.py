"""Holds a capture against its baseline, and leaves the pictures that show why."""

from pathlib import Path

from PIL import Image

from playkit.scenes import Tolerance

from ..errors import DamagedBaselineError, NewerBaselineError
from ..pictures.baselines import Baseline, read_baseline, read_from_elsewhere, write_baseline
from ..pictures.compare import compare
from ..pictures.difference import difference_picture
from .results import CheckResult, Problem


class BaselineChecker:
    def __init__(self, folder: Path, *, approve: bool, strict: bool = False) -> None:
        self._folder = folder
        self._approve = approve
        self._strict = strict

    def check(
        self, result: CheckResult, actual: Baseline, path: Path, tolerance: Tolerance
    ) -> None:
        """`actual` is what would be stored at `path` if it were approved."""
        objection, is_foreign = None, False
        try:
            may_borrow = not (self._approve or self._strict)
            if baseline := read_baseline(path) or (may_borrow and read_from_elsewhere(path)):
                objection = self.compare(result, baseline, actual, tolerance)
                is_foreign = baseline.environment.excuses(actual.environment)
                # One that is kept would go on excusing every change on this machine.
                if not objection and not (is_foreign and self._approve):
                    return
        except DamagedBaselineError as error:
            objection = Problem("baseline", str(error))
        except NewerBaselineError as error:
            result.problems.append(Problem("baseline", str(error)))

        # The picture of a game that has gone wrong is no standard to hold it to.
        if self._approve and not result.problems:
            write_baseline(path, actual)
            result.outcome = "approved"
            result.notes[:0] = [objection.text] if objection else []
        elif objection and is_foreign and not self._strict:
            result.outcome = "unverified"
            result.notes.insert(0, objection.text)
        elif objection:
            result.problems.append(objection)
        elif not is_foreign:
            result.outcome = "new"

    def compare(
        self, result: CheckResult, baseline: Baseline, actual: Baseline, tolerance: Tolerance
    ) -> Problem | None:
        # A masked element may have had another size when the baseline was made.
        masks = [
            box for name, now in actual.masks.items() for box in now + baseline.masks.get(name, [])
        ]
        comparison = compare(baseline.picture, actual.picture, tolerance, masks)
        result.changed_pixels = comparison.pixels
        if comparison.same:
            return None
        result.regions = comparison.regions
        result.other_machine = baseline.environment.against(actual.environment)
        result.notes += result.other_machine
        self.keep(result, "baseline", baseline.picture)
        self.keep(result, "difference", difference_picture(comparison))
        return Problem("difference", comparison.summary)

    def keep_actual(self, result: CheckResult, picture: Image.Image) -> None:
        self.keep(result, "actual", picture)
        self.keep(result, "gray", picture.convert("L"))

    def keep(
        self, result: CheckResult, role: str, picture: Image.Image, *, suffix: str = ""
    ) -> None:
        path = self._folder / result.browser / result.game / f"{result.stem}.{suffix or role}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        picture.save(path, compress_level=1)
        result.pictures[role] = path

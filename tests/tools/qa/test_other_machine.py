"""Baselines that were approved with another browser build, other fonts or another system."""

from dataclasses import replace

import pytest
from PIL import Image

from playkit.scenes import Tolerance
from playtest.pictures.baselines import Baseline, Environment, baseline_folder, write_baseline
from playtest.qa.baseline_check import BaselineChecker
from playtest.qa.results import CheckResult, Problem, Run
from playtest.reports.exports import as_junit
from playtest.reports.terminal import sum_up

HERE = Environment("chromium 156.0", "Canvas 2D", "1-2-3", "abc")


@pytest.fixture
def check(tmp_path):
    """Of a red picture taken here, against a navy one."""

    def check(made, *problems, platform=None, approve=False, strict=False):
        path = baseline_folder(tmp_path, "chromium") / "title.webp"
        stored = tmp_path / f"chromium-{platform}" / path.name if platform else path
        if made:
            write_baseline(stored, Baseline(Image.new("RGB", (80, 60), "navy"), {}, made))
        result = CheckResult("chromium", "sample", "title", problems=list(problems))
        checker = BaselineChecker(tmp_path / "pictures", approve=approve, strict=strict)
        actual = Baseline(Image.new("RGB", (80, 60), "red"), {}, HERE)
        checker.check(result, actual, path, Tolerance())
        return result

    return check


@pytest.mark.parametrize(
    "made, platform, reason",
    [
        (replace(HERE, browser="chromium 150.0"), None, "made with chromium 150.0"),
        (replace(HERE, glyphs="def"), None, "other system fonts"),
        (HERE, "haiku", "made with haiku"),
    ],
)
def test_a_difference_is_unverified_and_the_way_on_is_shown(check, capsys, made, platform, reason):
    run = Run(results=[check(made, platform=platform)])
    assert (run.summary, "difference" in run.results[0].pictures) == ("1 unverified", True)
    sum_up(run, "report.html", allow_new=False)
    said = capsys.readouterr().out
    assert reason in said and "--against HEAD" in said
    assert b'failures="0" errors="0" skipped="1"' in as_junit(run, allow_new=False)


def test_nothing_else_is_excused(check):
    elsewhere = replace(HERE, glyphs="def")
    assert check(HERE).status == "failed"
    assert check(elsewhere, strict=True).status == "failed"
    assert check(elsewhere, Problem("covered", "By a panel.")).status == "failed"
    from_the_first_release = replace(HERE, browser="chromium 150.0", glyphs="")
    assert check(from_the_first_release).status == "failed"


def test_approving_makes_the_baseline_this_machines(check):
    assert check(replace(HERE, glyphs="def"), approve=True).status == "approved"
    assert check(None, strict=True).status == "passed"

import json
import subprocess
from pathlib import Path

from pytest import approx

from make_games.node import programs
from tests.pygamekit.support.runs import bundled


def pace(*rows):
    """Each row is a game's rate, the screen's, a frame's work and a time away."""
    command = [*programs.likely().start, bundled(Path(__file__).with_name("pacing.ts"))]
    return json.loads(subprocess.check_output([*command, json.dumps(rows)], timeout=60))


def test_a_game_keeps_its_rate_and_gets_even_ticks_on_any_screen():
    rows = [(rate, hertz, 2, 0) for rate in (10, 30, 40, 60, 120) for hertz in (50, 59.94, 75, 144)]
    for (rate, *_), paced in zip(rows, pace(*rows), strict=True):
        assert paced["rate"] == approx(rate, rel=0.015), (rate, _)
        assert [paced["shortest"], paced["longest"]] == approx([1000 / rate] * 2), (rate, _)


def test_nearly_equal_rates_lock_and_time_away_is_not_told():
    locked, slow, hidden = pace((60, 59.94, 2, 0), (60, 60, 25, 0), (60, 60, 2, 5000))
    assert locked["inEachFrame"] == [1]
    assert slow["rate"] == approx(40, rel=0.05)
    assert hidden["longest"] < 20

import itertools
import math

import pytest

from playkit import Game
from playkit.clock import MAX_STEPS_PER_FRAME, FixedClock
from playkit.runtime.runner import Launch, Runner


class Mover(Game):
    def start(self):
        self.previous = self.x = 0.0
        self.pauses = 0

    def update(self):
        self.previous, self.x = self.x, self.x + 60 * self.dt

    def on_pause(self):
        self.pauses += 1

    def shown(self):
        return self.between(self.previous, self.x)


@pytest.fixture
def runner():
    return Runner(Mover, {"en": {}}, Launch())


@pytest.mark.parametrize("hertz", [10, 30, 59.94, 60, 90, 144, 240])
def test_the_game_runs_at_one_speed_on_any_screen(runner, hertz):
    for _ in range(round(hertz * 100)):
        runner.advance(1 / hertz)
    assert runner.game.x == pytest.approx(6000, abs=1)


def test_a_60_hz_screen_gets_exactly_one_step_a_frame(runner):
    for frame in range(1, 10_000):
        runner.advance(1 / 60)
        assert runner.services.steps == frame


def test_drawing_moves_evenly_between_steps(runner):
    runner.advance(1 / 60)
    places = []
    for _ in range(50):
        runner.advance(1 / 144)
        places.append(runner.game.shown())
    moves = [after - before for before, after in itertools.pairwise(places)]
    assert moves == pytest.approx([60 / 144] * 49, abs=1e-4)


def test_a_long_hidden_spell_is_not_caught_up(runner):
    runner.advance(3600)
    runner.advance(1 / 60)
    assert runner.services.steps == 1


def test_a_screen_that_takes_seconds_for_each_frame_still_moves(runner):
    for _ in range(4):
        runner.advance(2.5)
    assert runner.services.steps == 3 * MAX_STEPS_PER_FRAME


def test_a_slow_frame_is_caught_up_only_so_far(runner):
    runner.advance(0.9)
    runner.advance(1 / 60)
    assert runner.services.steps == MAX_STEPS_PER_FRAME + 1


@pytest.mark.parametrize("elapsed", [0, -1, math.nan, math.inf])
def test_a_frame_of_no_real_length_changes_nothing(runner, elapsed):
    runner.advance(1.5 / 60)
    before = runner.game.shown()
    runner.advance(elapsed)
    assert runner.game.shown() == before == pytest.approx(0.5)


def test_a_pause_stops_steps_and_tells_the_game_once(runner):
    runner.handle(["pause", True])
    runner.handle(["pause", True])
    runner.advance(0.1)
    assert (runner.game.x, runner.game.pauses) == (0, 1)
    runner.handle(["pause", False])
    runner.advance(0.1)
    assert runner.game.x == pytest.approx(6)


def test_timers_fire_once_in_game_time_and_in_order(runner):
    fired = []
    game = runner.game
    game.after(0.5, lambda: fired.append(("first", game.time)))
    game.after(0.5, lambda: fired.append(("second", game.time)))
    game.after(0, lambda: fired.append(("at once", game.time)))
    runner.step(120)
    assert fired == [("at once", pytest.approx(1 / 60)), ("first", 0.5), ("second", 0.5)]


def frames_of(hertz, precision_ms, count):
    """The times between frames, by a clock as coarse as a browser's."""
    stamps = [(0.37 + 1000 * n / hertz) // precision_ms * precision_ms for n in range(count + 1)]
    return [(after - before) / 1000 for before, after in itertools.pairwise(stamps)]


@pytest.mark.parametrize("precision_ms", [0.1, 1])
@pytest.mark.parametrize(("hertz", "pattern"), [(30, [2]), (60, [1]), (120, [0, 1])])
def test_a_coarse_clock_does_not_make_steps_uneven(hertz, pattern, precision_ms):
    steps = [*map(FixedClock().steps_for, frames_of(hertz, precision_ms, 600))]
    assert steps == pattern * (600 // len(pattern))


@pytest.mark.parametrize(("hertz", "uneven"), [(59.94, 6), (60.06, 6), (62, 194)])
def test_a_screen_a_little_off_60_hz_keeps_real_time_with_the_fewest_uneven_frames(hertz, uneven):
    steps = [*map(FixedClock().steps_for, frames_of(hertz, 1, 6000))]
    assert sum(steps) == pytest.approx(6000 * 60 / hertz, abs=1.3)
    assert sum(count != 1 for count in steps) == pytest.approx(uneven, abs=1)

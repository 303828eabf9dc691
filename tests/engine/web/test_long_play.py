"""The real frame loop, on a screen whose clock the test turns by hand."""

import pytest

from playtest.browser.frames import MANUAL_FRAMES
from playtest.browser.launching import chromium

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def shared_chromium():
    """With the optimising compiler, as a player's has."""
    with chromium() as driver:
        yield driver


@pytest.fixture
def cranked(embedding, probe_file, before_scripts):
    before_scripts(f"if (parent !== window) {MANUAL_FRAMES}")
    embedding.open(probe_file)
    crank(embedding, 1, 0)
    return embedding


def crank(game, frames, milliseconds):
    """Returns the number of steps that those frames ran."""
    before = game.request("qa.snapshot")["steps"]
    with game.inside() as frame:
        frame.execute_script("runFrames(...arguments)", frames, milliseconds)
    return game.request("qa.snapshot")["steps"] - before


def set_hidden(game, hidden):
    with game.inside() as frame:
        frame.execute_script(
            """const [value] = arguments;
            Object.defineProperty(document, "hidden", { value, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));""",
            hidden,
        )


def heaps(game):
    game.driver.execute_cdp_cmd("HeapProfiler.collectGarbage", {})
    script = game.driver.execute_cdp_cmd("Runtime.getHeapUsage", {})["usedSize"]
    return game.request("qa.frames")["pythonMemoryBytes"], script


def test_one_speed_on_any_screen_and_no_burst_after_hiding(cranked):
    assert [crank(cranked, hertz, 1000 / hertz) for hertz in (30, 60, 144)] == [60, 60, 60]
    assert crank(cranked, 5, 0) == 0
    set_hidden(cranked, True)
    assert crank(cranked, 5, 100) == 0
    set_hidden(cranked, False)
    assert crank(cranked, 1, 900) == 0
    assert crank(cranked, 1, 1000 / 60) == 1
    assert cranked.errors() == []


def test_the_heaps_are_flat_over_ten_thousand_frames(cranked):
    crank(cranked, 4500, 1000 / 60)  # Long enough to fill the bounded caches.
    python_before, script_before = heaps(cranked)
    assert crank(cranked, 10_000, 1000 / 60) == 10_000
    python_after, script_after = heaps(cranked)
    assert python_after == python_before
    assert script_after - script_before < 10_000 * 30, "over 30 bytes a frame are kept"

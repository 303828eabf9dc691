"""Moving sprites in the engine, beside the same loop in plain JavaScript.

A screen's refresh would hide any frame shorter than itself, so the frames are run back to back:
one step and one drawing each, and then a pixel is read, which makes the browser really paint.
"""

import tempfile
from pathlib import Path
from statistics import median
from typing import NamedTuple

from selenium.webdriver.remote.webdriver import WebDriver

from playtest.browser.embedding import Embedding
from playtest.browser.frames import MANUAL_FRAMES
from playtest.browser.launching import chromium, emulate
from playtest.browser.loopback import Loopback

from .. import progress
from ..builder import Builder
from ..project.folders import GameFolder
from .figures import Figures, Rows, Samples
from .job import Job

_GAME_FOLDER = Path(__file__).with_name("sprite_game")
_COUNTS = (200, 2000, 20_000)

# The clock is coarse, so each sample is the mean of ten frames.
_TIME_TEN_FRAMES = """const frames = Array.from({ length: 10 }, () => {
  const start = performance.now();
  runFrames(1, 1000 / 60);
  const issued = performance.now();
  document.querySelector("canvas").getContext("2d").getImageData(0, 0, 1, 1);
  return [performance.now() - start, issued - start];
});
return [0, 1].map((column) => frames.reduce((sum, frame) => sum + frame[column], 0) / 10);"""


class FrameCost(NamedTuple):
    """In milliseconds."""

    whole: float
    script: float
    """Up to the last drawing call. A browser may paint part of the frame by then."""


class BothCosts(NamedTuple):
    engine: FrameCost
    plain: FrameCost


def measure(job: Job) -> Figures:
    with tempfile.TemporaryDirectory() as scratch, Builder(job.project, Path(scratch)) as builder:
        game = builder.build(GameFolder(_GAME_FOLDER)).path.read_bytes()
        host_kit = builder.host_kit()
    rounds = []
    for run in range(job.runs):
        progress.say(f"Drawing sprites, round {run + 1} of {job.runs}…")
        rounds.append(_time_both(game, host_kit))
    return {str(count): _summary([one[count] for one in rounds]) for count in _COUNTS}


def rows(figures: Figures) -> Rows:
    yield [
        "Sprites",
        "Engine",
        "Plain JavaScript",
        "Ratio",
        "Script only: engine",
        "Plain",
        "Ratio",
    ]
    for count, times in figures.items():
        engine, plain = times["engine_whole_ms"], times["plain_whole_ms"]
        scripts = [f"{times[f'{side}_script_ms'].median:.2f} ms" for side in ("engine", "plain")]
        ratio, script_ratio = (times[name].text("×", 2) for name in ("ratio", "script_ratio"))
        yield [count, engine.text("ms", 2), plain.text("ms", 2), ratio, *scripts, script_ratio]


def _summary(rounds: list[BothCosts]) -> Figures:
    times = {
        f"{side}_{part}_ms": Samples.of(getattr(getattr(one, side), part) for one in rounds)
        for side in BothCosts._fields
        for part in FrameCost._fields
    }
    # Round by round, since a machine's speed drifts more between rounds than within one.
    return times | {
        "ratio": Samples.of(one.engine.whole / one.plain.whole for one in rounds),
        "script_ratio": Samples.of(one.engine.script / one.plain.script for one in rounds),
    }


def _time_both(game: bytes, host_kit: str) -> dict[int, BothCosts]:
    with Loopback() as server, chromium() as driver:
        emulate(driver, 1280, 720)
        script = {"source": MANUAL_FRAMES}
        driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", script)
        server.serve("/plain.js", (_GAME_FOLDER / "plain.js").read_bytes())
        plain_page = server.serve("/plain.html", '<body><script src="plain.js"></script>')
        embedding = Embedding(driver, server, host_kit)
        costs = {}
        for count in _COUNTS:
            embedding.open(game)
            embedding.replay({"launch": {}, "log": [[0, ["script", "count", count]]], "steps": 0})
            embedding.request("qa.run")
            with embedding.inside() as frame:
                engine = _cost(frame, count)
            driver.get(f"{plain_page}?{count}")
            costs[count] = BothCosts(engine, _cost(driver, count))
        return costs


def _cost(driver: WebDriver, count: int) -> FrameCost:
    """The first half of the frames only warms the compilers."""
    batches = max(6, min(30, 60_000 // count))
    samples = [driver.execute_script(_TIME_TEN_FRAMES) for _ in range(batches)][batches // 2 :]
    return FrameCost(*map(median, zip(*samples, strict=True)))

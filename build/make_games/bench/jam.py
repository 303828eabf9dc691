"""Python's share of a frame in a whole jam game, played by keyboard on the real clock."""

import tempfile
import time
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from selenium.webdriver import Chrome

from playkit.clock import STEPS_PER_SECOND, FixedClock
from playkit.testing import Player
from playtest.browser.embedding import Embedding
from playtest.browser.frame_rate import Spread
from playtest.browser.launching import chromium, emulate
from playtest.browser.loopback import Loopback

from .. import progress
from ..builder import Builder
from ..errors import CheckError
from ..project.folders import GameFolder
from .figures import Figures, Rows
from .jam_game.main import SnowSiege
from .job import Job

GAME_FOLDER = Path(__file__).with_name("jam_game")
ENEMIES, PARTICLES = 200, 5000
SECONDS = 5
"""Of a run. The hero's hearts last longer than this, whatever he meets."""
_WARM_UP_SECONDS = 1
"""The first key starts the browser's sound, which holds up a few frames."""
_WAYS = ("ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp")
_TURN_SECONDS = 0.5


def measure(job: Job) -> Figures:
    with tempfile.TemporaryDirectory() as scratch, Builder(job.project, Path(scratch)) as builder:
        game = builder.build(GameFolder(GAME_FOLDER)).path.read_bytes()
        host_kit = builder.host_kit()
    recording = opening().recording()
    times: dict[str, list[float]] = {"intervals": [], "python": [], "work": [], "steps": []}
    seen = []
    for run in range(job.runs):
        progress.say(f"Playing the jam game, round {run + 1} of {job.runs}…")
        with Loopback() as server, chromium() as driver:
            emulate(driver, 1280, 720)
            embedding = Embedding(driver, server, host_kit)
            embedding.open(game)
            embedding.replay(recording)
            with embedding.inside() as frame:
                frame.execute_script("focus()")
            embedding.request("qa.run")
            _run_in_circles(driver, _WARM_UP_SECONDS)
            # A snapshot takes the processor from the game, so none falls within the run.
            before = embedding.request("qa.snapshot")
            embedding.request("qa.frames")
            _run_in_circles(driver, SECONDS)
            frames = embedding.request("qa.frames")
            after = embedding.request("qa.snapshot")
        if after["steps"] - before["steps"] < SECONDS * STEPS_PER_SECOND / 2:
            raise CheckError("The jam game stood still. Leave the machine alone during a bench.")
        seen += [before["state"], after["state"]]
        # The game's own clock, given the same intervals, says how many steps each frame ran.
        clock = FixedClock()
        frames["steps"] = [clock.steps_for(interval / 1000) for interval in frames["intervals"]]
        times = {name: times[name] + frames[name] for name in times}
    return summary(times, seen)


def opening() -> Player[SnowSiege]:
    """Up to a second before the first slimes arrive, with fire still held."""
    player = Player(SnowSiege, seed=1)
    player.click("Play")
    player.key("Space")
    player.wait(6)
    return player


def summary(times: dict[str, list[float]], seen: list[Any]) -> Figures:
    """Of all runs' frames together. `seen` is the game's snapshots, from each run's two ends."""
    if None in seen or len({tuple(state["hero"]) for state in seen}) < 2:
        raise CheckError("The jam game's hero died or never moved, so its times mean nothing.")
    enemies = min(len(state["slimes"]) for state in seen)
    particles = min(state["particles"] for state in seen)
    if enemies < ENEMIES or particles < PARTICLES:
        raise CheckError(
            f"The jam game fell to {enemies} enemies and {particles} particles. "
            f"It must keep {ENEMIES} and {PARTICLES}."
        )
    pairs = zip(times["python"], times["steps"], strict=True)
    spreads = {
        "python_ms": times["python"],
        "steps_a_frame": times["steps"],
        "python_a_step_ms": [python / steps for python, steps in pairs if steps],
        "script_ms": times["work"],
        "frame_ms": times["intervals"],
    }
    counts = {"frames": len(times["python"]), "enemies": enemies, "particles": particles}
    return counts | {name: Spread.of(values)._asdict() for name, values in spreads.items()}


def rows(figures: Figures) -> Rows:
    yield ["Jam game", "Median", "95%"]
    for name, key, unit in (
        ("Python a frame", "python_ms", " ms"),
        ("Steps a frame", "steps_a_frame", ""),
        ("Python a frame ÷ its steps", "python_a_step_ms", " ms"),
        ("Python and drawing calls", "script_ms", " ms"),
        ("From frame to frame", "frame_ms", " ms"),
    ):
        yield [name, *(f"{figures[key][share]:.1f}{unit}" for share in Spread._fields)]
    counts = "{frames} frames, with at least {enemies} enemies and {particles} particles"
    yield [counts.format_map(figures), "", ""]


def _run_in_circles(driver: Chrome, seconds: float) -> None:
    """A hero who keeps entering new tiles has the slimes' ways searched again and again."""

    def key(phase: str, code: str) -> None:
        driver.execute_cdp_cmd("Input.dispatchKeyEvent", {"type": phase, "code": code})

    for way in islice(cycle(_WAYS), round(seconds / _TURN_SECONDS)):
        key("keyDown", way)
        time.sleep(_TURN_SECONDS)
        key("keyUp", way)

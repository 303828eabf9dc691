"""pygame games in Chromium, beside the same files in native pygame-ce.

Both run on the real clock at 60 frames a second. A frame lasts from the game's waking to its next
wait, and in the browser on until its pixels are on the canvas.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path
from statistics import mean
from typing import Any

from playtest.browser.embedding import Embedding
from playtest.browser.launching import chromium, emulate
from playtest.browser.loopback import Loopback

from .. import progress
from ..builder import Builder
from ..errors import CheckError, ToolError
from ..project.folders import LoneScript
from ..pygame.borrowed import PYGAME
from .figures import Figures, Rows, Samples
from .job import Job

GAMES = {"testsprite": "pygame-ce's sprite example", "scroller": "Scroller, 1280×720"}
_OWN = Path(__file__).with_name("pygame_games")
_RATE, _WARM_UP_SECONDS, _SECONDS = 60, 3, 3
_ALIENS_SECONDS = 4
"""Its player, who never moves, lives longer than this with the seed below."""


def measure(job: Job) -> Figures:
    with tempfile.TemporaryDirectory() as scratch:
        scripts = write_scripts(Path(scratch))
        with Builder(job.project, Path(scratch, "dist")) as builder:
            built = {
                name: builder.build(LoneScript.at(path)).path.read_bytes()
                for name, path in scripts.items()
            }
            host_kit = builder.host_kit()
        rounds: dict[str, list[Any]] = {name: [] for name in scripts}
        for run in range(job.runs):
            progress.say(f"Running pygame games, round {run + 1} of {job.runs}…")
            for name in GAMES:
                native = native_frames(scripts[name], _RATE * (_WARM_UP_SECONDS + _SECONDS))
                page = _page_frames(built[name], host_kit, _WARM_UP_SECONDS, _SECONDS)
                rounds[name].append(costs(native[_RATE * _WARM_UP_SECONDS :], page))
            intervals = _page_frames(built["aliens"], host_kit, 1, _ALIENS_SECONDS, seed=1)[
                "intervals"
            ]
            rounds["aliens"].append(1000 / mean(intervals))
    aliens = {"bytes": len(built["aliens"]), "frames_a_second": Samples.of(rounds.pop("aliens"))}
    return {"aliens": aliens} | {
        name: {part: Samples.of(one[part] for one in all_) for part in all_[0]}
        for name, all_ in rounds.items()
    }


def rows(figures: Figures) -> Rows:
    yield ["pygame", "Native", "Here", "Ratio", "Here, less the canvas", "Ratio"]
    for name, title in GAMES.items():
        yield [
            title,
            *(part.text("×" if "ratio" in key else "ms", 2) for key, part in figures[name].items()),
        ]
    size, rate = figures["aliens"]["bytes"] / 1e6, figures["aliens"]["frames_a_second"]
    yield [f"aliens.py, {size:.2f} MB", "", rate.text("frames a second", 1), "", "", ""]


def write_scripts(folder: Path) -> dict[str, Path]:
    """The examples are unchanged. A script of two lines beside each game gives it its pace."""
    examples = _installed_examples()
    shutil.copytree(examples / "data", folder / "data")
    for path in (examples / "aliens.py", examples / "testsprite.py", *_OWN.glob("*.py")):
        shutil.copy(path, folder)
    scripts = {name: folder / f"paced_{name}.py" for name in GAMES}
    for name, path in scripts.items():
        path.write_text(f"import pacing, {name}\npacing.run({name}.main)\n", encoding="utf-8")
    return scripts | {"aliens": folder / "aliens.py"}


def native_frames(script: Path, count: int) -> list[float]:
    """With no window, so that nothing is spent on showing them."""
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    command = [sys.executable, str(script), str(count)]
    done = subprocess.run(command, capture_output=True, text=True, env=environment, check=False)
    if done.returncode:
        raise ToolError(f"Native pygame-ce failed on {script.name}:\n{done.stderr}")
    times: list[float] = json.loads(done.stdout.splitlines()[-1])
    return times


def costs(native_times: Sequence[float], page: dict[str, Any]) -> dict[str, float]:
    native, whole, game = map(_typical, (native_times, page["work"], page["python"]))
    return {
        "native_ms": native,
        "whole_ms": whole,
        "ratio": whole / native,
        "without_canvas_ms": game,
        "ratio_without_canvas": game / native,
    }


def _typical(times: Sequence[float]) -> float:
    """The mean of the middle half, since a page's clock is too coarse for a median."""
    return mean(sorted(times)[len(times) // 4 : len(times) - len(times) // 4])


def _installed_examples() -> Path:
    try:
        installed = metadata.distribution(PYGAME.name)
    except metadata.PackageNotFoundError:
        installed = None
    if installed is None or installed.version != PYGAME.version:
        raise ToolError(
            f"This part runs native pygame too: pip install {PYGAME.name}=={PYGAME.version}"
        )
    return Path(str(installed.locate_file("pygame/examples")))


def _page_frames(
    game: bytes, host_kit: str, warm_up: float, seconds: float, seed: int | None = None
) -> dict[str, Any]:
    with Loopback() as server, chromium() as driver:
        emulate(driver, 1280, 720)
        embedding = Embedding(driver, server, host_kit)
        embedding.open(game)
        # A second run is quicker than a player's first, as the interpreter is by then optimised.
        if seed is not None:
            embedding.replay({"launch": {"seed": seed}, "log": [], "steps": 1})
            embedding.request("qa.run")
        time.sleep(warm_up)
        embedding.request("qa.frames")
        time.sleep(seconds)
        frames: dict[str, Any] = embedding.request("qa.frames")
        if errors := embedding.errors():
            raise CheckError(f"A pygame game failed in the browser:\n{errors[0]}")
    if len(frames["work"]) < 4:
        raise CheckError("A pygame game stood still. Leave the machine alone during a bench.")
    return frames

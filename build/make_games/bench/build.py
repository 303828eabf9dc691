"""Times `make-games build` as a user runs it, on a copy of the game, and weighs its memory."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

from .. import progress
from ..errors import ToolError
from ..node import toolchain
from ..page.embedded import MAX_EMBEDDED_BYTES
from ..places import cache_folder
from ..project.folders import GameFolder
from .figures import Figures, Rows, Samples
from .job import Job

LARGE_GAME = "50 MB of assets"

_DOWNLOADS = ("npm", "wheels")
_LARGE_MAIN = """from playkit import Assets, Game

class Large(Game):
    def draw(self, canvas):
        canvas.text(len(Assets(__file__).bytes(f"{0}.bin")), 20, 20)
"""
# Its children are the worker and its like, of which the system reports the largest.
_BUILD_AND_TELL_PEAKS = """
import resource
from make_games.cli import main
try:
    main(["build"])
finally:
    for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN):
        print(resource.getrusage(who).ru_maxrss)
"""


def measure(job: Job) -> Figures:
    figures: Figures = {}
    for game in job.games:
        progress.say(f"Building {game.slug}…")
        figures[game.slug] = {f"{name}_s": s for name, s in _time_builds(game, job.runs).items()}
    if sys.platform != "win32":
        progress.say(f"Building a game with {LARGE_GAME}…")
        figures[LARGE_GAME] = peak_memory(MAX_EMBEDDED_BYTES)
    return figures


def rows(figures: Figures) -> Rows:
    yield ["Build", "Cold, once", "Unchanged", "After a one-line edit", "Peak memory, cold"]
    for name, found in figures.items():
        if name == LARGE_GAME:
            yield [name, "", "", "", "{tool_mb} MB, and Node {worker_mb} MB".format_map(found)]
        else:
            cold, unchanged, edited = found.values()
            yield [name, f"{cold.median:.1f} s", unchanged.text("s", 2), edited.text("s", 2), ""]


def peak_memory(asset_bytes: int) -> dict[str, int]:
    """The most resident memory of a cold build, with assets that do not compress."""
    with _cold_project() as root:
        (assets := root / "games" / "large" / "assets").mkdir(parents=True)
        (assets.parent / "game.toml").write_text('title = "Large"', encoding="utf-8")
        (assets.parent / "main.py").write_text(_LARGE_MAIN, encoding="utf-8")
        for number in range(10):
            (assets / f"{number}.bin").write_bytes(Random(number).randbytes(asset_bytes // 10))
        tool, worker = map(int, _run(root, "-c", _BUILD_AND_TELL_PEAKS).split()[-2:])
    unit = 1 if sys.platform == "darwin" else 1024
    return {"tool_mb": round(tool * unit / 1e6), "worker_mb": round(worker * unit / 1e6)}


def _time_builds(game: GameFolder, runs: int) -> dict[str, Samples]:
    """Seconds for a cold build, and for builds after it."""
    with _cold_project() as root:
        copy = shutil.copytree(game.path, root / "games" / game.path.name)
        main = copy / game.main.relative_to(game.path)
        times: dict[str, list[float]] = {"cold": [_build(root)], "unchanged": [], "edited": []}
        source = main.read_bytes()
        for run in range(runs):
            times["unchanged"].append(_build(root))
            main.write_bytes(source + b"\n_EDIT = %d\n" % run)
            times["edited"].append(_build(root))
    return {name: Samples.of(seconds) for name, seconds in times.items()}


@contextmanager
def _cold_project() -> Iterator[Path]:
    """With a cache where all is downloaded and nothing else is kept."""
    toolchain.node_modules()
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        for name in _DOWNLOADS:
            if (cache_folder() / name).is_dir():
                shutil.copytree(cache_folder() / name, root / "cache" / name, symlinks=True)
        yield root


def _build(root: Path) -> float:
    start = time.perf_counter()
    _run(root, "-m", "make_games", "build")
    return time.perf_counter() - start


def _run(root: Path, *arguments: str) -> str:
    environment = {**os.environ, "MAKE_GAMES_CACHE": str(root / "cache")}
    # Or each run would compile the tool itself, which no installed copy does.
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    result = subprocess.run(
        [sys.executable, *arguments],
        cwd=root,
        env=environment,
        capture_output=True,
        errors="replace",
    )
    if result.returncode:
        raise ToolError(f"The copy of the game did not build.\n{result.stderr}")
    return result.stdout

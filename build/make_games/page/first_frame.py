"""Starts a game under Node from the files about to ship, before any player has to."""

import json
import re
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from playkit.authoring.public_modules import module_exporting
from playkit.runtime.browser import APP_FOLDER

from ..cache import Cache
from ..errors import ToolError
from ..node.worker import NodeWorker, WorkerTimeoutError
from ..project.folders import GameFolder
from ..runtime.pyodide import Runtime

TIME_LIMIT = 30


@dataclass(frozen=True)
class FirstFrame:
    staged: bool
    """The game draws on a canvas or through a script. Otherwise it is a page of HTML."""
    html: str
    reading: bool
    """It asks for its save as it starts, so a returning player sees something else."""


def try_first_frame(
    worker: NodeWorker, game: GameFolder, runtime: Runtime, *archives: bytes
) -> FirstFrame:
    def run() -> bytes:
        try:
            with as_files(archives) as paths:
                result = worker.run(
                    "tryFirstFrame", timeout=TIME_LIMIT, runtime=runtime, paths=paths
                )
        except WorkerTimeoutError:
            problem = (
                f"The game drew no first frame in {TIME_LIMIT} s. Does it have a loop of its own? "
                "The engine runs the loop, and calls update() and draw()."
            )
            raise ToolError(problem, game.path / "main.py") from None
        if failure := result.get("problem"):
            raise error_in(game, failure["message"], failure.get("file"), failure.get("line"))
        return json.dumps(result).encode()

    cache = Cache("first-frames")
    return FirstFrame(**json.loads(cache.fetch(run, runtime.wasm, *archives)))


@contextmanager
def as_files(archives: tuple[bytes, ...]) -> Iterator[list[str]]:
    """Megabytes reach Node sooner this way than as JSON."""
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, str(number)) for number in range(len(archives))]
        for path, archive in zip(paths, archives, strict=True):
            path.write_bytes(archive)
        yield list(map(str, paths))


def error_in(
    game: GameFolder,
    message: str,
    filename: str | None,
    line: int | None,
    files: Mapping[str, Path] | None = None,
) -> ToolError:
    """An exception from the built game, placed in the author's own file.

    `files` are by their names in the built game, where those differ from the folder's.
    """
    name = (filename or "").removeprefix(f"{APP_FOLDER}/")
    path = files.get(name) if files else game.files.get((filename or "").split("/", 2)[-1])
    message = re.sub(r"\Aplaykit\.[\w.]+Error: ", "", message)
    wanted = re.search(r"cannot import name '(\w+)' from 'playkit\b", message)
    if wanted and (module := module_exporting(wanted[1])):
        message += f"\nWrite `from {module} import {wanted[1]}`."
    return ToolError(message, path or game.main, line if path else None)

"""`make-games serve` in a process of its own, as a user runs it."""

import os
import re
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.processes import INTERRUPTIBLE, MAKE_GAMES

REPOSITORY = Path(__file__).resolve().parents[2]


@contextmanager
def serve_process(project, *options, stderr=None):
    """Yields the process, with its `url` added. No store is ever made in the repository."""
    command = [*MAKE_GAMES, "serve", "--port", "0", *map(str, options)]
    streams = {"stdout": subprocess.PIPE, "stderr": stderr, "text": True}
    with TemporaryDirectory() as store:
        settings = os.environ | ({"MAKE_GAMES_STORE": store} if project == REPOSITORY else {})
        with subprocess.Popen(
            command, cwd=project, env=settings, **streams, **INTERRUPTIBLE
        ) as process:
            try:
                process.url = re.search(r"(http://\S+)/", process.stdout.readline())[1]
                yield process
            finally:
                process.kill()

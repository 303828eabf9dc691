"""`make-games serve` in a process of its own, as a user runs it."""

import re
import subprocess
import sys
from contextlib import contextmanager


@contextmanager
def serve_process(project, *options):
    """Yields the process, with its `url` added."""
    command = [sys.executable, "-m", "make_games", "serve", "--port", "0", *map(str, options)]
    with subprocess.Popen(command, cwd=project, stdout=subprocess.PIPE, text=True) as process:
        try:
            process.url = re.search(r"(http://\S+)/", process.stdout.readline())[1]
            yield process
        finally:
            process.kill()

"""Runs `make-games` as a user does."""

import os
import subprocess
import sys
from contextlib import chdir

from click.testing import CliRunner

from make_games.cli import main


def make_games(folder, *arguments):
    """In this process, which is quick. A traceback fails the test."""
    with chdir(folder):
        return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def make_games_apart(folder, *arguments, python=sys.executable, **environment):
    """In a process of its own, for what depends on the interpreter or the environment."""
    return subprocess.run(
        [python, "-m", "make_games", *map(str, arguments)],
        cwd=folder,
        env={**os.environ, **environment},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )

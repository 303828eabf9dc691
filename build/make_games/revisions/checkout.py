"""A copy of a git revision in another folder. The working tree and its index are only read."""

import os
import shutil
import subprocess
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from ..errors import ToolError


@dataclass(frozen=True)
class Commit:
    name: str
    """As the user typed it."""
    hash: str
    repository: Path
    """The top of the working tree."""

    @classmethod
    def find(cls, name: str, folder: Path) -> Self:
        if not shutil.which("git"):
            raise ToolError("--against needs git, which is not on PATH. Install it.")
        top = _git(folder, "rev-parse", "--show-toplevel")
        if top.returncode:
            problem = f"--against needs a git repository here. Git says: {top.stderr.strip()}"
            raise ToolError(problem, folder)
        found = _git(folder, "rev-parse", "--verify", "--end-of-options", f"{name}^{{commit}}")
        if found.returncode:
            raise ToolError(f"There is no revision {name!r}. {_advice(folder)}")
        return cls(name, found.stdout.strip(), Path(top.stdout.rstrip("\n")).resolve())

    def copy_to(self, folder: Path) -> None:
        """Through an index of its own. `git archive` would leave out what is `export-ignore`."""
        folder.mkdir(parents=True)
        index = {"GIT_INDEX_FILE": f"{folder}.index"}
        settings = ("-c", "core.splitIndex=false", "-c", "core.sparseCheckout=false")
        prefix = f"--prefix={folder.as_posix()}/"
        for command in (("read-tree", self.hash), ("checkout-index", "--all", prefix)):
            if (done := _git(self.repository, *settings, *command, variables=index)).returncode:
                raise ToolError(f"Git could not copy {self.name}: {done.stderr.strip()}")

    def place_in(self, copy: Path, path: Path) -> Path | None:
        """Where a path of the working tree lies in the copy. None if it is outside the tree."""
        path = path.resolve()
        is_inside = path.is_relative_to(self.repository)
        return copy / path.relative_to(self.repository) if is_inside else None

    def lend_npm_packages(self, copy: Path, game: Path) -> None:
        """A script takes them from the nearest node_modules, which is seldom committed."""
        for folder in (game, *game.parents):
            there = self.place_in(copy, folder)
            if there and (folder / "node_modules").is_dir():
                # Windows may forbid links. The build then names the package that it misses.
                with suppress(OSError):
                    (there / "node_modules").symlink_to(folder / "node_modules", True)


def _advice(folder: Path) -> str:
    if _git(folder, "rev-parse", "--verify", "HEAD").returncode:
        return "This repository has no commit yet."
    if _git(folder, "rev-parse", "--is-shallow-repository").stdout.strip() == "true":
        return "This clone is shallow, so fetch it first: git fetch --unshallow."
    return "Name a branch, a tag or a commit, such as main or HEAD~1."


def _git(
    folder: Path, *arguments: str, variables: dict[str, str] | None = None
) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        ["git", *arguments],
        cwd=folder,
        env=os.environ | (variables or {}),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="surrogateescape",
    )

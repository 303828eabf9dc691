"""Tells `dev` when a game's files change."""

import asyncio
from collections.abc import Iterable
from pathlib import Path
from typing import Self

from watchfiles import Change, awatch

from playkit.authoring.files import is_litter

from ..project.folders import GameFolder, LoneScript

_SETTINGS = ("game.toml", "pyproject.toml", "requirements.txt")


class Watcher:
    """A game's folder is watched whole. A lone script's may be a home folder, so there only the
    folders of the files in use are."""

    def __init__(self, game: GameFolder, output: Path) -> None:
        self._home = game.path.resolve()
        self._is_whole = not isinstance(game, LoneScript)
        self._output = output.resolve()
        self._files: set[Path] = set()
        self._folders = {self._home}
        self._changed = asyncio.Event()
        self._tasks: list[asyncio.Task[None]] = []

    def __enter__(self) -> Self:
        self._start([self._home], recursive=self._is_whole)
        return self

    def __exit__(self, *_: object) -> None:
        for task in self._tasks:
            task.cancel()

    def add(self, files: Iterable[Path]) -> None:
        self._files.update(path.resolve() for path in files)
        folders = {path.parent for path in self._files if not self._is_covered(path)}
        if new := set(filter(Path.is_dir, folders - self._folders)):
            self._folders |= new
            self._start(sorted(new), recursive=False)

    async def change(self) -> None:
        """Returns at once if there was one since the last call."""
        await self._changed.wait()
        self._changed.clear()
        for task in filter(asyncio.Task.done, self._tasks):
            task.result()

    def _start(self, folders: list[Path], *, recursive: bool) -> None:
        async def watch() -> None:
            try:
                async for _ in awatch(
                    *folders, watch_filter=self._matters, step=30, debounce=400, recursive=recursive
                ):
                    self._changed.set()
            finally:
                self._changed.set()  # So that a watch that fails ends the command.

        self._tasks.append(asyncio.create_task(watch()))

    def _is_covered(self, path: Path) -> bool:
        return self._is_whole and path.is_relative_to(self._home)

    def _matters(self, change: Change, name: str) -> bool:
        path = Path(name).resolve()
        if self._is_covered(path):
            return not any(map(is_litter, path.relative_to(self._home).parts))
        if is_litter(path.name) or path == self._output:
            return False
        # Any new file may be one that the game lacked, but a log that grows is not.
        is_read = path in self._files or path.suffix == ".py" or path.name in _SETTINGS
        return is_read or change != Change.modified

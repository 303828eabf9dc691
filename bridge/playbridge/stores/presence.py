"""Which processes of this machine live, by locks that the system drops when they die.

No clock is involved, so a process that has only stalled never loses its rooms to another.
"""

import os
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from time import time

from filelock import FileLock, Timeout

_NEWBORN_SECONDS = 60


class Presence:
    def __init__(self, folder: Path, process: str) -> None:
        self._folder = folder
        self._process = process
        self._lock = self._lock_of(process)
        self._flag: int | None = None

    def appear(self) -> None:
        """Also puts back the files, if somebody has removed them."""
        flag = self._folder / f"{self._process}.current"
        if self._flag is None or not (flag.exists() and Path(self._lock.lock_file).exists()):
            self.vanish()
            self._folder.mkdir(0o700, exist_ok=True)
            self._lock.acquire(timeout=1)
            self._flag = os.open(flag, os.O_CREAT | os.O_RDWR, 0o600)

    def vanish(self) -> None:
        self._lock.release(force=True)
        if self._flag is not None:
            os.close(self._flag)
            self._flag = None

    def set_current(self, is_current: bool) -> None:
        """By the length of an open file, which can be cut on a full disk or in a locked folder."""
        if self._flag is not None and os.fstat(self._flag).st_size != is_current:
            os.ftruncate(self._flag, is_current)

    def was_current(self, process: str) -> bool:
        flag = self._folder / f"{process}.current"
        return flag.is_file() and flag.stat().st_size > 0

    def is_alive(self, process: str) -> bool:
        """Whether another process lives. A name from a damaged store names none."""
        if process == self._process or not process.isalnum():
            return False
        try:
            with self._lock_of(process).acquire(blocking=False):
                return False
        except Timeout:
            return True

    def sweep(self, owners: Collection[str]) -> None:
        """Remove the files of processes that are gone and have left no room."""
        for file in self._folder.iterdir():
            with suppress(OSError):
                is_old = time() - file.stat().st_mtime > _NEWBORN_SECONDS
                is_needed = file.stem == self._process or file.stem in owners
                if is_old and not is_needed and not self.is_alive(file.stem):
                    file.unlink()

    def _lock_of(self, process: str) -> FileLock:
        return FileLock(self._folder / f"{process}.lock", mode=0o600, thread_local=False)

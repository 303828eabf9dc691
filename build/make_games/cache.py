"""Results of slow steps, kept by a digest of all that went into them."""

import hashlib
import os
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

from playkit.folder import list_files

from .files import write_atomically
from .places import SHIPPED, cache_folder, package_folder

_DAY = 24 * 60 * 60
KEPT_UNUSED_FOR = 30 * _DAY


def digest(*parts: str | bytes) -> str:
    hasher = hashlib.sha256()
    for part in parts:
        data = part.encode(errors="surrogateescape") if isinstance(part, str) else part
        hasher.update(len(data).to_bytes(8, "little"))
        hasher.update(data)
    return hasher.hexdigest()[:40]


@cache
def lock_digest() -> str:
    """Changes with the version of Pyodide, or of any other npm package."""
    return digest((SHIPPED / "package-lock.json").read_bytes())


@cache
def code_digest(*names: str) -> str:
    """Of some of the tool's own files and folders, so that editing a step voids its results."""
    paths = [package_folder("make_games") / name for name in names]
    files = [file for path in paths for file in (*list_files(path).values(), path)]
    return digest(*(file.read_bytes() for file in files if file.is_file()))


class Cache:
    """One kind of result. An entry that is damaged counts as missing."""

    def __init__(self, kind: str, *code: str) -> None:
        self._folder = cache_folder() / "results" / kind
        self._salt = digest(lock_digest(), code_digest(*code))

    def get(self, *key: str | bytes) -> bytes | None:
        path = self.path(*key)
        try:
            entry = path.read_bytes()
            if time.time() - path.stat().st_mtime > _DAY:
                os.utime(path)
        except OSError:
            return None
        return entry[4:] if entry[:4] == _checksum(entry[4:]) and len(entry) >= 4 else None

    def put(self, value: bytes, *key: str | bytes) -> None:
        write_atomically(self.path(*key), _checksum(value) + value)

    def fetch(self, make: Callable[[], bytes], *key: str | bytes) -> bytes:
        value = self.get(*key)
        if value is None:
            self.put(value := make(), *key)
        return value

    def path(self, *key: str | bytes) -> Path:
        return self._folder / digest(self._salt, *key)


def prune() -> None:
    """Drop what has long gone unused. Looks at most once a day."""
    stamp = cache_folder() / "pruned"
    with suppress(OSError):
        if stamp.exists() and time.time() - stamp.stat().st_mtime < _DAY:
            return
        stamp.touch()
        for path in (cache_folder() / "results").glob("*/*"):
            if time.time() - path.stat().st_mtime > KEPT_UNUSED_FOR:
                path.unlink()


def _checksum(value: bytes) -> bytes:
    return zlib.crc32(value).to_bytes(4, "little")

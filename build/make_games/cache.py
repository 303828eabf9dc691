"""Results of slow steps, kept by a digest of all that went into them."""

import ast
import hashlib
import os
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from importlib.util import resolve_name
from pathlib import Path

from playkit.authoring.files import list_files

from .files import write_atomically
from .places import SHIPPED, cache_folder, package_folder

_OWN_PACKAGES = ("make_games", "playkit", "pygamekit")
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
def code_digest(module: str | None = None) -> str:
    """Of every file of the tool and the engine, or of one module and all of theirs that it imports.

    No caller names a file, so none can be left out or lost in a move.
    """
    if module is None:
        return digest(*(part for name, path in _own_files() for part in (name, path.read_bytes())))

    def follow_imports() -> bytes:
        return digest(*(path.read_bytes() for path in _imported_by(module))).encode()

    return Cache("code").fetch(follow_imports, module).decode()


class Cache:
    """One kind of result. An entry that is damaged counts as missing.

    Any edit of the tool or the engine voids it. A slow step whose result comes from one module's
    Python names it as `only`, and then outlives edits to modules that it does not import.
    """

    def __init__(self, kind: str, *, only: str | None = None) -> None:
        self._folder = cache_folder() / "results" / kind
        self._salt = digest(lock_digest(), code_digest(only) if only else code_digest())

    def get(self, *key: str | bytes) -> bytes | None:
        path = self.path(*key)
        try:
            with path.open("rb", buffering=0) as entry:
                checksum, value = entry.read(4), entry.read()
            _keep(path)
        except OSError:
            return None
        return value if checksum == _checksum(path, value) else None

    def put(self, value: bytes, *key: str | bytes) -> None:
        path = self.path(*key)
        write_atomically(path, _checksum(path, value), value)

    def fetch(self, make: Callable[[], bytes], *key: str | bytes) -> bytes:
        value = self.get(*key)
        if value is None:
            self.put(value := make(), *key)
        return value

    def file(self, make: Callable[[], bytes], suffix: str, *key: str | bytes) -> Path:
        """For a result that another program reads by its path. Its entry holds its checksum."""
        path = self.path(suffix, *key).with_suffix(suffix)
        with suppress(OSError):
            _keep(path)
            status = path.stat()
            found = _checksum_of_file(path, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
            if self.get(suffix, *key) == found:
                return path
        write_atomically(path, value := make())
        self.put(_checksum(path, value), suffix, *key)
        return path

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


def _own_files() -> Iterator[tuple[str, Path]]:
    for package in _OWN_PACKAGES:
        for entry in sorted(package_folder(package).iterdir()):
            # In a wheel the example games lie inside the package. No step runs them as its code.
            if entry.is_dir() and entry != SHIPPED and entry.name != "__pycache__":
                files = list_files(entry).items()
                yield from ((f"{package}/{entry.name}/{name}", path) for name, path in files)
            elif entry.is_file():
                yield f"{package}/{entry.name}", entry


def _imported_by(module: str) -> list[Path]:
    """Its source, and that of each module of ours that it imports, directly or through others."""
    sources = {
        name.removesuffix(".py").removesuffix("/__init__").replace("/", "."): (name, path)
        for name, path in _own_files()
        if name.endswith(".py")
    }
    reached = [module]
    for current in reached:
        name, path = sources[current]
        package = name.rpartition("/")[0].replace("/", ".")
        named: set[str] = set()
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                named.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                base = resolve_name("." * node.level + (node.module or ""), package)
                named.update([base], (f"{base}.{alias.name}" for alias in node.names))
        reached += sorted((named & sources.keys()) - set(reached))
    return [sources[name][1] for name in reached]


def _keep(path: Path) -> None:
    """From being pruned."""
    if time.time() - path.stat().st_mtime > _DAY:
        os.utime(path)


def _checksum(path: Path, value: bytes) -> bytes:
    """The name counts, or four zeros would pass for an empty result, and any entry for another."""
    return zlib.crc32(value, zlib.crc32(path.name.encode())).to_bytes(4, "little")


@cache
def _checksum_of_file(path: Path, *_status: int) -> bytes:
    """A build asks for one runtime hundreds of times, so each process reads it once."""
    return _checksum(path, path.read_bytes())

"""Puts what a lock names into one folder of the cache, and checks that folder at each use."""

import os
import re
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ... import progress
from ...cache import digest
from ...files import move
from ...places import cache_folder
from ...runtime.pin import pinned
from ..wheels import LIBRARY_FOLDER, can_ship
from . import distribution
from .distribution import Build
from .lock import Lock, Pin, text_of
from .requirements import Requirements
from .uv import NoWheelError, UvError, uv_pip, why_unbuilt

_LAYOUT = "2"
"""Raise it when the same lock would unpack to other files."""
_SEAL = ".checksum"
_NATIVE_SUFFIXES = (".so", ".pyd", ".dylib", ".dll")
_KEPT_METADATA = (
    *("Name", "Version", "License", "License-Expression"),
    *("Author", "Author-email", "Home-page", "Project-URL"),
)


def unpacked(wanted: Requirements, lock: Lock) -> Path:
    def fill(draft: Path) -> None:
        progress.say(f"{wanted.game.slug}: downloading dependencies…")
        try:
            _install(wanted, lock, draft)
        except UvError as error:
            problem = f"The dependencies could not be installed.\n{error.said}"
            raise wanted.mistake(problem) from None
        for name in _files_in(draft):
            if not can_ship(name) and ".dist-info/" not in name:
                (draft / name).unlink()

    return sealed_folder(fill, _LAYOUT, pinned().platform, text_of(lock.pins))


def sealed_folder(fill: Callable[[Path], None], *key: str) -> Path:
    """A folder of the cache, which is filled if it is missing or damaged."""
    folder = cache_folder() / "wheels" / digest(*key)[:16]
    if _is_whole(folder):
        return folder
    from filelock import FileLock

    folder.parent.mkdir(parents=True, exist_ok=True)
    with (
        FileLock(folder.with_suffix(".lock")),
        tempfile.TemporaryDirectory(dir=folder.parent) as scratch,
    ):
        if not _is_whole(folder):  # Otherwise another build got there first.
            (draft := Path(scratch, "unpacked")).mkdir()
            fill(draft)
            (draft / _SEAL).write_bytes(_checksum(draft))
            if folder.exists():
                folder.rename(Path(scratch, "damaged"))
            move(draft, folder)
    return folder


def _install(wanted: Requirements, lock: Lock, folder: Path) -> None:
    known = distribution.builds()
    builds = [known[pin.name] for pin in lock.pins if pin.from_pyodide]
    for build, path in [(build, distribution.download(build)) for build in builds]:
        if build.is_library:
            _add_library(build, path, folder)
        else:
            # uv knows a file by its path and time, and would not see that it was mended.
            uv_pip(*into(folder), "--no-index", "--no-cache", path)
    if wheels := [pin for pin in lock.pins if not (pin.from_pyodide or pin.from_source)]:
        _add_pins(wanted, wheels, folder)
    for pin in lock.pins:
        if pin.from_source:
            _add_from_source(wanted, pin, folder)


def into(folder: Path) -> tuple[str | Path, ...]:
    return "install", "--target", folder, "--no-deps", "--link-mode", "copy"


def _add_pins(wanted: Requirements, pins: list[Pin], folder: Path) -> None:
    uv_pip(
        *(*into(folder), "--require-hashes", "--requirements", "-"),
        given=text_of(pins),
        links=[path.parent for path in wanted.local_wheels.values()],
        source=[pin.name for pin in pins if pin.from_source],
    )


def _add_library(build: Build, archive: Path, folder: Path) -> None:
    with zipfile.ZipFile(archive) as libraries:
        libraries.extractall(folder / LIBRARY_FOLDER)
    # So that it is named among the licence notices, like any package.
    (info := folder / f"{build.name}-{build.version}.dist-info").mkdir()
    (info / "METADATA").write_bytes(build.metadata(build.version).encode())


def _add_from_source(wanted: Requirements, pin: Pin, folder: Path) -> None:
    alone = folder.with_name(f"built-{pin.name}")
    asked = pin.name if pin.name in wanted.names else " or ".join(wanted.names)
    try:
        _add_pins(wanted, [pin], alone)
    except UvError as error:
        if not (error.unbuilt or error.compiles):
            raise
        raise NoWheelError(wanted, asked, pin.name, why_unbuilt(error)) from None
    if any(name.endswith(_NATIVE_SUFFIXES) for name in _files_in(alone)):
        raise NoWheelError(wanted, asked, pin.name, why_unbuilt(None))
    for metadata in alone.glob("*.dist-info/METADATA"):
        _make_reproducible(metadata)
    shutil.copytree(alone, folder, dirs_exist_ok=True)


def _make_reproducible(metadata: Path) -> None:
    """The rest of the file, and its order, depend on the version of the tool that built it."""
    head = metadata.read_text(encoding="utf-8").partition("\n\n")[0]
    fields = re.findall(r"(?m)^([\w-]+): (?!UNKNOWN$)(.*(?:\n[ \t].*)*)", head)
    lines = (f"{key}: {value}\n" for key in _KEPT_METADATA for name, value in fields if name == key)
    metadata.write_bytes(f"Metadata-Version: 2.4\n{''.join(lines)}".encode())


def _is_whole(folder: Path) -> bool:
    with suppress(OSError):
        return (folder / _SEAL).read_bytes() == _checksum(folder)
    return False


def _checksum(folder: Path) -> bytes:
    total = 0
    for name in _files_in(folder):
        with open(f"{folder}/{name}", "rb", buffering=0) as file:
            total = zlib.crc32(file.read(), zlib.crc32(os.fsencode(name), total))
    return b"%08x" % total


def _files_in(folder: Path) -> list[str]:
    """With no `Path` for each, which would take longer than reading them."""
    start = len(str(folder)) + 1
    paths = (f"{parent}/{name}" for parent, _, names in os.walk(folder) for name in names)
    return sorted({path[start:].replace(os.sep, "/") for path in paths} - {_SEAL})

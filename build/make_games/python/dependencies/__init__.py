"""Resolves, locks and unpacks the packages that `game.toml` names, for Pyodide."""

from pathlib import Path

from ... import progress
from ...errors import ToolError
from ...project.folders import GameFolder
from . import distribution
from .distribution import MirrorError
from .lock import Lock, read_lock, write_lock
from .requirements import Requirements
from .resolving import resolve, warn_of_prereleases
from .unpacking import unpacked
from .uv import NoWheelError


def install_dependencies(game: GameFolder) -> Path | None:
    return install(Requirements(game))


def install(wanted: Requirements) -> Path | None:
    """A folder with all of them unpacked. It needs the network only when the lock is new here."""
    if not wanted.entries:
        return None
    previous = read_lock(wanted.lock_file)
    if previous.made_for == wanted.digest and distribution.has_all(previous):
        try:
            return unpacked(wanted, previous)
        except MirrorError as error:
            raise wanted.mistake(f"{error} {distribution.HOW_TO_MIRROR}") from None
    progress.say(f"{wanted.game.slug}: resolving dependencies…")
    lock = resolve(wanted, previous, with_pyodide=True)
    try:
        folder = unpacked(wanted, lock)
    except MirrorError as error:
        lock = _from_the_index_alone(wanted, previous, error)
        folder = unpacked(wanted, lock)
    warn_of_prereleases(wanted, lock, previous)
    # Only now, so that a package that was refused is not left pinned.
    write_lock(wanted.lock_file, lock)
    return folder


def _from_the_index_alone(wanted: Requirements, previous: Lock, cause: MirrorError) -> Lock:
    """Someone who can reach the index and no mirror still gets what the index has."""
    try:
        lock = resolve(wanted, previous, with_pyodide=False)
    except ToolError as error:
        asked = error.asked if isinstance(error, NoWheelError) else "The game"
        problem = f"{asked} needs Pyodide's distribution. {cause} {distribution.HOW_TO_MIRROR}"
        raise wanted.mistake(problem) from None
    progress.warn(
        f"{cause} The package index's versions are locked instead. {distribution.HOW_TO_MIRROR} "
        "Then delete game.lock."
    )
    return lock

"""Looks for files around a script, in any letter case, and never where a game has no business."""

import posixpath
from contextlib import suppress
from functools import cache
from itertools import count, takewhile
from pathlib import Path

from playkit.authoring.files import as_typed, is_litter, list_files

from .texts import HOME, as_regex, is_literal

HIGHEST = 3
"""How many folders above its script a game may reach."""

_NOT_THE_GAMES = ("dist", "site-packages", "baselines")
_MARKS_AN_ENVIRONMENT = ("pyvenv.cfg", "conda-meta")
_MOST_FOLDERS = 3000
"""In one search. A script may lie in a home folder."""


class Disk:
    def __init__(self, home: Path, output: Path) -> None:
        self.home = home
        """The script's folder."""
        self._top = [home, *home.parents][: HIGHEST + 1][-1]
        self._output = output
        self.entries = cache(self._entries)
        self.files_under = cache(self._files_under)

    def locate(self, base: Path, pattern: str) -> Path | None:
        """The file or folder that a pattern with no hole leads to."""
        if pattern.startswith("/") or not is_literal(pattern):
            return None
        path = self.home if pattern.startswith(HOME) else base
        for part in posixpath.normpath(pattern.removeprefix(HOME).lstrip("/")).split("/"):
            if part == "..":
                path = path.parent
            elif part != ".":
                entries, wanted = self.entries(path), as_typed(part)
                alike = (each for name, each in entries.items() if name.lower() == wanted.lower())
                if not (found := entries.get(wanted) or next(alike, None)):
                    return None
                path = found
            if not path.is_relative_to(self._top):
                return None
        return path

    def matching(self, base: Path, pattern: str) -> list[Path]:
        if is_literal(pattern):
            found = self.locate(base, pattern)
            return [found] if found and found.is_file() else []
        anchor = HOME if pattern.startswith(HOME) else "."
        parts = posixpath.normpath(pattern.removeprefix(f"{HOME}/")).split("/")
        known = list(takewhile(is_literal, parts))
        folder = self.locate(base, "/".join([anchor, *known]))
        if not folder or pattern.startswith("/") or not folder.is_dir():
            return []
        # Other projects may lie around the game's, so a hole does not lead into their folders.
        files = self.entries(folder) if folder in self.home.parents else self.files_under(folder)
        regex = as_regex(as_typed("/".join(parts[len(known) :])))
        return [path for name, path in files.items() if regex.fullmatch(name) and path.is_file()]

    def _entries(self, folder: Path) -> dict[str, Path]:
        with suppress(OSError):
            paths = (path for path in sorted(folder.iterdir()) if not is_litter(path.name))
            return {as_typed(path.name): path for path in paths if self._may_enter(path)}
        return {}

    def _files_under(self, folder: Path) -> dict[str, Path]:
        entered = count()
        found = list_files(folder, lambda p: next(entered) < _MOST_FOLDERS and self._may_enter(p))
        # A link may lead nowhere.
        return {name: path for name, path in found.items() if path.is_file()}

    def _may_enter(self, path: Path) -> bool:
        if path == self.home or path in self.home.parents:
            return True
        if path.name in _NOT_THE_GAMES or path == self._output:
            return False
        with suppress(OSError):
            return not any((path / mark).exists() for mark in _MARKS_AN_ENVIRONMENT)
        return False

"""A game's match class, and the fingerprint by which a built file and a server agree on it."""

import posixpath
import re
from collections.abc import Iterator
from hashlib import sha256
from typing import Any

from playbridge.room import Rules
from playkit.folder import line_of_key, read_text
from playkit.match import Match

from .errors import ToolError
from .game_code import running
from .project import GameFolder

# Not `ast`, so that hosts with different Pythons follow the same imports.
_RELATIVE_IMPORT = re.compile(r"^\s*from\s+(\.+)([\w.]*)\s+import\s+(\([^)]*\)|.*)", re.MULTILINE)


def rules_of(game: GameFolder) -> Rules:
    return Rules(game.slug, fingerprint(game), match_class(game))


def match_class(game: GameFolder) -> type[Match[Any]]:
    module, name = _named_match(game)
    with running(game):
        found = getattr(game.import_module(module), name, None)
    if not (isinstance(found, type) and issubclass(found, Match)):
        raise _mistake(game, f"{module} has no subclass of playkit.match.Match called {name}.")
    missing = sorted(found.__abstractmethods__)
    if not (counts := getattr(found, "seat_counts", ())):
        missing.append("seat_counts")
    if missing:
        raise _mistake(game, f"{name} must also define {', '.join(missing)}.")
    if not (isinstance(counts, tuple | list) and all(type(n) is int and n > 0 for n in counts)):
        problem = f"{name}.seat_counts is a tuple such as (2,) or (3, 4, 5), not {counts!r}."
        raise _mistake(game, problem)
    return found


def fingerprint(game: GameFolder) -> str:
    """A hash of the match's module and of the game's modules that it imports.

    Art, texts and screens can change without turning away the files that are already out.
    """
    module, _ = _named_match(game)
    pending = list(_files_of(game, module.replace(".", "/")))
    sources: dict[str, str] = {}
    while pending:
        file = pending.pop()
        if file not in sources:
            sources[file] = read_text(game.files[file])
            pending += _imported_by(game, file, sources[file])
    listing = "\0".join(f"{file}\0{sources[file]}" for file in sorted(sources))
    return sha256(listing.encode()).hexdigest()[:16]


def _named_match(game: GameFolder) -> tuple[str, str]:
    if not game.manifest.match:
        raise _mistake(game, 'This game names no match. Add a line like match = "rules:MyMatch".')
    module, _, name = game.manifest.match.partition(":")
    if not any(_files_of(game, module.replace(".", "/"))):
        raise _mistake(game, f"The game has no module {module}.")
    return module, name


def _mistake(game: GameFolder, problem: str) -> ToolError:
    return ToolError(problem, game.manifest.path, line_of_key(game.manifest.path, "match"))


def _imported_by(game: GameFolder, file: str, source: str) -> Iterator[str]:
    for dots, module, names in _RELATIVE_IMPORT.findall(source):
        base = posixpath.join(file, "../" * len(dots), module.replace(".", "/"))
        for name in ("", *re.findall(r"\w+", names)):
            yield from _files_of(game, posixpath.join(base, name))


def _files_of(game: GameFolder, stem: str) -> Iterator[str]:
    stem = posixpath.normpath(stem)
    return (file for file in (f"{stem}.py", f"{stem}/__init__.py") if file in game.files)

"""The hash by which a built file and a server agree that they hold the same rules."""

import posixpath
import re
from codecs import BOM_UTF8
from collections.abc import Collection, Iterator
from fnmatch import fnmatchcase
from hashlib import sha256

from playkit.authoring.asset_index import is_media

from ..project.folders import GameFolder
from .imports.graph import absolute_name, imports_by_name
from .modules import SourceModule, game_modules
from .scanner import Outline, Scanner

_READS_FILES = {"__file__", "open", "resources", "pkgutil"}
_LISTS_FILES = {"iterdir", "listdir", "scandir", "walk"}
_IMPORTS_BY_NAME = {"import_module", "__import__"}
_PLACEHOLDER = re.compile(r"\{[^{}]*\}|%[\d.]*[sd]")


def fingerprint(game: GameFolder, scanner: Scanner) -> str:
    """Covers the match's module, the game's modules that it imports, and the files they read.

    Comments, docstrings and layout do not count, nor do art, texts and screens, so those can
    change without turning away the files that are already out.
    """
    module, name = game.match_name
    outlines = dict(_follow(game, f"{game.package}.{module}", scanner))
    parts = {module: outline.code.encode() for module, outline in outlines.items()}
    parts |= {file: _contents(game, file) for file in _files_read(game, outlines.values())}
    listing = (f"{key}\0{sha256(parts[key]).hexdigest()}" for key in sorted(parts))
    return sha256("\0".join([name, *listing]).encode()).hexdigest()[:16]


def _follow(game: GameFolder, first: str, scanner: Scanner) -> Iterator[tuple[str, Outline]]:
    modules = game_modules(game)
    reached = [first]
    for name in reached:
        outline = scanner.outline_of(modules[name])
        # An `__init__.py` that holds only a docstring is the same as none.
        if outline.code:
            yield name, outline
        named = {name.rpartition(".")[0], *_imported_by(modules[name], scanner)}
        if _IMPORTS_BY_NAME.intersection(outline.names):
            included = (game.package + e if e[0] == "." else e for e in game.manifest.include)
            inside = tuple(f"{package}." for package in included)
            named.update(other for other in modules if f"{other}.".startswith(inside))
        reached += sorted(named & modules.keys() - set(reached))


def _imported_by(module: SourceModule, scanner: Scanner) -> Iterator[str]:
    for statement in (*scanner.imports_of(module), *imports_by_name(module.source)):
        name = absolute_name(statement.module, module)
        yield name
        yield from (f"{name}.{member}" for member in statement.names)


def _files_read(game: GameFolder, outlines: Collection[Outline]) -> list[str]:
    """Those that the code's texts name. In doubt a file counts, which costs only a rebuild."""
    if not any(_READS_FILES.intersection(outline.names) for outline in outlines):
        return []
    texts = {_PLACEHOLDER.sub("*", text) for outline in outlines for text in outline.texts}
    data = [file for file in game.embedded_files if not is_media(file)]
    named = [file for file in game.files if texts.intersection(_endings(file))]
    found = named + [
        file for file in game.embedded_files if any(_may_name(text, file) for text in texts)
    ]
    if any(_LISTS_FILES.intersection(outline.names) for outline in outlines):
        found += data
    # One file may name others, as a list of levels does.
    for file in found:
        contents = b"" if is_media(file) else _contents(game, file)
        found += [
            other
            for other in data
            if other not in found and posixpath.basename(other).encode() in contents
        ]
    return found or data


def _endings(file: str) -> list[str]:
    parts = file.split("/")
    return ["/".join(parts[start:]) for start in range(len(parts))]


def _may_name(text: str, file: str) -> bool:
    """Whether a text is a pattern for the file, or a piece that its name can be built from."""
    folder, (stem, suffix) = posixpath.dirname(file), posixpath.splitext(posixpath.basename(file))
    # Most of a game's media is art, so the text must say that it means this kind.
    if is_media(file) and not text.endswith(suffix):
        return False
    if text.strip("/") == "assets" or len(text) < 2:
        return False
    if text in (stem, *_endings(folder)):
        return True
    looks_like_a_path = re.search(r"[./]", text) is not None
    return looks_like_a_path and (
        text in file or any(fnmatchcase(ending, text) for ending in _endings(file))
    )


def _contents(game: GameFolder, file: str) -> bytes:
    """Git gives a text file other line ends on Windows, and some editors add a mark."""
    return game.files[file].read_bytes().removeprefix(BOM_UTF8).replace(b"\r\n", b"\n")

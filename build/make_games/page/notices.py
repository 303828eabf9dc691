"""The licence notices of all that a built file embeds, with each licence's text given once."""

import html
import re
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from markupsafe import Markup

from ..project.folders import GameFolder
from ..python.wheels import Wheels
from .embedded import Embedded
from .licences.fonts import font_licences
from .licences.packages import npm_package, package_notices, wheel_package
from .licences.runtime import part_notice, runtime_notices
from .licences.terms import Notice, is_licence_file, notices_in, read_licence

_BUNDLED_SUFFIXES = (".js", ".mjs", ".cjs", ".ts", ".css")
_COMMENT = re.compile(r"/\*(?:(?!/\*).)*?\*/|^//!.*?$", re.DOTALL | re.MULTILINE)
_IS_LEGAL = re.compile(r"\A/[*/]!|@license|@preserve")


def notices(
    game: GameFolder,
    embedded: Embedded,
    wheels: Wheels,
    library: bytes,
    npm: Iterable[Path],
    more: Iterable[Notice] = (),
) -> list[str]:
    """As HTML, escaped no more than it must be, since they are read in the file's source."""
    fonts = font_licences(game, embedded.fonts)
    packages = [
        # By name. An order of folders would depend on where the project and the cache are.
        *sorted(npm_package(folder) for folder in set(npm) if folder.name != "pyodide"),
        *map(wheel_package, wheels.metadata_folders),
    ]
    found = [
        *runtime_notices(library),
        *package_notices(game, packages),
        *(notice for font in fonts for notice in font.notices()),
        *more,
        *_in_game_folder(game, except_for={font.file for font in fonts}),
    ]
    return [Markup(html.escape(text, quote=False)) for text in _grouped(found)]


def with_engine_notice(script: str) -> str:
    """For a script of ours that is published outside a game's file."""
    (text,) = _grouped([part_notice("The make-games engine")])
    return f"/*! {text} */\n{script}"


def _in_game_folder(game: GameFolder, except_for: Collection[str | None]) -> Iterator[Notice]:
    """Licence files, and the licence comments that bundling strips from scripts and styles."""
    for name, path in game.files.items():
        if is_licence_file(name) and name not in except_for:
            yield from notices_in(read_licence(path), name)
        elif name.endswith(_BUNDLED_SUFFIXES):
            comments = _COMMENT.findall(read_licence(path))
            yield from (Notice(name, "", each) for each in comments if _IS_LEGAL.search(each))


def _grouped(found: Iterable[Notice]) -> list[str]:
    by_terms: dict[str, list[str]] = {}
    for name, holders, terms in dict.fromkeys(found):
        by_terms.setdefault(terms, []).append(f"{name}\n{holders}".strip())
    return ["\n\n".join([*holders, terms]) for terms, holders in by_terms.items()]

"""The files other than Python that ship with a game."""

import json
from fnmatch import fnmatchcase

from playkit.folder import read_strings

from .modules import APP_FOLDER
from .project import GameFolder


def folder_in_browser(game: GameFolder) -> str:
    return f"{APP_FOLDER}/{game.package.replace('.', '/')}"


def embedded_files(game: GameFolder) -> dict[str, bytes]:
    """By where they go in the browser."""
    manifest = game.manifest
    patterns = ("assets/*", *manifest.embed)
    names = {name for name in game.files if any(fnmatchcase(name, each) for each in patterns)}
    names |= {font.file for font in manifest.fonts}
    names -= {font.licence for font in manifest.fonts}
    files = {f"{folder_in_browser(game)}/{name}": game.files[name].read_bytes() for name in names}
    settings = {"package": game.package, "strings": read_strings(game.path, manifest.languages)}
    return {**files, f"{APP_FOLDER}/game.json": json.dumps(settings).encode()}

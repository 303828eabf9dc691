"""Finds a pygame game's QA scenes and its keys, without importing the game."""

import runpy
from pathlib import Path
from types import ModuleType

from playkit.authoring.files import read_text

from ..project.folders import GameFolder

_NAMES = ("qa_scenes.py", "scenes.py")


def named_keys(game: GameFolder) -> set[str]:
    from pygamekit.key_names import codes_named_in

    sources = (path.read_bytes() for name, path in game.files.items() if name.endswith(".py"))
    return {code for source in sources for code in codes_named_in(source.decode("latin-1"))}


def scenes_path(game: GameFolder) -> Path | None:
    """Many a game has a `scenes.py` of its own, which is told by what it does not import."""
    paths = filter(None, map(game.files.get, _NAMES))
    return next((path for path in paths if "pygamekit" in read_text(path)), None)


def scenes_module(game: GameFolder) -> ModuleType | None:
    if not (path := scenes_path(game)):
        return None
    module = ModuleType(path.stem)
    vars(module).update(runpy.run_path(str(path.resolve())))
    return module

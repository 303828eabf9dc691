"""Runs the game's script as a desktop's Python would."""

import atexit
import builtins
import gc
import io
import os
import sys
from contextlib import suppress
from importlib import import_module
from importlib.machinery import SourceFileLoader, SourcelessFileLoader
from math import isfinite
from types import ModuleType
from typing import Any, NoReturn

from pygame._asking import read_line  # type: ignore[import-not-found]

FOLDER = "/app/game"
_HOME = "/home/player"


def make_folders(settings: dict[str, Any]) -> None:
    """`settings` is the game.json that the builder wrote."""
    for folder in (_HOME, *map(_inside, (settings["folder"], *settings["folders"]))):
        os.makedirs(folder, exist_ok=True)


def run(settings: dict[str, Any]) -> NoReturn:
    path = _inside(settings["script"])
    os.chdir(_inside(settings["folder"]))
    os.environ.update(HOME=_HOME, APPDATA=_HOME, LOCALAPPDATA=_HOME, USERPROFILE=_HOME)
    sys.argv = [path]
    sys.path[:0] = [os.path.dirname(path), *map(_inside, settings["path"])]
    vars(builtins).update(input=read_line, exit=sys.exit, quit=sys.exit)
    vars(os).update(_exit=sys.exit)

    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__, main.__package__ = path, settings["package"] or None
    has_source = os.path.exists(path)
    loader = SourceFileLoader("", path) if has_source else SourcelessFileLoader("", f"{path}c")
    code: Any = loader.get_code("")
    if settings["zero"]:
        import_module("pygamekit.zero.runner").run(main, code)
    else:
        exec(code, vars(main))
    sys.exit()


def finish() -> None:
    """What Python does as it exits, which many a high score relies on."""
    atexit._run_exitfuncs()  # noqa: SLF001
    for file in gc.get_objects():
        # `isinstance` would raise for a weak proxy whose object is gone.
        if issubclass(type(file), io.TextIOWrapper | io.BufferedWriter | io.BufferedRandom):
            with suppress(ValueError):
                file.flush()


def plain_globals() -> dict[str, Any]:
    """The script's numbers, texts and flags, as far as JSON has them."""
    return {
        name: value
        for name, value in vars(sys.modules["__main__"]).items()
        if type(value) in (bool, int, str) or (type(value) is float and isfinite(value))
        if not name.startswith(("_", "K_"))
    }


def _inside(name: str) -> str:
    return os.path.normpath(f"{FOLDER}/{name}")

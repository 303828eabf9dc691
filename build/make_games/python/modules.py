"""Where each importable module comes from."""

import posixpath
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path
from typing import Literal

from playkit.authoring.files import list_files, read_text
from playkit.runtime.browser import APP_FOLDER

from ..places import package_folder
from ..project.folders import GameFolder
from ..runtime.pin import pinned
from ..runtime.pyodide import Pyodide, library_folder

Origin = Literal["game", "engine", "standard", "wheel"]


@dataclass(frozen=True)
class SourceModule:
    name: str
    filename: str
    """As tracebacks show it, and as it lies below its folder in the browser."""
    origin: Origin
    read: Callable[[], str] = field(compare=False)
    path: Path | None = None

    @cached_property
    def source(self) -> str:
        return self.read()

    @property
    def is_package(self) -> bool:
        return self.filename.endswith("/__init__.py")

    @property
    def is_main(self) -> bool:
        """It is run as a script."""
        return self.origin == "game" and self.name.rpartition(".")[2] == "__main__"

    @property
    def is_foreign(self) -> bool:
        """The game's or a package's, as against the code that the tool brings."""
        return self.origin in ("game", "wheel")

    @property
    def is_extension(self) -> bool:
        return self.filename.endswith(".so")

    @property
    def destination(self) -> str:
        folder = library_folder(pinned().python) if self.origin == "standard" else APP_FOLDER
        return f"{folder}/{self.filename}c"


def standard_modules(pyodide: Pyodide) -> dict[str, SourceModule]:
    def read(filename: str) -> str:
        return pyodide.library.read(filename).decode(errors="replace")

    sources = [name for name in pyodide.library.namelist() if name.endswith(".py")]
    modules = (
        SourceModule(_name_of(name), name, "standard", partial(read, name)) for name in sources
    )
    return {module.name: module for module in modules}


def engine_modules() -> dict[str, SourceModule]:
    return modules_in("playkit/", list_files(package_folder("playkit")), "engine")


def game_modules(game: GameFolder) -> dict[str, SourceModule]:
    return modules_in(game.package.replace(".", "/") + "/", game.files, "game")


def modules_in(prefix: str, files: Mapping[str, Path], origin: Origin) -> dict[str, SourceModule]:
    modules: dict[str, SourceModule] = {}
    for name, path in files.items():
        filename = prefix + name
        if not name.endswith((".py", ".so") if origin == "wheel" else ".py"):
            continue
        module = SourceModule(_name_of(filename), filename, origin, partial(read_text, path), path)
        modules[module.name] = module
        # A folder with no __init__.py is a package all the same.
        while filename := posixpath.dirname(filename):
            empty = SourceModule(filename.replace("/", "."), f"{filename}/__init__.py", origin, str)
            modules.setdefault(empty.name, empty)
    return modules


def _name_of(filename: str) -> str:
    stem = re.sub(r"(\.[\w-]+)?\.so$|\.py$", "", filename)
    return stem.removesuffix("/__init__").replace("/", ".")

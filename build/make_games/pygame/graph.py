"""Follows imports from a script, through our pygame and the packages around it."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property

from playkit.authoring.files import list_files
from pygamekit.adapting import ADAPTERS

from ..places import package_folder
from ..project.folders import GameFolder
from ..python.imports.chains import Link
from ..python.imports.conditions import ALWAYS, NEVER, When
from ..python.imports.graph import ImportGraph
from ..python.imports.rules import ImportRules
from ..python.modules import SourceModule, modules_in
from ..python.scanner import Import, Scanner
from .borrowed import PYGAME

ENTRY = "pygamekit.entry"

_ONLY_IF_NAMED = {
    "cursors": "cursor",
    "draw": "draw",
    "font": "font",
    "freetype": "freetype",
    "ftfont": "ftfont",
    "geometry": "geometry",
    "gfxdraw": "gfxdraw",
    "image": "image",
    "mask": "mask",
    "mixer": "mixer|sound|channel",
    "mixer_music": "mixer",
    "pixelarray": "pixelarray",
    "pixelcopy": "pixelcopy",
    "scrap": "scrap",
    "sndarray": "sndarray",
    "sprite": "sprite",
    "surfarray": "surfarray",
    "sysfont": "font",
    "system": "system",
    "transform": "transform",
    "window": "window",
}
"""pygame imports a part at its first use, which no code can make without one of these words.
A part that is not listed ships with every game."""
_USES_A_POOL = {"ThreadPoolExecutor", "to_thread", "run_in_executor"}
_COMPUTES_A_PART = re.compile(r"(getattr|vars|dir)\((pygame|pg)\b(?!\.)|f?[\"']pygame\.[{%\"']")


def pygame_modules() -> dict[str, SourceModule]:
    kit = list_files(package_folder("pygamekit"))
    inside = {name: path for name, path in kit.items() if name.startswith("pygame/")}
    around = {name: path for name, path in kit.items() if name not in inside}
    return (
        modules_in("", list_files(PYGAME.folder), "wheel")
        | modules_in("", inside, "engine")
        | modules_in("pygamekit/", around, "engine")
    )


def native_modules() -> frozenset[str]:
    """TypeScript makes them, and each has a stub."""
    stubs = (package_folder("pygamekit") / "pygame" / "_native").glob("*.pyi")
    return frozenset(f"pygame._native.{path.stem}" for path in stubs)


class _Rules(ImportRules):
    def when(self, module: SourceModule, statement: Import, name: str) -> When:
        # Megabytes, which these can do without until the game itself asks for arrays.
        if name.partition(".")[0] == "numpy" and _is_pygames(module):
            return NEVER
        if module.origin == "engine" and module.name.startswith("pygame"):
            return ALWAYS
        return super().when(module, statement, name)


class PygameGraph(ImportGraph):
    engine_entry = ENTRY
    rules = _Rules

    def __init__(
        self,
        game: GameFolder,
        available: Mapping[str, SourceModule],
        built_in: frozenset[str],
        scanner: Scanner,
        starts: list[Link],
    ) -> None:
        super().__init__(game, available, built_in | native_modules(), scanner)
        self._fileless -= {"__main__"} & available.keys()
        self._starts = starts

    @cached_property
    def _game_starts(self) -> list[Link]:
        return [*self._starts, Link("pygame")]

    def _check(self, module: SourceModule, statement: Import, name: str) -> None:
        """absences.py has done that, before anything was downloaded."""

    def _needs(self, name: str) -> Iterator[tuple[Link, When]]:
        yield from super()._needs(name)
        if name in ADAPTERS:
            yield Link(ADAPTERS[name], name), ALWAYS
        module = self.available.get(name)
        if module and not module.is_extension and module not in self._broken:
            for part in self._parts_behind(module):
                yield Link(f"pygame.{part}", name, module.path), ALWAYS
            if module.is_foreign and _USES_A_POOL.intersection(self._scanner.scan(module).names):
                yield Link("concurrent.futures.thread", name, module.path), ALWAYS

    def _parts_behind(self, module: SourceModule) -> list[str]:
        """Those that it may reach as attributes of `pygame`, with no statement."""
        if module.name == "pygame":
            return [part for part in self._parts if part not in _ONLY_IF_NAMED]
        if not module.is_foreign or module.name.startswith("numpy"):
            return []
        if _COMPUTES_A_PART.search(module.source):
            return self._parts
        names = " ".join(self._scanner.scan(module).names).lower()
        return [part for part, words in _ONLY_IF_NAMED.items() if re.search(words, names)]

    @cached_property
    def _parts(self) -> list[str]:
        names = (name.split(".") for name in self._rules.inside("pygame"))
        return [name[1] for name in names if len(name) == 2 and not name[1].startswith("_")]


def _is_pygames(module: SourceModule) -> bool:
    return module.name.partition(".")[0] in ("pygame", "pygamekit", "pgzero")

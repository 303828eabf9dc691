"""The packages that a pygame game imports, at the versions that its author asked for."""

import re
import sys
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from packaging.requirements import InvalidRequirement, Requirement

from playkit.authoring.files import read_text
from playkit.authoring.toml_files import read_toml

from ..cache import digest
from ..errors import ToolError
from ..places import cache_folder
from ..project.folders import GameFolder, LoneScript
from ..python.dependencies import distribution
from ..python.dependencies.requirements import Requirements, normal_name
from ..python.imports.chains import Link
from .absences import is_impossible
from .reading.sources import Sources

WELL_KNOWN = {
    "PIL": "pillow",
    "esper": "esper",
    "numpy": "numpy",
    "opensimplex": "opensimplex",
    "pathfinding": "pathfinding",
    "pyganim": "pyganim",
    "pygame_gui": "pygame-gui",
    "pygame_menu": "pygame-menu-ce",
    "pymunk": "pymunk",
    "pyscroll": "pyscroll",
    "pytmx": "pytmx",
    "pytweening": "pytweening",
    "yaml": "pyyaml",
}
"""By the name that is imported. Any other package must be named by the author."""

_PROVIDED = ("pygame", "pygame-ce", "pgzero")
_TOOLS = re.compile(
    r"pyinstaller.*|pygbag|cx-freeze|py2(exe|app)|nuitka|pytest.*|black|ruff|flake8|pylint|mypy"
    r"|isort|pre-commit|setuptools|wheel|pip|python"
)
_INLINE = re.compile(r"(?m)^# /// script$\s((?:^#(?: .*)?$\s)+?)^# ///$")


@dataclass(frozen=True)
class ScriptRequirements(Requirements):
    imported: Sequence[Link] = ()
    """Each top-level name that is not the game's or Python's, with the line that imports it."""
    optional: Sequence[Link] = ()
    """Those that the game can do without. They are installed only if the author lists them."""

    provided = _PROVIDED

    @property
    def entries(self) -> Sequence[str]:
        own = [e for e in self.game.manifest.dependencies if _name_in(e) not in _PROVIDED]
        named = set(map(_name_in, own))
        listed = {_name_in(entry): entry for entry in _listed(self.game)}
        chosen: dict[str, str] = {}
        is_any_unplaced = False
        for link in (*self.imported, *self.optional):
            names = [normal_name(link.name), WELL_KNOWN.get(link.name, "")]
            if name := next((each for each in names if each in named or each in listed), None):
                chosen[name] = listed.get(name, name)
            elif link in self.imported and names[1]:
                chosen[names[1]] = names[1]
            elif link in self.imported:
                is_any_unplaced = True
        # A package need not be imported by its own name, so it may be any of the others.
        chosen |= listed if is_any_unplaced else {}
        return [*own, *(_loosened(chosen[name]) for name in sorted(chosen.keys() - named))]

    @property
    def lock_file(self) -> Path:
        if isinstance(self.game, LoneScript):
            return cache_folder() / "locks" / digest(str(self.game.script))
        return super().lock_file

    def mistake(self, problem: str) -> ToolError:
        links = [*self.imported, *self.optional]
        if self.game.manifest.dependencies or not links:
            return super().mistake(problem)
        link = next((each for each in links if each.name.lower() in problem.lower()), links[0])
        return ToolError(problem, link.path, link.line)


def packages_for(game: GameFolder, sources: Sources, implied: list[Link]) -> ScriptRequirements:
    at_hand = {*sys.stdlib_module_names, *sources.modules, "", "pygame", "pgzero", "pgzrun"}
    imported, optional = list(implied), list[Link]()
    for module, statement in sources.imports():
        name = statement.module.partition(".")[0]
        if name not in at_hand and not is_impossible(name):
            is_optional = statement.dispensable or module.name in sources.guessed
            (optional if is_optional else imported).append(
                Link(name, None, module.path, statement.line)
            )
    return ScriptRequirements(game, tuple(imported), tuple(optional))


def _listed(game: GameFolder) -> Iterator[str]:
    for entry in _written(game):
        with suppress(InvalidRequirement):
            name = normal_name((requirement := Requirement(entry)).name)
            if not (requirement.url or name in _PROVIDED or _TOOLS.fullmatch(name)):
                yield entry


def _written(game: GameFolder) -> Iterator[str]:
    """The farthest first, so that the nearest to the script has the last word."""
    for folder in reversed(game.main.parents[:3]):
        if (path := folder / "pyproject.toml").is_file():
            project: dict[str, Any] = read_toml(path)
            yield from project.get("tool", {}).get("poetry", {}).get("dependencies", ())
            yield from project.get("project", {}).get("dependencies", ())
        if (path := folder / "requirements.txt").is_file():
            lines = read_text(path).split("\n")
            yield from (re.split(r"\s+(?:#|--|\\$)", line)[0].strip() for line in lines)
    if block := _INLINE.search(source := read_text(game.main)):
        try:
            yield from tomllib.loads(re.sub(r"(?m)^# ?", "", block[1])).get("dependencies", ())
        except tomllib.TOMLDecodeError as error:
            line = source.count("\n", 0, block.start()) + 1
            raise ToolError(f"This block is not TOML: {error}.", game.main, line) from None


def _name_in(entry: str) -> str:
    return normal_name(re.split(r"[^\w.-]", entry)[0])


def _loosened(entry: str) -> str:
    """A desktop's version of a compiled package is seldom one that a browser has."""
    build = distribution.builds().get(_name_in(entry))
    return build.name if build and build.is_compiled else entry

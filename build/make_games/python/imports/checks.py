"""Stops the build at an import of the game's that could not work, and says what to write."""

import re
import sys
from collections.abc import Collection, Mapping

from playkit.errors import did_you_mean

from ...errors import ToolError
from ...project.folders import GameFolder
from ..modules import SourceModule
from ..scanner import Import
from . import standard_library as standard


class ImportChecks:
    def __init__(
        self, game: GameFolder, available: Mapping[str, SourceModule], fileless: Collection[str]
    ) -> None:
        self._game = game
        self._available = available
        self._names = {*available, *fileless}

    def check(self, module: SourceModule, statement: Import, name: str) -> None:
        problem = self._problem_with(name, statement.module)
        for member in statement.names:
            if not problem and self._must_be_a_module(name, member):
                dot = "" if statement.module.endswith(".") else "."
                problem = self._problem_with(f"{name}.{member}", statement.module + dot + member)
        if problem:
            raise ToolError(problem, module.path, statement.line)

    def _must_be_a_module(self, package: str, member: str) -> bool:
        if f"{package}.{member}" in standard.CANNOT_WORK:
            return True
        parent = self._available.get(package)
        if not (parent and parent.is_package and parent.origin == "game") or member == "*":
            return False
        return not re.search(rf"\b{member}\b|import \*|__getattr__", parent.source)

    def problem_including(self, name: str, written: str) -> str | None:
        """A library may import `socket`, say, and never use it. So `include` may name it."""
        is_there = name in self._names and name.partition(".")[0] in sys.stdlib_module_names
        return None if is_there else self._problem_with(name, written)

    def _problem_with(self, name: str, written: str) -> str | None:
        if refused := standard.listed_in(standard.CANNOT_WORK, name):
            return f"{refused} {standard.CANNOT_WORK[refused]}"
        if name in self._names:
            return None
        if not name:
            return f"{written!r} reaches outside the game's folder. Move that code into the game."
        if f"{self._game.package}.{name}" in self._available:
            return (
                f"{name} is one of the game's own modules, and those are imported with a dot: "
                f"`from .{name} import …` or `from . import {name}`."
            )
        if name in sys.stdlib_module_names:
            return f"A browser's Python has no module {name!r}. Do without it."
        return f"There is no module {written!r}. {self._suggestion(name)}"

    def _suggestion(self, name: str) -> str:
        parent, _, last = name.rpartition(".")
        if parent not in self._names:
            parent, last = "", name.partition(".")[0]
        known = (other.rpartition(".") for other in sorted(self._names))
        hint = did_you_mean(last, [leaf for above, _, leaf in known if above == parent])
        if parent:
            return hint
        install = f'If it is a package, add it to game.toml: dependencies = ["{last}"].'
        return f"{hint} {install}" if hint.startswith("Did") else install

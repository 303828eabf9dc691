"""Imports that are followed only once something else is seen to need them."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from ..modules import SourceModule
from .chains import Link
from .engine_parts import methods_named_in
from .standard_library import IMPORTS_BY_NAME


class Condition(NamedTuple):
    """Here "the game" takes in its packages. A module never meets a condition of its own.

    - "method": the game names that method of the engine.
    - "used": some module's code has that name. The next two kinds narrow which.
    - "imported": the game imports that module itself.
    - "by name": the game may import a module that no statement names.
    """

    kind: Literal[
        "method", "used", "used beyond the engine", "used by the game", "imported", "by name"
    ]
    name: str = ""


When = Sequence[Condition] | None
"""Any one of them will do."""
ALWAYS: When = None
NEVER: When = ()


class WaitingLinks:
    def __init__(self) -> None:
        self._waiting: defaultdict[Condition, list[Link]] = defaultdict(list)
        self._met_by: defaultdict[Condition, set[str]] = defaultdict(set)

    def add(self, link: Link, conditions: Sequence[Condition]) -> None:
        for condition in conditions:
            self._waiting[condition].append(link)

    def meet(self, condition: Condition, by: str = "") -> None:
        self._met_by[condition].add(by)

    def note(self, module: SourceModule, names: Collection[str], is_in_every_game: bool) -> None:
        """Meet what a module that uses those names meets."""
        for name in names:
            self.meet(Condition("used", name), module.name)
            if not is_in_every_game:
                self.meet(Condition("used beyond the engine", name), module.name)
            if module.is_foreign:
                self.meet(Condition("used by the game", name), module.name)
        if module.is_foreign:
            for name in methods_named_in(module.source):
                self.meet(Condition("method", name))
            runs_text = module.origin == "game" and not {"exec", "eval"}.isdisjoint(names)
            if runs_text or IMPORTS_BY_NAME.intersection(names):
                self.meet(Condition("by name"))

    def take_due(self) -> list[Link]:
        due: list[Link] = []
        for condition in sorted(self._waiting.keys() & self._met_by.keys()):
            for link in self._waiting.pop(condition):
                is_due = self._met_by[condition] != {link.importer}
                (due if is_due else self._waiting[condition]).append(link)
        return due

"""What a module needs beyond its import statements, and which of those statements can run."""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import cached_property

from ...project.folders import GameFolder
from ...runtime.features import FEATURES
from ..modules import SourceModule
from ..scanner import Import, Scanner
from . import standard_library as standard
from .conditions import ALWAYS, NEVER, Condition, When
from .engine_parts import method_behind
from .text_codecs import Codecs

_IN_FEATURES = {name for feature in FEATURES.values() for name in feature.modules}
_SELDOM_OF_USE = {*standard.TOOLS, *standard.CANNOT_WORK, "urllib.error"} - {"threading", "_thread"}
_NEEDED_UNSEEN = {
    name
    for table in (standard.IMPORTED_FROM_C, standard.IMPORTED_BY_NAME)
    for names in table.values()
    for name in names
}
_DOTTED_TEXT = re.compile(r"""["']([a-z_]\w*(?:\.\w+)*)[.:]\w+["']""")
_QUOTED_NAME = re.compile(r"""["'](\w+)["']""")
_SPECIAL_NAME = re.compile(r"""["'](__\w+__)["']""")


class ImportRules:
    def __init__(
        self,
        game: GameFolder,
        available: Mapping[str, SourceModule],
        built_in: frozenset[str],
        frozen: Collection[str],
        scanner: Scanner,
    ) -> None:
        self._game = game
        self._available = available
        self._built_in = built_in
        self._frozen = frozen
        self._scanner = scanner
        self._codecs = Codecs(available)
        self.is_engine_followed = False
        """From then on, the modules that come up are ones that only some games have."""

    def when(self, module: SourceModule, statement: Import, name: str) -> When:
        if module.origin == "game":
            return ALWAYS
        # It would bring the whole runtime, to code that says it can do without.
        if statement.dispensable and name.partition(".")[0] in ("ctypes", "_ctypes"):
            return NEVER
        if module.origin == "wheel":
            # How packages put off reading their own `__version__`, which takes a megabyte of code.
            if statement.in_getattr and name.startswith("importlib.metadata"):
                asked = _SPECIAL_NAME.findall(module.source)
                return [Condition("used by the game", each) for each in asked] or ALWAYS
            return ALWAYS
        if method := method_behind(statement, module):
            return [Condition("method", method)]
        has_it = self._built_in - _IN_FEATURES
        is_fallback = statement.instead_of and has_it.issuperset(statement.instead_of)
        if is_fallback or (module.name, name) in standard.NEVER_TAKEN:
            return NEVER
        if (function := statement.function) in standard.COMMAND_LINE_FUNCTIONS:
            return NEVER
        if function and standard.listed_in(_SELDOM_OF_USE, name):
            return NEVER if function.startswith("_") else [Condition("used by the game", function)]
        # Whoever imports zipfile may open any archive. A module that it serves reads its own.
        if statement.dispensable and self._is_a_feature(name):
            return [Condition("imported", module.name)]
        # Every game has these, so each function's imports wait until something calls it.
        if function and module.name in self._frozen and not function.startswith("_"):
            return [Condition("used beyond the engine", function)]
        if statement.callers and self.is_engine_followed and module.name not in _NEEDED_UNSEEN:
            used = (Condition("used", caller) for caller in statement.callers)
            return [Condition("imported", module.name), *used]
        return ALWAYS

    def unwritten(self, name: str) -> Iterator[tuple[str, When]]:
        module = self._available.get(name)
        needs = [name.rpartition(".")[0], standard.ALIASES.get(name) or ""]
        needs += (*standard.IMPORTED_FROM_C.get(name, ()), *standard.IMPORTED_BY_NAME.get(name, ()))
        if module and module.is_extension:
            # What C code imports cannot be seen, so it gets all that can work in a browser.
            needs += self._whole_library
        if name == f"{self._game.package}.main":
            needs += self._codecs.declared_in(self._game)
        if name == "tzdata":
            needs += self.inside(name)
        yield from ((other, ALWAYS) for other in needs)
        if name in standard.READS_ANY_ENCODING:
            # Every game has `codecs`, and the library passes it no name from data.
            when = [Condition("imported", name)] if name in self._frozen else ALWAYS
            yield from ((codec, when) for codec in self._codecs.small)
        if module and module.origin == "wheel" and "." not in name:
            yield from ((other, [Condition("by name")]) for other in self.inside(name))

    def named_in(self, module: SourceModule, names: Collection[str]) -> Iterator[tuple[str, When]]:
        """Modules that its code names without a statement."""
        # The engine gives json no bytes with a byte-order mark, but a game may.
        is_for_engine = module.origin == "standard" and not self.is_engine_followed
        when = [Condition("used beyond the engine", module.name)] if is_for_engine else ALWAYS
        yield from ((codec, when) for codec in self._codecs.named_in(module))
        if module.name not in self._frozen:
            behind = (other for word, other in standard.BEHIND_A_NAME.items() if word in names)
            yield from ((other, ALWAYS) for other in behind)
        # As in logging's configuration, or `patch("statistics.mean")`.
        if module.origin == "game" and standard.IMPORTS_BY_NAME.intersection(names):
            for text in _DOTTED_TEXT.findall(module.source):
                found = standard.listed_in(self._available, text)
                if found and self._available[found].origin == "standard":
                    yield found, ALWAYS

    def under_a_star(self, name: str) -> list[str]:
        """`from package import *` imports each of its modules that `__all__` lists."""
        package = self._available.get(name)
        if not (package and package.is_package and "__all__" in package.source):
            return []
        return _QUOTED_NAME.findall(package.source)

    def inside(self, package: str) -> list[str]:
        return [name for name in self._available if name.startswith(f"{package}.")]

    def _is_a_feature(self, name: str) -> bool:
        """A part of the runtime that can be cut, or the module that stands in front of one."""
        module = self._available.get(name)
        if not module or module.origin != "standard":
            return name in _IN_FEATURES
        needed = (s for s in self._scanner.imports_of(module) if not (s.function or s.optional))
        return any(statement.module in _IN_FEATURES for statement in needed)

    @cached_property
    def _whole_library(self) -> list[str]:
        names = [name for name, module in self._available.items() if module.origin == "standard"]
        useless = standard.TOOLS | standard.CANNOT_WORK.keys()
        every = (*names, *sorted(self._built_in))
        return [name for name in every if name.partition(".")[0] not in useless]

"""Follows imports from a game's `main.py` to find the modules that it needs."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property

from playkit.authoring.files import FileError
from playkit.authoring.toml_files import line_of_key

from ...errors import ToolError
from ...project.folders import GameFolder
from ...runtime.features import FEATURES
from ..modules import SourceModule
from ..scanner import Import, Scanner
from . import standard_library as standard
from .chains import Link, chain_to, first_links
from .checks import ImportChecks
from .conditions import Condition, WaitingLinks, When
from .rules import ImportRules

ENGINE_ENTRY = "playkit.runtime.browser"

_IMPORT_BY_NAME = re.compile(r"""(?:import_module|__import__|find_spec)\(\s*["']([\w.]+)["']""")


class ImportGraph:
    engine_entry = ENGINE_ENTRY
    rules = ImportRules

    def __init__(
        self,
        game: GameFolder,
        available: Mapping[str, SourceModule],
        built_in: frozenset[str],
        scanner: Scanner,
    ) -> None:
        self._game = game
        self.available = available
        self._scanner = scanner
        frozen = {*scanner.frozen_modules, *filter(None, standard.ALIASES.values())}
        self._fileless = built_in | frozen | standard.ALIASES.keys()
        self._checks = ImportChecks(game, available, self._fileless)
        self._rules = self.rules(game, available, built_in, frozen, scanner)
        self._broken: set[SourceModule] = set()
        self._links: dict[str, list[Link]] = {}
        self._waiting = WaitingLinks()
        self.reached: set[str] = set()
        """Every name that the game may import, built-in modules included."""
        self.in_every_game: frozenset[str] = frozenset()
        """What the engine needs by itself, and so no change to the game would take out."""

    def follow(self) -> list[SourceModule]:
        """The modules to ship, sorted by name."""
        # The game is followed last, since an edit in it has to wait for Node to start.
        self._reach(self._engine_starts)
        self.in_every_game = frozenset(self.reached)
        self._rules.is_engine_followed = True
        for link in self._game_starts:
            self._waiting.meet(Condition("imported", link.name))
        self._reach(self._game_starts)
        while due := self._waiting.take_due():
            for link in due:
                self._links[link.importer or ""].append(link)
            self._reach(due)
        found = (self.available[name] for name in sorted(self.reached - self._fileless))
        return [
            module for module in found if not module.is_extension and module not in self._broken
        ]

    @property
    def links(self) -> bool:
        """Whether any extension module was reached."""
        return bool(self._extensions)

    def chain_to(self, name: str) -> list[Link]:
        """The shortest way to a module from the game's own code, or else from the engine."""
        return chain_to(name, self._first_links)

    def chain_to_feature(self, feature: str) -> list[Link]:
        """The shortest way to what keeps that part of the runtime. Empty if no import does."""
        own = self.reached.intersection(FEATURES[feature].modules)
        keepers = own or self.reached.intersection(
            [*FEATURES["linking"].modules, *self._extensions]
        )
        return min(map(self.chain_to, sorted(keepers)), key=len, default=[])

    @cached_property
    def _first_links(self) -> dict[str, Link]:
        return first_links([self._game_starts, self._engine_starts], self._links)

    @property
    def _engine_starts(self) -> list[Link]:
        return [Link(name) for name in (*standard.ALWAYS, self.engine_entry)]

    @cached_property
    def _game_starts(self) -> list[Link]:
        return [Link(f"{self._game.package}.main"), *self._included()]

    @property
    def _extensions(self) -> list[str]:
        files = self.reached - self._fileless
        return [name for name in files if self.available[name].is_extension]

    def _reach(self, starts: list[Link]) -> None:
        pending = list(starts)
        while pending:
            name = pending.pop().name
            if name in self.reached or not (name in self.available or name in self._fileless):
                continue
            self.reached.add(name)
            self._links[name] = []
            for link, when in self._needs(name):
                if when is None:
                    self._links[name].append(link)
                else:
                    self._waiting.add(link, when)
            pending += self._links[name]

    def _included(self) -> Iterator[Link]:
        """What `game.toml` names. A package comes with all that is in it."""
        manifest = self._game.manifest
        for written in manifest.include:
            name = self._game.package + written if written.startswith(".") else written
            line = line_of_key(manifest.path, "include")
            if problem := self._checks.problem_including(name, written):
                raise ToolError(problem, manifest.path, line)
            for each in (name, *self._rules.inside(name)):
                yield Link(each, None, manifest.path, line)

    def _needs(self, name: str) -> Iterator[tuple[Link, When]]:
        module = self.available.get(name)
        path = module.path if module else None
        if module:
            yield from self._written_in(module)
        for other, when in self._rules.unwritten(name):
            yield Link(other, name, path), when

    def _check(self, module: SourceModule, statement: Import, name: str) -> None:
        if not statement.optional:
            self._checks.check(module, statement, name)

    def _written_in(self, module: SourceModule) -> Iterator[tuple[Link, When]]:
        if module.is_extension:
            self._waiting.meet(Condition("by name"))
            return
        try:
            statements, names = self._scanner.scan(module)
        except (ToolError, FileError):
            if module.origin != "wheel":
                raise
            # Wheels carry templates and samples that are not Python, and that nothing imports.
            self._broken.add(module)
            return
        self._waiting.note(module, names, not self._rules.is_engine_followed)
        if module.is_foreign:
            statements += imports_by_name(module.source)
        for statement in statements:
            name = absolute_name(statement.module, module)
            if module.origin == "game":
                self._check(module, statement, name)
            members = self._rules.under_a_star(name) if "*" in statement.names else statement.names
            for each in (name, *(f"{name}.{member}" for member in members)):
                if module.is_foreign:
                    self._waiting.meet(Condition("imported", each))
                when = self._rules.when(module, statement, each)
                yield Link(each, module.name, module.path, statement.line), when
        for other, when in self._rules.named_in(module, names):
            yield Link(other, module.name, module.path), when


def absolute_name(written: str, importer: SourceModule) -> str:
    rest = written.lstrip(".")
    levels = len(written) - len(rest)
    if not levels:
        return written
    parts = importer.name.split(".")
    kept = max(0, len(parts) - levels + importer.is_package)
    return ".".join(filter(None, [*parts[:kept], rest])) if kept else ""


def imports_by_name(source: str) -> list[Import]:
    return [Import(name, [], None, optional=True) for name in _IMPORT_BY_NAME.findall(source)]

"""How each part of one game's file is made. The builder puts the parts together."""

from collections.abc import Iterable, Mapping
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from .errors import ToolError
from .node.bundler import Bundle, bundle
from .node.worker import NodeWorker
from .page.embedded import Embedded, embed
from .page.first_frame import FirstFrame, try_first_frame
from .page.licences.terms import Notice
from .places import package_folder
from .project.folders import GameFolder
from .python.bytecode import compile_modules
from .python.dependencies import install_dependencies
from .python.imports.engine_parts import browser_halves
from .python.imports.graph import ImportGraph
from .python.late_failures.search import LateFailures
from .python.modules import SourceModule, engine_modules, game_modules, standard_modules
from .python.scanner import Scanner
from .python.wheels import Wheels
from .runtime.archive import archive
from .runtime.features import features_for
from .runtime.pyodide import Pyodide, Runtime
from .size.report import warn_of_strays
from .size.unused_assets import unused_assets


class Program(NamedTuple):
    """All that runs a game's Python. The library changes seldom, so it is packed apart."""

    runtime: Runtime
    library: bytes
    game: bytes


class Tools:
    """What all the games of one run share."""

    def __init__(self, worker: NodeWorker) -> None:
        self.worker = worker
        self.pyodide = Pyodide(worker)
        self.scanner = Scanner(self.pyodide)

    @cached_property
    def modules(self) -> dict[str, SourceModule]:
        return standard_modules(self.pyodide) | engine_modules()


class Recipe:
    """For a game on playkit. pygame/recipe.py has the other kind."""

    def __init__(self, game: GameFolder, tools: Tools) -> None:
        self.game = game
        self.tools = tools

    def embed(self) -> Embedded:
        return embed(self.game)

    @cached_property
    def wheels(self) -> Wheels:
        return Wheels(install_dependencies(self.game))

    @cached_property
    def graph(self) -> ImportGraph:
        available = self.wheels.modules | self.tools.modules | game_modules(self.game)
        built_in = self.tools.pyodide.built_in_modules
        return ImportGraph(self.game, available, built_in, self.tools.scanner)

    @cached_property
    def modules(self) -> list[SourceModule]:
        return self.graph.follow()

    def compile(self, embedded: Embedded) -> tuple[Program, frozenset[str]]:
        """With the features of the runtime that it needs."""
        pyodide, graph, modules = self.tools.pyodide, self.graph, self.modules
        shared = compile_modules([m for m in modules if m.origin != "game"], pyodide)
        own = compile_modules([m for m in modules if m.origin == "game"], pyodide)
        borrowed = [(m.source, shared[m.destination]) for m in modules if m.origin == "wheel"]
        sources = (m.source for m in modules if m.is_foreign)
        features = features_for(own.values(), borrowed, sources, graph.reached, graph.links)
        program = Program(
            runtime=self._runtime(features),
            library=archive({**shared, **self._library_data()}),
            game=archive(own | embedded.files),
        )
        return program, features

    def _runtime(self, features: frozenset[str]) -> Runtime:
        return self.tools.pyodide.runtime(features)

    def _library_data(self) -> Mapping[str, bytes]:
        return self.wheels.other_files(self.graph.reached)

    def engine(self) -> Bundle:
        entry = package_folder("playbridge") / "web" / "game-page.ts"
        return self._page_script(entry, browser_halves(self.modules, ".ts"))

    def _page_script(self, entry: Path, before: list[Path]) -> Bundle:
        shim = package_folder("playkit") / "web" / "boot" / "fetch-shim.ts"
        return bundle(self.tools.worker, entry, inject=[shim], before=before)

    @property
    def engine_sheets(self) -> list[Path]:
        page = package_folder("playkit") / "web" / "page.css"
        return [page, *browser_halves(self.modules, ".css")]

    @property
    def own_sheet(self) -> Path | None:
        return self.game.files.get("style.css")

    def try_out(self, program: Program) -> FirstFrame:
        return try_first_frame(self.tools.worker, self.game, *program)

    def late_failures(self, program: Program) -> list[ToolError]:
        graph = self.graph
        failures = LateFailures(self.game, graph.available, graph.reached, self.tools.scanner)
        return failures.find(partial(self.tools.pyodide.look_up, program.runtime, program.library))

    def more_notices(self, program: Program) -> Iterable[Notice]:
        return ()

    def warn_of_strays(self) -> None:
        warn_of_strays(self.game, self.modules)

    def assets(self) -> dict[str, bool]:
        """By name, each with whether nothing seems to load it."""
        unused = set(unused_assets(self.game, self.modules))
        return {name: name in unused for name in self.game.files}

    @property
    def chosen_files(self) -> dict[str, Path]:
        """Those that were embedded on the builder's own judgement, for the author to check."""
        return {}

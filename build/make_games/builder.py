"""From a game's folder to one HTML file, in stages."""

import math
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple, Self

from . import cache, progress
from .errors import CheckError, ToolError, as_tool_errors
from .files import write_atomically
from .node import toolchain
from .node.bundler import Bundle, bundle
from .node.worker import NodeWorker
from .page.audit import audit
from .page.embedded import Embedded, embed
from .page.first_frame import try_first_frame
from .page.notices import notices, with_engine_notice
from .page.payload import Part, pack
from .page.template import render_page
from .places import package_folder
from .project.folders import GameFolder, Project
from .python.bytecode import compile_modules
from .python.dependencies import install_dependencies
from .python.fingerprint import fingerprint
from .python.imports.engine_parts import browser_halves
from .python.imports.graph import ImportGraph
from .python.late_failures.search import LateFailures
from .python.modules import SourceModule, engine_modules, game_modules, standard_modules
from .python.scanner import Scanner
from .python.wheels import Wheels
from .runtime.archive import archive
from .runtime.features import features_for
from .runtime.pyodide import Pyodide, Runtime
from .size.costs import Contents, Cost, costs
from .size.report import warn_if_over_budget, warn_of_strays

# zstd levels. What changes with every edit is small, and gets the quick one.
_THOROUGH, _QUICK = 22, 15


@dataclass(frozen=True)
class Built:
    game: GameFolder
    path: Path
    sizes: dict[str, int]
    """Bytes of the file, by part."""
    costs: list[Cost]
    """The same bytes by what brought them, if that was asked for."""

    @property
    def size(self) -> int:
        return sum(self.sizes.values())


class Program(NamedTuple):
    """All that runs a game's Python. The library changes seldom, so it is packed apart."""

    runtime: Runtime
    library: bytes
    game: bytes


class Builder:
    """Builds any number of games, sharing one Node process and what they have in common."""

    def __init__(self, project: Project, output: Path, worker: NodeWorker | None = None) -> None:
        self.project = project
        self.output = output
        self.worker = worker or NodeWorker()
        self._pyodide = Pyodide(self.worker)
        self._scanner = Scanner(self._pyodide)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.worker.close()
        cache.prune()

    def check_tools(self) -> None:
        """Fail once for a machine that lacks something, and not once for each game."""
        toolchain.package("pyodide")

    def build(self, game: GameFolder, *, explain_over: float = math.inf) -> Built:
        """A file of more than `explain_over` bytes comes with its costs."""
        path = game.file_in(self.output)
        with as_tool_errors():
            page, packed, contents = self._make_page(game)
            if faults := audit(page):
                raise CheckError(f"The page breaks a rule. {' '.join(faults)}", game.path)
            write_atomically(path, data := page.encode())
            sizes = {"runtime": packed.pop("wasm") + packed.pop("glue"), **packed}
            sizes["page"] = (size := len(data)) - sum(sizes.values())
            del page, data  # Up to 130 MB, and what follows may read the assets again.
            warn_of_strays(game, contents.modules)
            warn_if_over_budget(game, path, size)
            found = costs(contents, sizes, self._pyodide) if size > explain_over else []
        return Built(game, path, sizes, found)

    def host_kit(self) -> str:
        """The script that a site includes to embed games."""
        entry = package_folder("playbridge") / "web" / "host-kit.ts"
        return with_engine_notice(bundle(self.worker, entry).text)

    def _make_page(self, game: GameFolder) -> tuple[str, dict[str, int], Contents]:
        with progress.step(f"{game.slug}: reading assets"):
            embedded = embed(game)
        wheels = Wheels(install_dependencies(game))
        with progress.step(f"{game.slug}: following imports"):
            graph = self._graph(game, wheels)
            modules = graph.follow()
        with progress.step(f"{game.slug}: compiling Python"):
            program, features = self._compile(graph, modules, wheels, embedded)
            embedded = replace(embedded, files={})  # Or memory would hold every asset twice.
        with progress.step(f"{game.slug}: bundling scripts and styles"):
            engine, styles = self._engine(modules), self._styles(game, modules)
            script = self._script(game)
            glue = bundle(self.worker, Path(program.runtime.glue), global_name="playkitRuntime")
        # Node tries the game on one core while this process compresses it on another.
        with progress.step(f"{game.slug}: trying and compressing"), ThreadPoolExecutor(1) as pool:
            packing = pool.submit(_pack, program, glue, script)
            first_frame = try_first_frame(self.worker, game, *program)
            for failure in self._late_failures(game, graph, program):
                progress.warn(str(failure))
        sheet = game.files.get("style.css")
        bundles = (engine, script, bundle(self.worker, sheet) if sheet else None)
        packages = [folder for each in bundles if each for folder in each.packages]
        page = render_page(
            self.project.root,
            game,
            embedded=embedded,
            first_frame=first_frame,
            engine=engine.text,
            styles=styles,
            parts=packing.result(),
            notices=notices(game, embedded, wheels, program.library, packages),
            fingerprint=game.manifest.match and fingerprint(game, self._scanner),
        )
        packed = {name: len(part.text) for name, part in packing.result().items()}
        return page, packed, Contents(game, graph, modules, features, program.library, program.game)

    def _graph(self, game: GameFolder, wheels: Wheels) -> ImportGraph:
        available = wheels.modules | self._shared_modules | game_modules(game)
        return ImportGraph(game, available, self._pyodide.built_in_modules, self._scanner)

    def _late_failures(
        self, game: GameFolder, graph: ImportGraph, program: Program
    ) -> list[ToolError]:
        failures = LateFailures(game, graph.available, graph.reached, self._scanner)
        return failures.find(partial(self._pyodide.look_up, program.runtime, program.library))

    def _compile(
        self, graph: ImportGraph, modules: list[SourceModule], wheels: Wheels, embedded: Embedded
    ) -> tuple[Program, frozenset[str]]:
        shared = compile_modules([m for m in modules if m.origin != "game"], self._pyodide)
        own = compile_modules([m for m in modules if m.origin == "game"], self._pyodide)
        borrowed = [(m.source, shared[m.destination]) for m in modules if m.origin == "wheel"]
        features = features_for(own.values(), borrowed, graph.reached, graph.links)
        program = Program(
            runtime=self._pyodide.runtime(features),
            library=archive(shared | wheels.other_files(graph.reached)),
            game=archive(own | embedded.files),
        )
        return program, features

    def _engine(self, modules: list[SourceModule]) -> Bundle:
        entry = package_folder("playbridge") / "web" / "game-page.ts"
        shim = package_folder("playkit") / "web" / "boot" / "fetch-shim.ts"
        return bundle(self.worker, entry, inject=[shim], before=browser_halves(modules, ".ts"))

    def _styles(self, game: GameFolder, modules: list[SourceModule]) -> str:
        page = package_folder("playkit") / "web" / "page.css"
        sheets = [page, *browser_halves(modules, ".css"), game.files.get("style.css")]
        return "".join(bundle(self.worker, sheet).text for sheet in sheets if sheet)

    def _script(self, game: GameFolder) -> Bundle | None:
        entry = game.manifest.script
        return (
            bundle(self.worker, game.files[entry], global_name="playkitScript") if entry else None
        )

    @cached_property
    def _shared_modules(self) -> dict[str, SourceModule]:
        return standard_modules(self._pyodide) | engine_modules()


def _pack(program: Program, glue: Bundle, script: Bundle | None) -> dict[str, Part]:
    """In the order in which the page needs them."""
    return {
        "wasm": pack(Path(program.runtime.wasm).read_bytes(), level=_THOROUGH),
        "glue": pack(glue.text.encode(), level=_THOROUGH),
        "library": pack(program.library, level=_THOROUGH),
        "game": pack(program.game, level=_QUICK),
        **({"script": pack(script.text.encode(), level=_THOROUGH)} if script else {}),
    }

"""From a game's folder to one HTML file, in stages."""

import math
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from . import cache, progress
from .errors import CheckError, ToolError, as_tool_errors
from .files import write_atomically
from .node import toolchain
from .node.bundler import Bundle, bundle
from .node.worker import NodeWorker
from .page.audit import audit
from .page.first_frame import error_in
from .page.notices import notices, with_engine_notice
from .page.parts import RUNTIME_PARTS, pack_parts
from .page.template import render_page
from .places import package_folder
from .project.folders import GameFolder, Project
from .python.fingerprint import fingerprint
from .recipe import Recipe, Tools
from .size.costs import Contents, Cost, costs
from .size.report import warn_if_over_budget


@dataclass(frozen=True)
class Built:
    game: GameFolder
    path: Path
    sizes: dict[str, int]
    """Bytes of the file, by part."""
    costs: list[Cost]
    """The same bytes by what brought them, if that was asked for."""
    chosen_files: Mapping[str, Path]
    """What was embedded on the builder's own judgement, by its name in the file."""

    @property
    def size(self) -> int:
        return sum(self.sizes.values())

    def error_at(self, message: str, filename: str | None, line: int | None) -> ToolError:
        """An exception from this file, placed in the author's own."""
        return error_in(self.game, message, filename, line, self.chosen_files)


class Builder:
    """Builds any number of games, sharing one Node process and what they have in common."""

    def __init__(self, project: Project, output: Path, worker: NodeWorker | None = None) -> None:
        self.project = project
        self.output = output
        self.worker = worker or NodeWorker()
        self.tools = Tools(self.worker)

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
            page, packed, contents = self._make_page(recipe := self.recipe(game))
            if faults := audit(page):
                raise CheckError(f"The page breaks a rule. {' '.join(faults)}", game.path)
            write_atomically(path, data := page.encode())
            sizes = {"runtime": sum(map(packed.pop, RUNTIME_PARTS)), **packed}
            sizes["page"] = (size := len(data)) - sum(sizes.values())
            del page, data  # Up to 130 MB, and what follows may read the assets again.
            recipe.warn_of_strays()
            warn_if_over_budget(game, path, size)
            explains = size > explain_over
            found = costs(contents, recipe.assets(), sizes, self.tools.pyodide) if explains else []
        return Built(game, path, sizes, found, recipe.chosen_files)

    def host_kit(self) -> str:
        """The script that a site includes to embed games."""
        entry = package_folder("playbridge") / "web" / "host-kit.ts"
        return with_engine_notice(bundle(self.worker, entry).text)

    def recipe(self, game: GameFolder) -> Recipe:
        if not game.manifest.pygame:
            return Recipe(game, self.tools)
        from .pygame.recipe import PygameRecipe

        return PygameRecipe(game, self.tools, self.output)

    def _make_page(self, recipe: Recipe) -> tuple[str, dict[str, int], Contents]:
        game = recipe.game
        with progress.step(f"{game.slug}: reading assets"):
            embedded = recipe.embed()
        wheels = recipe.wheels
        with progress.step(f"{game.slug}: following imports"):
            modules = recipe.modules
        with progress.step(f"{game.slug}: compiling Python"):
            program, features = recipe.compile(embedded)
            embedded = replace(embedded, files={})  # Or memory would hold every asset twice.
        with progress.step(f"{game.slug}: bundling scripts and styles"):
            engine, script = recipe.engine(), self._script(game)
            sheets = filter(None, [*recipe.engine_sheets, recipe.own_sheet])
            styles = [bundle(self.worker, sheet) for sheet in sheets]
            glue = bundle(self.worker, Path(program.runtime.glue), global_name="playkitRuntime")
        packages = [
            folder for each in (engine, script, *styles) if each for folder in each.packages
        ]
        more_notices = recipe.more_notices(program)
        # Node tries the game on one core while this process does what needs no Node on another.
        with progress.step(f"{game.slug}: trying and compressing"), ThreadPoolExecutor(1) as pool:
            packing = pool.submit(pack_parts, *program, glue.text, script.text if script else None)
            noticing = pool.submit(
                notices, game, embedded, wheels, program.library, packages, more_notices
            )
            first_frame = recipe.try_out(program)
            failures = recipe.late_failures(program)
        for failure in failures:
            progress.warn(str(failure))
        page = render_page(
            self.project.root,
            game,
            embedded=embedded,
            first_frame=first_frame,
            engine=engine.text,
            styles="".join(sheet.text for sheet in styles),
            parts=packing.result(),
            notices=noticing.result(),
            fingerprint=game.manifest.match and fingerprint(game, self.tools.scanner),
        )
        packed = {name: len(part.text) for name, part in packing.result().items()}
        archives = program.library, program.game
        contents = Contents(game, recipe.graph, modules, features, *archives, embedded.folder)
        return page, packed, contents

    def _script(self, game: GameFolder) -> Bundle | None:
        entry = game.manifest.script
        return (
            bundle(self.worker, game.files[entry], global_name="playkitScript") if entry else None
        )

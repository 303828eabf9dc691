"""How each part of a pygame game's file is made."""

import json
import os
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, partial
from pathlib import Path

from playkit.runtime.browser import APP_FOLDER

from .. import progress
from ..errors import ToolError
from ..node.bundler import Bundle
from ..page.embedded import Embedded, check_limits
from ..page.first_frame import FirstFrame
from ..page.licences.terms import Notice, is_licence_file, notices_in, read_licence
from ..places import package_folder
from ..project.folders import GameFolder
from ..python.dependencies import install
from ..python.imports import standard_library as standard
from ..python.imports.chains import Link
from ..python.imports.graph import ImportGraph
from ..python.modules import SourceModule
from ..python.wheels import Wheels
from ..recipe import Program, Recipe, Tools
from ..runtime.pyodide import Runtime
from . import absences, media, zero
from .borrowed import DEFAULT_FONT, PYGAME, borrowed_notices
from .graph import PygameGraph, native_modules, pygame_modules
from .reading.disk import Disk
from .reading.files import Files
from .reading.sources import FOLDER, Sources, name_under
from .requirements import WELL_KNOWN, packages_for
from .trial import look_up, try_out

_GAME_FOLDER = f"{APP_FOLDER}/{FOLDER}"


class PygameRecipe(Recipe):
    def __init__(self, game: GameFolder, tools: Tools, output: Path) -> None:
        super().__init__(game, tools)
        disk = Disk(game.main.parent, output)
        elsewhere = [*WELL_KNOWN, "pygame", "pgzero"]
        self._sources = sources = Sources(game, disk, tools.scanner, elsewhere)
        absences.refuse_the_impossible(sources)
        self._uses_zero = zero.uses_zero(sources)
        self._files = Files(game, sources, disk, zero.zero_files(sources) * self._uses_zero)
        folders = [path.parent for path in (*self._files.chosen, *sources.paths)]
        folders += self._files.working_folder, *sources.extra_path
        self._root = Path(os.path.commonpath(folders))
        """The folder that holds all that the game needs, which may be above its script's."""
        self._paths = {name_under(self._root, path): path for path in sorted(self._files.chosen)}
        self._disk = disk
        self._warnings = list(self._files.warnings)

    def embed(self) -> Embedded:
        check_limits(self.game, self._paths)
        files = {name: path.read_bytes() for name, path in self._paths.items()}
        foreign = (m for m in self._reached if m.is_foreign)
        code = [m.source for m in foreign if m.name.partition(".")[0] != "pygame"]
        font = (PYGAME.folder / DEFAULT_FONT).read_bytes()
        prepared = media.prepare(files, code, font, self._root)
        self._support, self._media_notices = prepared.support, prepared.notices
        files = {f"{_GAME_FOLDER}/{name}": data for name, data in prepared.files.items()}
        files[f"{APP_FOLDER}/game.json"] = json.dumps(self._settings()).encode()
        return Embedded(files, _GAME_FOLDER, [], [])

    def _settings(self) -> dict[str, object]:
        """What the engine's entry reads."""
        sources, within = self._sources, partial(name_under, self._root)
        folders = (path for path in self._files.named_folders if self._root in path.parents)
        return {
            "script": self._own_modules[sources.main].filename.removeprefix(f"{FOLDER}/"),
            "package": sources.main.rpartition(".")[0],
            "folder": within(self._files.working_folder),
            "path": list(map(within, sources.extra_path)),
            "folders": sorted(map(within, folders)),
            "zero": zero.needs_its_runner(sources),
        }

    @cached_property
    def _own_modules(self) -> dict[str, SourceModule]:
        return self._sources.placed_under(self._root)

    @cached_property
    def wheels(self) -> Wheels:
        return Wheels(install(packages_for(self.game, self._sources, self._arrays)))

    @cached_property
    def _arrays(self) -> list[Link]:
        """Where the game needs numpy without importing it."""
        place = self._uses_zero and zero.line_that_needs_numpy(self._sources)
        place = place or self._sources.first_use_of("surfarray", "sndarray", "pixelcopy")
        return [Link("numpy", None, place[0].path, place[1])] if place else []

    @cached_property
    def graph(self) -> ImportGraph:
        kit = pygame_modules()
        if self._uses_zero:
            kit |= zero.zero_modules(kit)
        available = self.wheels.modules | self.tools.modules | kit | self._own_modules
        built_in, scanner = self.tools.pyodide.built_in_modules, self.tools.scanner
        known = {*available, *built_in, *native_modules(), *standard.ALIASES}
        self._warnings += absences.missing_imports(self._sources, known)
        starts = [self._sources.main, *sorted(self._sources.by_name)]
        starts += ["pygamekit.zero.runner"] * zero.needs_its_runner(self._sources)
        links = [*map(Link, starts), *self._arrays]
        return PygameGraph(self.game, available, built_in, scanner, links)

    @cached_property
    def modules(self) -> list[SourceModule]:
        """The game may list its folders, so they get no __init__ and no second copy of a module."""
        as_they_are = {None, *self._files.chosen}
        return [m for m in self._reached if m.origin != "game" or m.path not in as_they_are]

    @cached_property
    def _reached(self) -> list[SourceModule]:
        return self.graph.follow()

    def _runtime(self, features: frozenset[str]) -> Runtime:
        scripts = sorted((package_folder("pygamekit") / "web").rglob("*.ts"))
        calls = "\n".join(path.read_text(encoding="utf-8") for path in scripts)
        return self.tools.pyodide.runtime(features, calls)

    def _library_data(self) -> Mapping[str, bytes]:
        data = {f"pygame/{name}": content for name, content in self._support.items()}
        data |= zero.zero_data() if self._uses_zero else {}
        return {**super()._library_data(), **{f"{APP_FOLDER}/{n}": d for n, d in data.items()}}

    def engine(self) -> Bundle:
        return self._page_script(package_folder("playbridge") / "web" / "pygame-page.ts", [])

    @property
    def engine_sheets(self) -> list[Path]:
        own = sorted((package_folder("pygamekit") / "web").glob("*.css"))
        return [package_folder("playkit") / "web" / "page.css", *own]

    @property
    def own_sheet(self) -> None:
        return None

    def try_out(self, program: Program) -> FirstFrame:
        try:
            self._warnings += try_out(self.tools, self.game, program, self.chosen_files)
        except ToolError:
            # One of them may well be the cause.
            for warning in self.late_failures(program):
                progress.warn(str(warning))
            raise
        return FirstFrame(staged=True, html="", reading=False)

    def late_failures(self, program: Program) -> list[ToolError]:
        in_library = partial(look_up, self.tools, program)
        in_play = absences.failures_in_play(self._sources, self.graph.reached, in_library)
        return list({str(each): each for each in (*self._warnings, *in_play)}.values())

    def more_notices(self, program: Program) -> Iterable[Notice]:
        return [*borrowed_notices(program.library), *self._media_notices, *self._own_notices()]

    def _own_notices(self) -> Iterator[Notice]:
        """The licence files that lie beside or above what is embedded."""
        above = {folder for path in self._paths.values() for folder in path.parents}
        for folder in sorted(f for f in above - {self.game.path} if f.is_relative_to(self._root)):
            for name, path in self._disk.entries(folder).items():
                if is_licence_file(name) and path.is_file():
                    yield from notices_in(read_licence(path), name_under(self._root, path))

    def warn_of_strays(self) -> None:
        """Nothing is embedded unless the game names it."""

    def assets(self) -> dict[str, bool]:
        return dict.fromkeys(self._paths, False)

    @property
    def chosen_files(self) -> dict[str, Path]:
        files = {f"{FOLDER}/{name}": path for name, path in self._paths.items()}
        return files | {m.filename: m.path for m in self._reached if m.origin == "game" and m.path}

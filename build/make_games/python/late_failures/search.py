"""Warns of what would fail only in play, long after the first frame that the build tries."""

import inspect
import posixpath
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from fnmatch import fnmatchcase
from functools import cached_property
from typing import Any

from playkit.content.assets import Assets
from playkit.errors import did_you_mean

from ...errors import ToolError
from ...project.folders import GameFolder
from ..imports.graph import absolute_name
from ..imports.standard_library import listed_in
from ..modules import SourceModule
from ..scanner import Scanner
from .unsupported_calls import INSTEAD, UNSUPPORTED
from .usage import Usage, Use, usage_of

LookUp = Callable[[list[str]], dict[str, Any]]
"""`look_up` of node/jobs/inspector, run among the files that will ship."""

_LOADS_AN_ASSET = {
    name
    for name, method in inspect.getmembers(Assets, inspect.isfunction)
    if "name" in inspect.signature(method).parameters
}
_TAKES_A_PATH = re.compile(r"\w.*\.(open|Path|listdir|scandir|walk|i?glob|parse|ZipFile|join)")
_LOOKS_BESIDE_ITSELF = re.compile(r"(Path|dirname|abspath)\(__file__|\bfiles\(|\bget_data\(")
_NOT_DATA = (".py", ".toml", ".css", ".js", ".ts", ".lock")


class LateFailures:
    def __init__(
        self,
        game: GameFolder,
        available: Mapping[str, SourceModule],
        reached: Collection[str],
        scanner: Scanner,
    ) -> None:
        self._game = game
        self._available = available
        self._reached = reached
        own = (available[name] for name in sorted(reached) if name in available)
        self._usages = {m: usage_of(m, scanner) for m in own if m.origin == "game"}
        assigned = [pair for usage in self._usages.values() for pair in usage.assigned]
        self._set_by_the_game = {target for target, _ in assigned}
        # A name that is also given something else might not be the assets where it is used.
        made = [(_last(target), _last(maker) == "Assets") for target, maker in assigned]
        self._assets = {n for n, is_it in made if is_it} - {n for n, is_it in made if not is_it}
        self._asset_names = [n[7:] for n in game.embedded_files if n.startswith("assets/")]

    def find(self, look_up: LookUp) -> list[ToolError]:
        """One for each problem, at the first line that has it in each module."""
        uses = [use for usage in self._usages.values() for use in usage.uses]
        wanted = sorted(set(filter(None, map(self._to_look_up, uses))))
        lacking = look_up(wanted) if wanted else {}
        found: dict[tuple[str, str], ToolError] = {}
        for module, usage in self._usages.items():
            problems = [(self._problem_with(use, module, lacking), use.line) for use in usage.uses]
            for problem, line in (*problems, *self._files_left_out(module, usage)):
                if problem:
                    found.setdefault((module.name, problem), ToolError(problem, module.path, line))
        return list(found.values())

    def _problem_with(self, use: Use, module: SourceModule, lacking: dict[str, Any]) -> str | None:
        if use.name in ("zoneinfo.ZoneInfo", "zoneinfo.available_timezones"):
            is_mended = use.arguments is None or "tzdata" in self._reached
            mend = 'Add them in game.toml: dependencies = ["tzdata"].'
            return None if is_mended else f"A browser's Python knows no time zones. {mend}"
        paths = use.arguments if _TAKES_A_PATH.fullmatch(use.name) else None
        if paths and (problem := self._on_a_path(use.name, *paths)):
            return problem
        if use.is_guarded:
            return None
        if use.arguments is not None and (listed := listed_in(UNSUPPORTED, use.name)):
            return f"{listed.removeprefix('builtins.')} {UNSUPPORTED[listed]}"
        if (wanted := self._to_look_up(use)) in lacking:
            return on_a_lack(wanted, *lacking[wanted])
        if use.arguments and use.name in ("importlib.import_module", "builtins.__import__"):
            return self._on_a_computed_import(use.arguments[0], module)
        owner, _, method = use.name.rpartition(".")
        is_assets = owner.endswith("Assets.()") or _last(owner) in self._assets
        if use.arguments and is_assets and method in _LOADS_AN_ASSET:
            return self._on_an_asset(use.arguments[0])
        return None

    def _to_look_up(self, use: Use) -> str:
        """As "module" or "module:name". A package's names are its own business."""
        if use.is_guarded or use.name.startswith((".", "builtins.")):
            return ""
        if not (module := listed_in(self._reached, use.name)):
            return ""
        origin = self._available[module].origin if module in self._available else "standard"
        if origin != "standard":
            return module if origin == "wheel" and use.is_import else ""
        name = use.name[len(module) + 1 :].partition(".")[0]
        is_asked = name.isidentifier() and f"{module}.{name}" not in self._set_by_the_game
        return f"{module}:{name}" if is_asked else module

    def _on_a_path(self, function: str, path: str, mode: str = "r", *_: str) -> str | None:
        """Such a path starts from the working folder, which under pytest may be the game's."""
        if not path or path.startswith(("*", "/", "__package__")):
            return None
        if function == "builtins.open" and re.search("[wax]", mode):
            return f"{path} would be lost when the page closes. Keep data with self.host.save."
        inside = posixpath.normpath(path).removeprefix(f"games/{self._game.path.name}/")
        named = (
            n for n in self._game.files if fnmatchcase(n, inside) or n.startswith(f"{inside}/")
        )
        if not (name := next(named, None)) and function != "builtins.open":
            return None
        problem = f"A built game would not find {path!r}, as it does not run in its own folder."
        if name and name.startswith(f"{inside}/"):
            return f"{problem} Write pathlib.Path(__file__).parent / {inside!r}."
        call = f"Assets(__file__).text({inside.removeprefix('assets/')!r}), or .bytes or .json."
        if name and name.startswith("assets/"):
            return f"{problem} Read it with {call}"
        return f"{problem} Put it in assets, and read it with {call}"

    def _files_left_out(self, module: SourceModule, usage: Usage) -> Iterator[tuple[str, int]]:
        """Those that it finds from its own place, and that are not embedded."""
        named = [
            (name, line) for text, line in usage.texts for name in self._left_out.get(text, ())
        ]
        if named and module.path and _LOOKS_BESIDE_ITSELF.search(module.source):
            for name, line in sorted(named, key=lambda pair: pair[0]):
                mend = f'Move it to assets, or add it in game.toml: embed = ["{name}"].'
                yield f"{name} is not in the built game. {mend}", line

    @cached_property
    def _left_out(self) -> dict[str, list[str]]:
        """The data files that are not embedded, by each text that could mean them."""
        embedded = {posixpath.basename(name) for name in self._game.embedded_files}
        found: dict[str, list[str]] = {}
        for name in self._game.files.keys() - set(self._game.embedded_files):
            if not name.endswith(_NOT_DATA):
                for text in {name, posixpath.basename(name)} - embedded:
                    found.setdefault(text, []).append(name)
        return found

    def _on_a_computed_import(self, written: str, module: SourceModule) -> str | None:
        pattern = absolute_name(written.replace("__package__.", "."), module)
        is_vague = not pattern.removeprefix(f"{self._game.package}.").strip("*.")
        if is_vague or pattern.startswith("*"):
            problem = "The build cannot tell which module this imports, and ships none for it."
            mend = 'List them in game.toml, the game\'s own with a dot: include = [".levels"].'
            return None if self._game.manifest.include else f"{problem} {mend}"
        matches = [name for name in self._available if fnmatchcase(name, pattern)]
        if not matches and pattern not in self._reached:
            return f"No module has a name like {written!r}. The game's own start with a dot."
        # Some that are shipped and some that are not is the author's choice.
        if pattern in self._reached or (self._game.manifest.include and self._any_reached(matches)):
            return None
        if not (absent := [name for name in matches if name not in self._reached]):
            return None
        package = pattern.removesuffix(".*")
        names = (
            n.removeprefix(self._game.package)
            for n in ([package] if "*" not in package else absent)
        )
        listed = ", ".join(f'"{name}"' for name in sorted(names))
        problem = "The build does not ship a module whose name is computed."
        return f"{problem} Add them in game.toml: include = [{listed}]."

    def _any_reached(self, names: list[str]) -> bool:
        return any(name in self._reached for name in names)

    def _on_an_asset(self, name: str) -> str | None:
        pattern = re.sub(r"[\[?]", r"[\g<0>]", posixpath.normpath(name.replace("\\", "/")))
        if not name.strip("*") or any(fnmatchcase(each, pattern) for each in self._asset_names):
            return None
        return f"There is no asset {name!r}. {did_you_mean(name, self._asset_names)}"


def on_a_lack(wanted: str, error: str, names: list[str]) -> str:
    module, _, name = wanted.partition(":")
    if error:
        return f"{module} cannot be imported in a browser ({error}). Do without it."
    hint = did_you_mean(name, (each for each in names if not each.startswith("_")))
    mend = INSTEAD.get(f"{module}.{name}", hint if hint.startswith("Did") else "Do without it.")
    return f"A browser's Python has no {module}.{name}. {mend}"


def _last(dotted: str) -> str:
    return dotted.rpartition(".")[2]

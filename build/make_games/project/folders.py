"""A project is a folder with a `games` folder in it; a game is a folder in that."""

import hashlib
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path
from types import ModuleType

from playkit.authoring.files import FileError, is_litter, list_files, read_text
from playkit.authoring.game_modules import import_from_game, package_of, slug_of
from playkit.authoring.toml_files import line_of_key
from playkit.errors import did_you_mean

from ..errors import ToolError, shown_path
from ..places import SHIPPED, project_root
from .manifest import Manifest, read_manifest, read_script_manifest, script_named_in

_NO_GAMES_NAME = ("main", "__main__", "src", "source", "code", "")


@dataclass(frozen=True)
class GameFolder:
    path: Path

    @property
    def slug(self) -> str:
        return slug_of(self.path.name)

    @property
    def package(self) -> str:
        return package_of(self.path)

    @cached_property
    def files(self) -> dict[str, Path]:
        return list_files(self.path, enters=lambda folder: not (folder / "pyvenv.cfg").exists())

    @cached_property
    def manifest(self) -> Manifest:
        return read_manifest(self.path, self.files)

    @property
    def main(self) -> Path:
        """Where the game's code starts."""
        return self.path / (self.manifest.pygame or "main.py")

    @cached_property
    def embedded_files(self) -> list[str]:
        """The assets, and what `embed` adds."""
        patterns = ("assets/*", *self.manifest.embed)
        return [name for name in self.files if any(fnmatchcase(name, each) for each in patterns)]

    @cached_property
    def python_sources(self) -> dict[str, str]:
        """Those that can be read. One that cannot is a mistake only if the game imports it."""
        sources = {}
        for name, path in self.files.items():
            if name.endswith(".py"):
                with suppress(FileError):
                    sources[name] = read_text(path)
        return sources

    @property
    def match_name(self) -> tuple[str, str]:
        """The module and the class that `match` names."""
        if not self.manifest.match:
            problem = 'This game names no match. Add a line like match = "rules:MyMatch".'
            raise self.error_at("match", problem)
        module, _, name = self.manifest.match.removeprefix(".").partition(":")
        stem = module.replace(".", "/")
        if not {f"{stem}.py", f"{stem}/__init__.py"} & self.files.keys():
            raise self.error_at("match", f"The game has no module {module}.")
        return module, name

    @property
    def save_id(self) -> str:
        """Tells this game's save from others on one origin, and must outlive a new upload."""
        title = hashlib.sha256(self.manifest.title.encode()).hexdigest()[:8]
        return self.manifest.id or f"{self.slug[:48]}-{title}"

    def error_at(self, key: str, problem: str) -> ToolError:
        """A mistake in what `game.toml` gives for this key."""
        return ToolError(problem, self.manifest.path, line_of_key(self.manifest.path, key))

    def file_in(self, output: Path) -> Path:
        return output / "games" / f"{self.slug}.html"

    def import_module(self, name: str) -> ModuleType:
        """Import one of the game's modules into this interpreter."""
        return import_from_game(self.path, name)


@dataclass(frozen=True)
class LoneScript(GameFolder):
    """A pygame game outside a project. Its folder may hold anything, and is never written to."""

    script: Path

    @classmethod
    def at(cls, path: Path) -> "LoneScript":
        if not path.is_file():
            scripts = [each.name for each in path.parent.glob("*.py")]
            hint = did_you_mean(path.name, scripts) if scripts else ""
            raise ToolError(f"There is no such script. {hint}".strip(), path)
        script = path.parent.resolve() / path.name
        homes = (folder for folder in script.parents[:3] if script_named_in(folder) == script)
        game = cls(next(homes, script.parent), script)
        if not game.slug:
            raise ToolError("A game needs a letter or a digit in its name. Rename it.", path)
        return game

    @property
    def slug(self) -> str:
        names = (self.script.stem, self.path.name, self.path.parent.name)
        return slug_of(next((n for n in names if n.lower() not in _NO_GAMES_NAME), names[0]))

    @cached_property
    def files(self) -> dict[str, Path]:
        """Only those beside the script or its `game.toml`, since that may be a home folder."""
        return list_files(self.path, enters=self.script.is_relative_to)

    @cached_property
    def manifest(self) -> Manifest:
        title = self.slug.replace("-", " ").title()
        return read_script_manifest(self.path, self.script, self.files, title)


@dataclass(frozen=True)
class Project:
    root: Path
    examples: bool = False

    @classmethod
    def find(cls, *, examples: bool = False) -> "Project":
        """The current folder, the project that it lies in, or the tool's own games."""
        if examples:
            return cls(SHIPPED, examples)
        return cls(project_root())

    def output(self, chosen: Path | None) -> Path:
        """The folder that `--out` names, or `dist`."""
        return chosen.resolve() if chosen else (Path.cwd() if self.examples else self.root) / "dist"

    def games(self, names: Iterable[str] = ()) -> list[GameFolder]:
        """The games so named, by slug, folder name or path, or by the path of a pygame script.

        With no name, all of the project's, or else the one that a `game.toml` here names.
        """
        names = [self._script_in(Path(name)) or name for name in names]
        if not names and not (self.root / "games").is_dir():
            names = list(filter(None, [self._script_in(self.root)]))
        scripts = [self._script(Path(name)) for name in names if _is_a_script(name)]
        others = [name for name in names if not _is_a_script(name)]
        games = dict.fromkeys([*(self._folders(others) if others or not scripts else ()), *scripts])
        return list(_by_slug(games).values())

    def _script_in(self, folder: Path) -> str | None:
        """The pygame script of a folder that is none of the project's games."""
        is_outside = folder.resolve().parent != self.root / "games"
        script = script_named_in(folder) if is_outside else None
        return str(script) if script else None

    def _script(self, path: Path) -> GameFolder:
        """The script of one of the project's games stands for that game."""
        lone = LoneScript.at(path)
        for folder in lone.script.parents:
            if folder.parent == self.root / "games" and (folder / "game.toml").is_file():
                game = GameFolder(folder)
                return game if game.main == lone.script else lone
        return lone

    def _folders(self, names: list[str]) -> list[GameFolder]:
        paths = (path for path in sorted(self.root.glob("games/*/")) if not is_litter(path.name))
        games = _by_slug(GameFolder(path) for path in paths if _looks_like_a_game(path))
        if not games:
            raise ToolError(
                f"There is no game in {self.root}. A game is a folder games/<name>/ with "
                "game.toml and main.py.\n"
                "  make-games new NAME           starts one of your own\n"
                "  make-games build SCRIPT.py    builds a pygame game\n"
                "  make-games build --examples   builds those that come with the tool"
            )
        slugs = dict.fromkeys(slug_of(Path(name).resolve().name) for name in names)
        for slug in slugs:
            if slug not in games:
                raise ToolError(f"There is no game {slug!r}. {did_you_mean(slug, games)}")
        return [games[slug] for slug in slugs or games]


def _is_a_script(name: str) -> bool:
    return name.lower().endswith((".py", ".pyw")) and not Path(name).is_dir()


def _by_slug(found: Iterable[GameFolder]) -> dict[str, GameFolder]:
    games: dict[str, GameFolder] = {}
    for game in found:
        if not game.slug:
            raise ToolError("A game's folder needs a letter or a digit in its name.", game.path)
        if twin := games.get(game.slug):
            problem = f"This and {shown_path(twin.path)} would both be {game.slug}.html."
            raise ToolError(f"{problem} Rename one.", game.path)
        games[game.slug] = game
    return games


def _looks_like_a_game(path: Path) -> bool:
    """Generous, so that a missing or misnamed game.toml is reported and not passed over."""
    names = [entry.name.lower() for entry in path.iterdir()]
    return any(name == "main.py" or name.startswith("game.toml") for name in names)

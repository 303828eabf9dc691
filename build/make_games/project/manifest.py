"""Reads and checks `game.toml`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from playkit.authoring.files import as_typed
from playkit.authoring.texts import DEFAULT_LANGUAGES
from playkit.authoring.toml_files import read_toml

from ..errors import ToolError
from .screen_keys import ScreenKeys, read_screen_keys
from .settings import TomlTable, Translated

_LANGUAGE = r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})*"
_MODULE = r"\.?[^\W\d]\w*(\.[^\W\d]\w*)*"


@dataclass(frozen=True)
class Font:
    family: str
    file: str
    weight: str
    style: str
    licence: str | None


@dataclass(frozen=True)
class Manifest:
    path: Path
    title: str
    id: str | None
    """Names the save where the game keeps it by itself."""
    languages: tuple[str, ...]
    description: Translated
    players: str
    controls: Translated
    background: str
    include: tuple[str, ...]
    """Modules to ship although no import statement names them."""
    embed: tuple[str, ...]
    """Patterns of files to ship besides those in `assets`."""
    dependencies: tuple[str, ...]
    size_budget_mb: float
    script: str | None
    match: str | None
    """`module:Class`, for a game with a `playkit.match.Match`."""
    fonts: tuple[Font, ...]
    pygame: str | None
    """The script of a pygame game."""
    leave_out: tuple[str, ...]
    """Patterns of files that a pygame game does without, though it seems to name them."""
    touch: ScreenKeys | None


_KEYS = [name for name in Manifest.__dataclass_fields__ if name != "path"]
_NOT_FOR_PYGAME = {"script", "match", "fonts"}
_ONLY_FOR_PYGAME = {"leave_out", "touch"}


def read_manifest(folder: Path, files: Mapping[str, Path]) -> Manifest:
    _require(folder, files, "game.toml", 'It needs only one line: title = "My game".')
    table = TomlTable.read(folder / "game.toml", files)
    if "pygame" not in table.values:
        _require(folder, files, "main.py", "It holds the game's subclass of playkit.Game.")
    return _manifest(table)


def script_named_in(folder: Path) -> Path | None:
    """The pygame script that a `game.toml` there gives."""
    path = folder / "game.toml"
    name = read_toml(path).get("pygame") if path.is_file() else None
    return folder.resolve() / name.replace("\\", "/") if isinstance(name, str) else None


def read_script_manifest(
    folder: Path, script: Path, files: Mapping[str, Path], title: str
) -> Manifest:
    """A lone script needs no `game.toml`, and one beside it may be about something else."""
    path, name = folder / "game.toml", as_typed(script.relative_to(folder).as_posix())
    values = TomlTable.read(path, files).values if path.is_file() else {}
    is_anothers = (named := script_named_in(folder)) and named != script and named.is_file()
    if is_anothers or values.keys().isdisjoint(_KEYS):
        values = {}
    return _manifest(TomlTable(path, {"title": title, "pygame": name, **values}, files))


def _manifest(table: TomlTable) -> Manifest:
    table.allow(*_KEYS)
    is_pygame = "pygame" in table.values
    for key in table.values.keys() & (_NOT_FOR_PYGAME if is_pygame else _ONLY_FOR_PYGAME):
        mend = "Remove it." if is_pygame else 'Name its script, as in pygame = "main.py".'
        raise table.error(
            key, f"{key} is {'not' if is_pygame else 'only'} for a pygame game. {mend}"
        )
    languages = table.texts("languages", _LANGUAGE, '["en", "es"]') or DEFAULT_LANGUAGES
    return Manifest(
        path=table.path,
        title=table.required("title", table.text("title"), '"My game"'),
        id=table.text("id", r"[\w.-]{1,64}", '"lantern-4f09c2d1"'),
        languages=languages,
        description=table.translated("description"),
        players=_players(table),
        controls=table.translated("controls"),
        background=table.text("background", r"#([0-9a-fA-F]{3}){1,2}", '"#10131a"') or "#10131a",
        include=table.texts("include", _MODULE, '["decimal", ".levels.one"]'),
        embed=_paths(table, "embed", '["models/*.glb"]'),
        dependencies=_paths(table, "dependencies", '["numpy"]'),
        size_budget_mb=table.positive_number("size_budget_mb") or 5,
        script=table.file("script"),
        match=table.text("match", rf"{_MODULE}:\w+", '"rules:MyMatch"'),
        fonts=tuple(_font(entry) for entry in table.tables("fonts")),
        pygame=table.file("pygame"),
        leave_out=_paths(table, "leave_out", '["art/*.png"]'),
        touch=read_screen_keys(table),
    )


def _paths(table: TomlTable, key: str, example: str) -> tuple[str, ...]:
    return tuple(entry.replace("\\", "/") for entry in table.texts(key, ".+", example))


def _require(folder: Path, files: Mapping[str, Path], name: str, purpose: str) -> None:
    if name not in files:
        near = [found for found in files if found.lower().startswith(name)]
        mend = f"Rename {near[0]} to {name}." if near else purpose
        raise ToolError(f"This folder has no {name}. {mend}", folder)


def _players(table: TomlTable) -> str:
    players = table.text("players", r"\d+(\s*[-–]\s*\d+|\+)?", '1, "2+" or "3-5"', numbers=True)
    return re.sub(r"\s*[-–]\s*", "–", players or "1")


def _font(table: TomlTable) -> Font:
    table.allow(*Font.__dataclass_fields__)
    return Font(
        family=table.required("family", table.text("family"), '"DM Sans"'),
        file=table.required("file", table.file("file"), '"assets/dm-sans.woff2"'),
        weight=table.text("weight", r"\d{1,4}( \d{1,4})?", '700 or "100 900"', numbers=True)
        or "400",
        style=table.text("style", "normal|italic", '"normal" or "italic"') or "normal",
        licence=table.file("licence"),
    )

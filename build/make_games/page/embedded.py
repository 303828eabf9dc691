"""The files other than Python that ship with a game."""

import json
import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playkit.authoring.asset_index import index_assets
from playkit.authoring.files import FileError, read_text
from playkit.content.assets import INDEX_FILE
from playkit.runtime.browser import APP_FOLDER

from ..errors import ToolError, shown_path
from ..progress import size_text, warn
from ..project.folders import GameFolder
from ..project.manifest import Font
from ..project.translations import checked_strings
from ..python.imports.engine_parts import methods_named_in
from .fonts import extra_characters, name_pattern, subset
from .licences.fonts import FontLicence
from .maps import compact_maps

MAX_EMBEDDED_BYTES = 50_000_000
MAX_EMBEDDED_FILES = 5000

_TEXT_SUFFIXES = (".py", ".toml", ".css", ".ts", ".js", ".json", ".txt", ".csv", ".tsv", ".md")
_MAP_SUFFIXES = (".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj")
_ESCAPED_CHARACTER = re.compile(r"\\u?((?![dD][89a-fA-F])[0-9a-fA-F]{4})")


@dataclass(frozen=True)
class Embedded:
    files: dict[str, bytes]
    """By where they go in the browser."""
    folder: str
    """Where the game's own folder is there."""
    images: list[str]
    fonts: list[Font]


def embed(game: GameFolder) -> Embedded:
    names = _chosen_files(game)
    check_limits(game, {name: game.files[name] for name in names})
    strings = checked_strings(game)
    assets = index_assets(game.path, measure_fonts=_loads_a_font(game))
    index = {name: {**asset, "path": f"assets/{name}"} for name, asset in assets.items()}
    fonts = _fonts(game, index)
    maps = compact_maps(game, index)
    contents = {name: game.files[name].read_bytes() for name in names - maps.replaced} | maps.files
    if fonts:
        characters = extra_characters(_texts_of(game))
        contents |= {font.file: _font_file(game, font, characters) for font in fonts}
    contents[INDEX_FILE] = json.dumps(index).encode()
    folder = f"{APP_FOLDER}/{game.package.replace('.', '/')}"
    files = {f"{folder}/{name}": content for name, content in contents.items()}
    settings = {"package": game.package, "strings": strings}
    files[f"{APP_FOLDER}/game.json"] = json.dumps(settings).encode()
    images = [asset["path"] for asset in index.values() if "size" in asset] + maps.images
    return Embedded(files, folder, images, fonts)


def _loads_a_font(game: GameFolder) -> bool:
    """Only `Assets.font` needs a font's metrics, which take time to read and room to ship."""
    sources = (source for source in game.python_sources.values() if "font" in source)
    return any("font" in methods_named_in(source) for source in sources)


def _chosen_files(game: GameFolder) -> set[str]:
    names = set(game.embedded_files)
    for name in game.files:
        top = name.partition("/")[0]
        if top != "assets" and top.lower() == "assets" and name not in names:
            raise ToolError("Rename this folder to assets, in lower case.", game.path / top)
    return names | {font.file for font in game.manifest.fonts}


def check_limits(game: GameFolder, files: Mapping[str, Path]) -> None:
    """From the sizes alone, so that a stray film is refused before it is read."""
    if len(files) > MAX_EMBEDDED_FILES:
        problem = f"A game can embed {MAX_EMBEDDED_FILES} files, and this one has {len(files)}."
        raise ToolError(f"{problem} Join images into sheets.", game.path)
    sizes = {name: files[name].stat().st_size for name in sorted(files)}
    if (excess := sum(sizes.values()) - MAX_EMBEDDED_BYTES) > 0:
        largest = max(sizes, key=sizes.__getitem__)
        raise ToolError(
            f"A game can embed {size_text(MAX_EMBEDDED_BYTES)}, and this one has "
            f"{size_text(excess)} more. This file is the largest, at "
            f"{size_text(sizes[largest])}.",
            files[largest],
        )


def _fonts(game: GameFolder, index: dict[str, dict[str, Any]]) -> list[Font]:
    """Those that game.toml describes, and any other among the assets under its file's name."""
    declared = {font.file for font in game.manifest.fonts}
    others = [
        Font(asset["family"], asset["path"], asset["weight"], asset["style"], None)
        for asset in index.values()
        if "family" in asset and asset["path"] not in declared
    ]
    return [*game.manifest.fonts, *others]


def _font_file(game: GameFolder, font: Font, characters: str) -> bytes:
    """Cutting a font down modifies it, and a modified font may not go by a Reserved Font Name."""
    path = game.files[font.file]
    reserved = FontLicence(game, font).reserved_names
    if taken := [name for name in reserved if name_pattern([name]).search(font.family)]:
        warn(
            f"{shown_path(path)} is embedded whole ({size_text(path.stat().st_size)}), because its "
            f'licence keeps the Reserved Font Name "{taken[0]}" from a font that is cut down. To '
            "have it cut down and renamed, give it a family without that name under [[fonts]] in "
            "game.toml."
        )
        return path.read_bytes()
    return subset(path, characters, reserved, font.family)


def _texts_of(game: GameFolder) -> Iterator[str]:
    for name, path in game.files.items():
        if name.lower().endswith(_TEXT_SUFFIXES + _MAP_SUFFIXES):
            with suppress(FileError):
                text = read_text(path, limit=MAX_EMBEDDED_BYTES)
                yield text if text.isascii() else text + unicodedata.normalize("NFC", text)
                yield "".join(chr(int(code, 16)) for code in _ESCAPED_CHARACTER.findall(text))

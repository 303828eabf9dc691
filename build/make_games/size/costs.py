"""Shares a built file's bytes out among the things that an author can take out of it.

A part is compressed as one block, so nothing in it has an exact size. Each thing is compressed
alone, quickly, and the part's real size is divided in those proportions.
"""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import zstandard

from playkit.runtime.browser import APP_FOLDER

from ..cache import Cache
from ..project.folders import GameFolder
from ..python.imports.chains import Link
from ..python.imports.graph import ImportGraph
from ..python.modules import SourceModule
from ..runtime.archive import unarchive
from ..runtime.features import EVERYTHING
from ..runtime.pyodide import Pyodide

_LEVEL = 6
_ORIGINS = {"standard": "standard module", "engine": "engine", "wheel": "package"}


class Cost(NamedTuple):
    size: int
    kind: str
    name: str
    chain: list[Link]
    """The imports that brought it. Empty for what no import did."""
    unused: bool = False


@dataclass(frozen=True)
class Contents:
    """What went into a file."""

    game: GameFolder
    graph: ImportGraph
    modules: list[SourceModule]
    features: frozenset[str]
    library: bytes
    own: bytes
    folder: str
    """Where the game's own files are in that archive."""


def costs(
    contents: Contents, assets: Mapping[str, bool], sizes: Mapping[str, int], pyodide: Pyodide
) -> list[Cost]:
    """The largest first. `sizes` are the parts', and the costs add up to them.

    `assets` says of each whether nothing loads it.
    """
    weighed = {
        "runtime": _runtime(contents, pyodide),
        "library": _library(contents),
        "game": _own(contents, assets),
        "script": [Cost(1, "script", contents.game.manifest.script or "", [])],
        "page": [Cost(1, "page", "HTML, styles, the engine's script and licences", [])],
    }
    shares = (cost for part, size in sizes.items() for cost in _scaled(weighed[part], size))
    return sorted(shares, key=lambda cost: (-cost.size, cost.name))


def _scaled(weighed: list[Cost], size: int) -> list[Cost]:
    largest, *others = sorted(weighed, key=lambda cost: -cost.size)
    total = sum(cost.size for cost in weighed)
    others = [cost._replace(size=cost.size * size // total) for cost in others]
    return [largest._replace(size=size - sum(cost.size for cost in others)), *others]


def _runtime(contents: Contents, pyodide: Pyodide) -> list[Cost]:
    def weight(features: frozenset[str]) -> int:
        paths = pyodide.runtime(features)

        def weigh() -> bytes:
            return b"%d" % _weight([memoryview(Path(path).read_bytes()) for path in paths])

        return int(Cache("runtime-weights").fetch(weigh, *paths))

    base, chain_to = weight(frozenset()), contents.graph.chain_to_feature
    found = [Cost(base, "runtime", "Python, in every game", [])]
    if contents.features == EVERYTHING:
        name = "all the rest, for compiled code"
        return [*found, Cost(weight(EVERYTHING) - base, "runtime", name, chain_to("linking"))]
    return found + [
        Cost(max(0, weight(frozenset([name])) - base), "runtime", name, chain_to(name))
        for name in sorted(contents.features)
    ]


def _library(contents: Contents) -> list[Cost]:
    """A package counts as one thing, and so does each part of the engine."""
    graph, modules = contents.graph, {module.destination: module for module in contents.modules}
    files: dict[tuple[str, str], list[memoryview]] = defaultdict(list)
    chains: dict[tuple[str, str], list[list[Link]]] = defaultdict(list)
    for path, data in unarchive(contents.library).items():
        module = modules.get(path)
        if module is None:
            # A package's extensions, data and metadata, or the standard library's data.
            top = re.split(r"[-./]", path.removeprefix(f"{APP_FOLDER}/"))[0]
            key = ("package", top) if top else ("library", "data")
            chains[key].append(graph.chain_to(top))
        elif module.name in graph.in_every_game:
            key = ("library", "the engine and its standard modules, in every game")
        else:
            depth = 2 if module.origin == "engine" else 1
            key = (_ORIGINS[module.origin], ".".join(module.name.split(".")[:depth]))
            chains[key].append(graph.chain_to(module.name))
        files[key].append(data)
    return [
        Cost(_weight(group), *key, min(filter(None, chains[key]), key=len, default=[]))
        for key, group in files.items()
    ]


def _own(contents: Contents, assets: Mapping[str, bool]) -> list[Cost]:
    found, rest = [], []
    for path, data in unarchive(contents.own).items():
        if (name := path.removeprefix(f"{contents.folder}/")) in assets:
            found.append(Cost(_weight([data]), "asset", name, [], assets[name]))
        else:
            rest.append(data)
    return [*found, Cost(_weight(rest), "game", "its Python, texts and maps", [])]


def _weight(files: list[memoryview]) -> int:
    packer = zstandard.ZstdCompressor(level=_LEVEL).compressobj(size=sum(map(len, files)))
    return sum(len(packer.compress(file)) for file in files) + len(packer.flush())

"""Tells the author what a file's bytes go to."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from .. import progress
from ..errors import shown_path
from ..progress import size_text
from ..project.folders import GameFolder
from ..python.imports.chains import Link
from ..python.modules import SourceModule
from .costs import Cost
from .unused_assets import unused_assets

LARGE_ASSET = 200_000
_MOST_ROWS = 25
_MOST_NAMES = 16
_SMALLEST_ROW = 5000
_LONGEST_CHAIN = 8


def warn_if_over_budget(game: GameFolder, path: Path, size: int) -> None:
    budget = game.manifest.size_budget_mb
    if size > budget * 1e6:
        progress.warn(
            f"{path.name} is {size_text(size)}, {size_text(size - budget * 1e6)} over its budget "
            f"of {budget:g} MB. Shrink its assets or dependencies, or raise size_budget_mb in "
            "game.toml."
        )


def warn_of_strays(game: GameFolder, modules: Iterable[SourceModule]) -> None:
    for name in unused_assets(game, modules, at_least=LARGE_ASSET):
        path = game.files[name]
        progress.warn(
            f"{shown_path(path)} ({size_text(path.stat().st_size)}) is embedded, and nothing seems "
            "to load it. Move it out of the game's folder, or name it in a comment to keep it."
        )


def as_listing(game: GameFolder, files: Iterable[Path], *, whole: bool) -> str:
    """A line for each folder, which is cut short unless `whole`."""
    names = sorted({Path(os.path.relpath(path, game.path)).as_posix() for path in files})
    folders: dict[str, list[str]] = {}
    for name in names:
        folder, slash, file = name.rpartition("/")
        folders.setdefault(folder + slash, []).append(file)
    lines = [f"  Embedded {len(names)} file{'s' * (len(names) != 1)}:"]
    for folder, inside in sorted(folders.items()):
        shown = inside if whole else inside[:_MOST_NAMES]
        more = f" and {len(inside) - len(shown)} more" if shown != inside else ""
        lines.append(f"    {folder or './'}  {', '.join(shown)}{more}")
    return "\n".join(lines)


def as_table(game: GameFolder, costs: list[Cost]) -> str:
    """The largest things, the rest summed by kind, and every asset that nothing loads."""
    shown = [cost for cost in costs[:_MOST_ROWS] if cost.size >= _SMALLEST_ROW]
    rest = costs[len(shown) :]
    shown += (cost for cost in rest if cost.unused)
    by_kind: dict[str, list[Cost]] = {}
    for cost in rest:
        if not cost.unused:
            by_kind.setdefault(cost.kind, []).append(cost)
    for kind, (first, *others) in by_kind.items():
        total = first.size + sum(cost.size for cost in others)
        shown.append(Cost(total, kind, f"{len(others) + 1} smaller ones", []) if others else first)
    width = max(len(cost.kind) for cost in shown)
    return "\n".join(
        f"  {size_text(cost.size):>9}  {cost.kind:{width}}  {cost.name}{''.join(_why(game, cost))}"
        for cost in shown
    )


def _why(game: GameFolder, cost: Cost) -> Iterator[str]:
    if cost.unused:
        yield "  (nothing loads it)"
    if cost.chain:
        yield f"  ({_chain_text(game, cost.chain)})"


def _chain_text(game: GameFolder, chain: list[Link]) -> str:
    """From the last line of the author's own that it passes, which is the one to change."""
    names = {path: name for name, path in game.files.items()}
    steps: list[str] = []
    for link in chain:
        if link.path in names:
            steps = [names[link.path] + (f":{link.line}" if link.line else "")]
        steps.append(link.name)
    if len(steps) > _LONGEST_CHAIN:
        steps[3:-4] = ["…"]
    return " → ".join(steps)

"""Who brought each module into a game's file."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple


class Link(NamedTuple):
    """`importer` brings the module `name`."""

    name: str
    importer: str | None = None
    """None for where a chain starts: `main.py`, a name in `include`, or the engine."""
    path: Path | None = None
    """The importer's file, or game.toml for `include`. The standard library has none."""
    line: int | None = None
    """None where no statement says it, as for an import made from C."""


def first_links(
    starts: Iterable[Iterable[Link]], links: Mapping[str, Sequence[Link]]
) -> dict[str, Link]:
    """Breadth first from each group of starts in turn, so a chain is as short as it can be."""
    first: dict[str, Link] = {}
    for group in starts:
        queue = list(group)
        for link in queue:
            if link.name in links and link.name not in first:
                first[link.name] = link
                queue += links[link.name]
    return first


def chain_to(name: str, first: Mapping[str, Link]) -> list[Link]:
    chain = [first[name]] if name in first else []
    while chain and chain[0].importer:
        chain.insert(0, first[chain[0].importer])
    return chain

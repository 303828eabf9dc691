"""Finds controls that are covered, cut off or too small, and what has gone out of sight."""

from ..browser.viewport import Viewport
from .playing import PlayedScene
from .results import Mark, Problem

_MOST_FAULTS = 12
"""A grid of small buttons would otherwise bury every other fault."""


def layout_faults(viewport: Viewport, played: PlayedScene) -> list[Mark]:
    """It may leave the page scrolled to the first of them."""
    faults = viewport.call(
        "layout",
        "findFaults",
        touch=viewport.screen.touch,
        named=[one for one in played.scene.in_sight if isinstance(one, str)],
        places=[place._asdict() for place in played.places],
        unchecked=played.scene.unchecked,
    )
    faults.sort(key=lambda fault: (not fault["victim"], fault["kind"] == "too-small"))
    if len(faults) > _MOST_FAULTS:
        faults[_MOST_FAULTS - 1]["text"] += f" There are {len(faults) - _MOST_FAULTS} more faults."
    return [
        Mark(Problem(fault["kind"], fault["text"]), fault["victim"], fault["culprit"])
        for fault in faults[:_MOST_FAULTS]
    ]

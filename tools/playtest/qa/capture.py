"""From a played scene to its picture: replayed in the shipped file, and held still."""

import math
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any

from PIL import Image

from playkit.scenes import Box, Scene

from ..browser.launching import TALLEST_WINDOW
from ..browser.viewport import Viewport
from ..pictures.compare import compare
from ..pictures.marks import marked_picture
from .layout_check import layout_faults
from .playing import PlayedScene
from .results import Mark, Problem, problems_from

_MOST_RETRIES = 4


@dataclass(frozen=True)
class Capture:
    picture: Image.Image
    masks: dict[str, list[Box]]
    """Where each of the scene's masks lies in the picture."""
    problems: list[Problem]
    marks: list[Mark] = field(default_factory=list)
    marked: Image.Image | None = None


def capture(viewport: Viewport, played: PlayedScene, *, steady: bool = True) -> Capture:
    """The picture, and all that is wrong with it. Raises `GameFailedError` if the game stops."""
    taken = photograph(viewport, played, steady=steady)
    faults = layout_faults(viewport, played)
    problems = [*(fault.problem for fault in faults), *taken.problems]
    problems += problems_from(viewport.take_errors())
    marks = [fault for fault in faults if fault.victim]
    boxes = [(mark.victim, mark.culprit) for mark in marks]
    marked = marked_picture(viewport.screenshot(), boxes) if marks else None
    return Capture(taken.picture, taken.masks, problems, marks, marked)


def photograph(viewport: Viewport, played: PlayedScene, *, steady: bool = True) -> Capture:
    """Leaves the layout unchecked, and the page's errors untaken.

    Only a picture that is to be compared needs to be `steady`, which takes a second screenshot.
    """
    scene, expected = played.scene, played.expected
    viewport.set_height(viewport.screen.height)
    touch = viewport.screen.touch
    viewport.call("stillness", "holdStill", touch=touch, animationsAt=scene.animations_at)
    viewport.embedding.replay(played.recording)
    state = expected and viewport.embedding.snapshot()
    problems = _bring_into_view(viewport, scene)

    selectors = [mask for mask in scene.masks if isinstance(mask, str)]
    html = expected.html if expected else ""
    found = viewport.call("inspection", "inspect", selectors=selectors, html=html)
    masks = {}
    for mask in scene.masks:
        boxes = found["masks"][mask] if isinstance(mask, str) else [mask]
        if boxes is None:
            problems.append(Problem("scene", f"The mask {mask!r} matches no element."))
        masks[str(mask)] = [(x, y, width, height) for x, y, width, height in boxes or ()]
    if gap := expected and (
        _first_gap(expected.snapshot, state, "snapshot()") or _gap_in_words(*found["words"])
    ):
        advice = (
            "A scene must act through its player alone, and a game must take chance from "
            "self.random and time from self.time."
        )
        problems.append(Problem("replay", f"{gap} {advice}"))

    if not steady:
        return Capture(viewport.screenshot(), masks, problems)
    masked = [box for boxes in masks.values() for box in boxes]
    picture, moving = _steady_picture(viewport, scene, masked)
    if moving:
        problem = f"The picture moves while the clock is stopped. {moving} Mask that part."
        problems.append(Problem("unsteady", problem))
    return Capture(picture, masks, problems)


def _bring_into_view(viewport: Viewport, scene: Scene) -> list[Problem]:
    """Scrolls the page, or makes the frame taller, as the scene asks."""
    page = viewport.call("stillness", "settle", scrollTo=scene.scroll_to)
    if scene.scroll_to and not page["scrolled"]:
        return [Problem("scene", f"scroll_to {scene.scroll_to!r} matches no element.")]
    if scene.full_page and page["height"] > TALLEST_WINDOW:
        limit = f"full_page takes up to {TALLEST_WINDOW} px, and this page is {page['height']}."
        return [Problem("scene", f"{limit} Use scenes with scroll_to.")]
    if scene.full_page and page["height"] > viewport.height:
        viewport.set_height(page["height"])
        viewport.call("stillness", "settle", scrollTo=None)
    return []


def _steady_picture(viewport: Viewport, scene: Scene, masks: list[Box]) -> tuple[Image.Image, str]:
    """Two screenshots in a row must agree. Otherwise also says how the last two differed."""
    picture = viewport.screenshot()
    for _ in range(_MOST_RETRIES):
        previous, picture = picture, viewport.screenshot()
        comparison = compare(previous, picture, scene.tolerance, masks)
        if comparison.same:
            return picture, ""
    return picture, comparison.summary


def _first_gap(ours: Any, theirs: Any, path: str) -> str | None:
    if isinstance(ours, dict) and isinstance(theirs, dict) and ours.keys() == theirs.keys():
        gaps = (_first_gap(ours[key], theirs[key], f"{path}[{key!r}]") for key in ours)
    elif isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs):
        gaps = (_first_gap(ours[at], theirs[at], f"{path}[{at}]") for at in range(len(ours)))
    elif _equal(ours, theirs):
        return None
    else:
        return f"{path} is {ours!r:.80} in CPython and {theirs!r:.80} in the browser."
    return next(filter(None, gaps), None)


def _equal(ours: Any, theirs: Any) -> bool:
    # The two interpreters' maths libraries round differently, and JavaScript has only floats.
    if isinstance(ours, float) and isinstance(theirs, int | float):
        return math.isclose(ours, theirs, rel_tol=1e-6, abs_tol=1e-6)
    if isinstance(ours, int) and isinstance(theirs, int | float):
        return float(ours) == float(theirs)
    return bool(ours == theirs)


def _gap_in_words(ours: str, theirs: str) -> str | None:
    if ours == theirs:
        return None
    first = next(at for at, pair in enumerate(zip_longest(ours, theirs)) if pair[0] != pair[1])
    start = max(0, first - 20)
    ours, theirs = ours[start : start + 60], theirs[start : start + 60]
    return f"The view says {ours!r} in CPython and {theirs!r} in the browser."

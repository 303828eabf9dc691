"""Plays a scene in CPython, for its recording and for what the browser must agree with."""

import json
import math
import threading
import traceback
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from types import TracebackType
from typing import Any, NamedTuple

from playkit import Game, GameError
from playkit.diagnosis.checked_canvas import draw_checked
from playkit.runtime import runner
from playkit.scenes import Scene
from playkit.testing import Player

from ..browser.screens import Screen
from .not_a_number import NotANumberError, describe_nan, refuse_nan
from .results import Problem
from .time_limit import OutOfTime, time_limit

TIMEOUT_SECONDS = 30
_MOST_STEPS_OF_AN_ENDLESS_SCENE = 7200
_MOST_EVENTS_OF_AN_ENDLESS_SCENE = 5000
_OUR_MODULES = ("playtest.", "playkit.scenes", "pygamekit.")
_PLAYING = threading.Lock()
"""Games share their modules, and the `random` module's seed."""

Recorder = Callable[[Scene, dict[str, Any]], dict[str, Any]]
"""Gives a scene's recording, from the fields of its launch."""


class Expected(NamedTuple):
    """What the browser must agree with."""

    snapshot: Any
    html: str


class PlaceInSight(NamedTuple):
    name: str
    box: tuple[float, float, float, float]
    """As shares of the canvas's width and height."""


@dataclass(frozen=True)
class PlayedScene:
    """A scene as a log of events, with whatever CPython had to say of it."""

    scene: Scene
    recording: dict[str, Any]
    expected: Expected | None = None
    places: tuple[PlaceInSight, ...] = ()
    failure: Problem | None = None
    """If the scene stopped early. The recording then ends just before that."""


def play_in_cpython(
    scene: Scene,
    game: type[Game],
    screen: Screen,
    language: str,
    timeout: float = TIMEOUT_SECONDS,
) -> PlayedScene | Problem:
    """A `Problem` alone if the game did not even start."""
    started: list[Player[Any]] = []

    def script(player: Player[Any]) -> None:
        started.append(player)
        scene.script(player)

    try:
        with _PLAYING, time_limit(timeout):
            size = (screen.width, screen.height)
            player = replace(scene, script=script).play(
                game, language=language, screen=size, touch=screen.touch
            )
            snapshot = json.loads(json.dumps(player.game.snapshot()))
            # The browser would refuse a bad colour too, but could not name its line.
            draw_checked(player.game)
            refuse_nan(player)
            expected = Expected(snapshot, player.html)
            return PlayedScene(scene, player.recording(), expected, (*_places(scene, player.game),))
    except (Exception, SystemExit, OutOfTime) as error:
        failure = python_problem(error)
        if not started:
            return failure
        return PlayedScene(scene, _up_to(error, started[0].recording()), failure=failure)


def write_down(
    scene: Scene, recorder: Recorder, screen: Screen, language: str, timeout: float
) -> PlayedScene | Problem:
    """With no game to play it in, and so with nothing for the browser to agree with."""
    launch = runner.Launch(scene.seed, language, screen.width, screen.height, screen.touch)
    try:
        with _PLAYING, time_limit(timeout):
            return PlayedScene(scene, recorder(scene, launch._asdict()))
    except (Exception, SystemExit, OutOfTime) as error:
        return python_problem(error)


def python_problem(error: BaseException) -> Problem:
    """The traceback from the author's first line on."""
    top = below = error.__traceback__
    while below and below.tb_frame.f_globals.get("__name__", "").startswith(_OUR_MODULES):
        below = below.tb_next
    first = below or (top and top.tb_next)
    if isinstance(error, OutOfTime):
        return Problem("timeout", f"{_to_the_games_last_line(first)}{error}\n")
    if isinstance(error, NotANumberError):
        return Problem("nan", describe_nan(error))
    return Problem("exception", "".join(traceback.format_exception(type(error), error, first)))


def _to_the_games_last_line(first: TracebackType | None) -> str:
    """Where in the engine the time ran out is chance."""
    modules = [frame.f_globals.get("__name__", "") for frame, _ in traceback.walk_tb(first)]
    depths = [depth for depth, name in enumerate(modules, 1) if name.startswith("games.")]
    frames = traceback.format_tb(first, max(depths, default=None))
    return "".join(["Traceback (most recent call last):\n", *frames])


def _places(scene: Scene, game: Game) -> Iterator[PlaceInSight]:
    for place in scene.in_sight:
        if isinstance(place, str) or (box := place(game)) is None:
            continue
        name = getattr(place, "__name__", "<lambda>").replace("<lambda>", "A place on the canvas")
        try:
            x, y, width, height = numbers = [float(number) for number in box]
        except (TypeError, ValueError):
            numbers = []
        if not numbers or not all(map(math.isfinite, numbers)) or min(width, height) < 0:
            raise GameError(f"in_sight: {name} gave {box!r}, not (x, y, width, height) or None.")
        across, down = game.width, game.height
        yield PlaceInSight(name, (x / across, y / down, width / across, height / down))


def _up_to(error: BaseException, recording: dict[str, Any]) -> dict[str, Any]:
    """Without the step or the event in which the game stopped, which would stop it again."""
    log, steps = recording["log"], recording["steps"]
    files = [frame.f_code.co_filename for frame, _ in traceback.walk_tb(error.__traceback__)]
    if runner.__file__ in files:
        was_an_event = bool(log) and log[-1][0] == steps
        log, steps = (log[:-1], steps) if was_an_event else (log, max(steps - 1, 0))
    if isinstance(error, OutOfTime):
        log, dropped = (
            log[:_MOST_EVENTS_OF_AN_ENDLESS_SCENE],
            log[_MOST_EVENTS_OF_AN_ENDLESS_SCENE:],
        )
        steps = min(dropped[0][0] if dropped else steps, _MOST_STEPS_OF_AN_ENDLESS_SCENE)
    return recording | {"log": [entry for entry in log if entry[0] <= steps], "steps": steps}

"""The page's door to a pygame game: JSON in, JSON out. web/running/run.ts is the other side."""

import _signal  # type: ignore[import-not-found]
import gc
import json
import random
import sys
import time
from collections.abc import Callable
from functools import cached_property, partial
from typing import Any

import pygame
from pygame import _waiting  # type: ignore[attr-defined]
from pygame._native import clock  # type: ignore[import-not-found]

from . import adapting, script, turns

_DATE_OF_REPLAYS = 1_700_000_000
_AFTER_QUIT = ("not initialized", "display Surface quit", "Display mode not set", "module quit")


class Calls:
    _next: Callable[[], None]
    _ending: dict[str, Any] | None = None

    def prepare(self, seed: int | None, can_suspend: bool) -> None:
        """A `seed` makes the run repeatable."""
        with open("/app/game.json", "rb") as file:
            settings = json.load(file)
        script.make_folders(settings)
        self._next = partial(script.run, settings)
        turns.can_suspend = can_suspend
        sys.meta_path.insert(0, adapting.Finder())
        _waiting.take_over_time(time.time() if seed is None else _DATE_OF_REPLAYS)
        if seed is not None:
            _seed_all_chance(seed)
        # The page sends it to a game that has run for too long without a wait.
        _signal.signal(_signal.SIGUSR1, lambda *_: clock.suspend())
        gc.freeze()
        gc.enable()

    def advance(self) -> dict[str, Any] | None:
        """Runs the script, or a turn of it. Once the game has ended, says how."""
        if self._ending is not None:
            return self._ending
        try:
            self._next()
        except turns.Handover as handover:
            self._next = handover.turn
        except BaseException as error:
            self._ending = _ending_for(error)
            script.finish()
        return self._ending

    def snapshot(self) -> dict[str, Any]:
        return script.plain_globals()

    def save(self, method: str, *arguments: Any) -> Any:
        return self._save.call(method, *arguments)

    @cached_property
    def _save(self) -> Any:
        # Most games never write a file, and need not wait for this import.
        from .save import Save

        return Save()


calls = Calls()


def call(request: bytes) -> bytes:
    method, *arguments = json.loads(request)
    reply = json.dumps(getattr(calls, method)(*arguments))
    return reply.encode()


def _seed_all_chance(seed: int) -> None:
    """Also where the game asks for a seed from the system, as `random.seed()` and numpy do."""
    system, seed_with = random.Random(seed + 2**64), random.Random.seed

    def seed_repeatably(self: random.Random, a: Any = None, version: int = 2) -> None:
        seed_with(self, system.getrandbits(64) if a is None else a, version)

    random.seed(seed)
    random.Random.seed = seed_repeatably  # type: ignore[method-assign]
    shared = vars(random)["_inst"]
    vars(random).update(seed=shared.seed, _urandom=system.randbytes)


def _ending_for(error: BaseException) -> dict[str, Any]:
    if isinstance(error, SystemExit):
        if not isinstance(error.code, int | None):
            print(error.code, file=sys.stderr)
        return {}
    problem = _describe(error)
    # Many games run on after `pygame.quit()`, and end this way with their window already gone.
    is_late = isinstance(error, pygame.error) and any(text in str(error) for text in _AFTER_QUIT)
    if is_late and pygame.display._window.has_closed:  # type: ignore[attr-defined]  # noqa: SLF001
        print(problem["traceback"], file=sys.stderr)
        return {}
    return {"problem": problem}


def _describe(error: BaseException) -> dict[str, Any]:
    import traceback

    described = traceback.TracebackException.from_exception(error)
    frames = described.stack
    for frame in frames:
        frame.filename = frame.filename.removeprefix("/app/")
    own = [frame for frame in frames if frame.filename.startswith("game/")]
    if own:
        del frames[: frames.index(own[0])]
    return {
        "message": "".join(described.format_exception_only()).strip(),
        "traceback": "".join(described.format()),
        "file": own[-1].filename if own else None,
        "line": own[-1].lineno if own else None,
    }

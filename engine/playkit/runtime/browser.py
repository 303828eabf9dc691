"""The one door between Python and the browser half: bytes in, bytes out, once a frame.

A request is JSON: a method of `Calls` and its arguments. A reply is the length of the canvas
commands, those commands, and JSON for all the rest. web/python/python-game.ts is the other side.
"""

import gc
import json
import os
from importlib import import_module
from typing import Any

from ..content.strings import Translations
from ..game import Game
from ..graphics.picture import PictureEncoder
from .deferred import defer
from .runner import Event, Launch, Runner, find_game

APP_FOLDER = "/app"

Reply = tuple[bytes, dict[str, Any]]

# A game's own script may listen for these, which Python cannot see.
_SCRIPTS_USE = ("pointers", "wheel")
_to_json = json.JSONEncoder(separators=(",", ":"), allow_nan=False, check_circular=False).encode


class Calls:
    _starting = True

    def start(self, launch: dict[str, Any]) -> Reply:
        game, strings = _load_game()
        self._runner = runner = Runner(game, strings, Launch(**launch))
        self._encoder = PictureEncoder()
        self._shown: str | None = None
        self._language: str | None = None
        self._draws = runner.overrides("draw")
        self._scripted = runner.overrides("script_state")
        self._moves = self._draws or self._scripted or runner.overrides("update")
        controls = {name for names in game.actions.bindings.values() for name in names}
        return b"", {
            "size": game.size,
            "pixelArt": game.pixel_art,
            "draws": self._draws,
            "controls": sorted(controls) if self._moves else [],
            "bindings": game.actions.bindings,
        }

    def try_first_frame(self) -> Reply:
        """For the build: a checked start, the first frame, and one step to see that it runs."""
        from ..diagnosis.checks import check_class, check_started

        check_class(_load_game()[0])
        self.start({})
        check_started(self._runner.game)
        _, frame = self.frame([], 0)
        self.step([], 1)
        # Some games ask for their save only where there can be one.
        reading = "reading" in self.step([["host", ["save"]]], 1)[1]
        return b"", {**frame, "staged": self._draws or self._scripted, "reading": reading}

    def frame(self, events: list[Event], elapsed: float) -> Reply:
        self._handle(events)
        self._runner.advance(elapsed)
        return self._render()

    def step(self, events: list[Event], count: int) -> Reply:
        self._handle(events)
        self._runner.step(count)
        return self._render()

    def replay(self, log: list[tuple[int, Event]], steps: int) -> Reply:
        self._runner.replay(log, steps)
        return self._render()

    def deliver(self, events: list[Event]) -> Reply:
        """For a hidden tab, which gets no frames but still hears from its host."""
        self._handle(events)
        self._runner.services.sounds.clear()
        return b"", {"messages": self._runner.take_messages()}

    def snapshot(self) -> Reply:
        return b"", {"steps": self._runner.services.steps, "state": self._runner.game.snapshot()}

    def extend(self, source: str, *arguments: Any) -> Reply:
        """For `make-games dev`, which sends dev_calls.py so that no file need carry it."""
        global _calls
        scope: dict[str, Any] = {"__package__": __package__}
        exec(source, scope)
        _calls = scope["DevCalls"](*arguments)
        return b"", {}

    def _handle(self, events: list[Event]) -> None:
        for event in events:
            self._runner.handle(event)

    def _render(self) -> Reply:
        runner, services = self._runner, self._runner.services
        commands = b""
        frame: dict[str, Any] = {}
        if self._draws:
            commands, frame["picture"] = self._encoder.encode(runner.draw())
        if self._scripted:
            frame["script"] = runner.game.script_state()
        if (html := runner.html()) != self._shown:
            frame["html"] = self._shown = html
        if html:
            playing, read = services.host_control.play.playing, services.input.take_read()
            frame["play"] = {"steps": services.steps, "playing": playing, "read": read}
        if (language := services.strings.language) != self._language:
            self._language = language
            frame["locale"] = services.strings.for_page()
        frame["uses"] = [*services.input.used, *(_SCRIPTS_USE if self._scripted else ())]
        frame["reports"] = {name: report() for name, report in services.reporters.items()}
        if services.host_control.is_reading_save:
            frame["reading"] = True
        frame["messages"] = runner.take_messages()
        waits = services.timers and services.timers.busy
        waits = waits or (services.addons and services.addons.is_waiting)
        frame["idle"] = runner.frozen or not (self._moves or waits)
        if self._starting:
            # All that the start made stays for good, so no collection need look at it again.
            self._starting = False
            gc.freeze()
            gc.enable()
        return commands, frame


def _load_game() -> tuple[type[Game], Translations]:
    # dataclasses imports it, at more than its own cost, only to write missing docstrings.
    defer("inspect")
    with open(f"{APP_FOLDER}/game.json", "rb") as file:
        settings = json.load(file)
    return find_game(import_module(f"{settings['package']}.main")), settings["strings"]


_calls = Calls()


def call(request: bytes) -> bytes:
    try:
        method, *arguments = json.loads(request)
        commands, reply = getattr(_calls, method)(*arguments)
        text = _to_json(reply)
    except BaseException as error:
        commands, text = b"", _to_json({"error": _describe(error)})
    return b"".join((len(commands).to_bytes(4, "little"), commands, text.encode()))


def _describe(error: BaseException) -> dict[str, Any]:
    import traceback

    from ..diagnosis.advice import add_advice
    from ..diagnosis.checks import MethodError

    add_advice(error)
    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, MethodError):
        places.append((error.file, error.line))
    own = [place for place in places if place[0].startswith("games" + os.sep)]
    file, line = own[-1] if own else (None, None)
    return {
        "message": "".join(traceback.format_exception_only(error)).strip(),
        "traceback": "".join(traceback.format_exception(error)),
        "file": file,
        "line": line,
    }

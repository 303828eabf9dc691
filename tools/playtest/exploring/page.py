"""The shipped file in a browser, played one move at a time, and opened afresh after a fault."""

import json
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from typing import Any, Self

from PIL import Image
from selenium import webdriver
from selenium.common.exceptions import TimeoutException
from urllib3.exceptions import HTTPError

from ..browser.embedding import Embedding, LoggedError
from ..browser.failures import BROWSER_FAILURES, reason_of
from ..browser.launching import emulate, launch
from ..browser.loopback import Loopback
from ..browser.screens import Screen
from ..browser.screenshots import screenshot
from ..browser.scripts import script_of
from ..errors import GameFailedError, GamePythonError
from ..qa.built_game import BuiltGame
from ..qa.not_a_number import IN_CANVAS, IN_TEXT, NAN_WORD, has_nan_as_a_word
from .faults import Fault, fault_in_browser
from .moves import Control, Move
from .plays import Action

HANG_SECONDS = 20.0
"""The longest that one move may take. With no GPU, WebGL gets three times as long."""

_STARTS_TO_A_HANG = 2
"""On a slow or busy machine, a move may take as long as this many of the page's own starts."""
_STARTS_TO_A_BROWSER = 20
"""Chromium keeps the memory of each pygame game whose page was left, until it has no more."""
_CALL = "explore(...arguments).then(arguments[3])"


class FaultError(Exception):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.text)
        self.fault = fault


class Page:
    """`begin` and `make` raise `FaultError`."""

    def __init__(self, game: BuiltGame, browser: str, host_kit: str, *, brief: bool) -> None:
        self.actions: list[Action] = []
        """All since `begin`, up to and with whatever went wrong."""
        self.controls: list[Control] = []
        self.save: str | None = None
        self.has_ended = False
        """A pygame game can exit."""
        self.frames_seen: set[int] = set()
        """A checksum of each of a pygame game's frames that was looked at."""
        self._game = game
        # A frame that hangs in its page's process would stop the driver's time limit too.
        self._launch = partial(launch, browser, webgl=game.webgl, isolate_frames=True, brief=brief)
        self._host_kit = host_kit
        self._start_seconds = 0.0
        self._running = ExitStack()
        self._embedding: Embedding | None = None
        self._is_loaded = False
        self._size = (0, 0)
        self._starts = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._close_browser()

    def unload(self) -> None:
        """The next play gets a new page, and so a new interpreter."""
        self._is_loaded = False

    def begin(self, recording: dict[str, Any], screen: Screen, save: str | None) -> None:
        with self._catching():
            embedding = self._window(screen)
            if not self._is_loaded:
                self._load(embedding, None)
        # A scene of ten minutes' play needs longer than a move.
        seconds = self._hang_seconds * (1 + recording["steps"] / 5000)
        size = {"width": screen.width, "height": screen.height}
        self._see(self._call("replay", seconds, recording=recording, save=save, **size))

    def reload(self, screen: Screen, save: str | None) -> None:
        """In place of `begin`: the game starts by itself, and its clock is then stopped."""
        with self._catching():
            self._load(self._window(screen), save)
        self.make(Move(None, 0))

    def make(self, move: Move) -> None:
        if move.gesture and move.gesture["do"] == "resize":
            self._size = move.gesture["width"], move.gesture["height"]
        self._see(self._call("move", self._hang_seconds, gesture=move.gesture, count=move.steps))

    def picture(self) -> Image.Image | None:
        if not self._embedding:
            return None
        with suppress(*BROWSER_FAILURES):
            if isinstance(driver := self._embedding.driver, webdriver.Chrome):
                emulate(driver, *self._size)
            return screenshot(driver, self._size)
        return None

    @property
    def _hang_seconds(self) -> float:
        least = HANG_SECONDS * (3 if self._game.webgl else 1)
        return max(least, _STARTS_TO_A_HANG * self._start_seconds)

    def _window(self, screen: Screen) -> Embedding:
        self.actions, self._size = [], (screen.width, screen.height)
        self._starts += 1
        if self._game.recorder and not self._starts % _STARTS_TO_A_BROWSER:
            self._close_browser()
        if not self._embedding:
            driver = self._running.enter_context(self._launch())
            server = self._running.enter_context(Loopback())
            self._embedding = Embedding(driver, server, self._host_kit)
        if isinstance(driver := self._embedding.driver, webdriver.Chrome):
            emulate(driver, *self._size, touch=screen.touch)
        return self._embedding

    def _load(self, embedding: Embedding, save: str | None) -> None:
        self._is_loaded, began = False, time.monotonic()
        try:
            embedding.open(self._game.html, style="pointer-events: none", save=save)
            embedding.step(0)
        except GameFailedError as error:
            kind = "exception" if isinstance(error, GamePythonError) else "console"
            raise FaultError(fault_in_browser(kind, str(error))) from None
        with embedding.inside() as frame:
            kind_of_game = {"isPygame": self._game.recorder is not None}
            script = f"{script_of(__package__, 'hands')}\nlendHands(arguments[0])"
            frame.execute_script(script, kind_of_game)
        is_no_fault = self._game.recorder or has_nan_as_a_word(self._game.game_class)
        word = None if is_no_fault else NAN_WORD
        script = f"{script_of(__package__, 'host')}\nprepareHost(arguments[0])"
        embedding.driver.execute_script(script, {"nanWord": word})
        self._is_loaded, self._start_seconds = True, time.monotonic() - began

    def _see(self, seen: dict[str, Any]) -> None:
        self.controls, self.save = seen["controls"], seen.get("save")
        self.has_ended = seen["hasEnded"]
        self.frames_seen.add(seen["frame"])
        if seen["nanInCanvas"]:
            raise FaultError(Fault("nan", IN_CANVAS))
        if text := seen.get("nanInText"):
            raise FaultError(Fault("nan", f"{IN_TEXT}: {text!r}."))

    def _call(self, name: str, seconds: float, /, **options: Any) -> dict[str, Any]:
        assert self._embedding
        with self._catching():
            asked = (name, json.dumps(options), seconds * 1000)
            text = self._embedding.driver.execute_async_script(_CALL, *asked)
        answer: dict[str, Any] = json.loads(text)
        self.actions += _as_actions(answer["heard"])
        if answer.get("isHung"):
            self._close_browser()
            raise FaultError(Fault("hang", f"The game did not answer for {seconds:.0f} s."))
        if answer["hasErrors"] or "refusal" in answer:
            self.unload()
            refusal = answer.get("refusal", "")
            logged = self._embedding.logged_errors() or [LoggedError("console", refusal)]
            raise FaultError(fault_in_browser(*logged[0]))
        return answer

    @contextmanager
    def _catching(self) -> Iterator[None]:
        """A browser that stops ends one play, and the next gets another."""
        try:
            yield
        except BROWSER_FAILURES as error:
            self._close_browser()
            if isinstance(error, TimeoutException | HTTPError):
                fault = Fault("hang", "The game and the page around it stopped answering.")
            else:
                fault = Fault("browser", reason_of(error))
            raise FaultError(fault) from None

    def _close_browser(self) -> None:
        self._embedding, self._is_loaded = None, False
        with suppress(*BROWSER_FAILURES):
            self._running.close()


def _as_actions(events: list[list[Any]]) -> list[Action]:
    """Without the answers that a `Player` gives by itself, which are all but refusals."""
    return [tuple(event) for event in events if event[0] != "answer" or event[3]]

"""The shipped file in a browser, played one move at a time, and opened afresh after a fault."""

import io
import json
from contextlib import ExitStack, suppress
from functools import partial
from importlib.resources import files
from typing import Any, Self

from PIL import Image
from selenium import webdriver
from selenium.common.exceptions import TimeoutException, WebDriverException
from urllib3.exceptions import HTTPError

from ..browser.embedding import Embedding, LoggedError
from ..browser.launching import emulate, launch
from ..browser.loopback import Loopback
from ..browser.screens import Screen
from ..errors import GameFailedError, GamePythonError
from ..qa.built_game import BuiltGame
from ..qa.not_a_number import IN_CANVAS, IN_TEXT, NAN_WORD, has_nan_as_a_word
from .faults import Fault, fault_in_browser
from .moves import Control, Move
from .plays import Action

HANG_SECONDS = 20.0
"""The longest that one move may take. With no GPU, WebGL gets three times as long."""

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
        self._hang_seconds = HANG_SECONDS * (3 if game.webgl else 1)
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
        embedding = self._window(screen)
        if not self._is_loaded:
            self._load(embedding, None)
        # A scene of ten minutes' play needs longer than a move.
        seconds = self._hang_seconds * (1 + recording["steps"] / 5000)
        size = {"width": screen.width, "height": screen.height}
        self._see(self._call("replay", seconds, recording=recording, save=save, **size))

    def reload(self, screen: Screen, save: str | None) -> None:
        """In place of `begin`: the game starts by itself, and its clock is then stopped."""
        self._load(self._window(screen), save)
        self.make(Move(None, 0))

    def make(self, move: Move) -> None:
        if move.gesture and move.gesture["do"] == "resize":
            self._size = move.gesture["width"], move.gesture["height"]
        self._see(self._call("move", self._hang_seconds, gesture=move.gesture, count=move.steps))

    def picture(self) -> Image.Image | None:
        if not self._embedding:
            return None
        with suppress(WebDriverException):
            if isinstance(driver := self._embedding.driver, webdriver.Chrome):
                emulate(driver, *self._size)
            shot = Image.open(io.BytesIO(driver.get_screenshot_as_png()))
            return shot.crop((0, 0, *self._size)).convert("RGB")
        return None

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
        self._is_loaded = False
        try:
            embedding.open(self._game.html, style="pointer-events: none", save=save)
            embedding.step(0)
        except GameFailedError as error:
            kind = "exception" if isinstance(error, GamePythonError) else "console"
            raise FaultError(fault_in_browser(kind, str(error))) from None
        with embedding.inside() as frame:
            kind_of_game = {"isPygame": self._game.recorder is not None}
            frame.execute_script(f"{_source('hands')}\nlendHands(arguments[0])", kind_of_game)
        is_no_fault = self._game.recorder or has_nan_as_a_word(self._game.game_class)
        word = None if is_no_fault else NAN_WORD
        script = f"{_source('host')}\nprepareHost(arguments[0])"
        embedding.driver.execute_script(script, {"nanWord": word})
        self._is_loaded = True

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
        try:
            asked = (name, json.dumps(options), seconds * 1000)
            text = self._embedding.driver.execute_async_script(_CALL, *asked)
        except (WebDriverException, HTTPError) as error:
            self._close_browser()
            raise FaultError(self._silence(error)) from None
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

    def _silence(self, error: Exception) -> Fault:
        if isinstance(error, TimeoutException | HTTPError):
            return Fault("hang", "The game and the page around it stopped answering.")
        return Fault("browser", getattr(error, "msg", None) or type(error).__name__)

    def _close_browser(self) -> None:
        self._embedding, self._is_loaded = None, False
        with suppress(WebDriverException, HTTPError):
            self._running.close()


def _as_actions(events: list[list[Any]]) -> list[Action]:
    """Without the answers that a `Player` gives by itself, which are all but refusals."""
    return [tuple(event) for event in events if event[0] != "answer" or event[3]]


def _source(name: str) -> str:
    """Drivers run scripts, not modules."""
    text = (files(__package__) / "web" / f"{name}.js").read_text(encoding="utf-8")
    return text.replace("\nexport ", "\n")

"""A browser with one game open in it, which is opened afresh after anything goes wrong."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Self

from PIL import Image
from urllib3.exceptions import HTTPError

from ..browser.embedding import Embedding
from ..browser.failures import BROWSER_FAILURES, is_a_crash, reason_of
from ..browser.launching import launch
from ..browser.loopback import Loopback
from ..browser.screens import Screen
from ..browser.viewport import Viewport
from ..errors import GameFailedError, GamePythonError
from ..pictures.baselines import Environment
from .built_game import BuiltGame
from .results import Problem, problems_from


class GameWindow:
    def __init__(self, game: BuiltGame, browser: str, screen: Screen, host_kit: str) -> None:
        self.game = game
        self.browser = browser
        self.screen = screen
        self.version = ""
        self._host_kit = host_kit
        self._running = ExitStack()
        self._viewport: Viewport | None = None
        self.game_is_open = False
        self.has_crashed = False
        """In the last `catching`."""
        self._environment: Environment | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._running.close()

    @property
    def viewport(self) -> Viewport:
        """Starts the browser and the game if they are not running."""
        if not self._viewport:
            starting = launch(self.browser, touch=self.screen.touch, webgl=self.game.webgl)
            driver = self._running.enter_context(starting)
            server = self._running.enter_context(Loopback())
            self._viewport = Viewport(Embedding(driver, server, self._host_kit), self.screen)
            self.version = driver.capabilities["browserVersion"]
        if not self.game_is_open:
            self._viewport.open(self.game.html)
            self.game_is_open = True
        return self._viewport

    def beside(self, game: BuiltGame) -> "GameWindow":
        """A window like this one, for another game."""
        return GameWindow(game, self.browser, self.screen, self._host_kit)

    def picture_of_the_stop(self) -> Image.Image | None:
        """What a player would see, if the game has just stopped and the browser still answers."""
        with suppress(*BROWSER_FAILURES):
            if self._viewport and not self.game_is_open:
                return self._viewport.screenshot()
        return None

    def environment(self) -> Environment:
        if not self._environment:
            described = self.viewport.call("inspection", "describe")
            glyphs = self.viewport.call_in_host("inspection", "glyphs")
            browser = f"{self.browser} {self.version}"
            self._environment = Environment(browser, **described, glyphs=glyphs)
        return self._environment

    @contextmanager
    def catching(self, problems: list[Problem]) -> Iterator[None]:
        """A game that stops, or a browser that does, fails one check and spares the next."""
        self.has_crashed = False
        try:
            yield
        except GamePythonError as error:
            self._note_stop(problems, Problem("exception", str(error)))
        except GameFailedError as error:
            self._note_stop(problems, Problem("console", str(error)))
        except BROWSER_FAILURES as error:
            failure = Problem("browser", reason_of(error))
            if isinstance(error, HTTPError):
                problems.append(failure)
            else:
                self._note_stop(problems, failure)
            self._viewport, self.game_is_open = None, False
            self.has_crashed = is_a_crash(error)
            with suppress(*BROWSER_FAILURES):
                self._running.close()

    def _note_stop(self, problems: list[Problem], failure: Problem) -> None:
        """What the game reported says more than the request that then failed."""
        self.game_is_open = False
        reported = []
        with suppress(*BROWSER_FAILURES):
            if self._viewport:
                reported = problems_from(self._viewport.take_errors())
        problems += reported or [failure]

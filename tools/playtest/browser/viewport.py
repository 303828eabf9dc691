"""One game in one browser at one size: screenshots that are exactly that size, in any browser."""

import json
from typing import Any

from PIL import Image
from selenium import webdriver
from selenium.common.exceptions import JavascriptException, WebDriverException

from .embedding import Embedding, LoggedError
from .frames import next_frame
from .launching import emulate
from .screens import Screen
from .screenshots import screenshot
from .scripts import script_of

_OWN_PAGES = ("/host.html", "/host-kit.js", "/game.html")
# The game's own reports already cover the console, exceptions and refused requests.
_ONLY_IN_CHROMIUMS_LOG = ("rendering", "other")
_CALL = """
const [options, done] = arguments;
(async () => FUNCTION(JSON.parse(options)))().then(
  (result) => done(JSON.stringify({ result })),
  (error) => done(JSON.stringify({ error: error.message })));"""


class Viewport:
    def __init__(self, embedding: Embedding, screen: Screen) -> None:
        self.embedding = embedding
        self.driver = embedding.driver
        self.screen = screen
        self.height = screen.height
        self._errors_taken = self._requests_taken = 0

    def open(self, game: bytes) -> None:
        self.height = self.screen.height
        self._errors_taken = 0
        self.driver.get("about:blank")
        self._make_room()
        # A virtual screen has a mouse pointer, which would hover over whatever is under it.
        style = f"width: {self.screen.width}px; height: {self.height}px; pointer-events: none"
        self.embedding.open(game, style=style)

    def set_height(self, height: int) -> None:
        if height != self.height:
            self.height = height
            self._make_room()
            script = "document.querySelector('iframe').style.height = arguments[0] + 'px'"
            self.driver.execute_script(script, height)

    def screenshot(self) -> Image.Image:
        return screenshot(self.driver, (self.screen.width, self.height))

    def call(self, module: str, function: str, **options: Any) -> Any:
        """Run a function of web/<module>.js in the game's frame. It is told the frame's size."""
        with self.embedding.inside():
            return self.call_in_host(module, function, **options)

    def call_in_host(self, module: str, function: str, **options: Any) -> Any:
        """The same in the page around the frame, or wherever the driver has been switched to."""
        script = script_of(__package__, module) + _CALL.replace("FUNCTION", function)
        options |= {"width": self.screen.width, "height": self.height}
        answer = json.loads(self.driver.execute_async_script(script, json.dumps(options)))
        if "error" in answer:
            raise JavascriptException(answer["error"])
        return answer.get("result")

    def take_errors(self) -> list[LoggedError]:
        """Console errors, exceptions and requests since the last call."""
        errors, requests = self.embedding.logged_errors(), list(self.embedding.server.requests)
        fresh = errors[self._errors_taken :]
        asked = requests[self._requests_taken :]
        self._errors_taken, self._requests_taken = len(errors), len(requests)
        fresh += [
            LoggedError("network", f"Requested {path}") for path in asked if path not in _OWN_PAGES
        ]
        if isinstance(self.driver, webdriver.Chrome):
            fresh += [
                LoggedError("console", entry["message"])
                for entry in self.driver.execute("getLog", {"type": "browser"})["value"]
                if entry["level"] == "SEVERE" and entry.get("source") in _ONLY_IN_CHROMIUMS_LOG
            ]
        return list(dict.fromkeys(fresh))

    def _make_room(self) -> None:
        width, height = self.screen.width, self.height
        if isinstance(self.driver, webdriver.Chrome):
            emulate(self.driver, width, height, touch=self.screen.touch)
            return
        # These windows have a least size and toolbars, so the frame takes a corner of a larger one.
        self.driver.set_window_size(max(width, 600) + 40, height + 160)
        for _ in range(100):
            next_frame(self.driver)
            room = self.driver.execute_script("return [innerWidth, innerHeight]")
            if room[0] >= width and room[1] >= height:
                return
        raise WebDriverException(f"The window holds {room[0]}×{room[1]}, not {width}×{height}.")

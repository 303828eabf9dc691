"""A built file in `<iframe sandbox="allow-scripts">`, driven through the bridge."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from typing import Any, Literal, NamedTuple

from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver

from ..errors import GameFailedError, GamePythonError
from .loopback import Loopback

_HOST_PAGE = """<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="frame-src GAME">
<link rel="icon" href="data:,">
<style>
  html, body, iframe { display: block; width: 100%; height: 100%; margin: 0; border: 0 }
</style>
<iframe sandbox="allow-scripts" allow="autoplay; gamepad" src="game.html" style="STYLE"></iframe>
<script src="host-kit.js"></script>
<script>
  var notices = [], saved = new Map(SAVED), settle;
  var settled = new Promise((resolve) => { settle = resolve; });
  // A frame's own policy cannot stop it from going to another page. This page's does.
  addEventListener("securitypolicyviolation", ({ blockedURI }) => {
    const text = `Refused by frame-src: ${blockedURI}`;
    notices.push({ method: "log", stream: "error", kind: "refused", text });
    connection.close();
  });
  var connection = MakeGames.connect(document.querySelector("iframe"), {
    name: "game",
    language: LANGUAGE,
    store: { getItem: (key) => saved.get(key), setItem: (key, value) => saved.set(key, value) },
    onBack: () => notices.push({ method: "back" }),
    onNotice(method, params) {
      notices.push({ method, ...params });
      if (method === "state" && params.state !== "loading") settle(params);
    },
  });
</script>
"""
_REQUEST = """const [method, params, done] = arguments;
connection.request(method, JSON.parse(params), 300000).then(
  (result) => done(JSON.stringify({ result })),
  (error) => done(JSON.stringify({ error: error.message, code: error.code })));"""


ErrorKind = Literal["exception", "console", "network"]


class LoggedError(NamedTuple):
    """Something that went wrong in the game's frame."""

    kind: ErrorKind
    text: str


class Embedding:
    def __init__(self, driver: WebDriver, server: Loopback, host_kit: str) -> None:
        self.driver = driver
        self.server = server
        server.serve("/host-kit.js", host_kit)

    def open(
        self,
        game: bytes,
        *,
        language: str | None = None,
        wait: bool = True,
        style: str = "",
        save: str | None = None,
        headers: dict[str, str] | None = None,
    ) -> None:
        """The frame fills the window, unless its `style` says otherwise."""
        address = self.server.serve("/game.html", game, headers)
        page = _HOST_PAGE.replace("LANGUAGE", json.dumps(language)).replace("STYLE", style)
        saved = json.dumps([] if save is None else [["make-games:save:game", save]])
        page = page.replace("GAME", address).replace("SAVED", saved.replace("<", r"\x3c"))
        self.driver.get(self.server.serve("/host.html", page))
        if wait:
            self.wait_until_ready()

    def wait_until_ready(self) -> None:
        state = self.driver.execute_async_script("settled.then(arguments[0])")
        if state["state"] == "error":
            raise _failure(state)

    def request(self, method: str, **params: Any) -> Any:
        # As JSON text both ways, because drivers round numbers and reorder keys.
        answer = json.loads(self.driver.execute_async_script(_REQUEST, method, json.dumps(params)))
        if "error" in answer:
            stops = [notice for notice in self.notices() if notice.get("state") == "error"]
            stop = stops[-1] if stops and answer["code"] == "failed" else None
            raise _failure(stop) if stop else GameFailedError(answer["error"])
        return answer["result"]

    def replay(self, recording: dict[str, Any]) -> None:
        """Start afresh, play what `Player.recording()` gave, and stop the clock."""
        self.request("qa.replay", **recording)

    def step(self, count: int = 1) -> list[Any]:
        """Stop the clock and run steps. Returns the real input that came before them."""
        events: list[Any] = self.request("qa.step", count=count)["events"]
        return events

    def snapshot(self) -> Any:
        """What the game's `snapshot()` returns."""
        return self.request("qa.snapshot")["state"]

    def notices(self) -> list[dict[str, Any]]:
        """All that the game has told its host."""
        notices: list[dict[str, Any]] = self.driver.execute_script("return notices")
        return notices

    def logged_errors(self) -> list[LoggedError]:
        """Console errors, uncaught exceptions and refused requests in the game's frame."""
        return [
            LoggedError(_kind_of(notice, following), notice["text"])
            for notice, following in pairwise([*self.notices(), {}])
            if notice.get("stream") == "error"
        ]

    def errors(self) -> list[str]:
        """The texts of `logged_errors`."""
        return [error.text for error in self.logged_errors()]

    @contextmanager
    def inside(self) -> Iterator[WebDriver]:
        """The driver, switched into the game's frame."""
        self.driver.switch_to.frame(self.driver.find_element(By.TAG_NAME, "iframe"))
        try:
            yield self.driver
        finally:
            self.driver.switch_to.default_content()


def _python_raised(notice: dict[str, Any]) -> bool:
    """Whether this says that the game stopped, with a traceback that is more than its message."""
    return notice.get("state") == "error" and notice["traceback"] != notice["message"]


def _failure(stop: dict[str, Any]) -> GameFailedError:
    return (GamePythonError if _python_raised(stop) else GameFailedError)(stop["traceback"])


def _kind_of(log: dict[str, Any], following: dict[str, Any]) -> ErrorKind:
    # A game writes why it stops to its console, and then tells its host that it has stopped.
    if log.get("kind") == "console" and _python_raised(following):
        return "exception"
    return "network" if log.get("kind") == "refused" else "console"

"""The visitor's check: the play page and its keys, the file from disk, and a frame with no host."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from selenium.webdriver.remote.webdriver import WebDriver

from playkit import Game

from ..browser.failures import BROWSER_FAILURES, is_a_crash, reason_of
from ..browser.launching import launch
from ..browser.loopback import Loopback
from ..browser.screenshots import screenshot
from ..errors import GameFailedError
from ..qa.built_game import BuiltGame
from ..qa.findings import Finding
from .watching import in_game_frame, press_a_key, watch_game

_NO_HOST_PAGE = """<!doctype html>
<link rel="icon" href="data:,">
<style>
  html, body, iframe { display: block; width: 100%; height: 100%; margin: 0; border: 0 }
</style>
<iframe sandbox="allow-scripts" src="GAME"></iframe>"""
_HOST_WAIT_SECONDS = 3.2
"""A little longer than a game waits for a host, before it hears that its save is unavailable."""
_NOT_THE_SITE = ("qa", "portals", "games")
_WINDOW = (500, 420)

Check = Callable[[], None]


@dataclass(frozen=True)
class Visiting:
    site: Callable[[], Path]
    """Writes the site, and returns its folder."""
    browser: str = "chromium"
    off_site: frozenset[str] = frozenset()
    """The slugs of games that have only their file."""

    def __call__(self, game: BuiltGame, _: str) -> list[Finding]:
        findings, has_crashed = self._visit(game)
        return self._visit(game)[0] if has_crashed else findings

    def _visit(self, game: BuiltGame) -> tuple[list[Finding], bool]:
        """Also whether the browser crashed."""
        site = self.site()
        # As a player's, Chromium keeps the frame apart, which changes how the focus reaches it.
        starting = launch(self.browser, webgl=game.webgl, isolate_frames=True, brief=True)
        with starting as driver, Loopback() as server:
            visit = _Visit(game, site, self.browser, driver, server)
            return list(visit.run(game.slug not in self.off_site)), visit.has_crashed


class _Visit:
    def __init__(
        self, game: BuiltGame, site: Path, browser: str, driver: WebDriver, server: Loopback
    ) -> None:
        self.has_crashed = False
        self._game = game
        self._browser = browser
        self._driver = driver
        self._server = server
        self._file = site / "games" / f"{game.slug}.html"
        self._root = server.serve("/", "")
        for part in site.iterdir():
            for path in () if part.name in _NOT_THE_SITE else (part, *part.rglob("*")):
                if path.is_file():
                    server.serve(f"/{path.relative_to(site).as_posix()}", path.read_bytes())
        self._address = server.serve(f"/games/{game.slug}.html", game.html)

    def run(self, is_on_site: bool) -> Iterator[Finding]:
        began = time.monotonic()
        self._driver.set_window_size(*_WINDOW)
        failures = self._visit_play_page() if is_on_site else []
        failures += self._failure("from-disk", "Opened from disk", self._open_from_disk)
        failures += self._failure("no-host", "In a sandboxed frame with no host", self._go_unhosted)
        yield from failures
        if not failures:
            yield Finding(
                self._game.slug,
                "visit",
                "visit",
                "It starts on its play page, from disk and with no host, and needs no click."
                if is_on_site
                else "It starts from disk and with no host.",
                failed=False,
                options=("--visit",),
                browser=self._browser,
                seconds=time.monotonic() - began,
            )

    def _visit_play_page(self) -> list[Finding]:
        failures = self._failure("play-page", "On its play page", self._open_play_page)
        return failures or self._failure("keys", "On its play page", self._press_a_key)

    def _go_unhosted(self) -> None:
        page = _NO_HOST_PAGE.replace("GAME", self._address)
        self._driver.get(self._server.serve("/no-host.html", page))
        with in_game_frame(self._driver):
            watch_game(self._driver)
            watch_game(self._driver, _HOST_WAIT_SECONDS)

    def _open_from_disk(self) -> None:
        self._driver.get(self._file.resolve().as_uri())
        watch_game(self._driver)

    def _open_play_page(self) -> None:
        self._driver.get(f"{self._root}play/{quote(self._game.slug)}.html")
        with in_game_frame(self._driver):
            watch_game(self._driver)
        if self._driver.execute_script(
            "const game = document.querySelector('make-game'); return game && !game.connection"
        ):
            raise GameFailedError("The host kit did not start, so nothing can be saved.")

    def _press_a_key(self) -> None:
        game = self._game.game_class
        # The engine gives no keys to a game that only has a view.
        moves = game.update is not Game.update or game.draw is not Game.draw
        bindings = game.actions.bindings.values() if moves else ()
        keys = {"ArrowRight"} if self._game.recorder else {c for codes in bindings for c in codes}
        press_a_key(self._driver, keys)

    def _failure(self, name: str, where: str, check: Check) -> list[Finding]:
        began = time.monotonic()
        try:
            check()
        except GameFailedError as error:
            reason = str(error)
        except BROWSER_FAILURES as error:
            reason = f"The browser failed: {reason_of(error)}"
            self.has_crashed |= is_a_crash(error)
        else:
            return []
        picture = None
        with suppress(*BROWSER_FAILURES):
            picture = screenshot(self._driver)
        finding = Finding(
            self._game.slug,
            name,
            f"visit-{name}",
            f"{where}:\n{reason}" if "\n" in reason else f"{where}: {reason}",
            picture,
            options=("--visit",),
            browser=self._browser,
            seconds=time.monotonic() - began,
        )
        return [finding]

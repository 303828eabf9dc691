"""Watches a game on the real clock. Each function raises `GameFailedError` with what it saw."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.remote.webdriver import WebDriver

from ..errors import GameFailedError

START_SECONDS = 180
KEY_SECONDS = 20
"""Only a game that fails waits these out, so they allow for a very slow machine."""

_FEWEST_FRAMES = 3
_KEYS = {
    **{f"Key{letter.upper()}": letter for letter in "dabcefghijklmnopqrstuvwxyz"},
    "ArrowRight": Keys.ARROW_RIGHT,
    "Space": Keys.SPACE,
}
_FIND_FRAME = """const game = document.querySelector("make-game");
return game?.shadowRoot?.querySelector("iframe") ?? (game ?? document).querySelector("iframe");"""
_WATCH = """const [patience, frames, least, done] = arguments;
const began = performance.now(), root = document.documentElement;
const detail = document.getElementById("playkit-detail");
if (!detail) return done("There is no game at the frame's address.");
let seen = 0;
(function count() {
  if (root.dataset.state !== "ready" || ++seen < frames) requestAnimationFrame(count);
})();
(function look() {
  const waited = performance.now() - began;
  if (root.dataset.state === "error") done(detail.textContent || document.body.innerText);
  else if (seen >= frames && waited >= least) done(null);
  else if (waited < patience) setTimeout(look, 20);
  else if (root.dataset.state === "ready") done("The game is out of sight, and gets no frames.");
  else done(`The game has not started after ${patience / 1000} s.`);
})();"""
# Added last and in the phase of the engine's own, so it hears no key that the engine does not.
_LISTEN = "window.visitorsKey = new Promise((heard) => addEventListener('keydown', heard))"
_WAS_HEARD = """const [patience, done] = arguments;
visitorsKey.then(() => done(true));
setTimeout(done, patience, false);"""
_HAS_CONNECTION = "return !!document.querySelector('make-game')?.connection"
_STEP = """const [patience, done] = arguments;
document.querySelector("make-game").connection.request("qa.step", { count: 0 }, patience)
  .then(({ events }) => events.length, () => 0).then(done);"""
_FOCUSED = """const { localName, id } = document.activeElement;
return `<${localName}${id && ` id="${id}"`}>`"""


@contextmanager
def in_game_frame(driver: WebDriver) -> Iterator[None]:
    """This gives the frame no focus."""
    if not (frame := driver.execute_script(_FIND_FRAME)):
        raise GameFailedError("The page has no frame for the game.")
    driver.switch_to.frame(frame)
    try:
        yield
    finally:
        driver.switch_to.default_content()


def watch_game(driver: WebDriver, seconds: float = 0) -> None:
    """Until the game has started, has run some frames, and `seconds` have passed."""
    waits = (START_SECONDS * 1000, _FEWEST_FRAMES, seconds * 1000)
    if problem := driver.execute_async_script(_WATCH, *waits):
        raise GameFailedError(problem)


def press_a_key(driver: WebDriver, bound: Collection[str]) -> None:
    """A real one, to whatever has the focus in the page around the game."""
    code = next((code for code in _KEYS if code in bound), "ArrowRight")
    _press(driver, code)
    with in_game_frame(driver):
        watch_game(driver)
        is_typing = driver.execute_script("return document.activeElement.matches(':read-write')")
    if code not in bound or is_typing or not driver.execute_script(_HAS_CONNECTION):
        return
    # Only with the clock stopped does the game say what it was given.
    driver.execute_async_script(_STEP, START_SECONDS * 1000)
    _press(driver, code)
    if not driver.execute_async_script(_STEP, START_SECONDS * 1000):
        raise GameFailedError(f"{code} reaches the game's frame, but not its Python.")


def _press(driver: WebDriver, code: str) -> None:
    with in_game_frame(driver):
        driver.execute_script(_LISTEN)
    ActionChains(driver, duration=0).send_keys(_KEYS[code]).perform()
    with in_game_frame(driver):
        if driver.execute_async_script(_WAS_HEARD, KEY_SECONDS * 1000):
            return
        has_focus = driver.execute_script("return document.hasFocus()")
    cause = "A listener in the game's script stops it on its way."
    if not has_focus:
        cause = f"The page's focus is on {driver.execute_script(_FOCUSED)}."
    raise GameFailedError(f"{code}, pressed with no click first, does not reach the game. {cause}")

"""Finds and starts browsers through Selenium."""

import os
import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.remote.webdriver import WebDriver

from .display import virtual_display

BROWSERS = ("chromium", "firefox", "webkit")
CHROMIUM_NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
)
FIREFOX_NAMES = (
    "firefox",
    "firefox-esr",
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    "C:/Program Files/Mozilla Firefox/firefox.exe",
)
PATIENCE_SECONDS = 300
"""How long one command may take. Without a GPU, a WebGL frame can take many seconds."""
TALLEST_WINDOW = 8000

_CHROMIUM_FLAGS = (
    "--headless",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-dev-shm-usage",
    "--hide-scrollbars",
    "--mute-audio",
    # Keeps a sandboxed frame in its page's process, where its console and requests can be seen.
    "--disable-features=IsolateSandboxedIframes",
)
_WEBGL_FLAGS: tuple[str, ...] = ("--ignore-gpu-blocklist", "--enable-unsafe-swiftshader")
if sys.platform == "linux":
    # Mesa's software renderer is several times faster than the built-in one.
    _WEBGL_FLAGS += ("--use-angle=gl-egl",)
_STEADY_PICTURE_FLAGS = (
    "--force-color-profile=srgb",
    "--disable-lcd-text",
    "--font-render-hinting=none",
    # Repainting part of a tile leaves edges that depend on what was there before.
    "--disable-partial-raster",
)
# A machine with no mouse would otherwise match neither `pointer: fine` nor `hover: hover`.
_MOUSE_FLAG = (
    "--blink-settings=primaryPointerType=4,availablePointerTypes=4,"
    "primaryHoverType=2,availableHoverTypes=2"
)
_FIREFOX_COARSE, _FIREFOX_FINE_WITH_HOVER = 1, 6


class MissingBrowserError(Exception):
    """A browser or its driver is not on this machine. The message says what to install."""


def find_program(setting: str, names: tuple[str, ...], advice: str) -> str:
    if chosen := os.environ.get(setting):
        if found := shutil.which(chosen):
            return found
        raise MissingBrowserError(f"{setting} is {chosen}, and there is no such program.")
    for name in names:
        if found := shutil.which(name):
            return found
    raise MissingBrowserError(f"Found no {names[0]}. {advice} Or set {setting} to its path.")


def launch(
    browser: str, *, touch: bool = False, webgl: bool = False
) -> AbstractContextManager[WebDriver]:
    """One of `BROWSERS`, set up to draw the same picture each time."""
    if browser == "chromium":
        return chromium(webgl=webgl, flags=(*_STEADY_PICTURE_FLAGS, _MOUSE_FLAG))
    if browser == "firefox":
        return firefox(touch=touch, webgl=webgl)
    if browser == "webkit":
        return webkit()
    raise ValueError(f"There is no browser {browser!r}. Choose from: {', '.join(BROWSERS)}.")


@contextmanager
def chromium(*, webgl: bool = False, flags: Sequence[str] = ()) -> Iterator[webdriver.Chrome]:
    advice = "Install Chromium and its driver (Debian: apt install chromium chromium-driver)."
    options = webdriver.ChromeOptions()
    options.binary_location = find_program("MAKE_GAMES_CHROMIUM", CHROMIUM_NAMES, advice)
    program = find_program("MAKE_GAMES_CHROMEDRIVER", ("chromedriver",), advice)
    for flag in (*_CHROMIUM_FLAGS, *(_WEBGL_FLAGS if webgl else ("--disable-gpu",)), *flags):
        options.add_argument(flag)
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    with _starting("Chromium", program):
        driver = webdriver.Chrome(options, webdriver.ChromeService(program))
    with driver:
        _be_patient(driver)
        yield driver


@contextmanager
def firefox(*, touch: bool = False, webgl: bool = False) -> Iterator[WebDriver]:
    options = webdriver.FirefoxOptions()
    options.binary_location = find_program(
        "MAKE_GAMES_FIREFOX", FIREFOX_NAMES, "Install Firefox (Debian: apt install firefox-esr)."
    )
    program = find_program(
        "MAKE_GAMES_GECKODRIVER", ("geckodriver",), "Install it from conda-forge or Homebrew."
    )
    pointer = _FIREFOX_COARSE if touch else _FIREFOX_FINE_WITH_HOVER
    preferences: dict[str, str | int | bool] = {
        "ui.primaryPointerCapabilities": pointer,
        "ui.allPointerCapabilities": pointer,
        "dom.w3c_touch_events.enabled": int(touch),
        "layout.css.devPixelsPerPx": "1",
        "media.volume_scale": "0",
        "webgl.force-enabled": webgl,
        # Names the real renderer, for the frame rate's record.
        "webgl.sanitize-unmasked-renderer": False,
    }
    for name, value in preferences.items():
        options.set_preference(name, value)
    with ExitStack() as stack:
        if webgl and sys.platform == "linux":
            # Headless Firefox has no WebGL there.
            environment = stack.enter_context(_on_virtual_screen())
        else:
            environment = dict(os.environ)
            options.add_argument("-headless")
        with _starting("Firefox", program):
            driver = webdriver.Firefox(options, webdriver.FirefoxService(program, env=environment))
        _be_patient(stack.enter_context(driver))
        yield driver


@contextmanager
def webkit() -> Iterator[WebDriver]:
    """WebKitGTK, which has Safari's engine and runs on Linux."""
    advice = "Install WebKitGTK's driver (Debian: apt install webkit2gtk-driver)."
    program = find_program("MAKE_GAMES_WEBKITDRIVER", ("WebKitWebDriver",), advice)
    options = webdriver.WebKitGTKOptions()
    if os.environ.get("MAKE_GAMES_WEBKIT"):
        options.binary_location = find_program("MAKE_GAMES_WEBKIT", ("MiniBrowser",), advice)
        options.add_argument("--automation")
    with _on_virtual_screen() as environment:
        with _starting("WebKit", program):
            service = webdriver.WebKitGTKService(program, env=environment)
            driver = webdriver.WebKitGTK(options, service)
        with driver:
            _be_patient(driver)
            yield driver


def emulate(
    driver: webdriver.Chrome, width: int, height: int, *, touch: bool = False, ratio: float = 1
) -> None:
    """Make the page exactly this many CSS pixels."""
    metrics = {"width": width, "height": height, "deviceScaleFactor": ratio, "mobile": touch}
    driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
    touches = {"enabled": touch, "maxTouchPoints": 5}
    driver.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", touches)


@contextmanager
def _on_virtual_screen() -> Iterator[dict[str, str]]:
    """The environment for a browser with a window. No desktop can limit that window's size."""
    xvfb = find_program("MAKE_GAMES_XVFB", ("Xvfb",), "Install it (Debian: apt install xvfb).")
    with virtual_display(xvfb, 1600, TALLEST_WINDOW + 200) as display:
        if not display:
            raise MissingBrowserError(f"{xvfb} did not start. Run it yourself to see why.")
        kept = {name: value for name, value in os.environ.items() if name != "WAYLAND_DISPLAY"}
        yield kept | {"DISPLAY": display, "GDK_BACKEND": "x11", "GDK_SCALE": "1"}


@contextmanager
def _starting(browser: str, program: str) -> Iterator[None]:
    try:
        yield
    except WebDriverException as error:
        reason = (error.msg or "").split("; For documentation")[0].strip().rstrip(".")
        raise MissingBrowserError(
            f"{browser} did not start: {reason}. Check that {program} is made for its version."
        ) from None


def _be_patient(driver: WebDriver) -> None:
    driver.set_script_timeout(PATIENCE_SECONDS)
    connection = driver.command_executor
    assert not isinstance(connection, str)
    connection.client_config.timeout = PATIENCE_SECONDS + 10

"""Finds and starts browsers through Selenium."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")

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
# Mesa's software renderer is several times faster than the built-in one.
_WEBGL_FLAGS = ("--use-angle=gl-egl", "--ignore-gpu-blocklist", "--enable-unsafe-swiftshader")


class MissingBrowserError(Exception):
    """A browser or its driver is not on this machine. The message says what to install."""


def find_program(setting: str, names: tuple[str, ...], advice: str) -> str:
    candidates = [os.environ[setting]] if os.environ.get(setting) else names
    for candidate in candidates:
        if found := shutil.which(candidate):
            return found
    raise MissingBrowserError(f"Found no {candidates[0]}. {advice} Or set {setting} to its path.")


@contextmanager
def chromium(*, webgl: bool = False) -> Iterator[webdriver.Chrome]:
    advice = "Install Chromium and its driver (Debian: apt install chromium chromium-driver)."
    options = webdriver.ChromeOptions()
    options.binary_location = find_program("MAKE_GAMES_CHROMIUM", CHROMIUM_NAMES, advice)
    service = Service(find_program("MAKE_GAMES_CHROMEDRIVER", ("chromedriver",), advice))
    for flag in (*_CHROMIUM_FLAGS, *(_WEBGL_FLAGS if webgl else ("--disable-gpu",))):
        options.add_argument(flag)
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    with webdriver.Chrome(options, service) as driver:
        driver.set_script_timeout(300)
        yield driver


def emulate(
    driver: webdriver.Chrome, width: int, height: int, *, touch: bool = False, ratio: float = 1
) -> None:
    """Make the page exactly this many CSS pixels."""
    metrics = {"width": width, "height": height, "deviceScaleFactor": ratio, "mobile": touch}
    driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
    touches = {"enabled": touch, "maxTouchPoints": 5}
    driver.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", touches)

"""Finds and starts browsers through Selenium."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from typing import Literal

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver

from ..errors import MissingBrowserError
from . import programs
from .display import virtual_display
from .drivers import start_with_driver, starting

BROWSERS = tuple(programs.NEEDED)
TIMEOUT_SECONDS = 300
"""How long one command may take. Without a GPU, a WebGL frame can take many seconds."""
TALLEST_WINDOW = 8000

PageLoad = Literal["normal", "eager", "none"]
"""WebDriver's page load strategy: `get` waits for a loaded page, a parsed one, or none."""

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
)
# Keeps a sandboxed frame in its page's process, where its console and requests can be seen.
# A player's Chromium gives the frame a process of its own, and passes it the focus differently.
# So this flag can hide a dead keyboard: test the focus and the keys with `isolate_frames`.
_ONE_PROCESS_FLAG = "--disable-features=IsolateSandboxedIframes"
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
_ON_VIRTUAL_SCREEN = {
    "GDK_BACKEND": "x11",
    "GDK_SCALE": "1",
    # That screen has no GPU, and WebKit would paint through a slow imitation of one.
    "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
}


def launch(
    browser: str,
    *,
    touch: bool = False,
    webgl: bool = False,
    isolate_frames: bool = False,
    page_load: PageLoad = "normal",
    brief: bool = False,
) -> AbstractContextManager[WebDriver]:
    """One of `BROWSERS`, set up to draw the same picture each time.

    `isolate_frames` leaves Chromium's sandboxed frames in processes of their own, as a player's
    are. The other browsers are never told otherwise.

    `brief` is for pages that live a few seconds. WebAssembly is then compiled only the quick way,
    which halves the processor time of a start, and runs slower.
    """
    if browser == "chromium":
        flags = (*_STEADY_PICTURE_FLAGS, _MOUSE_FLAG)
        return chromium(
            webgl=webgl,
            flags=flags,
            isolate_frames=isolate_frames,
            page_load=page_load,
            brief=brief,
        )
    if browser == "firefox":
        return firefox(touch=touch, webgl=webgl, page_load=page_load, brief=brief)
    if browser == "webkit":
        return webkit(page_load=page_load, brief=brief)
    raise ValueError(f"There is no browser {browser!r}. Choose from: {', '.join(BROWSERS)}.")


@contextmanager
def chromium(
    *,
    webgl: bool = False,
    flags: Sequence[str] = (),
    isolate_frames: bool = False,
    page_load: PageLoad = "normal",
    brief: bool = False,
) -> Iterator[webdriver.Chrome]:
    options = webdriver.ChromeOptions()
    options.page_load_strategy = page_load
    options.binary_location = programs.CHROMIUM.find()
    for flag in (*_CHROMIUM_FLAGS, *(_WEBGL_FLAGS if webgl else ("--disable-gpu",)), *flags):
        options.add_argument(flag)
    if not isolate_frames:
        options.add_argument(_ONE_PROCESS_FLAG)
    if brief:
        options.add_argument("--js-flags=--liftoff-only")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    driver = start_with_driver(
        "Chromium",
        options.binary_location,
        lambda program: webdriver.Chrome(options=options, service=webdriver.ChromeService(program)),
    )
    with driver:
        _set_timeouts(driver)
        yield driver


@contextmanager
def firefox(
    *, touch: bool = False, webgl: bool = False, page_load: PageLoad = "normal", brief: bool = False
) -> Iterator[WebDriver]:
    options = webdriver.FirefoxOptions()
    options.page_load_strategy = page_load
    options.binary_location = programs.FIREFOX.find()
    pointer = _FIREFOX_COARSE if touch else _FIREFOX_FINE_WITH_HOVER
    preferences: dict[str, str | int | bool] = {
        "ui.primaryPointerCapabilities": pointer,
        "ui.allPointerCapabilities": pointer,
        "dom.w3c_touch_events.enabled": int(touch),
        "layout.css.devPixelsPerPx": "1",
        "media.volume_scale": "0",
        "webgl.force-enabled": webgl,
        "javascript.options.wasm_optimizingjit": not brief,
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
        driver = start_with_driver(
            "Firefox",
            options.binary_location,
            lambda program: webdriver.Firefox(
                options=options, service=webdriver.FirefoxService(program, env=environment)
            ),
        )
        _set_timeouts(stack.enter_context(driver))
        yield driver


@contextmanager
def webkit(*, page_load: PageLoad = "normal", brief: bool = False) -> Iterator[WebDriver]:
    """WebKitGTK, which has Safari's engine and runs on Linux."""
    program = programs.WEBKITDRIVER.find()
    options = webdriver.WebKitGTKOptions()
    options.page_load_strategy = page_load
    if os.environ.get(programs.WEBKIT.variable):
        options.binary_location = programs.WEBKIT.find()
        options.add_argument("--automation")
    with _on_virtual_screen() as environment:
        if brief:
            environment["JSC_useOMGJIT"] = "false"
        with starting("WebKit", program):
            service = webdriver.WebKitGTKService(program, env=environment)
            driver = webdriver.WebKitGTK(options, service)
        with driver:
            _set_timeouts(driver)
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
    xvfb = programs.XVFB.find()
    with virtual_display(xvfb, 1600, TALLEST_WINDOW + 200) as display:
        if not display:
            raise MissingBrowserError(f"{xvfb} did not start. Run it yourself to see why.")
        kept = {name: value for name, value in os.environ.items() if name != "WAYLAND_DISPLAY"}
        yield kept | _ON_VIRTUAL_SCREEN | {"DISPLAY": display}


def _set_timeouts(driver: WebDriver) -> None:
    driver.set_script_timeout(TIMEOUT_SECONDS)
    connection = driver.command_executor
    assert not isinstance(connection, str)
    connection.client_config.timeout = TIMEOUT_SECONDS + 10

"""Browsers set up as a player's are, and driven without waiting for a page to finish loading."""

from contextlib import contextmanager
from unittest import mock

import pytest
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.support.wait import WebDriverWait
from urllib3.exceptions import ReadTimeoutError

from playtest.browser.launching import launch

OTHER_BROWSERS = [pytest.param(name, marks=pytest.mark.extras) for name in ("firefox", "webkit")]
EVERY_BROWSER = ["chromium", *OTHER_BROWSERS]
_MARK_AS_LEFT = """const { dataset } = document.documentElement;
dataset.left = true;
window.addEventListener("pageshow", ({ persisted }) => persisted && delete dataset.left);"""
_HAS_ARRIVED = """return document.body && !document.documentElement.dataset.left
  && location.href !== "about:blank" && document.readyState !== "loading";"""


@contextmanager
def players_browser(name, *, webgl=False):
    """Chromium gives each sandboxed frame a process of its own here, which changes how the focus
    and keys reach it. The browser of the other tests does not."""
    with launch(name, webgl=webgl, isolate_frames=True, page_load="none", brief=True) as driver:
        driver.set_window_size(1100, 760)
        yield driver


def has_isolated_frame(chromium):
    targets = chromium.execute_cdp_cmd("Target.getTargets", {})["targetInfos"]
    return any(target["type"] == "iframe" for target in targets)


@contextmanager
def navigating(driver):
    """Ends once the page that the block leads to is parsed. It may still be loading."""
    driver.execute_script(_MARK_AS_LEFT)
    yield
    wait = WebDriverWait(driver, 60, 0.02, [WebDriverException, ReadTimeoutError])
    # WebKit never answers a script that it sent to a page just as it left that page.
    with mock.patch.object(driver.command_executor.client_config, "_timeout", 3):
        wait.until(lambda _: driver.execute_script(_HAS_ARRIVED))


def go(driver, address):
    with navigating(driver):
        driver.get(address)

"""Reaching into a page's game frames, and waiting for what other windows do."""

import re
from contextlib import contextmanager
from pathlib import Path

from selenium.webdriver.support.wait import WebDriverWait

DOCS = Path(__file__).resolve().parents[2] / "docs"
_FRAME = """const found = document.querySelectorAll(arguments[0])[arguments[1]];
return found.shadowRoot?.querySelector("iframe") ?? found.querySelector("iframe") ?? found;"""


def eventually(driver, expression):
    """The value of a JavaScript expression, once it is true."""
    wait = WebDriverWait(driver, 60, poll_frequency=0.02)
    return wait.until(lambda _: driver.execute_script(f"return {expression}"), expression)


@contextmanager
def in_frame(driver, index=0, selector="make-game, body > iframe"):
    driver.switch_to.frame(driver.execute_script(_FRAME, selector, index))
    try:
        yield driver
    finally:
        driver.switch_to.default_content()


def until_ready(driver):
    eventually(driver, "document.documentElement?.dataset.state === 'ready'")


def example(page, language, index=0):
    """A code block of the manual, as a reader would copy it."""
    text = (DOCS / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)[index]

"""A picture of a browser's window."""

import base64
import io

from PIL import Image
from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver


def screenshot(driver: WebDriver, size: tuple[int, int] | None = None) -> Image.Image:
    """With a `size`, of that much of its top left corner."""
    if isinstance(driver, webdriver.Chrome):
        answer = driver.execute_cdp_cmd("Page.captureScreenshot", {"optimizeForSpeed": True})
        png = base64.b64decode(answer["data"])
    else:
        png = driver.get_screenshot_as_png()
    picture = Image.open(io.BytesIO(png)).convert("RGB")
    return picture.crop((0, 0, *size)) if size else picture

import base64
import io
import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from make_games.node import toolchain
from playtest.browser.launching import chromium
from playtest.browser.loopback import Loopback


class Studio:
    """The renderer alone, in a browser. See page.ts."""

    def __init__(self, driver):
        self.run = driver.execute_script

    def draw(self, shot, **detail):
        png = self.run("return draw(...arguments)", shot.state, shot.side, detail)
        return np.array(Image.open(io.BytesIO(base64.b64decode(png))).convert("RGB"), int)

    def triangles(self, name, shot):
        encoded = self.run("return triangles(...arguments)", name, shot.state)
        return np.frombuffer(base64.b64decode(encoded), "<f4").reshape(-1, 3, 3)

    def pick(self, slot, glb):
        assert self.run("return pick(...arguments)", slot, list(bytes(glb))) == ""


@pytest.fixture(scope="package")
def browser():
    command = [toolchain.esbuild(), Path(__file__).with_name("page.ts"), "--bundle"]
    script = subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout
    page = f"<meta charset=utf-8><link rel=icon href=data:,><script>{script}</script>"
    with Loopback() as server, chromium(webgl=True) as driver:
        driver.get(server.serve("/looks.html", page))
        yield driver


@pytest.fixture
def studio(browser):
    yield Studio(browser)
    browser.execute_script("for (const { slot } of models.status()) models.restore(slot)")
    assert [entry for entry in browser.get_log("browser") if entry["level"] == "SEVERE"] == []

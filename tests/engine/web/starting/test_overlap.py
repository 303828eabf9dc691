"""A page works on the parts that it has while the later ones are still on their way."""

import re

import pytest
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.bad_line import spied

pytestmark = pytest.mark.browser

TELLS_ITS_IMPORTS = b"""<script>
console.warn = (line) => parent.postMessage({ imported: line.split(" ").at(-1) }, "*");
</script></head>"""
LISTEN = """window.imports = [];
addEventListener("message", ({ data }) => window.imports.push(data.imported));"""


def within(page, part):
    return page.index(b'id="playkit-%b-0"' % part.encode()) + 200


def test_python_starts_before_the_library_has_come_and_the_engine_before_the_game(host, probe_file):
    page = probe_file.replace(b"</head>", TELLS_ITS_IMPORTS, 1)
    page = page.replace(b"PYTHONUNBUFFERED:", b'PYTHONPROFILEIMPORTTIME:"1",PYTHONUNBUFFERED:')
    host.driver.execute_script(LISTEN)
    host.server.hold()
    host.embed(page)
    for part, module in (("library", "site"), ("game", "playkit.runtime.browser")):
        host.server.send(within(page, part))
        WebDriverWait(host.driver, 30, 0.02).until(
            lambda driver, module=module: module in driver.execute_script("return window.imports")
        )
        assert "ready" not in host.states()
    host.server.send(len(page))
    host.hears("ready")


def test_a_file_cut_in_any_part_names_that_part_once(host, probe_file):
    page = spied(probe_file)
    parts = re.findall(r'id="playkit-(\w+)-0"', page.decode())
    assert {"memory", "library", "game"} < set(parts)
    for part in parts:
        host.embed(page[: within(page, part)])
        assert host.hears("error")["message"] == f"playkit-{part}-0 is not whole"
        assert host.states().count("error") == 1

"""A page works on the parts that it has while the later ones are still on their way."""

import re

import pytest
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.bad_line import spied

pytestmark = pytest.mark.browser

TELLS_EACH_LINES_LAST_WORD = b"""<script>
console.warn = (line) => parent.postMessage({ word: line.split(" ").at(-1) }, "*");
</script></head>"""
LISTEN = """window.words = [];
addEventListener("message", ({ data }) => window.words.push(data.word));"""


def within(page, part):
    return page.index(b'id="playkit-%b-0"' % part.encode()) + 200


def wait_to_hear(host, name):
    heard = "return window.words.includes(arguments[0])"
    WebDriverWait(host.driver, 30, 0.02).until(lambda driver: driver.execute_script(heard, name))


def telling_its_imports(page):
    page = page.replace(b"</head>", TELLS_EACH_LINES_LAST_WORD, 1)
    return page.replace(b"PYTHONUNBUFFERED:", b'PYTHONPROFILEIMPORTTIME:"1",PYTHONUNBUFFERED:')


def test_python_starts_before_the_library_has_come_and_the_engine_before_the_game(host, probe_file):
    page = telling_its_imports(probe_file)
    host.driver.execute_script(LISTEN)
    host.server.hold()
    host.embed(page)
    for part, module in (("library", "site"), ("game", "playkit.runtime.browser")):
        host.server.send(within(page, part))
        wait_to_hear(host, module)
        assert "ready" not in host.states()
    host.server.send(len(page))
    host.hears("ready")


def test_a_script_starts_before_python_has_come_and_what_it_sends_is_kept(host, build_source):
    main = """
        from playkit import Game
        class Sample(Game):
            def on_script(self, name, value):
                import sys
                print(name, file=sys.stderr)
    """
    script = """export default ({ send }) => {
      send("sent-early");
      console.warn("script");
      return { draw() {} };
    };"""
    files = {"game.toml": 'title = "x"\nscript = "main.js"', "main.js": script}
    page = build_source(main, files).replace(b"</head>", TELLS_EACH_LINES_LAST_WORD, 1)
    host.driver.execute_script(LISTEN)
    host.server.hold()
    host.embed(page)
    host.server.send(within(page, "wasm"))
    wait_to_hear(host, "script")
    host.server.send(len(page))
    wait_to_hear(host, "sent-early")


def test_a_welcome_that_python_kept_waiting_comes_before_the_games_start(host, build_source):
    main = """
        import sys
        from playkit import Game
        class Sample(Game):
            def start(self):
                print(f"muted={self.muted}", file=sys.stderr)
    """
    # The moment that the page allows never ends here, so a slow machine changes nothing.
    no_timers = b"""<script>{
      const later = setTimeout;
      window.setTimeout = (call, wait) => wait === 20 || later(call, wait);
    }</script></head>"""
    page = telling_its_imports(build_source(main)).replace(b"</head>", no_timers, 1)
    host.driver.execute_script(LISTEN)
    address = host.server.serve("/game.html", page)
    host.driver.execute_script("embed({ src: arguments[0] }); connection.close()", address)
    wait_to_hear(host, "playkit.runtime.browser")
    host.driver.execute_script("MakeGames.connect(frame, { name: 'late', muted: true })")
    wait_to_hear(host, "muted=True")


def test_a_file_cut_in_any_part_names_that_part_once(host, probe_file):
    page = spied(probe_file)
    parts = re.findall(r'id="playkit-(\w+)-0"', page.decode())
    assert {"memory", "library", "game"} < set(parts)
    for part in parts:
        host.embed(page[: within(page, part)])
        assert host.hears("error")["message"] == f"playkit-{part}-0 is not whole"
        assert host.states().count("error") == 1

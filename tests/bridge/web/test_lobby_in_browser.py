"""The ready-made lobby on a host page, with a server that comes and goes."""

from pathlib import Path

import pytest
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from make_games.builder import Builder
from make_games.project.folders import Project
from tests.support import race
from tests.support.frames import eventually, in_frame, until_ready
from tests.support.projects import write_game
from tests.support.room_relay import room_relay
from tests.support.serve_process import serve_process

pytestmark = pytest.mark.browser

# It gives the banner no place, and has no way out of its own.
MAIN = """
from playkit import Game, h
from playkit.lobby import Lobby

class Racer(Game):
    def start(self):
        self.lobby = Lobby(self, styled=True)

    def update(self):
        self.lobby.update()

    def view(self):
        if self.lobby.seat:
            return h("p", "Racing")
        if self.lobby.is_open:
            return self.lobby.view()
        return h("button#online", "Online", on_click=self.lobby.open)
"""
ENDLESS_RACE = Path(race.__file__).read_text().replace("randint(20, 30)", "randint(900, 999)")
HOST = """<!doctype html><script src="kit.js"></script>
<make-game src="race.html" rooms="{}" style="height: 600px"></make-game>"""
WORDS = "document.getElementById('playkit-view').innerText.replace(/\\s+/g, ' ').trim()"


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    root = tmp_path_factory.mktemp("online")
    files = {"game.toml": 'title = "Race"\nmatch = "rules:Race"\n', "rules.py": ENDLESS_RACE}
    game = write_game(root, MAIN, files, name="race")
    with Builder(Project(root), root / "dist") as builder:
        parts = {"/race.html": builder.build(game).path.read_bytes(), "/kit.js": builder.host_kit()}
    with serve_process(root, "--rooms-only") as process:
        yield parts, f"{process.url}/rooms"


class Visitor:
    def __init__(self, driver, address, relay):
        self.driver, self.address, self.relay = driver, address, relay

    def open(self, address):
        self.driver.get(address)
        eventually(self.driver, "document.querySelector('make-game').connection")
        with in_frame(self.driver):
            until_ready(self.driver)

    def sees(self, words, *, exactly=False):
        test = f"=== {words!r}" if exactly else f".includes({words!r})"
        with in_frame(self.driver):
            return eventually(self.driver, f"{WORDS} {test} && {WORDS}")

    def find(self, selector):
        eventually(
            self.driver, f"document.querySelector('{selector}')?.getAnimations().length === 0"
        )
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def click(self, selector):
        with in_frame(self.driver):
            self.find(selector).click()

    def type(self, selector, keys):
        with in_frame(self.driver):
            self.find(selector).send_keys(keys)

    def read(self, selector, name="textContent"):
        with in_frame(self.driver):
            return self.find(selector).get_property(name)

    def until(self, condition):
        WebDriverWait(self.driver, 60, 0.02).until(lambda _: condition())


@pytest.fixture
def ana(served, driver, server):
    parts, rooms = served
    for path, body in parts.items():
        server.serve(path, body)
    with room_relay(rooms) as relay:
        visitor = Visitor(driver, server.serve("/host.html", HOST.format(relay.url)), relay)
        visitor.open(visitor.address)
        visitor.click("#online")
        yield visitor


def closed(reason, retry=False):
    return {"type": "closed", "reason": reason, "retry": retry}


def test_links_and_closed_tabs_lead_to_the_right_place(ana):
    driver = ana.driver
    ana.type("#lobby-name", "Caro\n")
    link, code = ana.read(".lobby-link"), ana.read("#lobby-room-code")
    first_tab = driver.current_window_handle

    # A second player in the same browser does not take the place of the first.
    driver.switch_to.new_window("tab")
    ana.open(ana.address)
    ana.click("#online")
    ana.type("#lobby-name", "lina")
    ana.type("#lobby-code", link)
    ana.until(lambda: ana.read("#lobby-code", "value") == code)
    ana.type("#lobby-code", "\n")
    ana.sees("Carolina you")
    assert "token" not in ana.relay.hellos[-1]

    driver.close()
    driver.switch_to.window(first_tab)
    ana.sees("Carolina away")
    driver.get("about:blank")
    driver.switch_to.new_window("tab")
    ana.open(ana.address)
    for _ in range(2):
        driver.execute_script("location.href = arguments[0]", link)
        assert ana.read("#lobby-code", "value") == code
        ana.click("#lobby-leave")
        eventually(driver, "location.hash === ''")
    driver.execute_script("location.href = arguments[0]", link)
    ana.type("#lobby-name", "!\n")
    seats = ana.sees("Carolina! you")
    assert "Start the match" in seats and seats.count("Caro") == 2

    driver.execute_script("location.hash = 'room=XXXX'")
    ana.sees("a link to room XXXX")
    ana.click("#lobby-switch")
    ana.sees("No room has that code")


def test_each_way_for_a_server_to_be_away_is_told_and_outlasted(ana):
    relay = ana.relay
    relay.refusal = closed("draining", retry=True)
    ana.click("#lobby-create")
    ana.sees("The server is restarting")
    relay.refusal = None
    ana.click("#lobby-start")
    ana.sees("Racing", exactly=True)

    relay.is_silent = True
    ana.sees("Racing The server does not answer. Still trying… Leave", exactly=True)
    relay.is_silent = False
    relay.hang_up()
    ana.sees("Racing", exactly=True)

    relay.is_down, relay.knocks = True, []
    relay.hang_up(1012)
    ana.sees("Racing The server is restarting. One moment… Leave", exactly=True)
    ana.until(lambda: "http" in relay.knocks)
    relay.is_down = False
    ana.sees("Racing", exactly=True)
    assert {hello["type"] for hello in relay.hellos} == {"create", "resume"}

    relay.is_down = True
    relay.hang_up()
    ana.click("#lobby-give-up")
    ana.click("#online")
    relay.is_down = False
    for reason, words in (("rules-changed", "was updated"), ("new", "ended the connection")):
        ana.click("#lobby-create")
        ana.click("#lobby-start")
        ana.sees("Racing", exactly=True)
        relay.hang_up(last_words=closed(reason))
        ana.sees(words)

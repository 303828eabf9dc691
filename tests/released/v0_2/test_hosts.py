"""The new messages of the bridge and names of the kit, and the new parts of a game's page."""

import re

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.pointer_input import PointerInput

from tests.released.v0_1.projects import HERE as V0_1
from tests.released.v0_1.test_bridge import heard, tell
from tests.released.v0_2.projects import NAMES, keys_unseen
from tests.support.stub_game import STUB_GAME, StubGame

pytestmark = pytest.mark.browser

ENGINE = NAMES["engine"]
PROBLEMS = [key.split(".")[1] for key in NAMES["lobby"]["texts"] if key.startswith("problem.")]
STYLES = """return [...document.styleSheets, ...document.adoptedStyleSheets]
  .flatMap((sheet) => [...sheet.cssRules]).map((rule) => rule.cssText).join()"""
CANVAS_WIDTH = 'return getComputedStyle(arguments[0]).getPropertyValue("--canvas-width")'
HOLD_B = """const buttons = Array.from({ length: 16 }, (_, n) => ({ pressed: n === 1 }));
navigator.getGamepads = () => [{ buttons, axes: [0, 0, 0, 0] }];"""


class Shown:
    """All that the game's page has shown so far."""

    def __init__(self, page):
        self.page, self.html, self.selectors = page, "", set()

    def note(self, text):
        matching = "return arguments[0].filter((name) => document.querySelector(name))"
        view = "document.querySelector('main').parentElement.innerHTML"
        with self.page.inside():
            self.page.until_script(f"{view}.includes('{text}')")
            self.html += self.page.run(f"return {view}")
            self.selectors.update(self.page.run(matching, ENGINE["selectors"]))


def test_a_host_of_ones_own_works_the_new_messages_views_and_texts(dist, server, page):
    server.serve("/lantern.html", (dist / "games/lantern.html").read_bytes())
    own_host = (V0_1 / "own_host.html").read_bytes().replace(b"orchard", b"lantern")
    page.driver.get(server.serve("/host.html", own_host))
    page.until_script("hello")
    offer = {"capabilities": ["back", "rooms", "ads"], "volumes": {"music": 0.5, "effects": 0.25}}
    page.run("welcome(arguments[0])", offer)
    page.expect(volumes=[0.5, 0.25])
    tell(page, "volumes", music=1, effects=0.5)
    page.expect(volumes=[1, 0.5])
    page.run("port.postMessage({ id: 7, method: 'silence', params: { silent: true } })")
    assert "error" not in page.until_script("heard.find((m) => m.id === 7 && !m.method)")

    shown = Shown(page)
    play_pause_and_rest(page, shown)
    work_the_view(page, shown)
    walk_through_the_lobby(page, shown)
    assert keys_unseen("pause_menu", shown.html) + keys_unseen("lobby", shown.html) == []
    assert [name for name in ENGINE["selectors"] if name not in shown.selectors] == []
    with page.inside():
        styles = page.run(STYLES)
        page.run("console.error('Told')")
    assert [p for p in ENGINE["properties"] if not re.search(rf"var\({p}[,)]", styles)] == []
    told = page.until_script("heard.find(({ params }) => params?.text === 'Told')")
    assert (told["method"], told["params"]["kind"]) == ("log", "console")

    # By default, a frame this much wider than the picture would be filled.
    page.run("document.querySelector('iframe').width = 620")
    with page.inside():
        page.until(lambda: page.run(CANVAS_WIDTH, page.find("main")) == "320px", "whole pixels")


def open_the_menu(page, shown, title):
    page.click(".playkit-menu-button")
    shown.note(f">«{title}»")
    page.type(".playkit-menu [type=range]", Keys.HOME)
    page.click(".playkit-menu .primary")


def play_pause_and_rest(page, shown):
    page.click("#play")
    assert heard(page, "play") == {"playing": True}
    shown.note("«pause»")
    open_the_menu(page, shown, "paused")
    assert heard(page, "volumes") == {"music": 0, "effects": 0.5}
    page.click("#rest")
    request = page.until_script("heard.find(({ method }) => method === 'break')")
    page.run("port.postMessage({ id: arguments[0], result: null })", request["id"])
    page.expect(breaks=1)
    open_the_menu(page, shown, "settings")


def work_the_view(page, shown):
    """By `data_single`, `data_gamepad` and `data_back`, and then with a finger."""
    with page.inside():
        ActionChains(page.driver, 0).double_click(page.find("#score")).perform()
        page.find("#play").send_keys(Keys.LEFT)
        page.until_script("document.activeElement.id === 'bag'")
        page.run(HOLD_B)
    page.expect(best=1, bag=[])
    with page.inside():
        page.run("navigator.getGamepads = () => []")
        finger = ActionChains(page.driver, 0, [PointerInput("touch", "finger")])
        finger.click(page.find("#bag")).perform()
    shown.note("playkit-touch")


def walk_through_the_lobby(page, shown):
    def say(kind, **fields):
        tell(page, "room.message", type=kind, **fields)

    heard(page, "room.hello")
    for problem in PROBLEMS:
        say("offer", name="Ana", invitation=None, resuming=True)
        say("closed", reason=problem)
        shown.note(f"«problem.{problem}")
    say("offer", name="Ana", invitation=None, resuming=True)
    for cause in ("offline", "no-answer", "restarting"):
        say("outage", cause=cause)
        shown.note(f"«outage.{cause}")

    members = [[1, "Eva", False, True], [2, "Ana", True, True]]
    room = {"members": members, "you": 2, "leader": 1, "seats": 2, "seat_counts": [2]}
    say("welcome", code="BCDF", link="https://example.org/#room=BCDF")
    say("room", **room, match=None)
    shown.note("«waiting_for_absent Eva")
    occupants = [["Eva", False], ["Ana", False]]
    match = {"number": 1, "seat": 1, "occupants": occupants, "ticks_per_second": 30, "over": False}
    say("room", **room, match=match | {"waiting": True})
    say("view", tick=0, view={})
    shown.note("«waiting_for_others")
    say("room", **room, match=match | {"waiting": False})
    say("offer", name="Ana", invitation="GHJK", resuming=False)
    shown.note("«other_room GHJK")
    say("offer", name="Ana", invitation=None, resuming=False)
    open_the_menu(page, shown, "menu")


def test_the_kit_has_its_new_attribute_events_option_and_method(dist, server, page):
    server.serve("/make-games.js", (dist / "make-games.js").read_bytes())
    server.serve("/stub.html", STUB_GAME)
    host = """<!doctype html><script src="make-games.js"></script>
    <iframe sandbox="allow-scripts" src="stub.html"></iframe>
    <make-game autofocus><iframe sandbox="allow-scripts" src="stub.html"></iframe></make-game>
    <script>
      var events = {}, breaks = 0;
      for (const type of ["game-volumes", "game-play", "game-log"])
        addEventListener(type, ({ detail }) => (events[type] = detail));
      var connection = MakeGames.connect(document.querySelector("iframe"), {
        name: "mine", onBreak: async () => breaks++,
      });
      connection.silence();
    </script>"""
    page.driver.get(server.serve("/host.html", host))
    connected, in_element = StubGame(page.driver, 0), StubGame(page.driver, 1)
    page.until_script("document.activeElement.closest('make-game')")
    welcome = connected.run("welcomes[0]")
    assert (welcome["silent"], "ads" in welcome["capabilities"]) == (True, True)
    assert (connected.ask("break"), page.run("return breaks")) == (None, 1)
    page.run("connection.silence(false)")
    assert {"method": "silence", "params": {"silent": False}} in connected.heard()
    for method, params in {
        "volumes": {"music": 0.5, "effects": 1},
        "play": {"playing": True},
        "log": {"stream": "error", "kind": "uncaught", "text": "Oops"},
    }.items():
        in_element.ask(method, **params)
        assert params.items() <= page.until_script(f"events['game-{method}']").items()

"""The host page's end of a room, with a small game on a generated site that `serve` serves."""

import json
from pathlib import Path

import pytest
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from make_games.builder import Builder
from make_games.project.folders import Project
from make_games.site import write_site
from tests.support import race
from tests.support.frames import eventually, in_frame
from tests.support.projects import write_game
from tests.support.serve_process import serve_process

pytestmark = pytest.mark.browser

MAIN = """
from playkit import Game, h
from playkit.rooms import Rooms

class Racer(Game):
    def start(self):
        self.rooms, self.heard = Rooms(self.host), []
        link = self.host._link
        hear = link._listeners["room.message"]
        link.listen("room.message", lambda said: (self.heard.append(said), hear(said)))

    def update(self):
        self.rooms.update()

    def view(self):
        rooms = self.rooms
        return h(
            "div",
            h("button#create", "create", on_click=lambda: rooms.create("<i>Ana")),
            h("button#join", "join", on_click=lambda: rooms.join(rooms.invitation, rooms.name)),
            h("button#start", "start", on_click=rooms.start),
            h("button#count", "count", on_click=lambda: rooms.seat.act("count")),
            h("button#share", "share", on_click=rooms.share),
            h("button#leave", "leave", on_click=rooms.leave),
        )

    def snapshot(self):
        rooms = self.rooms
        names = ("available", "status", "problem", "name", "invitation", "copied")
        state = {name: getattr(rooms, name) for name in names}
        seat = rooms.seat and {"counts": rooms.seat.view["counts"], "lag": rooms.seat.lag}
        return state | {"link": rooms.room and rooms.room.link, "heard": self.heard} | (seat or {})
"""
SLOW_RACE = Path(race.__file__).read_text().replace("randint(20, 30)", "randint(900, 999)")
SNAPSHOT = """const done = arguments[0];
const game = document.querySelector("make-game").connection;
Promise.resolve(game?.request("qa.snapshot")).then((all) => done(all?.state), () => done(null));"""
WATCH_SOCKETS = """window.sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(url) { super(url); sockets.push(this); }
};"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("online")
    files = {"game.toml": 'title = "Race"\nmatch = "rules:Race"\n', "rules.py": SLOW_RACE}
    game = write_game(root, MAIN, files, name="race")
    with Builder(Project(root), root / "dist") as builder:
        builder.build(game)
        write_site(builder)
    return root


class Page:
    def __init__(self, driver):
        self.driver = driver

    def until(self, condition):
        def check(driver):
            state = driver.execute_async_script(SNAPSHOT)
            return state if state and condition(state) else None

        return WebDriverWait(self.driver, 60, 0.05).until(check)

    def click(self, name):
        with in_frame(self.driver) as frame:
            frame.find_element(By.ID, name).click()

    def start_match(self, server):
        self.driver.get(f"{server.url}/play/race.html")
        self.driver.execute_script(WATCH_SOCKETS)
        self.until(lambda state: state["heard"])
        self.click("create")
        link = self.until(lambda state: state["link"])["link"]
        self.click("start")
        self.until(lambda state: "counts" in state)
        return link


def test_the_seat_survives_a_cut_line_a_locked_screen_a_reload_and_a_closed_tab(site, driver):
    page = Page(driver)
    with serve_process(site) as server:
        link = page.start_match(server)
        page.click("count")
        state = page.until(lambda state: state["counts"][0] == 1 and state["lag"] > 0)
        stored = json.loads(driver.execute_script("return Object.values(sessionStorage)[0]"))
        assert len(stored["ticket"]["token"]) == 32
        assert stored["ticket"]["token"] not in json.dumps(state["heard"])

        driver.execute_script("sockets.at(-1).close()")
        page.until(lambda state: [said["type"] for said in state["heard"]].count("welcome") == 2)

        set_hidden = """Object.defineProperty(document, "hidden", {
          value: arguments[0], configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));"""
        driver.execute_script(set_hidden, True)
        before = page.until(lambda state: state["status"] == "reconnecting")["counts"][0]
        assert driver.execute_script("return sockets.at(-1).readyState > WebSocket.OPEN")
        driver.execute_script(set_hidden, False)
        page.until(lambda state: state["status"] == "inside")

        driver.refresh()
        assert page.until(lambda state: "counts" in state)["counts"][0] >= before

        driver.execute_script("sessionStorage.clear()")
        driver.get("about:blank")
        driver.get(link)
        state = page.until(lambda state: state["invitation"])
        assert (state["status"], state["name"]) == ("outside", "<i>Ana")
        page.click("join")
        assert page.until(lambda state: "counts" in state)["link"] == link
        assert "#" not in driver.current_url

        page.click("leave")
        page.until(lambda state: state["status"] == "outside")
        driver.refresh()
        assert page.until(lambda state: state["heard"])["heard"][0]["resuming"] is False


def test_the_link_is_shared_and_a_stopping_server_is_reported(site, driver):
    page = Page(driver)
    with serve_process(site) as server:
        link = page.start_match(server)
        assert link[:-4] == f"{server.url}/play/race.html#room="
        page.click("share")
        page.until(lambda state: state["copied"])
        server.terminate()
        page.until(lambda state: state["status"] == "reconnecting")
        server.wait(30)
        page.click("leave")
        page.until(lambda state: state["status"] == "outside")
        page.click("create")
        page.until(lambda state: state["problem"] == "unavailable")


def test_a_static_site_uses_a_server_elsewhere_only_if_it_is_allowed(site, driver, server):
    page = Page(driver)
    for name in ("games/race.html", "make-games.js"):
        server.serve(f"/{name}", (site / "dist" / name).read_bytes())

    def visit(attribute):
        game = f'<make-game src="games/race.html" {attribute}></make-game>'
        driver.get(server.serve("/static.html", f'{game}<script src="make-games.js"></script>'))
        page.until(lambda state: state["available"] == bool(attribute))
        page.click("create")
        return page.until(lambda state: state["problem"] or state["link"])

    assert visit("")["problem"] == "unavailable"
    origin = driver.execute_script("return location.origin")
    with serve_process(site, "--rooms-only") as rooms:
        assert visit(f'rooms="{rooms.url}/rooms"')["problem"] == "unavailable"
    with serve_process(site, "--rooms-only", "--allow-origin", origin) as rooms:
        assert visit(f'rooms="{rooms.url}/rooms"')["link"].startswith(origin)


def test_a_game_that_names_no_match_is_told_so(embedding, build_source):
    embedding.open(build_source(MAIN))
    embedding.driver.execute_script(
        """connection.close();
        const onNotice = (_, params) => notices.push(params);
        MakeGames.connect(document.querySelector("iframe"), { name: "g", rooms: "/", onNotice });"""
    )
    error = eventually(embedding.driver, "notices.find(({ stream }) => stream === 'error')")
    assert 'game.toml: match = "rules:MyMatch"' in error["text"]

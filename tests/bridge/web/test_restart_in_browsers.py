"""Two browsers finish a match across a stop and a kill of the only server.

One has today's host kit, and the other the first release's, which knows nothing of restarts.
"""

import subprocess
from pathlib import Path

import pytest
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from make_games.builder import Builder
from make_games.node.bundler import bundle
from make_games.project.folders import Project
from make_games.site import write_site
from playtest.browser.launching import chromium
from tests.released.v0_1.projects import COMMIT
from tests.support import masks
from tests.support.frames import in_frame
from tests.support.lacks import LackError, need_git
from tests.support.projects import write_game
from tests.support.redis_server import free_port
from tests.support.serve_process import REPOSITORY, serve_process
from tests.support.stored_rooms import stored_log

pytestmark = pytest.mark.browser

MAIN = """
from playkit import Game, h
from playkit.rooms import Rooms

class Party(Game):
    def start(self):
        self.rooms = Rooms(self.host)

    def update(self):
        self.rooms.update()

    def view(self):
        rooms = self.rooms
        return h(
            "div",
            h("button#create", "create", on_click=lambda: rooms.create("Ana")),
            h("button#join", "join", on_click=lambda: rooms.join(rooms.invitation, "Beto")),
            h("button#start", "start", on_click=rooms.start),
            h("button#draw", "draw", on_click=lambda: rooms.seat.act("draw")),
            h("button#unmask", "unmask", on_click=lambda: rooms.seat.act("unmask")),
        )

    def snapshot(self):
        rooms = self.rooms
        state = {name: getattr(rooms, name) for name in ("available", "status", "invitation")}
        state["code"] = rooms.room and rooms.room.code
        return state | (rooms.seat.view if rooms.seat else {})
"""
OLD_PAGE = """<make-game src="games/masks.html" rooms="/rooms"></make-game>
<script src="old-kit.js"></script>"""
SNAPSHOT = """const done = arguments[0];
const game = document.querySelector("make-game").connection;
Promise.resolve(game?.request("qa.snapshot")).then((all) => done(all?.state), () => done(null));"""


def first_releases_kit(builder, folder):
    command = [need_git(), "archive", COMMIT, "bridge/playbridge/web"]
    archive = subprocess.run(command, cwd=REPOSITORY, capture_output=True)
    if archive.returncode:
        raise LackError(f"Git finds no history here with the released commit {COMMIT}.")
    subprocess.run(["tar", "-x"], input=archive.stdout, cwd=folder, check=True)
    return bundle(builder.worker, folder / "bridge/playbridge/web/host-kit.ts").text


@pytest.fixture
def site(tmp_path):
    manifest = 'title = "Masks"\nmatch = "rules:Masks"\n'
    files = {"game.toml": manifest, "rules.py": Path(masks.__file__).read_text()}
    game = write_game(tmp_path, MAIN, files, name="masks")
    with Builder(Project(tmp_path), tmp_path / "dist") as builder:
        builder.build(game)
        write_site(builder)
        kit = first_releases_kit(builder, tmp_path)
    (tmp_path / "dist/old-kit.js").write_text(kit, encoding="utf-8")
    (tmp_path / "dist/old.html").write_text(OLD_PAGE)
    return tmp_path


class Friend:
    def __init__(self, driver, address):
        self.driver = driver
        driver.get(address)
        self.until(lambda state: state["available"])

    def until(self, condition):
        def check(driver):
            state = driver.execute_async_script(SNAPSHOT)
            return state if state and condition(state) else None

        return WebDriverWait(self.driver, 90, 0.05).until(check)

    def click(self, name):
        with in_frame(self.driver) as frame:
            frame.find_element(By.ID, name).click()


def each_draws(friends, hand):
    for friend in friends:
        friend.until(lambda state: state["status"] == "inside" and "hand" in state)
    for friend in friends:
        friend.click("draw")
    return [friend.until(lambda state: state["drawn"] == [hand] * 2) for friend in friends]


def test_a_match_is_finished_across_a_stop_and_a_kill(site, driver):
    port = ("--port", free_port())
    with chromium() as second_browser:
        with serve_process(site, *port) as server:
            ana = Friend(driver, f"{server.url}/play/masks.html")
            ana.click("create")
            code = ana.until(lambda state: state["code"])["code"]
            beto = Friend(second_browser, f"{server.url}/old.html#room={code}")
            beto.until(lambda state: state["invitation"])
            beto.click("join")
            beto.until(lambda state: state["code"])
            ana.click("start")
            friends = (ana, beto)
            first_shown = each_draws(friends, 1)
            server.terminate()
            server.wait(60)
        for friend in friends:
            friend.until(lambda state: state["status"] == "reconnecting")

        with serve_process(site, *port):
            each_draws(friends, 2)
            # A kill may lose the last second, and this test counts every card.
            ana.until(lambda _: stored_log(site / ".make-games", code).count(b"draw") == 4)
        for friend in friends:
            friend.until(lambda state: state["status"] == "reconnecting")

        with serve_process(site, *port):
            each_draws(friends, 3)
            beto.click("unmask")
            endings = [friend.until(lambda state: state["reveal"]) for friend in friends]

    reveal = endings[0]["reveal"]
    assert reveal == endings[1]["reveal"]
    for seat, (first, last) in enumerate(zip(first_shown, endings, strict=True)):
        assert first["you"] == last["you"] == {"seat": seat, "spy": reveal["spy"] == seat}
        assert first["hand"] == last["hand"][:1] and last["hand"] == reveal["decks"][seat][:3]

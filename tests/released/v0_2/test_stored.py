"""What the release wrote still opens whole.

stored/portal.json is from Lantern's zip for CrazyGames. It upgraded a save of version 1, all but
the bag. On a second visit, with the SDK blocked, the player scored and set the sound.
pygame.json is from the first run of Diary's bare file. rooms.sql is from a `serve` that was stopped
three actions into a match, and seats.json has what its two players send to get back. Abacus's and
Compass's game.lock are from the release's resolver.
"""

import json
import sqlite3
from contextlib import closing

import aiohttp
import pytest
from aiohttp.test_utils import unused_port

from playkit.testing import Player
from playtest.browser.loopback import Loopback
from tests.released.tool import TODAY, Tool
from tests.released.v0_2.project.games.lantern.main import Lantern
from tests.released.v0_2.projects import HERE, NAMES, copy_project, write_source_archive
from tests.support.portals import StandInPortal

VALUES = {"status": "ok", "best": 41, "options": {"name": "Íñigo «ß»", "shake": False}}
BAG = ["rope", "from 1"]


def sample(name):
    return json.loads((HERE / "stored" / name).read_bytes())


def test_stored_values_open_and_the_one_left_behind_is_upgraded_once():
    save = sample("portal.json")["browser"]["make-games:save:id:lantern-7f3a"]
    for _ in range(2):
        player = Player(Lantern, save=save)
        player.click("#bag")
        player.wait(2)
        assert (VALUES | {"bag": BAG}).items() <= player.game.snapshot().items()
        save = player.save


@pytest.mark.browser
def test_a_portal_loads_the_later_revision_and_the_volumes(dist, server, page):
    stored = sample("portal.json")
    with Loopback() as uploads:
        portal = StandInPortal(page.driver, server, uploads, "crazygames")
        page.run("Object.assign(localStorage, arguments[0])", stored["browser"])
        page.run("sessionStorage.account = JSON.stringify(arguments[0])", stored["account"])
        portal.upload(dist / "portals/crazygames/lantern.zip")
        portal.visit(framed=False)
        # With no revision to go by, the account's best of 40 would win.
        page.expect(status="ok")
        assert (VALUES | {"volumes": [0.35, 0.8], "muted": True}).items() <= page.state().items()
        page.click("#bag")
        page.expect(bag=BAG)


@pytest.mark.browser
def test_a_pygame_game_gets_its_files_back(dist, server, page):
    page.driver.get(server.serve("/blank.html", "<!doctype html>"))
    page.run("Object.assign(localStorage, arguments[0])", sample("pygame.json"))
    page.driver.get(server.serve("/diary.html", (dist / "games/diary.html").read_bytes()))
    assert page.until_script("document.title[0] === '{' && JSON.parse(document.title)") == {
        "pages": {"first.txt": "Íñigo «ß»", "kept.txt": "The kept page\n"},
        "drafts": True,
        "score": [0, 255, 13, 10],
    }


async def take(socket, kind):
    while (message := await socket.receive_json(timeout=60))["type"] != kind:
        assert message["type"] != "closed", message
    return message


async def test_a_stored_room_resumes_for_the_releases_pages_and_shows_in_the_metrics(tmp_path):
    (store := tmp_path / "store").mkdir()
    with closing(sqlite3.connect(store / "rooms.sqlite")) as db:
        db.executescript((HERE / "stored/rooms.sql").read_text(encoding="utf-8"))
        # Its half hour ran out long ago.
        db.executescript("UPDATE rooms SET expires = strftime('%s') + 1800")
    tool, port = Tool({"MAKE_GAMES_STORE": str(store)}), unused_port()
    root = copy_project(tmp_path / "project")
    with tool.serve(root, "--rooms-only", "--metrics-port", port) as address:
        async with aiohttp.ClientSession() as client:
            sockets = []
            for seat, resume in enumerate(sample("seats.json")):
                sockets.append(socket := await client.ws_connect(f"{address}/rooms"))
                await socket.send_json(resume)
                match = (await take(socket, "room"))["match"]
                assert (match["seat"], match["waiting"]) == (seat, seat == 0)
                assert match["occupants"] == [["Ana", False], ["Íñigo", False], ["", True]]
                whole = await take(socket, "view")
                assert whole["tick"] >= 39
                assert whole["view"] == {
                    "jars": [[["pond", 640], ["hedge", 472]], [["río", 238]], []],
                    "places": ["hedge", "pond", "río"],
                }
            metrics = await (await client.get(f"http://127.0.0.1:{port}/metrics")).text()
    assert 'make_games_rooms_started_total{game="lantern",how="resumed"} 1' in metrics
    assert [n for n in NAMES["rooms"]["metrics"] if f"TYPE make_games_{n} " not in metrics] == []


def test_the_lock_keeps_its_source_archive_when_a_later_one_appears(tmp_path):
    root = copy_project(tmp_path / "project")
    write_source_archive(root, "2.0")
    lock = root / "games/abacus/game.lock"
    _, *pins = lock.read_text().splitlines()
    TODAY.run("build", "abacus", cwd=root)
    assert "Counted with beads 1.0" in (root / "dist/games/abacus.html").read_text(encoding="utf-8")
    assert set(pins) <= set(lock.read_text().splitlines())


def test_the_lock_asks_the_mirror_for_pyodides_package_and_is_kept_without_it(tmp_path):
    root = copy_project(tmp_path / "project")
    before = (lock := root / "games/compass/game.lock").read_bytes()
    mirror = {"MAKE_GAMES_PYODIDE_MIRROR": str(tmp_path / "empty-mirror")}
    said = TODAY.run("build", "compass", cwd=root, variables=mirror, exits=2).stderr
    assert "cobs-" in said
    assert "empty-mirror" in said
    assert lock.read_bytes() == before

"""A save on a portal outlives reloads, uploads, a failing SDK and a change of browser."""

import json

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By

from make_games.portals import PORTALS
from playtest.browser.launching import launch
from playtest.browser.loopback import Loopback
from tests.support.frames import eventually
from tests.support.portals import StandInPortal
from tests.support.portals.stubbed import ADVERT, LOADING, WITH_SDK, press

pytestmark = pytest.mark.browser

FAILURES = [
    *((name, fault) for name in WITH_SDK for fault in ("blocked", "rejects", "throws", "late")),
    ("poki", "empty"),
    ("crazygames", "disabled"),
    ("crazygames", "no-data"),
]


def until_shown(portal, text):
    portal.until_game(f"document.getElementById('score')?.textContent === {json.dumps(text)}")


def give_focus(portal):
    # A new tab's focus is in its address bar.
    portal.top().find_element(By.ID, "search").click()
    portal.top().execute_script("document.querySelector('iframe').contentWindow.focus()")
    portal.until_game("document.hasFocus()")


def click_and_press(portal, key):
    """For WebKit, whose window on a bare virtual screen never has the focus to hand on."""
    portal.game("document.getElementById('score')").click()
    portal.game("document.body").send_keys(key)


def play_reload_and_upload_again(portal, archive, *, clicks=False):
    type_key = click_and_press if clicks else press
    portal.upload(archive)
    portal.visit()
    until_shown(portal, "0 loaded")
    if not clicks:
        give_focus(portal)
    type_key(portal, Keys.SPACE)
    until_shown(portal, "1 ok")
    type_key(portal, Keys.DOWN)
    if portal.name in WITH_SDK:
        portal.until_page("standIn.advert")
        portal.page("standIn.advert.start()")
        portal.page("standIn.advert.finish()")
        portal.until_page("standIn.playing")
        play = ["gameplayStart", "gameplayStop", ADVERT[portal.name], "gameplayStart"]
        assert portal.page("standIn.calls") == LOADING[portal.name] + play
    until_shown(portal, "1 resumed")
    type_key(portal, Keys.SPACE)
    until_shown(portal, "2 ok")
    assert portal.problems() == []
    portal.top().refresh()
    until_shown(portal, "2 loaded")
    portal.upload(archive)
    portal.visit()
    until_shown(portal, "2 loaded")
    assert portal.problems() == []


@pytest.mark.parametrize("name", PORTALS)
def test_a_score_survives_a_reload_and_a_new_upload(driver, server, uploads, zips, name):
    play_reload_and_upload_again(StandInPortal(driver, server, uploads, name), zips[name])


@pytest.mark.extras
@pytest.mark.parametrize("browser", ["firefox", "webkit"])
def test_a_score_survives_in_other_browsers(browser, server, zips):
    with launch(browser, brief=True) as driver:
        for name, archive in zips.items():
            with Loopback() as uploads:
                portal = StandInPortal(driver, server, uploads, name)
                play_reload_and_upload_again(portal, archive, clicks=browser == "webkit")


def test_a_bare_upload_and_the_zip_share_a_save(driver, server, uploads, zips, score_game):
    portal = StandInPortal(driver, server, uploads, "itch")
    bare = uploads.serve("/bare.html", score_game.path.read_bytes())
    portal.upload(zips["itch"])
    portal.visit(framed=False)
    until_shown(portal, "0 loaded")
    # As the top window it has the keyboard with no click.
    press(portal, Keys.SPACE)
    until_shown(portal, "1 ok")
    portal.top().get(bare)
    eventually(portal.top(), "document.getElementById('score')?.textContent === '1 loaded'")


@pytest.mark.parametrize(("name", "fault"), FAILURES)
def test_a_failing_sdk_stops_nothing_and_loses_no_save(portal, fault):
    portal.start()
    assert portal.load() is None
    portal.save("first")
    portal.start(fault)
    assert portal.load() == "first"
    portal.ask("play", playing=True)
    assert portal.save("second") is None
    portal.ask("play", playing=False)
    if portal.page("!window.standIn?.ready || faults.includes('throws')"):
        assert portal.ask("break") is None
    assert portal.problems() == []
    portal.start()
    assert portal.load() == "second"
    portal.change_browser()
    portal.start()
    assert portal.load() == "second"


@pytest.mark.parametrize("name", WITH_SDK)
class TestWithAnSdk:
    def keep_in_account_only(self, portal, text):
        portal.start()
        portal.load()
        portal.save(text)
        portal.change_browser()

    @pytest.mark.parametrize("fault", ["blocked", "late"])
    def test_a_game_that_could_not_see_the_accounts_save_never_replaces_it(self, portal, fault):
        self.keep_in_account_only(portal, "long game")
        portal.start(fault)
        assert portal.load() is None
        portal.save("new game 1")
        portal.page("window.standIn?.arrive()")
        portal.save("new game 2")
        portal.save("new game 3")
        portal.start()
        assert portal.load() == "long game"

    def test_a_load_waits_for_an_sdk_that_is_a_little_late(self, portal):
        self.keep_in_account_only(portal, "long game")
        portal.start("late")
        portal.begin("load")
        portal.page("standIn.arrive()")
        assert portal.answer() == {"save": "long game"}

    def test_a_pages_early_look_for_a_save_does_not_use_up_that_wait(self, portal):
        portal.start("late")
        assert portal.load() is None
        portal.begin("load")
        assert portal.is_waiting()

    @pytest.mark.parametrize("played", [False, True])
    def test_a_late_save_restarts_only_a_game_that_has_not_been_played(self, portal, played):
        self.keep_in_account_only(portal, "long game")
        portal.start("late")
        assert portal.load() is None
        session = portal.game("session")
        portal.ask("play", playing=played)
        portal.page("standIn.arrive()")
        if played:
            assert portal.ask("nothing") and portal.game("session") == session
        else:
            portal.until_game(f"window.port && session !== '{session}'")
            portal.ask("state", state="ready")
            assert portal.load() == "long game"

    def test_the_later_copy_is_loaded(self, portal):
        portal.start()
        portal.load()
        portal.save("old")
        old_browser = portal.page("{...localStorage}")
        portal.save("newer, on another device")
        portal.change_browser()
        portal.page(f"void Object.assign(localStorage, {json.dumps(old_browser)})")
        portal.start("unsynced")
        assert portal.load() == "newer, on another device"
        portal.save("newest, and the tab closed before the upload")
        portal.start()
        assert portal.load() == "newest, and the tab closed before the upload"

    def test_a_stale_browser_cannot_outsave_another_devices_progress(self, portal):
        portal.start()
        portal.load()
        portal.save("level 5")
        stale_browser = portal.page("{...localStorage}")
        portal.change_browser()
        portal.start()
        portal.load()
        portal.save("level 9, on a phone")
        portal.change_browser()
        portal.page(f"void Object.assign(localStorage, {json.dumps(stale_browser)})")
        portal.start("late")
        assert portal.load() == "level 5"
        for level in (6, 7, 8):
            portal.save(f"level {level}")
        portal.page("standIn.arrive()")
        portal.start()
        assert portal.load() == "level 9, on a phone"
        assert "level 8" in portal.page("Object.values(localStorage)")


@pytest.mark.parametrize("name", ["crazygames"])
class TestCrazyGames:
    def test_a_save_too_big_for_the_account_is_kept_in_the_browser(self, portal):
        portal.start()
        portal.load()
        portal.save("small")
        portal.page("standIn.upload('other', 'x'.repeat(1_000_000))")
        assert portal.save("big" * 20_000) is None
        portal.start()
        assert "small" in portal.page("Object.values(standIn.account)")
        assert portal.load() == "big" * 20_000

    def test_the_account_saves_where_the_browser_cannot(self, portal):
        portal.start("incognito")
        assert (portal.load(), portal.save("kept")) == (None, None)
        portal.start("incognito")
        assert portal.load() == "kept"
        portal.start("incognito", "blocked")
        assert portal.load() == "unavailable"


@pytest.mark.parametrize("name", ["itch", "poki"])
def test_with_storage_blocked_the_game_is_told_so(portal):
    portal.start("incognito")
    assert (portal.load(), portal.save("lost")) == ("unavailable", "unavailable")

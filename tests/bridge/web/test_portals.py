"""The page in a portal's zip, in a frame of another origin, against stand-ins for the SDKs."""

import json

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.wheel_input import ScrollOrigin
from selenium.webdriver.common.by import By

from make_games.portals import PORTALS
from make_games.portals.archive import write_zip
from playtest.browser.launching import launch
from playtest.browser.loopback import Loopback
from tests.support.frames import eventually
from tests.support.portals import StandInPortal
from tests.support.projects import write_game
from tests.support.stub_game import STUB_GAME

pytestmark = pytest.mark.browser

SCORE_GAME = """
from playkit import Game, h

class Score(Game):
    def start(self):
        self.score, self.status = 0, "loading"
        self.host.load(self.restore)

    def restore(self, loaded):
        self.score, self.status = loaded.data or 0, "loaded"

    def update(self):
        if self.input.pressed("action"):
            self.host.play_started()
            self.score += 1
            self.host.save(self.score, lambda saved: self.show(saved.status))
        if self.input.pressed("down"):
            self.host.ad_break(lambda: self.show("resumed"))

    def show(self, status):
        self.status = status

    def view(self):
        return h("p#score", f"{self.score} {self.status}")
"""
WITH_SDK = ["crazygames", "poki"]
LOADING = {
    "crazygames": ["init", "loadingStart", "loadingStop"],
    "poki": ["init", "gameLoadingFinished"],
}
ADVERT = {"crazygames": "requestAd", "poki": "commercialBreak"}
FAILURES = [
    *((name, fault) for name in WITH_SDK for fault in ("blocked", "rejects", "throws", "late")),
    ("poki", "empty"),
    ("crazygames", "disabled"),
    ("crazygames", "no-data"),
]


class StubbedPortal(StandInPortal):
    """Its game is the stub, which starts at once, and its long waits are stepped."""

    def start(self, *faults):
        self.visit(*faults, stepped=True)
        self.until_game("window.port !== undefined")
        self.ask("state", state="ready")

    def ask(self, method, **params):
        return self.game(f"ask({json.dumps(method)}, {json.dumps(params)})")

    def begin(self, method):
        """A request that has reached the page, and whose answer will be in `answer`."""
        self.game(f"(answer = undefined, ask('{method}').then(a => answer = [a]), ask('nothing'))")

    def answer(self):
        return self.until_game("answer")[0]

    def is_waiting(self):
        return self.game("ask('nothing').then(() => answer === undefined)")

    def load(self):
        self.begin("load")
        if self.page("faults.includes('late') && !standIn.ready"):
            assert self.is_waiting()
            self.page("elapse(1000)")
        answer = self.answer()
        return answer if isinstance(answer, str) else answer["save"]

    def save(self, text):
        return self.ask("save", save=text)

    def heard(self):
        notices = self.game("ask('nothing').then(() => heard.splice(0))")
        return [(notice["method"], *notice["params"].values()) for notice in notices]

    def change_browser(self):
        """The same account, and empty storage."""
        self.page("localStorage.clear()")


@pytest.fixture(scope="module")
def score_game(builder, tmp_path_factory):
    return builder.build(write_game(tmp_path_factory.mktemp("project"), SCORE_GAME, name="score"))


@pytest.fixture(scope="module")
def zips(builder, score_game):
    return {name: write_zip(builder, score_game, portal, None) for name, portal in PORTALS.items()}


@pytest.fixture
def uploads():
    with Loopback() as uploads:
        yield uploads


@pytest.fixture
def portal(driver, server, uploads, zips, name):
    portal = StubbedPortal(driver, server, uploads, name)
    portal.upload(zips[name], game=STUB_GAME)
    yield portal
    assert portal.problems() == []


def until_shown(portal, text):
    portal.until_game(f"document.getElementById('score')?.textContent === {json.dumps(text)}")


def give_focus(portal):
    # A new tab's focus is in its address bar.
    portal.top().find_element(By.ID, "search").click()
    portal.top().execute_script("document.querySelector('iframe').contentWindow.focus()")
    portal.until_game("document.hasFocus()")


def press(portal, key):
    ActionChains(portal.top()).send_keys(key).perform()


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

    def test_a_late_sdk_is_told_what_it_missed_in_order(self, portal, name):
        portal.start("late")
        portal.load()
        for playing in (True, False, True):
            portal.ask("play", playing=playing)
        portal.save("early")
        portal.page("standIn.arrive()")
        assert portal.page("standIn.calls") == [*LOADING[name], "gameplayStart"]
        assert "early" in portal.page("Object.values(standIn.account)")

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

    def test_play_is_never_reported_early_twice_or_during_an_advert(self, portal, name):
        portal.visit(stepped=True)
        portal.until_game("window.port !== undefined")
        portal.ask("play", playing=True)
        assert portal.ask("break") is None
        portal.ask("state", state="ready")
        portal.ask("play", playing=True)
        portal.begin("break")
        portal.page("standIn.advert.start()")
        portal.ask("play", playing=True)
        portal.page("elapse(60000)")
        assert portal.is_waiting()
        portal.page("standIn.advert.finish()")
        assert portal.answer() is None
        portal.ask("state", state="error")
        play = ["gameplayStart", "gameplayStop"]
        assert portal.page("standIn.calls") == [*LOADING[name], *play, ADVERT[name], *play]

    def test_a_break_with_no_advert_ends_at_once(self, portal, name):
        portal.start("unfilled")
        assert [portal.ask("break"), portal.ask("break")] == [None, None]
        assert portal.page("standIn.calls").count(ADVERT[name]) == 2

    def test_an_advert_that_does_not_start_holds_the_game_once_and_pauses_it_if_it_does(
        self, portal
    ):
        portal.start()
        portal.begin("break")
        portal.page("elapse(5000)")
        assert portal.is_waiting()
        portal.page("elapse(1000)")
        assert portal.answer() is None
        assert portal.ask("break") is None
        portal.ask("play", playing=True)
        portal.heard()
        portal.page("standIn.advert.start()")
        assert portal.heard() == [("pause",), ("silence", True)]
        assert not portal.page("standIn.playing")
        portal.page("standIn.advert.finish()")
        assert portal.heard() == [("resume",), ("silence", False)]

    def test_an_advert_that_never_ends_lets_the_game_go_on(self, portal):
        portal.start()
        portal.begin("break")
        portal.page("standIn.advert.start()")
        portal.page("elapse(120000)")
        assert portal.answer() is None

    def test_the_end_of_an_advert_does_not_take_the_keyboard_from_the_portal(self, portal):
        portal.start()
        portal.begin("break")
        portal.page("standIn.advert.start()")
        portal.top().find_element(By.ID, "search").click()
        portal.page("standIn.advert.finish()")
        portal.answer()
        assert portal.top().execute_script("return document.activeElement.id") == "search"


@pytest.mark.parametrize("name", ["crazygames"])
class TestCrazyGames:
    def test_its_mute_silences_the_game_and_leaves_the_players_choice(self, portal):
        portal.start("muted")
        welcome = portal.game("welcomes[0]")
        assert ("silence", True) in portal.heard() or welcome["silent"]
        assert not welcome["muted"]
        portal.page("standIn.mute(false)")
        assert portal.heard() == [("silence", False)]
        portal.page("standIn.mute(true)")
        assert portal.heard() == [("silence", True)]

    def test_its_locale_is_used_until_the_player_chooses(self, portal):
        portal.start("late")
        portal.page("standIn.arrive()")
        assert portal.heard() == [("language", "es-MX")]
        portal.ask("language", language="en")
        portal.start("late")
        portal.page("standIn.arrive()")
        assert (portal.game("welcomes[0].language"), portal.heard()) == ("en", [])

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


@pytest.mark.parametrize("name", ["itch"])
def test_the_keyboard_is_taken_only_when_given_and_tab_leads_out(portal):
    portal.visit()
    portal.top().find_element(By.ID, "search").click()
    portal.until_game("window.port !== undefined")
    portal.ask("state", state="ready")
    assert portal.top().execute_script("return document.activeElement.id") == "search"
    # A portal may give the focus again to a frame that has it.
    for _ in range(2):
        portal.top().execute_script("document.querySelector('iframe').focus()")
        portal.until_game("document.hasFocus()")
    press(portal, Keys.TAB)
    eventually(portal.top(), "document.activeElement.id === 'more'")


@pytest.mark.parametrize("name", PORTALS)
def test_the_game_fills_the_frame_and_the_wheel_scrolls_only_itch(portal, name):
    portal.start()
    over_game = ScrollOrigin.from_viewport(400, 200)
    for _ in range(3):
        ActionChains(portal.top()).pause(0.1).scroll_from_origin(over_game, 0, 40).perform()
    if name == "itch":
        eventually(portal.top(), "scrollY > 0")
    else:
        portal.until_page("document.querySelector('main').scrollTop > 0")
        assert portal.top().execute_script("return scrollY") == 0
    box = portal.page("document.querySelector('iframe').getBoundingClientRect().toJSON()")
    assert [box[side] for side in ("x", "y", "width", "height")] == [0, 0, 800, 450]

"""What a portal's SDK is told of loading, play and adverts, and what it may tell the game."""

import pytest
from selenium.webdriver.common.by import By

from tests.support.portals.stubbed import ADVERT, LOADING, WITH_SDK

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("name", WITH_SDK)
class TestWithAnSdk:
    def test_a_late_sdk_is_told_what_it_missed_in_order(self, portal, name):
        portal.start("late")
        portal.load()
        for playing in (True, False, True):
            portal.ask("play", playing=playing)
        portal.save("early")
        portal.page("standIn.arrive()")
        assert portal.page("standIn.calls") == [*LOADING[name], "gameplayStart"]
        assert "early" in portal.page("Object.values(standIn.account)")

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

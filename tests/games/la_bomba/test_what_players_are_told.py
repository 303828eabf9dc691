"""The screen says what to do in time to do it, and promises only what can happen."""

import re

import pytest

from games.la_bomba import scenes
from games.la_bomba.main import LaBomba
from games.la_bomba.rules import chance
from games.la_bomba.scenes import deal, during, play_until, screen_of
from games.la_bomba.views.prompts import prompt_for
from playkit.testing import Player


def english(seed=0):
    return Player(LaBomba, seed=seed, language="en")


def shocks(monkeypatch, victim):
    """Every hold has a shock for `victim(holders)`, unless that is None."""

    def shock(holders, *_):
        return None if victim(holders) is None else chance.Shock(50, victim(holders))

    monkeypatch.setattr(chance, "shock", shock)


class TestTheSaboteur:
    @pytest.mark.parametrize("reaction", [0.2, 0.35, 0.6])
    def test_who_obeys_let_go_now_is_in_time_and_passes_for_shocked(self, monkeypatch, reaction):
        shocks(monkeypatch, lambda _: None)
        player = english()
        client = deal(player, 4, saboteur=True)
        play_until(player, during("hold", 0))
        assert "No shock: get ready" in player.text
        player.until(lambda: "Let go now!" in player.html, seconds=2)
        player.wait(reaction)
        player.release("hold")
        player.until(lambda: client.view["attempts"])
        assert screen_of(player).facts.evidence(0) == (1, 0, 0)

    def test_is_never_told_to_let_go_when_a_shock_will_do_it(self, monkeypatch):
        shocks(monkeypatch, max)
        player = english()
        client = deal(player, 4, saboteur=True)
        play_until(player, during("hold", 0))
        while client.view["phase"] == "hold":
            assert "Wait for the shock" in player.html and "Let go" not in player.html
            player.step()
        assert client.view["attempts"][0]["released_by"] != 0

    def test_who_lets_go_too_soon_is_told_that_it_showed(self):
        player = english()
        deal(player, 4, saboteur=True)
        play_until(player, during("hold", 0.3))
        player.release("hold")
        player.wait(0.2)
        assert "Too soon to be a shock" in player.text


class TestADecidedMatch:
    def test_promises_no_vote_and_is_over_within_ten_seconds(self):
        player = scenes.last_attempt.play(LaBomba, language="en")
        client = screen_of(player).client
        called_at = client.view["phase_ticks"][0]
        assert "Only a saboteur’s mistake" in player.text and "No more votes" in player.text
        while client.view["phase"] != "over":
            assert not re.search("Vote at|Try again", player.html)
            player.step(10)
        assert client.view["phase_ticks"][0] - called_at < 300
        player.wait(4)
        assert "No vote was left to stop the sabotage" in player.text

    def test_can_be_skipped_and_that_is_not_held_against_the_player(self):
        player = scenes.last_attempt.play(LaBomba, language="en")
        player.release("hold")
        player.key("Enter")
        player.step()
        view = screen_of(player).client.view
        assert view["phase"] == "over" and 0 in view["attempts"][-1]["holders"]

    def test_an_open_one_cannot(self):
        assert (
            'id="skip"'
            not in scenes.hold.play(LaBomba).html + scenes.free_player.play(LaBomba).html
        )


def test_at_three_the_risk_shown_grows_and_try_again_needs_an_attempt(monkeypatch):
    player = scenes.risk_at_three.play(LaBomba, language="en")
    assert "2 attempts left 25% risk" in player.text
    shocks(monkeypatch, max)
    play_until(player, during("failed", 0))
    assert "Last attempt 50% risk" in player.text and "Try again" in player.text
    play_until(player, during("call", 0))
    play_until(player, during("failed", 0))
    assert "That was the last attempt" in player.text and "Try again" not in player.text
    assert 'id="hold"' not in player.html


class TestThoseWithNoSwitch:
    @pytest.mark.parametrize("scene", [scenes.free_player, scenes.immobilised])
    def test_have_the_evidence_in_front_of_them(self, scene):
        player = scene.play(LaBomba, language="en")
        facts = screen_of(player).facts
        view = facts.view
        chained = set(facts.choices) - {view["free"], *view["you"]["partners"]}
        assert chained
        for seat in chained:
            record = f"Let go ×{facts.releases(seat)}" if facts.releases(seat) else "Never let go"
            assert f"{facts.name(seat)} {record}" in player.text

    def test_the_free_player_is_told_of_ties_for_as_long_as_a_vote_is_to_come(self):
        player = english()
        client = deal(player, 4, free=True)
        assert "all know that you are innocent" in player.text
        for phase in ("call", "failed", "accuse", "vote"):
            play_until(player, during(phase, 0))
            assert "Your vote breaks ties" in player.text
        play_until(player, during("call", 0))
        assert not client.view["outlook"]["votes"] and "ties" not in player.text
        assert 'id="skip"' in player.html


@pytest.mark.parametrize(("seats", "innocent"), [(3, True), (4, True), (5, False)])
def test_the_chained_are_told_about_the_free_player_and_why_all_hold(seats, innocent):
    player = english()
    client = deal(player, seats)
    screen = screen_of(player)
    free = screen.facts.name(client.view["free"])
    assert (f"{free} has no chain, is innocent" in player.text) == innocent
    assert ("may be a saboteur" in player.text) != innocent
    assert ("There are two saboteurs" in player.text) == (seats == 5)
    play_until(player, during("call", 0))
    assert "staying away looks guilty" in prompt_for(screen.moment).advice


class TestPausingPractice:
    @pytest.mark.parametrize("moment", [during("call", 4.8), during("hold", 0.5)])
    @pytest.mark.parametrize("pause", [Player.lose_focus, lambda player: player.click("#pause")])
    def test_is_not_letting_go(self, moment, pause):
        player = english()
        client = deal(player, 4)
        play_until(player, moment)
        pause(player)
        player.release("hold")
        player.step()
        player.click("#resume")
        tick = client.seat.tick
        player.press("hold")
        player.wait(3)
        assert client.seat.tick == tick and "Hold to go on" in player.text
        player.hold("hold")
        player.until(lambda: client.view["attempts"])
        assert 0 in client.view["attempts"][0]["holders"]
        assert client.view["attempts"][0]["released_by"] != 0 or screen_of(player).facts.was_shocked

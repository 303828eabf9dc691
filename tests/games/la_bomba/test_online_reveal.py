"""The reveal in a room: stand-in bots, ties, and a rematch that someone else starts."""

import pytest

from games.la_bomba.rules import chance
from games.la_bomba.scenes import during, screen_of
from tests.support.bomb_room import InARoom


@pytest.fixture
def ana(monkeypatch):
    """Seat 3 of four, with no shocks. Beto leads and sabotages; Cata is free."""
    monkeypatch.setattr(chance, "deal", lambda *_: chance.Deal(1, [0]))
    monkeypatch.setattr(chance, "shock", lambda *_: None)
    player = InARoom(already_in=("Beto", "Cata", "Dani"))
    player.room.send("Beto", "start")
    player.step()
    return player


def run_to(player, phase):
    """The room's clock runs ahead alone, which is far quicker than stepping the game."""
    while player.room.room._live.match.phase != phase:
        player.room.wait(0.5)
    player.step(2)


def read_the_reveal(player):
    run_to(player, "over")
    player.until(lambda: screen_of(player).client.is_revealing)
    return player.text


def test_a_stand_ins_deeds_are_its_own_even_once_the_person_is_back(ana):
    ana.hold("hold")
    ana.step(2)
    ana.room.drop("Beto")
    run_to(ana, "failed")
    ana.room.resume("Beto")
    ana.room.send("Beto", "act", 1, {"hold": True})
    run_to(ana, "hold")
    ana.room.send("Beto", "act", 2, {"hold": False})
    run_to(ana, "accuse")
    ana.room.send("Cata", "act", 1, {"accuse": 2})
    ana.room.drop("Dani")
    story = read_the_reveal(ana)
    assert story.index("Beto’s bot let go") < story.index("Beto let go")
    assert "A bot voted in Dani’s place" in story and "Cata’s place" not in story


@pytest.mark.parametrize(
    ("other_voter", "at_the_verdict", "in_the_story"),
    [("Cata", "Cata broke the tie", "Cata broke the tie"), ("Beto", "A tie: nobody", "not break")],
)
def test_a_tie_is_explained(ana, other_voter, at_the_verdict, in_the_story):
    run_to(ana, "accuse")
    ana.room.send("Dani", "act", 1, {"accuse": 0})
    ana.room.send(other_voter, "act", 1, {"vote": 2})
    run_to(ana, "verdict")
    assert at_the_verdict in ana.text
    assert in_the_story in read_the_reveal(ana)


@pytest.mark.parametrize(
    ("chosen", "other", "what_follows"), [(0, 2, "no more shocks"), (2, 0, "One last attempt")]
)
def test_a_broken_tie_does_not_hide_what_the_verdict_leads_to(ana, chosen, other, what_follows):
    run_to(ana, "accuse")
    ana.room.send("Cata", "act", 1, {"accuse": chosen})
    run_to(ana, "vote")
    ana.click(f"#choice-{screen_of(ana).facts.choices.index(other) + 1}")
    ana.step()
    run_to(ana, "verdict")
    assert "Cata broke the tie" in ana.text and what_follows in ana.text


def test_a_rematch_is_announced_before_it_takes_the_reveal_away(ana):
    assert "may start another match" in read_the_reveal(ana)
    ana.room.send("Beto", "rematch")
    ana.room.send("Beto", "start")
    ana.wait(2.5)
    assert "A new match has started" in ana.text and "What happened" in ana.text
    ana.wait(1)
    assert "You are innocent" in ana.text and "What happened" not in ana.text
    ana.wait(3)
    assert screen_of(ana).shows_role


def test_whoever_asked_for_the_rematch_goes_straight_to_it(ana):
    read_the_reveal(ana)
    ana.click("#again")
    ana.step(2)
    ana.room.send("Beto", "start")
    ana.until(lambda: ana.game.match_screen and during("briefing", 0)(screen_of(ana).client))
    assert "You are innocent" in ana.text

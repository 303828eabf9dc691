"""A room as a state machine, with no sockets and a stepped clock."""

import pytest

from playbridge.messages import RefusedError
from tests.support.room_clients import RACE
from tests.support.stepped_room import SteppedRoom


def lobby(*names):
    room = SteppedRoom(RACE)
    for name in names:
        room.join(name)
    return room


def names(room, link):
    return [name for _, name, *_ in room.last(link, "room")["members"]]


def finish(room, link):
    for number in range(30):
        room.send(link, "act", number, "count")
    room.wait(0.1)


def test_only_the_leader_sets_the_size_removes_and_starts():
    room = lobby("Ana", "Beto")
    before = room.last("Ana", "room")
    for command in (("seats", 3), ("remove", 1), ("start",)):
        room.send("Beto", *command)
    room.send("Ana", "seats", 7)
    assert room.last("Ana", "room") == before
    room.send("Ana", "remove", 2)
    assert room.last("Beto", "closed")["reason"] == "removed"
    with pytest.raises(RefusedError, match="room-lost"):
        room.resume("Beto")


def test_bots_take_the_empty_seats():
    room = lobby("Ana")
    room.send("Ana", "seats", 3)
    room.send("Ana", "start")
    room.wait(1.1)
    occupants = room.last("Ana", "room")["match"]["occupants"]
    assert occupants == [["Ana", False], ["", True], ["", True]]
    assert room.last("Ana", "view")["changes"] == {"counts": [0, 1, 1]}


def test_the_table_grows_to_fit_everybody():
    room = lobby("Ana", "Beto", "Cata")
    room.send("Ana", "seats", 2)
    assert room.last("Ana", "room")["seats"] == 3


def test_equal_names_are_told_apart():
    room = lobby()
    for link in range(3):
        room.join(link, "Maximilianos" if link else "maximilianos")
    assert names(room, 0) == ["maximilianos", "Maximilian 2", "Maximilian 3"]


def test_a_creator_who_is_away_sending_the_link_still_leads():
    room = lobby("Ana")
    room.drop("Ana")
    room.wait(200)
    room.join("Beto")
    room.join("Cata")
    room.wait(119)
    room.send("Beto", "start")
    room.send("Beto", "remove", 1)
    with pytest.raises(RefusedError, match="full"):
        room.join("Dani", "Ana")
    room.resume("Ana")
    room.wait(10)
    assert {(told["leader"], told["match"]) for told in room.all("Beto", "room")} == {(1, None)}


def test_the_lead_passes_on_after_two_minutes_of_waiting_and_comes_back():
    room = lobby("Ana", "Beto", "Cata")
    room.drop("Ana")
    room.wait(60)
    room.drop("Cata")
    room.wait(60)
    assert room.last("Beto", "room")["leader"] == 2
    room.drop("Beto")
    room.resume("Beto")
    assert room.last("Beto", "room")["leader"] == 2
    room.resume("Ana")
    assert room.last("Beto", "room")["leader"] == 1


def test_after_a_match_the_lead_is_kept_only_for_as_long_as_a_reload_takes():
    room = lobby("Ana", "Beto")
    room.send("Ana", "start")
    finish(room, "Ana")
    room.drop("Ana")
    room.wait(9)
    assert room.last("Beto", "room")["leader"] == 1
    room.wait(1)
    assert room.last("Beto", "room")["leader"] == 2


def test_joining_with_the_token_of_a_closed_tab_leaves_no_ghost():
    room = lobby("Ana", "Beto", "Caro")
    token = room.last("Caro", "welcome")["token"]
    room.send("Ana", "start")
    room.drop("Caro")
    room.join("second tab", "Carolina", token)
    assert room.last("second tab", "room")["match"]["occupants"][2] == ["Caro", False]
    finish(room, "Ana")
    room.drop("second tab")
    room.join("third tab", "Carolina", token)
    assert room.last("Ana", "room")["members"][2:] == [[3, "Carolina", True, True]]
    assert room.last("third tab", "room")["match"] is None


@pytest.mark.parametrize("is_real", [True, False])
def test_joining_with_a_token_that_is_in_use_or_wrong_is_just_joining(is_real):
    room = lobby("Caro")
    room.join("other", "Caro", room.last("Caro", "welcome")["token"] if is_real else "0" * 32)
    assert names(room, "Caro") == ["Caro", "Caro 2"]


@pytest.mark.parametrize(("seconds", "expected"), [(59, ["Caro", "caro 2"]), (60, ["caro"])])
def test_a_namesake_with_no_token_replaces_only_a_member_long_away(seconds, expected):
    room = lobby("Ana", "Caro")
    room.drop("Caro")
    room.wait(seconds)
    room.join("another phone", "caro")
    assert names(room, "Ana") == ["Ana", *expected]


def test_the_match_goes_on_when_its_creator_leaves():
    room = lobby("Ana", "Beto")
    room.send("Ana", "start")
    room.send("Ana", "leave")
    room.wait(40)
    assert room.last("Beto", "room")["match"]["over"]
    room.send("Beto", "start")
    assert room.last("Beto", "room")["match"]["occupants"] == [["Beto", False], ["", True]]


def test_a_place_in_a_full_lobby_is_kept_for_a_minute():
    room = lobby("Ana", "Beto", "Cata")
    room.drop("Beto")
    room.wait(59)
    with pytest.raises(RefusedError, match="full"):
        room.join("Dani")
    room.wait(1)
    room.join("Dani")
    assert names(room, "Ana") == ["Ana", "Cata", "Dani"]


def test_a_rematch_takes_nobody_else_away_from_the_ending():
    room = lobby("Ana", "Beto")
    room.send("Ana", "start")
    finish(room, "Ana")
    room.send("Ana", "rematch")
    room.join("Cata")
    room.drop("Beto")
    room.resume("Beto")
    assert room.last("Ana", "room")["match"] is None
    assert room.last("Beto", "view")["view"]["over"]
    assert not room.all("Cata", "view")


def test_views_go_out_on_the_next_tick_and_only_if_there_is_news():
    room = lobby("Ana", "Beto")
    room.send("Ana", "start")
    room.wait(3.005)
    assert len(room.all("Beto", "view")) == 1
    room.send("Ana", "act", 7, "count")
    room.wait(1)
    assert room.heard["Beto"][-1] == (
        pytest.approx(3.02),
        '{"type":"view","tick":151,"changes":{"counts":[1,0]}}',
    )
    assert room.last("Ana", "view")["done"] == 7


def test_an_empty_room_lasts_five_minutes():
    room = lobby("Ana")
    room.drop("Ana")
    room.wait(299)
    assert not room.room.closed
    room.wait(1)
    assert room.room.closed


def test_pings_alone_do_not_keep_a_room_for_ever():
    room = lobby("Ana")
    for _ in range(30):
        assert not room.room.closed
        room.send("Ana", "ping")
        room.wait(60)
    assert room.last("Ana", "closed")["reason"] == "expired"


def test_a_view_whose_keys_change_their_order_is_still_told_right():
    class Swapping(RACE.match):
        def view(self, seat):
            return dict(zip("ba" if self.counts[0] else "ab", ("x", "y"), strict=True))

    room = SteppedRoom(RACE._replace(match=Swapping))
    room.join("Ana")
    room.send("Ana", "start")
    room.send("Ana", "act", 1, "count")
    room.wait(0.1)
    assert room.last("Ana", "view")["changes"] == {"a": "y", "b": "x"}


def restarted_mid_match():
    room = lobby("Ana", "Beto", "Cata")
    room.send("Ana", "start")
    room.drop("Cata")
    room.wait(2.5)
    room.restart(100)
    return room


def test_after_a_restart_the_clock_waits_for_all_who_were_there():
    room = restarted_mid_match()
    room.wait(100)
    room.resume("Ana")
    room.send("Ana", "act", 1, "count")
    room.wait(9)
    room.send("Ana", "ping")
    match = room.last("Ana", "room")["match"]
    assert match["waiting"] and [is_bot for _, is_bot in match["occupants"]] == [False, False, True]
    assert room.last("Ana", "pong")["tick"] == room.last("Ana", "view")["tick"] == 125
    room.resume("Beto")
    room.wait(0.03)
    assert not room.last("Ana", "room")["match"]["waiting"]
    confirmation = {"type": "view", "tick": 126, "done": 1, "changes": {"counts": [1, 0, 2]}}
    assert room.last("Ana", "view") == confirmation


def test_bots_take_over_from_those_who_are_not_back_ten_seconds_after_the_first():
    room = restarted_mid_match()
    room.resume("Ana")
    room.wait(9.9)
    assert room.last("Ana", "room")["match"]["waiting"]
    room.wait(1.2)
    assert room.last("Ana", "room")["match"]["occupants"][1] == ["Beto", True]
    assert room.last("Ana", "view")["changes"] == {"counts": [0, 1, 3]}


def test_a_second_restart_still_waits_for_those_not_back_from_the_first():
    room = restarted_mid_match()
    room.resume("Ana")
    room.restart()
    room.resume("Ana")
    assert room.last("Ana", "room")["match"]["waiting"]

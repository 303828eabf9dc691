"""The ready-made lobby, played headless against a real room."""

import json
import re
from typing import get_args

import pytest

from playbridge.messages import parse_command
from playkit import Game, h
from playkit.authoring.game_modules import import_from_game
from playkit.content.lobby_texts import ENGLISH, SPANISH
from playkit.lobby import Lobby
from playkit.rooms import Outage, Problem
from playkit.seat import Occupant, seat_names
from playkit.testing import Player
from tests.support.projects import write_game
from tests.support.room_clients import RACE
from tests.support.stepped_room import SteppedRoom


class Racer(Game):
    def start(self):
        self.lobby = Lobby(self)

    def update(self):
        self.lobby.update()

    def view(self):
        if self.lobby.seat:
            return h("p", "Racing", self.lobby.banner())
        if self.lobby.is_open:
            return self.lobby.view()
        return h("button", "Online", on_click=self.lobby.open)


class Careless(Racer):
    def view(self):
        return h("p", "Racing") if self.lobby.seat else super().view()


class Teacher(Racer):
    def start(self):
        self.lobby = Lobby(self)
        self.lobby.for_guests = lambda: "The rules"


class Guest(Player):
    """A player whose host page is connected straight to a room."""

    def __init__(self, room=None, game=Racer, **options):
        super().__init__(game, capabilities=("rooms",), **options)
        self.room, self._passed = room, 0
        self.step()

    def tell(self, **message):
        self.send("notice", "room.message", message)

    def exchange(self):
        self.step()
        for message in self.said():
            if message["type"] in ("create", "join"):
                self.room.join(self, message["name"])
            else:
                self.room.send(self, *parse_command(json.dumps(message)))
        self.sent.clear()
        for _, text in self.room.heard[self][self._passed :]:
            self.tell(**json.loads(text), link="https://example.org/#room=BCDF")
        self._passed = len(self.room.heard[self])

    def enter(self, name, code=None):
        self.click("Online")
        self.fill("Your name", name)
        if code:
            self.fill("Room code", code)
        self.click("Join" if code else "Create a room")
        self.exchange()

    def said(self):
        return [sent["params"] for sent in self.sent if sent["method"] == "room.send"]


def racing(game=Racer, **options):
    ana = Guest(SteppedRoom(RACE), game, **options)
    ana.click("Online")
    for button in ("#lobby-create", "#lobby-start"):
        ana.click(button)
        ana.exchange()
    return ana


@pytest.fixture
def pair():
    room = SteppedRoom(RACE)
    ana, beto = Guest(room), Guest(room)
    ana.enter("Ana")
    beto.enter("<b>Beto</b>", " bc df")
    ana.exchange()
    return ana, beto


def test_the_leader_runs_the_room_and_the_others_wait(pair):
    ana, beto = pair
    assert "B C D F" in ana.text and "https://example.org/#room=BCDF" in ana.text
    assert "Waiting for Ana" in beto.text and "Start the match" not in beto.text
    ana.click("#lobby-seats-3")
    ana.exchange()
    assert ana.text.count("a bot plays") == 1
    ana.click("Start the match")
    ana.exchange()
    beto.exchange()
    assert beto.game.lobby.seat.number == 1
    assert [each.is_bot for each in beto.game.lobby.seat.occupants] == [False, False, True]


def test_a_name_stays_text_and_a_member_can_be_removed(pair):
    ana, beto = pair
    assert "&lt;b&gt;Beto&lt;/b&gt;" in ana.html
    ana.click("Remove <b>Beto</b>")
    ana.exchange()
    beto.exchange()
    assert "You were removed" in beto.text


def test_a_double_click_removes_one_member_and_plays_no_move(pair):
    ana, _ = pair
    for label in ("Remove", "Start the match"):
        assert re.search(f"<button[^>]* data-single[^>]*>{label}<", ana.html)


def test_the_match_stays_on_screen_while_reconnecting_and_each_match_is_a_new_seat(pair):
    ana, _ = pair
    ana.click("Start the match")
    ana.exchange()
    seat = ana.game.lobby.seat
    ana.room.drop(ana)
    ana.tell(type="reconnecting")
    assert ana.text == "Racing Reconnecting… Leave"
    seat.act("count")
    ana.step()
    ana.sent.clear()
    ana.room.resume(ana)
    ana.exchange()
    assert (ana.text, ana.game.lobby.seat, seat.unconfirmed) == ("Racing", seat, 0)

    for _ in range(30):
        seat.act("count")
    ana.exchange()
    ana.room.wait(1)
    ana.game.lobby.rematch()
    ana.exchange()
    assert "still at the ending" in ana.text
    ana.click("Start the match")
    ana.exchange()
    assert ana.game.lobby.seat.view["counts"] == [0, 0] != seat.view["counts"]


def test_a_share_link_opens_the_lobby_with_the_code_and_name_filled_in():
    guest = Guest()
    guest.tell(type="offer", name="Cata", invitation="BCDF", resuming=False)
    guest.click("Join")
    assert guest.sent[-1]["params"] == {"type": "join", "name": "Cata", "code": "BCDF"}
    guest.click("Cancel")
    guest.tell(type="welcome", code="BCDF", link="")
    assert guest.text == "Online"


def test_guests_wait_for_a_creator_who_is_away_and_keep_the_rules_when_they_lead():
    room = SteppedRoom(RACE)
    ana, beto = Guest(room, Teacher), Guest(room, Teacher)
    ana.enter("Ana")
    assert "The rules" not in ana.text
    room.drop(ana)
    beto.enter("Beto", "BCDF")
    assert "The rules" in beto.text and "Ana is away" in beto.text
    assert "Start the match" not in beto.text
    room.wait(120)
    beto.exchange()
    assert "The rules" in beto.text and "Start the match" in beto.text


@pytest.mark.parametrize(
    ("typed", "shown"), [("You", "You 2"), (" TÚ ", "TÚ 2"), ("Youssef", "Youssef")]
)
def test_nobody_is_called_what_the_others_call_themselves(typed, shown):
    ana = Guest(SteppedRoom(RACE))
    ana.enter(typed)
    assert f"<bdi>{shown}</bdi>" in ana.html


def test_no_default_name_is_one_that_a_person_has():
    people = [Occupant("vera", False), Occupant("", True), Occupant("Vera 2", True)]
    assert seat_names(people, ["Bruno", "Vera", "Pipo"]) == ["vera", "Vera 3", "Vera 2"]
    assert seat_names([Occupant("", True)] * 2, ["Bot", "Bot"]) == ["Bot", "Bot 2"]
    room = SteppedRoom(RACE)
    ana = Guest(room)
    ana.enter("Player 2")
    room.join("nameless", "")
    ana.exchange()
    assert "Player 2 you Player 2 2" in ana.text


@pytest.mark.parametrize(
    "pasted", ["https://example.org/play/a.html?lang=es#room=BCDF", "Come! a.org/#room=BCDF."]
)
def test_a_link_pasted_as_the_code_becomes_the_code(pasted):
    guest = Guest()
    guest.click("Online")
    guest.fill("Room code", pasted)
    assert 'value="BCDF"' in guest.html
    guest.click("Join")
    assert guest.said() == [{"type": "join", "name": "", "code": "BCDF"}]


@pytest.mark.parametrize(("code", "asked"), [("", "create"), ("BCDF", "join")])
def test_enter_in_the_name_field_goes_on(code, asked):
    guest = Guest()
    guest.click("Online")
    guest.fill("Room code", code)
    guest.click("#lobby-name-form")
    assert [message["type"] for message in guest.said()] == [asked]


def test_a_link_opened_later_replaces_a_wrong_code_and_its_message():
    guest = Guest()
    guest.click("Online")
    guest.fill("Room code", "XXXX")
    guest.click("Join")
    guest.tell(type="closed", reason="no-room")
    guest.tell(type="offer", name="", invitation="BCDF", resuming=False)
    guest.step()
    assert 'value="BCDF"' in guest.html and "No room" not in guest.text


def test_a_link_to_another_room_asks_before_it_costs_a_seat(pair):
    for player in (pair[0], racing()):
        player.tell(type="offer", name="", invitation="KMNP", resuming=False)
        player.room.drop(player)
        player.room.resume(player)
        player.exchange()
        assert "a link to room KMNP" in player.text
        player.click("Stay here")
        assert "KMNP" not in player.text and player.said() == []
        player.tell(type="offer", name="", invitation="KMNP", resuming=False)
        player.click("Go there")
        assert [(said["type"], said.get("code")) for said in player.said()] == [
            ("leave", None),
            ("join", "KMNP"),
        ]


@pytest.mark.parametrize("game", [Racer, Careless])
@pytest.mark.parametrize(("language", "texts"), [("en", ENGLISH), ("es", SPANISH)])
def test_an_outage_is_named_once_with_a_way_out_and_no_word_of_a_bot(
    tmp_path, game, language, texts
):
    main = f"import {__name__} as tests\nclass Mine(tests.{game.__name__}): ..."
    strings = {f"strings/{name}.toml": 'word = "-"' for name in ("en", "es")}
    files = {"game.toml": 'title = "R"\nlanguages = ["en", "es"]', **strings}
    mine = import_from_game(write_game(tmp_path, main, files).path, "main").Mine
    ana = racing(mine, language=language)
    ana.tell(type="reconnecting")
    for cause in (*get_args(Outage), "a later one", None):
        ana.tell(type="outage", cause=cause)
        words = texts.get(f"outage.{cause}", texts["reconnecting_match"])
        assert ana.text == f"Racing {words} {texts['give_up']}"
        assert "bot" not in ana.text
    ana.click("#lobby-give-up")
    assert (ana.text, ana.said()) == ("Online", [{"type": "leave"}])


def test_the_waiting_room_and_the_way_in_name_an_outage_too(pair):
    ana, newcomer = pair[0], Guest()
    newcomer.click("Online")
    newcomer.click("Create a room")
    ana.tell(type="reconnecting")
    for player in (ana, newcomer):
        player.tell(type="outage", cause="restarting")
        assert player.text == "Play online The server is restarting. One moment… Cancel"
    newcomer.tell(type="closed", reason="draining")
    newcomer.click("Create a room")
    assert "Connecting…" in newcomer.text


def test_the_clock_waits_for_the_server_and_meets_a_match_that_lost_a_second():
    ana = racing()
    seat = ana.game.lobby.seat

    def run(seconds):
        for _ in range(round(60 * seconds)):
            before = seat.tick
            seat.update()
            assert seat.tick >= before

    run(10)
    ana.tell(type="reconnecting")
    run(60)
    assert seat.tick == pytest.approx(500)
    ana.tell(type="welcome", code="BCDF", link="")
    ana.tell(type="view", tick=450, view=seat.view)
    run(2.5)
    assert seat.tick == pytest.approx(450 + 125, abs=1)


def test_a_restarted_match_says_that_it_waits_and_one_far_behind_is_a_new_seat():
    ana = racing()
    lobby, told = ana.game.lobby, ana.room.last(ana, "room")
    before = lobby.seat
    for _ in range(4 * 60):
        before.update()
    ana.tell(type="reconnecting")
    ana.tell(type="welcome", code="BCDF", link="")
    ana.tell(**told | {"match": told["match"] | {"waiting": True}})
    ana.tell(type="view", tick=25, view=before.view)
    lobby.seat.update()
    assert lobby.seat is not before and lobby.seat.tick == 25
    assert ana.text == f"Racing {ENGLISH['waiting_for_others']} Leave"
    ana.tell(**told)
    lobby.seat.update()
    assert ana.text == "Racing" and lobby.seat.tick > 25


def test_a_reason_from_a_later_server_does_not_blame_its_silence():
    ana = racing()
    ana.tell(type="closed", reason="moved-to-mars")
    assert ENGLISH["problem.unknown"] in ana.text


def test_a_host_that_replaces_the_first_is_greeted_and_gives_the_seat_back(pair):
    ana, _ = pair
    ana.send("host", ["rooms"])
    ana.step()
    assert [sent["method"] for sent in ana.sent] == ["room.hello"]
    assert "B C D F" not in ana.text
    ana.tell(type="offer", name="Ana", invitation=None, resuming=True)
    ana.room.drop(ana)
    ana.room.resume(ana)
    ana.exchange()
    assert "B C D F" in ana.text


def test_a_short_code_costs_no_try():
    guest = Guest()
    guest.click("Online")
    guest.fill("Room code", "BC")
    guest.click("Join")
    assert "4 characters" in guest.text
    assert [sent["method"] for sent in guest.sent] == ["room.hello"]


def test_with_no_server_it_says_so_and_offers_practice():
    player = Player(Racer)
    player.click("Online")
    assert "no room server" in player.text
    player.click("Practise against bots")
    assert player.text == "Online"


@pytest.mark.parametrize(("language", "texts"), [("en", ENGLISH), ("es", SPANISH)])
def test_each_problem_has_its_own_message_and_a_game_can_reword(tmp_path, language, texts):
    main = f"import {__name__} as tests\nclass Reworded(tests.Racer): ..."
    strings = {f"strings/{name}.toml": '[lobby]\ntitle = "Mine"' for name in ("en", "es")}
    files = {"game.toml": 'title = "R"\nlanguages = ["en", "es"]', **strings}
    game = import_from_game(write_game(tmp_path, main, files).path, "main").Reworded
    guest, shown = Guest(game=game, language=language), set()
    guest.click("Online")
    for problem in get_args(Problem):
        guest.click("#lobby-create")
        guest.tell(type="closed", reason=problem)
        assert guest.text.startswith(f"Mine {texts[f'problem.{problem}']}")
        shown.add(guest.text)
    assert len(shown) == len(get_args(Problem))
    assert ENGLISH.keys() == SPANISH.keys()


def test_only_a_styled_lobby_has_the_class_that_the_engines_look_hangs_on():
    guest = Guest()
    guest.click("Online")
    assert "playkit-" not in guest.html
    assert "playkit-panel" in Lobby(guest.game, styled=True).view().html

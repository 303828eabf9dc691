"""La Bomba in a room, on a stepped clock: what a seat is sent, and how it feels over a delay."""

import json
from collections import defaultdict
from itertools import count
from math import dist, hypot
from random import Random

import pytest

from games.la_bomba.match.client import MatchClient
from games.la_bomba.rules import Bomb, chance, floor
from playbridge.messages import parse_command
from playbridge.room import Rules
from playkit.hosting.host import Host, HostControl
from playkit.rooms import Rooms
from playkit.testing import check_replay
from tests.support.bomb import random_action
from tests.support.stepped_room import SteppedRoom

TICK = 1 / 30


def dealt(monkeypatch, seats, free, saboteurs):
    monkeypatch.setattr(chance, "deal", lambda *_: chance.Deal(free, saboteurs))
    room = SteppedRoom(Rules("la-bomba", "v1", Bomb))
    for seat in range(seats):
        room.join(seat, f"P{seat}")
    return room


def overheard(monkeypatch, saboteurs, shocked, ballots, match_seed):
    """All that seat 0 is sent before the reveal, with the times, in a match with a fixed script.

    Seats 2, 3, 2, 3… come off the switch in turn, each time by a shock if `shocked` says so and
    on purpose otherwise. Seat 4 is then wrongly voted out. Seat 0 reconnects again and again,
    and the server is restarted now and then, and at the very moment of each release.
    """
    room = dealt(monkeypatch, 5, 1, saboteurs)
    attempts = defaultdict(count)

    def shock(*arguments):
        # Counted for each match's own `Random`, since a restart plays the match again.
        attempt = next(attempts[arguments[-1]])
        return chance.Shock(50, 2 + attempt % 2) if shocked(attempt) else None

    monkeypatch.setattr(chance, "shock", shock)
    monkeypatch.setattr("games.la_bomba.rules.bomb.Random", lambda _: Random(match_seed))
    room.send(0, "start")
    match, script = room.room.recording.match, Random(5)
    room.wait(TICK / 3)
    while not match.outcome:
        ticks_in = round(room.now / TICK) - match.view(0)["phase_ticks"][0]
        named = 2 + len(match.attempts) % 2
        if match.phase in ("call", "failed") and ticks_in == 10:
            for seat in range(5):
                room.send(seat, "act", 1, {"hold": match.phase == "call"})
        elif match.phase == "hold" and ticks_in == 49:
            if match.outlook["decided"] or not shocked(len(match.attempts)):
                room.send(named, "act", 2, {"hold": False})
        elif match.phase == "accuse" and not match.votes:
            room.send(0, "act", 3, {"accuse": 4})
            for voter, against in ballots.items():
                room.send(voter, "act", 4, {"vote": against})
        if script.random() < 0.05 or (match.phase == "hold" and ticks_in == 49):
            room.drop(0)
            room.resume(0)
            room.send(0, "ping")
            room.send(0, "act", 5, {"vote": 2 + script.randrange(3)})
        if script.random() < 0.003 or (match.phase == "hold" and ticks_in == 49):
            room.restart()
            match = room.room.recording.match
            for seat in range(5):
                room.resume(seat)
        room.wait(TICK)
    ending = next(i for i, (_, text) in enumerate(room.heard[0]) if '"reveal":{' in text)
    assert len(match.attempts) > 6 and match.votes[0]["out"] == 4
    return room.heard[0][:ending], room.heard[0][ending]


def test_an_innocent_is_sent_the_same_bytes_at_the_same_times_whatever_the_secrets(monkeypatch):
    one, first_reveal = overheard(
        monkeypatch, [1, 2], lambda n: n % 2 == 1, {1: 4, 2: 4, 3: 2, 4: None}, match_seed=1
    )
    other, second_reveal = overheard(
        monkeypatch, [2, 3], lambda n: n % 3 == 2, {1: None, 2: 4, 3: 4, 4: 2}, match_seed=2
    )
    assert sum('"welcome"' in text for _, text in one) > 50
    assert sum('"waiting":true' in text for _, text in one) > 20
    assert one == other
    assert first_reveal != second_reveal


def test_a_match_replays_whatever_people_do():
    check_replay(Bomb, seeds=[1], action=lambda random, _: random_action(random, 3))


class DelayedPlayer:
    """The engine's room client, joined to a room by a line with a delay in each direction."""

    def __init__(self, room, link, delay, jitter=0.0):
        self.room, self.link = room, link
        random = Random(link)
        self._delay = lambda: delay + jitter * random.random()
        host = Host(1)
        self._link = HostControl(host).link
        self._link.meet(["rooms"])
        self.rooms = Rooms(host)
        self.rooms.status = "connecting"
        self.client = None
        self.actions = self._pinged_at = 0
        self._up, self._down, self._read = [], [], 0

    def ping(self):
        """As the host page does, which adds the round trip to the answer."""
        self._pinged_at = self.room.now
        self._up.append((self.room.now + self._delay(), {"type": "ping"}))

    def update(self):
        room = self.room
        self._down += [
            (at + self._delay(), text) for at, text in room.heard[self.link][self._read :]
        ]
        self._read = len(room.heard[self.link])
        while self._down and self._down[0][0] <= room.now:
            added = {"link": "", "seconds": room.now - self._pinged_at}
            self._link.hear("room.message", added | json.loads(self._down.pop(0)[1]))
        if self.rooms.seat and not self.client:
            self.client = MatchClient(self.rooms.seat)
        if self.client:
            self.client.update()
        sent = self._link.take_messages()
        self._up += [(room.now + self._delay(), message["params"]) for message in sent]
        while self._up and self._up[0][0] <= room.now:
            self.actions += 1
            room.send(self.link, *parse_command(json.dumps(self._up.pop(0)[1])))


@pytest.fixture(params=[0.075, 0.15])
def pair(monkeypatch, request):
    """The free player and a chained one, with up to 40 ms of jitter, and a way to step them."""
    room = dealt(monkeypatch, 4, 0, [3])
    room.send(0, "start")
    players = [DelayedPlayer(room, seat, request.param, jitter=0.04) for seat in (0, 1)]

    def step(count=1):
        for _ in range(count):
            room.wait(1 / 60)
            for player in players:
                player.update()

    step(30)
    return *players, step


def test_ones_own_walk_starts_at_once_and_is_never_pulled_back(pair):
    free, _, step = pair
    free.client.walk_to(-floor.WALL, -floor.WALL)
    step(240)
    for _ in range(70):
        free.client.steer(1, 0)
        step()
        assert 2 < free.client.velocity(0)[0] < 8
    stopped_at = free.client.position(0)
    for _ in range(60):
        free.client.steer(0, 0)
        step()
        assert dist(free.client.position(0), stopped_at) < 12
    assert list(free.client.position(0)) == free.client.me["path"][-1][1:]


def test_others_move_without_jumps_and_end_where_they_are(pair):
    free, watcher, step = pair
    random, strides = Random(2), []
    for turn in range(12):
        heading = (random.uniform(-1, 1), random.uniform(-1, 1)) if turn < 10 else (0, 0)
        for _ in range(25):
            free.client.steer(*heading)
            step()
            strides.append(hypot(*watcher.client.velocity(0)))
    assert sum(strides) > 500
    assert max(strides) < 2 * floor.FREE_SPEED / 2
    assert dist(watcher.client.position(0), free.client.position(0)) < 1


def test_a_whirling_thumb_stays_within_the_rate_limit(pair):
    free, _, step = pair
    random = Random(3)
    for _ in range(300):
        free.client.steer(random.uniform(-1, 1), random.uniform(-1, 1))
        step()
    assert 25 < free.actions <= 5 * 16


def test_ones_own_hand_reaches_the_switch_without_waiting_for_the_server(pair):
    _, chained, step = pair
    while chained.client.view["phase"] != "call":
        step()
    chained.client.hold(True)
    step(24)
    assert chained.client.is_holding(1)


@pytest.mark.parametrize("delay", [0, 0.075, 0.15])
@pytest.mark.parametrize("reaction", [0.2, 0.35])
def test_a_saboteur_who_obeys_the_screen_lets_go_on_cue_whatever_the_delay(
    monkeypatch, delay, reaction
):
    monkeypatch.setattr(chance, "shock", lambda *_: None)
    room = dealt(monkeypatch, 3, 0, [1])
    room.send(0, "start")
    for seat in (0, 2):
        room.drop(seat)
    saboteur = DelayedPlayer(room, 1, delay)

    def play_until(reached):
        while not reached():
            room.wait(1 / 120)
            if round(room.now * 120) % 2:
                saboteur.update()

    play_until(lambda: saboteur.client)
    client = saboteur.client
    saboteur.ping()
    client.hold(True)
    play_until(lambda: client.order == "let_go")
    cue, told_at = client.view["you"]["cue"], room.now
    play_until(lambda: room.now >= told_at + reaction)
    client.hold(False)
    play_until(lambda: client.view["attempts"])
    assert client.view["attempts"][0]["released_by"] == 1
    late_by = (client.view["phase_ticks"][0] - cue) * TICK
    assert late_by == pytest.approx(reaction - 0.29, abs=2 * TICK)


def test_the_button_is_put_right_after_a_bot_has_played(pair):
    _, chained, step = pair
    chained.room.drop(1)
    step(11 * 60)
    chained.room.resume(1)
    assert chained.room.last(1, "view")["view"]["you"]["pressing"]
    step(45)
    assert not chained.client.view["you"]["pressing"]

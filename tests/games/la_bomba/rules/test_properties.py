"""What must hold of every match, tried on many seeds."""

import json
from random import Random

import pytest

from games.la_bomba.numbers import SECOND
from games.la_bomba.rules import Bomb, chance
from playkit.table import Table
from tests.support.bomb import (
    fail_three_times,
    random_action,
    rigged,
    start_hold,
    wait,
    wait_for,
    with_bots,
)

SIZES = pytest.mark.parametrize("seats", [3, 4, 5])
TEN_MINUTES = 18_000


class Unskipped:
    """Wraps a match so that its table steps it on every tick."""

    def __init__(self, match):
        vars(self)["match"] = match

    def __getattr__(self, name):
        return getattr(self.match, name)

    def __setattr__(self, name, value):
        setattr(self.match, name, value)

    def next_event(self):
        return self.tick + 1


def views(match):
    return [match.view(seat) for seat in range(match.seats)]


def flail(match, random):
    """A random pause, then a random action from a random seat."""
    wait(match, random.choice([0, 1, 2, 30]))
    match.act(random.randrange(match.seats), random_action(random, match.seats))


@SIZES
def test_every_match_ends_and_no_view_changes_once_given_out(seats):
    for seed in range(25):
        match, random, given = Bomb(seats, seed), Random(seed), []
        while match.outcome is None:
            assert match.tick < TEN_MINUTES
            fuse = match.fuse
            flail(match, random)
            assert 0 <= match.fuse <= fuse
            view = match.view(random.randrange(seats))
            given.append((view, json.dumps(view)))
        assert all(view == json.loads(text) for view, text in given)


def flailing_views(seats, seed):
    """Seat 0's view at each phase of a match in which every attempt fails, early or late."""
    match, random, seen = Bomb(seats, seed), Random(seed), []
    while match.outcome is None:
        seen.append(match.view(0))
        phase, cue = match.phase, match.cue
        if phase == "call":
            turnout = random.random() < seed % 3 / 2
            for seat in range(seats):
                match.act(seat, {"hold": turnout})
        elif phase == "hold":
            wait(match, random.choice([0, 59, 59]))
            for seat in range(seats):
                match.act(seat, {"hold": False})
        elif phase == "accuse" and random.random() < 0.8:
            match.act(random.randrange(seats), {"accuse": random.choice(match.suspects)})
        while match.cue == cue:
            wait(match, match.next_event() - match.tick)
    return seen


@SIZES
def test_every_vote_and_next_attempt_that_is_promised_comes(seats):
    for seed in range(150):
        seen = flailing_views(seats, seed)
        for now, view in enumerate(seen):
            outlook, later = view["outlook"], [each["phase"] for each in seen[now + 1 :]]
            if view["phase"] in ("failed", "verdict") and view["failures_to_vote"]:
                assert bool(outlook["attempts"]) == ("call" in later)
                assert later.count("call") <= outlook["attempts"]
                assert bool(outlook["votes"]) == ("accuse" in later)
                assert later.count("accuse") <= outlook["votes"]
            if view["phase"] == "call":
                able = [each for each in view["players"] if each["switch"] and not each["out"]]
                assert len(able) >= view["hands"]


@SIZES
def test_no_phase_lasts_ten_seconds_but_one_in_which_everyone_has_a_choice_to_make(seats):
    for seed in range(50):
        for view in flailing_views(seats, seed):
            start, end = view["phase_ticks"]
            nobody_waits = not any(each["out"] or each["decided"] for each in view["players"])
            assert end - start < 10 * SECOND or (view["phase"] == "accuse" and nobody_waits)


@SIZES
def test_skipping_quiet_ticks_changes_nothing(seats):
    for seed in range(8):
        skipped, stepped = with_bots(Bomb(seats, seed)), with_bots(Unskipped(Bomb(seats, seed)))
        random = Random(seed)
        while stepped.match.outcome is None:
            stop = stepped.match.tick + random.choice([1, 7, 100, 1000])
            skipped.advance(stop)
            for tick in range(stepped.match.tick, stop):
                stepped.advance(tick + 1)
            assert skipped.match.tick == stepped.match.tick
            assert views(skipped.match) == views(stepped.match)


@SIZES
def test_an_innocent_sees_the_same_whoever_the_saboteurs_are(seats):
    compared = 0
    for seed in range(40):
        real, other, random = Bomb(seats, seed), Bomb(seats, seed), Random(seed)
        other.saboteurs = sorted(random.sample(real.suspects, len(real.saboteurs)))
        guilty = {*real.saboteurs, *other.saboteurs}
        disputed = set(real.saboteurs) ^ set(other.saboteurs)
        randoms = Random(seed), Random(seed)
        # A verdict on a disputed seat, or the reveal, rightly tells the two apart.
        while disputed and not real.outcome and not any(real.players[s]["out"] for s in disputed):
            for seat in set(range(seats)) - guilty:
                assert json.dumps(real.view(seat)) == json.dumps(other.view(seat))
                compared += 1
            flail(real, randoms[0])
            flail(other, randoms[1])
    assert compared > 1000


@SIZES
def test_posing_as_a_bot_changes_nothing_but_whom_the_reveal_credits(seats):
    differed = 0
    for seed in range(10):
        honest, posing, random = Bomb(seats, seed), Bomb(seats, seed), Random(seed)
        while not honest.outcome:
            assert views(posing) == views(honest)
            seat, action = random.randrange(seats), random_action(random, seats)
            honest.act(seat, action)
            posing.act(seat, {"bot": action})
            ticks = random.choice([0, 1, 30])
            wait(honest, ticks)
            wait(posing, ticks)
        assert posing.outcome == honest.outcome
        told, truth = posing.view(0)["reveal"], honest.view(0)["reveal"]
        changed = {key for key in truth if told[key] != truth[key]}
        assert changed <= {"bots_in_attempts", "bots_in_votes"}
        differed += bool(changed)
    assert differed


@pytest.mark.parametrize("after", [30, 45, 58])
def test_a_shock_and_a_release_look_alike_on_every_tick(monkeypatch, after):
    def watch(shock):
        monkeypatch.setattr(chance, "shock", lambda *_: shock)
        match, seen = rigged(4), []
        start_hold(match, (1, 2, 3))
        for tick in range(120):
            if shock is None and tick == after - 1:
                match.act(1, {"hold": False})
                match.act(1, {"walk": [400, 400]})
            seen.append([match.view(seat) for seat in (0, 2, 3)])
            wait(match, 1)
        assert match.attempts[0]["released_by"] == 1
        return seen

    assert watch(chance.Shock(after, 1)) == watch(None)


def test_ballots_are_secret_until_the_reveal():
    def watch(ballots):
        match = rigged(5, saboteurs=(1, 2))
        fail_three_times(match)
        match.act(0, {"accuse": 1})
        seen = []
        for voter, suspect in ballots.items():
            match.act(voter, {"vote": suspect})
            seen.append(match.view(0))
        wait_for(match, "call")
        return [*seen, match.view(0)]

    assert watch({2: 1, 3: 4, 4: 1}) == watch({2: 4, 3: 1, 4: 1})


@SIZES
def test_a_bot_can_take_over_at_any_moment(seats):
    for seed in range(30):
        match, random = Bomb(seats, seed), Random(seed)
        for _ in range(random.randrange(150)):
            flail(match, random)
        with_bots(match).advance(TEN_MINUTES)
        assert match.outcome


@SIZES
def test_bots_are_never_late_and_only_saboteurs_let_go(seats):
    for seed in range(100):
        match = Bomb(seats, seed)
        with_bots(match, seed).advance(TEN_MINUTES)
        for attempt, cause in zip(match.attempts, match.view(0)["reveal"]["causes"], strict=True):
            assert not attempt["absent"]
            assert cause != "deliberate" or attempt["released_by"] in match.saboteurs


@SIZES
def test_bots_walk_about(seats):
    table, spots = with_bots(Bomb(seats, 1)), [set() for _ in range(seats)]
    for tick in range(0, 900, 30):
        table.advance(tick)
        for seen, player in zip(spots, table.match.players, strict=True):
            seen.add(tuple(player["path"][-1][1:]))
    assert all(len(seen) >= 3 for seen in spots)


def test_bots_vote_out_a_saboteur_who_lets_go_too_early():
    match = rigged(4)
    table = Table(match)
    for seat in (0, 2, 3):
        table.seat_bot(seat, match.bot(seat))
    while not match.votes:
        match.act(1, {"hold": match.phase == "call"})
        table.advance(match.tick + 1)
    assert match.votes[0]["out"] == 1

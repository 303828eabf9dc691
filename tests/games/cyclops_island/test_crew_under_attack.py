"""The giant aims only at Odysseus, but the sailors must not look as if they knew it."""

import random

import pytest

from games.cyclops_island import players
from games.cyclops_island.rules.encounter import Encounter, Orders
from games.cyclops_island.rules.island import DOCK
from games.cyclops_island.snapshot import describe_encounter


def landings(player):
    """The encounter at each moment when the club lands."""
    encounter = Encounter()
    while not encounter.over:
        players.play(player, encounter, lambda now: now.giant.state == "impact")
        if encounter.giant.state == "impact":
            yield encounter
        players.play(player, encounter, lambda now: now.giant.state != "impact")


@pytest.mark.parametrize("player", [players.meddler, players.stander, players.dodger])
def test_no_sailor_stands_unmoved_by_a_blow(player):
    witnesses = 0
    for encounter in landings(player):
        blow = encounter.giant.strike
        for sailor in encounter.crew:
            if blow.covers(sailor.at):
                assert sailor.state in ("hurt", "carry")
            if abs(sailor.at - blow.target) < 5 and not sailor.aboard:
                witnesses += 1
                assert sailor.state not in ("idle", "walk", "cheer")
    assert witnesses


@pytest.mark.parametrize("seed", range(8))
def test_cowering_makes_nobody_late_for_the_ship(seed):
    chance = random.Random(seed)

    def restless(now):
        if now.boarded and chance.random() < 0.02:
            return Orders(destination=DOCK + complex(chance.uniform(-3, 3), chance.uniform(-3, 3)))
        return players.dodger(now)

    encounter = Encounter()
    encounter.hero.hearts = 99
    assert players.play(restless, encounter, lambda now: now.over).crew_aboard == 3


def test_each_sailor_keeps_his_load_from_the_theft_until_he_is_aboard():
    seen = set()

    def watch(now):
        hero, *crew = describe_encounter(now)["greeks"]
        assert not hero["pose"]["laden"]
        for pose in (sailor["pose"] for sailor in crew if not sailor["aboard"]):
            assert pose["laden"] == now.has_supplies
            seen.add((pose["state"], pose["laden"]))

    players.play(players.dodger, Encounter(), watch)
    assert seen >= {(state, True) for state in ("idle", "carry", "cower")}


def test_followers_run_out_of_the_marked_circle_and_cower():
    encounter = players.play(players.meddler, Encounter(), lambda now: now.giant.state == "windup")
    blow = encounter.giant.strike
    caught = [sailor for sailor in encounter.crew if blow.covers(sailor.at)]
    players.play(players.meddler, encounter, lambda now: now.giant.state == "impact")
    assert caught
    assert [sailor.state for sailor in caught] == ["cower"] * len(caught)
    assert not any(blow.covers(sailor.at) for sailor in caught)


def test_the_ring_staggers_those_it_passes():
    def reached(now):
        ring = now.shockwave
        return ring and ring.radius > 3 and [one for one in now.crew if ring.touches(one.at)]

    encounter = players.play(players.dodger, Encounter(), reached)
    assert {sailor.state for sailor in reached(encounter)} - {"carry"} == {"hurt"}

"""Nobody escapes without dodging, and a person who dodges does."""

import math

import pytest

from games.cyclops_island import players, search
from games.cyclops_island.main import CyclopsIsland
from games.cyclops_island.rules.encounter import Encounter, Orders, Phase
from games.cyclops_island.rules.giant import TIMED_STATES
from games.cyclops_island.rules.tuning import TUNING
from playkit.testing import Player
from tests.games.cyclops_island.people import Tapper, Typist

RIM_STEPPERS = [
    players.rim_stepper(math.tau * way / 12, inside) for way in range(12) for inside in (0.1, 0.4)
]
SEARCHES = {
    "scripts": lambda: max(map(play_out, RIM_STEPPERS), key=lambda now: now.boarded),
    "beam": lambda: search.beam_search([search.theft()], width=9),
    "tours": lambda: search.explore(search.theft(), tours=600),
}


def play_out(player, start=None):
    return players.play(player, start or search.theft(), lambda now: now.over)


@pytest.fixture
def sprinting_beside_the_dock(monkeypatch):
    monkeypatch.setattr(Encounter, "may_sprint", property(lambda now: not now.boarding))


@pytest.fixture
def rules_of_0_1_0(monkeypatch, sprinting_beside_the_dock):
    for name, value in (("stamina_recovery", 14), ("ring_speed", 4.5)):
        monkeypatch.setitem(vars(TUNING), name, value)
    for state, seconds in (("wake", 1.8), ("recover", 0.9)):
        monkeypatch.setitem(TIMED_STATES, state, (seconds, "chase"))


@pytest.mark.parametrize("name", SEARCHES)
def test_no_search_finds_an_escape_without_a_dodge(name):
    best = SEARCHES[name]()
    assert best.summary.dodges == 0
    assert 3 < best.boarded < 9


@pytest.mark.parametrize("name", SEARCHES)
def test_each_search_finds_one_under_the_rules_of_0_1_0(name, rules_of_0_1_0):
    best = SEARCHES[name]()
    assert (best.phase, best.summary.dodges) == (Phase.ESCAPED, 0)


def test_the_numbers_alone_would_not_stop_a_sprinter(sprinting_beside_the_dock):
    assert SEARCHES["beam"]().phase is Phase.ESCAPED


def test_luring_him_away_and_dodging_once_is_not_enough():
    best = search.beam_search(search.lures(spacing=2), width=12, dodges=1)
    assert best.summary.dodges == 1
    assert 8 < best.boarded < 10.5


def test_a_fork_plays_as_the_whole_encounter_does_and_leaves_it_alone():
    whole = players.play(players.dodger, Encounter(), lambda now: now.shockwave)
    whole.step(Orders(destination=3j))
    fork = play_out(players.stander, search.fork(whole))
    play_out(players.stander, whole)
    assert (fork.hero.at, fork.giant.at, vars(fork.summary)) == (
        whole.hero.at,
        whole.giant.at,
        vars(whole.summary),
    )


@pytest.mark.parametrize("player", [players.stander, players.walker, players.lap_runner])
def test_standing_and_going_round_lose(player):
    encounter = play_out(player)
    assert (encounter.phase, encounter.boarded > 2) == (Phase.DEFEATED, True)
    assert (encounter.hero.state, encounter.giant.state) == ("fallen", "triumph")


@pytest.mark.parametrize("pause_at_the_cave", [0, 0.3, 1.1])
def test_a_dodger_wins_with_several_dodges_and_a_charged_blow(pause_at_the_cave):
    encounter = players.play(players.dodger, Encounter(), lambda now: now.can_collect)
    for _ in range(round(pause_at_the_cave * 60)):
        encounter.step(Orders())
    play_out(players.dodger, encounter)
    assert (encounter.phase, encounter.crew_aboard) == (Phase.ESCAPED, 3)
    assert encounter.summary.dodges >= 4
    assert encounter.summary.shockwaves >= 1


@pytest.mark.parametrize(("reaction", "hearts"), [(0.3, 3), (0.6, 1)])
@pytest.mark.parametrize(("person", "screen"), [(Typist, (1366, 640)), (Tapper, (390, 844))])
def test_a_person_who_sees_everything_late_escapes(person, screen, reaction, hearts):
    player = Player(CyclopsIsland, screen=screen, touch=person is Tapper)
    encounter = person(player, reaction).play()
    assert encounter.phase is Phase.ESCAPED
    assert encounter.hero.hearts >= hearts
    assert encounter.summary.dodges >= 4
    assert encounter.summary.shockwaves >= 1

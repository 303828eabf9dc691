import json
from collections import Counter

import pytest

from games.heroe_oculto.deck import HEROES
from games.heroe_oculto.main import HeroeOculto
from playkit.testing import Player

DRAWS_THOR = 32
MID_ROUND = {"secret": "Joker", "crossed": ["Batman", "Hulk"], "picks": 3, "universe": "DC"}


def save_of(data, version=1):
    return json.dumps({"format": 1, "version": version, "data": data})


def board_of(player):
    return {key: value for key, value in player.game.snapshot().items() if key != "toast"}


@pytest.mark.parametrize("universe", [None, "DC"])
def test_the_draw_is_uniform_over_all_cards_whatever_the_filter(universe):
    game = Player(HeroeOculto, seed=1, capabilities=()).game
    game.filter(universe)
    drawn = Counter()
    for _ in range(24_000):
        game.pick()
        drawn[game.board.secret] += 1
    chi_squared = sum((drawn[hero] - 1000) ** 2 / 1000 for hero in HEROES)
    assert chi_squared < 49.7  # 23 degrees of freedom, p = 0.001


def test_cards_that_share_an_emoji_are_crossed_out_apart():
    player = Player(HeroeOculto, seed=DRAWS_THOR)
    for label in ("#pick", "Joker", "Deadpool"):
        player.click(label)
    assert board_of(player)["crossed"] == ["Deadpool", "Joker"]


def test_a_repeated_toast_is_new_and_gets_its_full_time():
    player = Player(HeroeOculto)
    player.click("¿Es de DC?")
    first = player.html
    player.wait(1)
    player.click("¿Es de DC?")
    assert player.html != first
    player.wait(1.5)
    assert "data-leaving" not in player.html
    player.wait(0.25)
    assert "data-leaving" in player.html
    player.wait(0.05)
    assert player.game.notices.showing == []


def test_a_pick_takes_away_the_toast_that_asked_for_it():
    player = Player(HeroeOculto)
    player.click("Thor")
    assert "Primero elige" in player.text
    player.click("#pick")
    assert "Primero elige" not in player.text


def test_a_save_written_by_0_1_0_opens_whole():
    save = (
        '{"format":1,"version":1,"data":'
        '{"secret":"Thor","crossed":["Hulk","Joker"],"picks":1,"universe":"DC"}}'
    )
    assert board_of(Player(HeroeOculto, save=save)) == json.loads(save)["data"]


def test_a_round_resumes_from_its_save():
    player = Player(HeroeOculto, save=save_of(MID_ROUND))
    assert board_of(player) == MID_ROUND
    player.click("Flash")
    resumed = Player(HeroeOculto, save=player.save)
    assert board_of(resumed) == {**MID_ROUND, "crossed": ["Batman", "Flash", "Hulk"]}


@pytest.mark.parametrize(
    ("stored", "labels", "change"),
    [
        (MID_ROUND, ["#pick"], {}),
        (MID_ROUND, ["#reset"], {}),
        (MID_ROUND, ["#pick", "Loki"], {"secret": "Thor", "crossed": ["Loki"], "picks": 4}),
        ({**MID_ROUND, "secret": None, "crossed": []}, ["#pick"], {"secret": "Thor", "picks": 4}),
    ],
)
def test_a_late_hosts_round_gives_way_only_to_one_that_was_played(stored, labels, change):
    player = Player(HeroeOculto, seed=DRAWS_THOR)
    player.save = save_of(stored)
    player.send("host", [])
    for label in labels:
        player.click(label)
    assert player.save == save_of(stored)
    player.send("host", ["save"])
    assert board_of(player) == json.loads(player.save)["data"] == stored | change


@pytest.mark.parametrize(
    "save",
    [
        "{",
        save_of(MID_ROUND, version=2),
        save_of([]),
        save_of({**MID_ROUND, "secret": "Robin"}),
        save_of({**MID_ROUND, "secret": "Hulk"}),
        save_of({**MID_ROUND, "secret": None}),
        save_of({**MID_ROUND, "picks": "3"}),
        save_of({**MID_ROUND, "universe": "Image"}),
    ],
)
def test_a_save_that_cannot_be_read_is_left_alone(save):
    player = Player(HeroeOculto, seed=DRAWS_THOR, save=save)
    player.click("#pick")
    assert board_of(player) == {"secret": "Thor", "crossed": [], "picks": 1, "universe": None}
    assert player.save == save

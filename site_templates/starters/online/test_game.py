"""Run these with `pytest`. A `Player` plays the game with no browser and no waiting."""

import pytest

from playkit.match import BadActionError, Outcome
from playkit.testing import Player, check_replay

from .main import Main
from .rules import FourInARow


def test_four_on_a_diagonal_win() -> None:
    match = FourInARow(seats=2, seed=0)
    for column in (0, 1, 1, 2, 2, 3, 2, 3, 3, 6, 3):
        match.act(match.turn, column)
    assert match.outcome == Outcome(winners=(0,), ending="line")


def test_nobody_moves_out_of_turn_or_off_the_board() -> None:
    match = FourInARow(seats=2, seed=0)
    match.act(1, 3)
    with pytest.raises(BadActionError):
        match.act(0, 7)
    assert not any(match.board)


def test_a_match_would_outlive_a_restart_of_its_server() -> None:
    check_replay(FourInARow, seeds=[1])


def test_the_bot_beats_a_careless_player() -> None:
    player = Player(Main)
    player.click("Play the bot")
    for _ in range(21):
        player.wait(1)
        player.press("right")
        player.press("action")
    assert "Bot wins" in player.text

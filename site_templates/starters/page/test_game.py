"""Run these with `pytest`. A `Player` plays the game with no browser and no waiting."""

from playkit.testing import Player

from . import scenes
from .main import FullBloom
from .rules import Garden


def test_a_tap_flips_a_flower_and_those_beside_it() -> None:
    player = Player(FullBloom)
    before = set(player.game.garden.closed)
    player.click("Row 1, column 1")
    assert player.game.garden.closed ^ before == {(1, 1), (1, 2), (2, 1)}
    assert "Taps: 1" in player.text


def test_every_garden_can_be_solved() -> None:
    for level in range(1, 100):
        garden = Garden(level)
        assert not garden.solved
        for plot in list(garden.solution):
            garden.tap(plot)
        assert garden.solved


def test_the_next_visit_starts_at_the_next_garden() -> None:
    first_visit = scenes.solved.play(FullBloom)
    assert "Garden 2" in Player(FullBloom, save=first_visit.save).text

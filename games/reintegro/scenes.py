"""Every screen of the game and every stretch of its level, reached by playing it."""

from playkit.scenes import scene
from playkit.testing import Player

from . import autopilot, level
from .main import ENDING_DELAY, Reintegro

Soldier = Player[Reintegro]


def play_to(player: Soldier, x: float) -> None:
    autopilot.play(player, until=lambda: player.game.mission.body.x > x)


@scene
def start(player: Soldier) -> None:
    player.wait(0.5)


@scene(cover=True)
def uniforms(player: Soldier) -> None:
    play_to(player, 1560)


@scene
def camp(player: Soldier) -> None:
    play_to(player, 2400)


@scene
def motor_pool(player: Soldier) -> None:
    play_to(player, 3100)


@scene
def all_found(player: Soldier) -> None:
    autopilot.play(player, until=lambda: not player.game.mission.remaining)


@scene
def turned_away(player: Soldier) -> None:
    player.hold("right", "jump")
    player.until(lambda: player.game.mission.body.box.overlaps(level.DEPOT))


@scene
def delivery(player: Soldier) -> None:
    autopilot.play(player)
    player.wait(ENDING_DELAY / 2)


@scene
def ending(player: Soldier) -> None:
    autopilot.play(player)
    player.wait(ENDING_DELAY)

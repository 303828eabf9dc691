"""Every screen of the game and every stretch of its level, reached by playing it."""

from playkit.scenes import scene
from playkit.testing import Player

from . import autopilot, camera, level, physics
from .main import ENDING_DELAY, Reintegro

Soldier = Player[Reintegro]


def soldier(game: Reintegro) -> tuple[float, float, float, float]:
    body = game.mission.body
    x = body.x - camera.left_edge(body.x, game.lead)
    return x - physics.WIDTH / 2, body.y - physics.HEIGHT, physics.WIDTH, physics.HEIGHT


def play_to(player: Soldier, x: float) -> None:
    autopilot.play(player, until=lambda: player.game.mission.body.x > x)


@scene(sizes=["sideways"], in_sight=[soldier])
def start(player: Soldier) -> None:
    player.wait(0.5)


@scene(cover=True, in_sight=[soldier])
def uniforms(player: Soldier) -> None:
    play_to(player, 1560)


@scene(in_sight=[soldier])
def camp(player: Soldier) -> None:
    play_to(player, 2400)


@scene(baseline=False, in_sight=[soldier])
def motor_pool(player: Soldier) -> None:
    play_to(player, 3100)


@scene(baseline=False, in_sight=[soldier])
def all_found(player: Soldier) -> None:
    autopilot.play(player, until=lambda: not player.game.mission.remaining)


@scene(baseline=False, in_sight=[soldier])
def turned_away(player: Soldier) -> None:
    player.hold("right", "jump")
    player.until(lambda: player.game.mission.body.box.overlaps(level.DEPOT))


@scene(in_sight=[soldier])
def delivery(player: Soldier) -> None:
    autopilot.play(player)
    player.wait(ENDING_DELAY / 2)


@scene
def ending(player: Soldier) -> None:
    autopilot.play(player)
    player.wait(ENDING_DELAY)

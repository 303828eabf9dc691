"""Each scene plays up to one picture for `make-games qa`. This file is not shipped."""

from playkit.scenes import scene
from playkit.testing import Player

from .main import StarHop


@scene
def title(player: Player[StarHop]) -> None:
    player.wait(0.5)


@scene(cover=True)
def climbing(player: Player[StarHop]) -> None:
    player.click("#play")
    climb = player.game.climb
    while climb.score < 5 and not climb.over:
        distance = climb.stars[0].x - climb.x
        player.key("ArrowLeft", distance < -10)
        player.key("ArrowRight", distance > 10)
        player.step()
    player.wait(0.15)


@scene
def fallen(player: Player[StarHop]) -> None:
    climbing(player)
    player.key("ArrowLeft", False)
    player.key("ArrowRight")
    player.until(lambda: player.game.climb.over)
    player.wait(2)

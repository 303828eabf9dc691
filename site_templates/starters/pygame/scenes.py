"""Each scene plays up to one picture for `make-games qa`. This file is not shipped."""

from pygamekit.scenes import Player, scene


@scene
def title(player: Player) -> None:
    player.wait(0.5)


@scene(cover=True)
def flying(player: Player) -> None:
    title(player)
    for _ in range(5):
        player.hold("space")
        player.wait(0.35)
        player.release("space")
        player.wait(0.5)

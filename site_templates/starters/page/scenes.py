"""Each scene plays up to one picture for `make-games qa`. This file is not shipped."""

from playkit.scenes import scene
from playkit.testing import Player

from .main import FullBloom


@scene
def first_garden(player: Player[FullBloom]) -> None:
    player.step()


@scene
def solved(player: Player[FullBloom]) -> None:
    while not player.game.garden.solved:
        row, column = min(player.game.garden.solution)
        player.click(f"#flower-{row}-{column}")


@scene(cover=True)
def hint(player: Player[FullBloom]) -> None:
    for _ in range(2):
        solved(player)
        player.click("#next")
    player.click("#hint")

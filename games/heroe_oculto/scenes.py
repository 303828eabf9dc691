"""What `make-games qa` photographs."""

from playkit.scenes import scene
from playkit.testing import Player

from .deck import HEROES
from .main import HeroeOculto

Organiser = Player[HeroeOculto]


def cross_out(player: Organiser, *places: int) -> None:
    for hero in (HEROES[place] for place in places):
        if hero != player.game.board.secret:
            player.click(hero.name)


@scene(full_page=True)
def ready(player: Organiser) -> None:
    pass


@scene(baseline=False)
def pick_first(player: Organiser) -> None:
    player.click("Thor")


@scene(seed=32, cover=True, in_sight=["#name"])
def picked(player: Organiser) -> None:
    """This seed draws Thor."""
    player.click("#pick")
    cross_out(player, 0, 4)


@scene(seed=32, full_page=True, baseline=False)
def narrowing_down(player: Organiser) -> None:
    picked(player)
    cross_out(player, 5, 7, 11, 13, 17, 20, 22)


@scene(seed=32, scroll_to=".toolbar", baseline=False)
def dc_only(player: Organiser) -> None:
    narrowing_down(player)
    player.click("DC")


@scene(seed=32, scroll_to=".questions", baseline=False)
def question(player: Organiser) -> None:
    narrowing_down(player)
    player.click("¿Usa un arma o herramienta?")


@scene(seed=32, scroll_to=".toolbar")
def last_card(player: Organiser) -> None:
    player.click("#pick")
    cross_out(player, *range(len(HEROES)))
    player.click("Thor")

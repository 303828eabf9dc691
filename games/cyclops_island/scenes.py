"""Every screen of the game, reached by playing it."""

from collections.abc import Callable

from playkit.scenes import scene
from playkit.testing import Player

from . import players
from .main import CyclopsIsland
from .model_choice import SLOTS, SlotStatus
from .rules.encounter import Encounter
from .rules.tuning import TUNING
from .signpost import signpost_for

Island = Player[CyclopsIsland]

_FIGURES = {
    "odysseus": SlotStatus(animated=True, summary="Skinned, 9 clips"),
    "polyphemus": SlotStatus(animated=True, summary="Skinned, 8 clips"),
}
_SCENERY = SlotStatus(summary="Static, textured")
# What the script says of the built-in models. A replay hears only what its scene sends.
BUILT_IN_MODELS = {
    "heroes": ["King of Ithaca", "Sea Wanderer", "Sacker of Troy"],
    "slots": [{"slot": slot, **_FIGURES.get(slot, _SCENERY)._asdict()} for slot in SLOTS],
}


def hero(game: CyclopsIsland) -> tuple[float, float, float, float]:
    feet, head = (game.camera.project(game.encounter.hero.at, height) for height in (0, 1.8))
    tall = feet.imag - head.imag
    return head.real - tall / 4, head.imag, tall / 2, tall


def perform(player: Island, tactics: players.Tactics, until: Callable[[Encounter], object]) -> None:
    """Carry out a scripted player's orders with taps and buttons."""
    game = player.game

    def next_move() -> bool:
        if until(game.encounter):
            return True
        orders = tactics(game.encounter)
        if orders.destination is not None:
            pixel = game.camera.project(orders.destination)
            signpost = signpost_for(game.encounter, game.camera)
            if signpost and signpost.leads_to == orders.destination:
                pixel = signpost.pixel
            player.pointer_down(round(pixel.real), round(pixel.imag))
            player.pointer_up(round(pixel.real), round(pixel.imag))
        for action, wanted in (("dodge", orders.dodge), ("collect", orders.collect)):
            if wanted:
                player.hold(action)
                player.release(action)
        return False

    player.until(next_move)


@scene(cover=True, in_sight=[hero])
def opening(player: Island) -> None:
    player.wait(1)


@scene(baseline=False, in_sight=[hero])
def original_world(player: Island) -> None:
    opening(player)
    player.click("Original")


@scene(baseline=False, in_sight=[hero])
def theft(player: Island) -> None:
    perform(player, players.stander, lambda now: now.can_collect)
    player.wait(0.6)


@scene(baseline=False, in_sight=[hero])
def waking(player: Island) -> None:
    bellowing = 0.8 * TUNING.wake_time
    perform(player, players.stander, lambda now: now.has_supplies and now.giant.time > bellowing)


@scene(baseline=["phone"], in_sight=[hero])
def wind_up(player: Island) -> None:
    perform(player, players.stander, lambda now: now.giant.state == "windup")
    player.wait(0.8)


@scene(baseline=False, in_sight=[hero])
def wind_up_in_original_world(player: Island) -> None:
    wind_up(player)
    player.click("Original")


@scene(baseline=False, in_sight=[hero])
def impact(player: Island) -> None:
    perform(player, players.dodger, lambda now: now.giant.state == "impact")
    player.wait(0.17)


@scene(baseline=False, in_sight=[hero])
def point_blank(player: Island) -> None:
    """Walks up to the sleeping giant, and stays there for the blow."""
    perform(player, players.meddler, lambda now: now.giant.state == "impact")


@scene(baseline=False, in_sight=[hero])
def charged_wind_up(player: Island) -> None:
    perform(player, players.dodger, lambda now: now.giant.strikes == 3 and now.giant.time > 0.5)


@scene(baseline=False, in_sight=[hero])
def ring(player: Island) -> None:
    perform(player, players.dodger, lambda now: now.shockwave and now.shockwave.radius > 3.9)


@scene(baseline=["phone"])
def escape(player: Island) -> None:
    perform(player, players.dodger, lambda now: now.over)
    player.wait(5)


@scene(baseline=False)
def defeat(player: Island) -> None:
    perform(player, players.stander, lambda now: now.over)
    player.wait(2.2)


@scene(baseline=False)
def paused(player: Island) -> None:
    theft(player)
    player.press("pause")


@scene(baseline=False)
def model_slots(player: Island) -> None:
    player.send("script", "models", BUILT_IN_MODELS)
    opening(player)
    player.click("Import models")


@scene(baseline=False, in_sight=[hero])
def turned_camera(player: Island) -> None:
    player.hold("turn_right")
    player.wait(1.2)
    player.release("turn_right")
    player.wait(1)


@scene(baseline=False)
def graphics_lost(player: Island) -> None:
    player.send("script", "graphics", "lost")

"""Puts the panels together. The style sheets place them for a desktop or a phone."""

from typing import TYPE_CHECKING

from playkit import Element, h

from . import dialogs, frame, status
from .minimap import minimap

if TYPE_CHECKING:
    from ..main import CyclopsIsland


def _dialog(game: "CyclopsIsland") -> Element | None:
    if game.menu == "pause":
        return dialogs.pause(game)
    if game.menu == "models":
        return dialogs.models(game)
    return dialogs.ending(game) if game.encounter.over else None


def screen(game: "CyclopsIsland") -> Element:
    if game.graphics != "working":
        return h("main.island.halted", frame.masthead(game), dialogs.graphics_trouble(game))
    encounter, camera = game.encounter, game.camera
    touch = game.input.device == "touch"
    dialog = _dialog(game)
    return h(
        "main.island",
        frame.masthead(game),
        frame.comparison(game, game.wardrobe.world),
        status.boss(game, encounter),
        minimap(game, encounter, camera),
        status.mission(game, encounter),
        frame.toolbar(game, camera.following, game.muted),
        frame.footer(game, touch),
        dialog or (status.actions(game, encounter), status.signpost(game, encounter, camera)),
        class_={
            "touch": touch,
            "under-way": encounter.started,
            "stopped": dialog is not None,
            "over": encounter.over,
        },
    )

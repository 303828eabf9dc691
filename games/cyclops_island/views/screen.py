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
    return dialogs.ending(game) if game.encounter.summary_due else None


def screen(game: "CyclopsIsland") -> Element:
    if game.graphics != "working":
        return h("main.island.halted", frame.masthead(game), dialogs.graphics_trouble(game))
    encounter, camera = game.encounter, game.camera
    touch = game.input.device == "touch"
    dialog = _dialog(game)
    return h(
        "main.island",
        status.name_tag(game, encounter, camera, game.wardrobe),
        not dialog and status.signpost(game, encounter, camera),
        frame.masthead(game),
        frame.comparison(game, game.wardrobe.world),
        status.boss(game, encounter),
        minimap(game, encounter, camera),
        status.mission(game, encounter),
        frame.toolbar(game, camera.following, game.muted),
        frame.footer(game, touch),
        dialog or status.actions(game, encounter),
        class_={
            "touch": touch,
            "under-way": encounter.started,
            "stopped": dialog is not None,
            "over": encounter.summary_due,
        },
    )

"""Puts the panels together. The style sheets place them for a desktop or a phone."""

from functools import lru_cache

from playkit import Element, h

from ..camera import Camera
from ..layout import Layout
from ..model_choice import ModelChoice
from ..rules.encounter import Encounter
from ..signpost import signpost_for
from . import frame, status
from .minimap import minimap
from .values import Handlers, Text


@lru_cache(1)
def halted_screen(text: Text, dialog: Element) -> Element:
    return h("main.island.halted", frame.masthead(text), dialog)


def screen(
    text: Text,
    handlers: Handlers,
    encounter: Encounter,
    camera: Camera,
    models: ModelChoice,
    layout: Layout,
    *,
    dialog: Element | None,
    touch: bool,
    muted: bool,
) -> Element:
    signpost = None if dialog else signpost_for(encounter, camera)
    return h(
        "main.island",
        status.name_tag(text, encounter, camera, models, behind_card=dialog is not None),
        signpost and status.signpost(text, signpost),
        frame.masthead(text),
        frame.comparison(text, handlers, models.world),
        status.boss(text, encounter),
        minimap(text, encounter, camera),
        status.mission(text, encounter),
        frame.toolbar(text, handlers, camera.following, muted),
        frame.footer(text, touch),
        dialog or status.actions(text, encounter),
        class_={
            layout.name: True,
            "phone": layout.name != "desk",
            "cramped": layout.cramped,
            "touch": touch,
            "under-way": encounter.started,
            "stopped": dialog is not None,
        },
        style=f"--column:{layout.column}px;--card:{layout.card}px",
    )

"""The furniture round the edge: masthead, comparison card, camera controls, hints and credits."""

from functools import lru_cache, partial
from typing import TYPE_CHECKING

from playkit import Element, Game, h

from ..wardrobe import WORLDS
from .parts import icon, icon_button, segmented

if TYPE_CHECKING:
    from ..main import CyclopsIsland

KEY_HINTS = ("move", "sprint", "dodge", "collect", "pause")
TOUCH_HINTS = ("tap", "drag", "pinch")


@lru_cache(1)
def masthead(game: Game) -> Element:
    return h(
        "header.masthead",
        h("span.seal", icon("omega"), role="img", aria_label="Ω"),
        h("p.series", h("b", game.text("series")), " ", h("span", game.text("kind"))),
        h("p.eyebrow.book", game.text("book")),
        h("h1", game.text("title")),
        h("p.tagline", game.text("tagline")),
    )


@lru_cache(1)
def comparison(game: "CyclopsIsland", world: str) -> Element:
    options = [(name, game.text(f"world.{name}")) for name in WORLDS]
    return h(
        "section.comparison.parchment",
        h("h2", game.text("world.one_island"), " ", h("em", game.text("world.two_worlds"))),
        segmented(options, world, game.wardrobe.show, game.text("world.label")),
        model_links(game),
    )


def model_links(game: "CyclopsIsland") -> Element:
    label, open_panel = game.text("models.open"), partial(game.open_menu, "models")
    panel = h("button.link", icon("models"), label, on_click=open_panel)
    return h("div.links", change_hero(game), panel)


def change_hero(game: "CyclopsIsland") -> Element:
    label = game.text("models.change_hero")
    return h("button.link", icon("helmet"), label, on_click=game.wardrobe.change_hero)


@lru_cache(1)
def toolbar(game: "CyclopsIsland", following: bool, muted: bool) -> Element:
    def button(name: str, **attributes: object) -> Element:
        return icon_button(name, game.text(f"button.{name}"), class_=name, **attributes)

    return h(
        "div.toolbar",
        h(
            "div.camera",
            (
                button(name, hold=name)
                for name in ("turn_left", "turn_right", "zoom_out", "zoom_in")
            ),
            button("follow", on_click=game.camera.follow, aria_pressed=following),
            button("overview", on_click=game.camera.show_island),
            role="group",
            aria_label=game.text("button.camera"),
        ),
        h(
            "div.system",
            button("muted" if muted else "sound", on_click=game.toggle_sound),
            button("pause", on_click=partial(game.open_menu, "pause")),
        ),
    )


def key_hint(game: Game, name: str) -> Element:
    return h("li", h("kbd", game.text(f"keys.{name}.key")), " ", game.text(f"keys.{name}.does"))


@lru_cache(1)
def footer(game: Game, touch: bool) -> Element:
    names = TOUCH_HINTS if touch else KEY_HINTS
    hints = h("ul.hints", (key_hint(game, name) for name in names))
    return h("footer", hints, h("p.credits", game.text("credits")))

"""The furniture round the edge: masthead, comparison card, camera controls, hints and credits."""

from functools import lru_cache, partial

from playkit import Element, h

from ..model_choice import WORLDS
from .parts import icon, icon_button, segmented
from .values import Handlers, Text

KEY_HINTS = ("move", "sprint", "dodge", "collect", "pause")
TOUCH_HINTS = ("tap", "drag", "pinch")


@lru_cache(1)
def masthead(text: Text) -> Element:
    return h(
        "header.masthead",
        h("span.seal", icon("omega"), role="img", aria_label="Ω"),
        h("p.series", h("b", text("series")), " ", h("span", text("kind"))),
        h("p.eyebrow.book", text("book")),
        h("h1", text("title")),
        h("p.tagline", text("tagline")),
    )


@lru_cache(1)
def comparison(text: Text, handlers: Handlers, world: str) -> Element:
    options = [(name, text(f"world.{name}")) for name in WORLDS]
    return h(
        "section.comparison.parchment",
        h("h2", text("world.one_island"), " ", h("em", text("world.two_worlds"))),
        segmented(options, world, handlers.show_world, text("world.label")),
        model_links(text, handlers),
    )


def model_links(text: Text, handlers: Handlers, hero_name: str = "") -> Element:
    label, open_panel = text("models.open"), partial(handlers.open_menu, "models")
    panel = h("button.link", icon("models"), label, on_click=open_panel)
    return h("div.links", change_hero(text, handlers, hero_name), panel)


def change_hero(text: Text, handlers: Handlers, hero_name: str) -> Element:
    label, name = text("models.change_hero"), hero_name and h("b", hero_name)
    return h("button.link.hero", icon("helmet"), label, " ", name, on_click=handlers.change_hero)


@lru_cache(1)
def toolbar(text: Text, handlers: Handlers, following: bool, muted: bool) -> Element:
    def button(name: str, **attributes: object) -> Element:
        return icon_button(name, text(f"button.{name}"), class_=name, **attributes)

    return h(
        "div.toolbar",
        h(
            "div.camera",
            (
                button(name, hold=name)
                for name in ("turn_left", "turn_right", "zoom_out", "zoom_in")
            ),
            button("follow", on_click=handlers.follow, aria_pressed=following),
            button("overview", on_click=handlers.show_island),
            role="group",
            aria_label=text("button.camera"),
        ),
        h(
            "div.system",
            button("muted" if muted else "sound", on_click=handlers.toggle_sound),
            button("pause", on_click=partial(handlers.open_menu, "pause")),
        ),
    )


def key_hint(text: Text, name: str) -> Element:
    return h("li", h("kbd", text(f"keys.{name}.key")), " ", text(f"keys.{name}.does"))


@lru_cache(1)
def footer(text: Text, touch: bool) -> Element:
    names = TOUCH_HINTS if touch else KEY_HINTS
    hints = h("ul.hints", (key_hint(text, name) for name in names))
    return h("footer", hints, h("p.credits", text("credits")))

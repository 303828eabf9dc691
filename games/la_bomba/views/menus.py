"""The start screen and the pause menu."""

from functools import partial
from typing import TYPE_CHECKING

from playkit import Child, Element, h

from ..art import symbols
from ..numbers import BY_SEATS
from .pictures import icon, key_hint, way_of_playing

if TYPE_CHECKING:
    from ..main import LaBomba

RULES = {"hold": symbols.HAND, "doubt": symbols.BOLT, "vote": symbols.CAGE}


def start_screen(game: "LaBomba") -> Element:
    text = game.text
    sizes = (
        h(
            f"button#seats-{seats}",
            seats,
            aria_pressed=seats == game.seats,
            on_click=partial(game.choose_seats, seats),
        )
        for seats in BY_SEATS
    )
    return h(
        "main.start",
        h("h1", "La Bomba"),
        h(
            "div.offer",
            _rules(game),
            h(
                "div.sizes",
                h("span#sizes", text("menu.players")),
                sizes,
                role="group",
                aria_labelledby="sizes",
            ),
            h(
                "button.primary#practise",
                text("menu.practise"),
                key_hint(game, "confirm"),
                on_click=game.practise,
            ),
            h("button#online", text("menu.online"), on_click=game.lobby.open),
        ),
        h("nav.settings", _settings(game)),
        key="start",
    )


def pause_menu(game: "LaBomba") -> Element:
    text, way = game.text, way_of_playing(game)
    practice = bool(game.session and game.session.practice)
    return h(
        "div.veil",
        h(
            "section.panel.pause",
            h("h2#pause-title", text("menu.paused" if practice else "menu.still_running")),
            _rules(game),
            way != "touch" and h("p.keys", text(f"menu.{way}")),
            h(
                "button.primary#resume",
                text("menu.resume"),
                key_hint(game, "pause"),
                on_click=game.toggle_pause,
                autofocus=True,
            ),
            h(
                "button#leave",
                text("menu.leave_match"),
                key_hint(game, "leave"),
                on_click=game.leave_match,
            ),
            h("div.settings", _settings(game)),
        ),
        role="dialog",
        aria_modal=True,
        aria_labelledby="pause-title",
    )


def _rules(game: "LaBomba") -> Element:
    return h(
        "ol.rules", (h("li", icon(sign), game.text(f"rules.{key}")) for key, sign in RULES.items())
    )


def _settings(game: "LaBomba") -> Child:
    text = game.text
    other = "en" if game.language == "es" else "es"
    return (
        game.host.can("back")
        and h("button#back", icon(symbols.BACK), text("menu.back"), on_click=game.host.back),
        h(
            "button#language",
            text("menu.other_language"),
            lang=other,
            on_click=game.switch_language,
        ),
        h(
            "button#sound",
            text("menu.unmute" if game.muted else "menu.mute"),
            on_click=game.toggle_sound,
        ),
    )

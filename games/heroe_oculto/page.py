"""The page, from top to bottom. A part is built again only when what it shows changes."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from playkit import Element, h

from .deck import HEROES, QUESTIONS, UNIVERSES, Hero, Universe
from .rules import Board

Text = Callable[..., str]
"""The game's `text` method."""

keep_last = lru_cache(maxsize=1)


class Handlers(NamedTuple):
    pick: Callable[[], None]
    reset: Callable[[], None]
    filter: Callable[[Universe | None], None]
    tap_card: Callable[[str], None]
    read_out: Callable[[str], None]


@keep_last
def page(text: Text, handlers: Handlers, board: Board) -> Element:
    return h(
        "div",
        header(text, board.round),
        h(
            "main.column",
            h(
                "div.opening",
                introduction(text),
                chosen_card(text, handlers, board.secret, board.picks),
            ),
            hero_board(text, handlers, board),
            questions(text, handlers),
        ),
    )


@keep_last
def header(text: Text, round_number: int) -> Element:
    return h(
        "header",
        h(
            "div.column",
            h("span.emblem"),
            h("div.titles", h("h1", text("title")), h("p", text("subtitle"))),
            h("p.pill#round", text("round", number=round_number)),
        ),
    )


@keep_last
def introduction(text: Text) -> Element:
    steps = (text(f"introduction.{step}") for step in ("pick", "hide", "answer"))
    return h(
        "section.panel.introduction",
        h("div.fan", [h("span")] * 3),
        h("h2", text("introduction.title")),
        h("p", text("introduction.explanation")),
        h("ol.steps", (h("li", step) for step in steps)),
    )


@keep_last
def chosen_card(text: Text, handlers: Handlers, secret: Hero | None, picks: int) -> Element:
    if secret:
        face, name, detail = secret.emoji, secret.name, f"{secret.universe} · {secret.hint}"
    else:
        face, name, detail = "?", text("chosen.prompt"), text("chosen.note")
    return h(
        "section.panel.chosen",
        h(
            "div.heading",
            h("h2", text("chosen.title")),
            h("p.pill#state", text("chosen.picked" if secret else "chosen.ready")),
        ),
        h(
            "div.reveal",
            # A new key for each pick, so that the card turns over even if it comes up twice.
            h("span.avatar", face, key=f"pick-{picks}", aria_hidden=True),
            h("div", h("p#name", name), h("p#detail", detail), role="status"),
        ),
        actions(text, handlers),
        class_={"picked": secret is not None},
    )


@keep_last
def actions(text: Text, handlers: Handlers) -> Element:
    dice, arrow = (h("span", symbol, aria_hidden=True) for symbol in "🎲↻")
    return h(
        "div.actions",
        h("button#pick", dice, " ", text("chosen.pick"), on_click=handlers.pick, data_single=True),
        h(
            "button#reset",
            arrow,
            " ",
            text("chosen.reset"),
            on_click=handlers.reset,
            data_single=True,
        ),
    )


@keep_last
def hero_board(text: Text, handlers: Handlers, board: Board) -> Element:
    counter = "board.last" if board.available == 1 else "board.available"
    cards = [
        card(text, handlers, hero, hero == board.secret, hero in board.crossed)
        for hero in board.shown
    ]
    return h(
        "section",
        h(
            "div.panel.toolbar",
            h("h2#board-title", text("board.title")),
            h("p#counter", text(counter, count=board.available), role="status"),
            filters(text, handlers, board.universe),
        ),
        h("div.cards", cards),
        aria_labelledby="board-title",
    )


@keep_last
def filters(text: Text, handlers: Handlers, active: Universe | None) -> Element:
    buttons = (
        h(
            "button",
            universe or text("board.all"),
            on_click=partial(handlers.filter, universe),
            aria_pressed=universe == active,
        )
        for universe in (None, *UNIVERSES)
    )
    return h("div.filters", buttons, role="group", aria_label=text("board.filters"))


@lru_cache(maxsize=3 * len(HEROES))
def card(text: Text, handlers: Handlers, hero: Hero, is_secret: bool, is_crossed: bool) -> Element:
    mark = "board.secret" if is_secret else "board.crossed" if is_crossed else None
    return h(
        f"button.card.{hero.universe.lower()}",
        h("span.universe", hero.universe),
        h("span.emoji", hero.emoji, aria_hidden=True),
        h("span.name", hero.name),
        h("span.hint", hero.hint),
        mark and h("span.mark", role="img", aria_label=text(mark)),
        class_={"secret": is_secret, "crossed": is_crossed},
        key=hero.name,
        on_click=partial(handlers.tap_card, hero.name),
        aria_pressed=is_crossed,
    )


@keep_last
def questions(text: Text, handlers: Handlers) -> Element:
    buttons = (
        h("button", words, on_click=partial(handlers.read_out, words)) for words in QUESTIONS
    )
    return h(
        "section.panel.questions",
        h("h2", text("questions.title")),
        h("p", text("questions.subtitle")),
        h("div", buttons),
    )

"""The page, from top to bottom. A part is built again only when what it shows changes."""

from functools import lru_cache, partial
from typing import TYPE_CHECKING

from playkit import Element, h

from .deck import HEROES, QUESTIONS, UNIVERSES, Hero, Universe
from .rules import Board
from .toast import Toast

if TYPE_CHECKING:
    from .main import HeroeOculto

keep_last = lru_cache(maxsize=1)


@keep_last
def page(game: "HeroeOculto", board: Board, toast: Toast | None) -> Element:
    return h(
        "div",
        header(game, board.round),
        h(
            "main.column",
            h("div.opening", introduction(game), chosen_card(game, board.secret, board.picks)),
            hero_board(game, board),
            questions(game),
            toasts(toast),
        ),
    )


@keep_last
def header(game: "HeroeOculto", round_number: int) -> Element:
    return h(
        "header",
        h(
            "div.column",
            h("span.emblem"),
            h("div.titles", h("h1", game.text("title")), h("p", game.text("subtitle"))),
            h("p.pill#round", game.text("round", number=round_number)),
        ),
    )


@keep_last
def introduction(game: "HeroeOculto") -> Element:
    steps = (game.text(f"introduction.{step}") for step in ("pick", "hide", "answer"))
    return h(
        "section.panel.introduction",
        h("div.fan", [h("span")] * 3),
        h("h2", game.text("introduction.title")),
        h("p", game.text("introduction.explanation")),
        h("ol.steps", (h("li", step) for step in steps)),
    )


@keep_last
def chosen_card(game: "HeroeOculto", secret: Hero | None, picks: int) -> Element:
    if secret:
        face, name, detail = secret.emoji, secret.name, f"{secret.universe} · {secret.hint}"
    else:
        face, name, detail = "?", game.text("chosen.prompt"), game.text("chosen.note")
    return h(
        "section.panel.chosen",
        h(
            "div.heading",
            h("h2", game.text("chosen.title")),
            h("p.pill#state", game.text("chosen.picked" if secret else "chosen.ready")),
        ),
        h(
            "div.reveal",
            # A new key for each pick, so that the card turns over even if it comes up twice.
            h("span.avatar", face, key=f"pick-{picks}", aria_hidden=True),
            h("div", h("p#name", name), h("p#detail", detail), role="status"),
        ),
        actions(game),
        class_={"picked": secret is not None},
    )


@keep_last
def actions(game: "HeroeOculto") -> Element:
    dice, arrow = (h("span", symbol, aria_hidden=True) for symbol in "🎲↻")
    return h(
        "div.actions",
        h("button#pick", dice, " ", game.text("chosen.pick"), on_click=game.pick),
        h("button#reset", arrow, " ", game.text("chosen.reset"), on_click=game.reset),
    )


@keep_last
def hero_board(game: "HeroeOculto", board: Board) -> Element:
    counter = "board.last" if board.available == 1 else "board.available"
    cards = [card(game, hero, hero == board.secret, hero in board.crossed) for hero in board.shown]
    return h(
        "section",
        h(
            "div.panel.toolbar",
            h("h2#board-title", game.text("board.title")),
            h("p#counter", game.text(counter, count=board.available), role="status"),
            filters(game, board.universe),
        ),
        h("div.cards", cards),
        aria_labelledby="board-title",
    )


@keep_last
def filters(game: "HeroeOculto", active: Universe | None) -> Element:
    buttons = (
        h(
            "button",
            universe or game.text("board.all"),
            on_click=partial(game.filter, universe),
            aria_pressed=universe == active,
        )
        for universe in (None, *UNIVERSES)
    )
    return h("div.filters", buttons, role="group", aria_label=game.text("board.filters"))


@lru_cache(maxsize=3 * len(HEROES))
def card(game: "HeroeOculto", hero: Hero, is_secret: bool, is_crossed: bool) -> Element:
    mark = "board.secret" if is_secret else "board.crossed" if is_crossed else None
    return h(
        f"button.card.{hero.universe.lower()}",
        h("span.universe", hero.universe),
        h("span.emoji", hero.emoji, aria_hidden=True),
        h("span.name", hero.name),
        h("span.hint", hero.hint),
        mark and h("span.mark", role="img", aria_label=game.text(mark)),
        class_={"secret": is_secret, "crossed": is_crossed},
        key=hero.name,
        on_click=partial(game.tap_card, hero.name),
        aria_pressed=is_crossed,
    )


@keep_last
def questions(game: "HeroeOculto") -> Element:
    read_out = game.toaster.show
    return h(
        "section.panel.questions",
        h("h2", game.text("questions.title")),
        h("p", game.text("questions.subtitle")),
        h("div", (h("button", text, on_click=partial(read_out, text)) for text in QUESTIONS)),
    )


@keep_last
def toasts(toast: Toast | None) -> Element:
    """The region is always there: a screen reader announces only changes to one it knows."""
    return h(
        "div#toasts",
        toast
        and h("p", toast.text, key=f"toast-{toast.number}", class_={"leaving": toast.leaving}),
        role="status",
    )

"""The page, from top to bottom."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from playkit import Element, h

from .deck import HEROES, QUESTIONS, UNIVERSES, Hero, Universe

if TYPE_CHECKING:
    from .main import HeroeOculto


class Page:
    def __init__(self, game: "HeroeOculto") -> None:
        self.game = game
        self.board = game.board
        self.text = game.text

    def render(self) -> Element:
        return h(
            "div",
            self.header(),
            h(
                "main.column",
                h("div.opening", introduction(self.game), self.chosen_card()),
                h("section", self.toolbar(), self.cards(), aria_labelledby="board-title"),
                questions(self.game),
                self.toast(),
            ),
        )

    def header(self) -> Element:
        return h(
            "header",
            h(
                "div.column",
                h("span.emblem"),
                h("div.titles", h("h1", self.text("title")), h("p", self.text("subtitle"))),
                h("p.pill#round", self.text("round", number=self.board.round)),
            ),
        )

    def chosen_card(self) -> Element:
        secret = self.board.secret
        if secret:
            face, name, detail = secret.emoji, secret.name, f"{secret.universe} · {secret.hint}"
        else:
            face, name, detail = "?", self.text("chosen.prompt"), self.text("chosen.note")
        return h(
            "section.panel.chosen",
            h(
                "div.heading",
                h("h2", self.text("chosen.title")),
                h("p.pill#state", self.text("chosen.picked" if secret else "chosen.ready")),
            ),
            h(
                "div.reveal",
                # A new key for each pick, so that the card turns over even if it comes up twice.
                h("span.avatar", face, key=f"pick-{secret and self.board.picks}", aria_hidden=True),
                h("div", h("p#name", name), h("p#detail", detail), role="status"),
            ),
            h(
                "div.actions",
                self.action("pick", "🎲", self.game.pick),
                self.action("reset", "↻", self.game.reset),
            ),
            class_={"picked": secret is not None},
        )

    def action(self, name: str, symbol: str, act: Callable[[], None]) -> Element:
        label = self.text(f"chosen.{name}")
        return h(f"button#{name}", h("span", symbol, aria_hidden=True), " ", label, on_click=act)

    def toolbar(self) -> Element:
        available = self.board.available
        counter = self.text("board.last" if available == 1 else "board.available", count=available)
        return h(
            "div.panel.toolbar",
            h("h2#board-title", self.text("board.title")),
            h("p#counter", counter, role="status"),
            h(
                "div.filters",
                (self.filter(universe) for universe in (None, *UNIVERSES)),
                role="group",
                aria_label=self.text("board.filters"),
            ),
        )

    def filter(self, universe: Universe | None) -> Element:
        return h(
            "button",
            universe or self.text("board.all"),
            on_click=partial(self.game.filter, universe),
            aria_pressed=universe == self.board.universe,
        )

    def cards(self) -> Element:
        secret, crossed = self.board.secret, self.board.crossed
        cards = (
            card(self.game, hero, hero == secret, hero in crossed) for hero in self.board.shown
        )
        return h("div.cards", cards)

    def toast(self) -> Element:
        """The region is always there: a screen reader announces only changes to one it knows."""
        toast = self.game.toaster.showing
        return h(
            "div#toasts",
            toast
            and h("p", toast.text, key=f"toast-{toast.number}", class_={"leaving": toast.leaving}),
            role="status",
        )


# The parts that a tap seldom changes are built once.


@lru_cache(maxsize=1)
def introduction(game: "HeroeOculto") -> Element:
    steps = (game.text(f"introduction.{step}") for step in ("pick", "hide", "answer"))
    return h(
        "section.panel.introduction",
        h("div.fan", [h("span")] * 3),
        h("h2", game.text("introduction.title")),
        h("p", game.text("introduction.explanation")),
        h("ol.steps", (h("li", step) for step in steps)),
    )


@lru_cache(maxsize=3 * len(HEROES))
def card(game: "HeroeOculto", hero: Hero, is_secret: bool, is_crossed: bool) -> Element:
    mark = "board.secret" if is_secret else "board.crossed" if is_crossed else None
    return h(
        "button.card",
        h(
            "span.face",
            h("span.universe", hero.universe),
            h("span.emoji", hero.emoji, aria_hidden=True),
            h("span.name", hero.name),
            h("span.hint", hero.hint),
        ),
        mark and h("span.mark", role="img", aria_label=game.text(mark)),
        class_={hero.universe.lower(): True, "secret": is_secret, "crossed": is_crossed},
        key=hero.name,
        on_click=partial(game.tap_card, hero.name),
        aria_pressed=is_crossed,
    )


@lru_cache(maxsize=1)
def questions(game: "HeroeOculto") -> Element:
    read_out = game.toaster.show
    return h(
        "section.panel.questions",
        h("h2", game.text("questions.title")),
        h("p", game.text("questions.subtitle")),
        h("div", (h("button", text, on_click=partial(read_out, text)) for text in QUESTIONS)),
    )

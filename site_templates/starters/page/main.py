"""A game that is a page: `view` describes it, and clicks call the methods that change it."""

from functools import partial

from playkit import Element, Game, Sound, Tone, h
from playkit.stored import Stored

from .rules import PLOTS, Garden, Plot

PLUCK = Sound(Tone(330, 0.3, "triangle"))
FANFARE = Sound(
    Tone(523, 0.4, "triangle", delay=0.1),
    Tone(659, 0.4, "triangle", delay=0.2),
    Tone(784, 0.8, "triangle", delay=0.3),
)


class FullBloom(Game):
    def start(self) -> None:
        # The save may arrive after the first garden shows. Then `on_load` plants the saved one.
        self.reached = Stored(self, "level", 1, merge=max, on_load=self.plant)
        self.plant(self.reached.value)

    def plant(self, level: int) -> None:
        self.garden = Garden(level)
        self.hint: Plot | None = None

    def tap(self, plot: Plot) -> None:
        self.host.play_started()
        self.garden.tap(plot)
        self.hint = None
        self.play(PLUCK, pitch=2 - len(self.garden.closed) / len(PLOTS))
        if self.garden.solved:
            self.host.play_stopped()
            self.play(FANFARE)
            self.reached.offer(self.garden.level + 1)

    def show_hint(self) -> None:
        self.hint = min(self.garden.solution)

    def view(self) -> Element:
        garden = self.garden
        return h(
            "main",
            h("h1", self.text("title")),
            h("p.message", self.message(), role="status"),
            h("div.garden", map(self.flower, PLOTS), class_={"solved": garden.solved}),
            h("p.status", self.text("status", level=garden.level, taps=garden.taps)),
            h("div.buttons", self.buttons()),
        )

    def message(self) -> str:
        if self.hint:
            return self.text("hinted", row=self.hint[0], column=self.hint[1])
        return self.text("solved" if self.garden.solved else "goal")

    def flower(self, plot: Plot) -> Element:
        """style.css draws it, and animates the change when `aria-pressed` flips."""
        row, column = plot
        return h(
            f"button.flower#flower-{row}-{column}",
            on_click=partial(self.tap, plot),
            disabled=self.garden.solved,
            aria_label=self.text("flower", row=row, column=column),
            aria_pressed=plot not in self.garden.closed,
            class_={"hinted": plot == self.hint},
            style={"--diagonal": row + column},
        )

    def buttons(self) -> list[Element]:
        level = self.garden.level
        if self.garden.solved:
            onward = partial(self.plant, level + 1)
            label = self.text("next")
            return [h("button#next", label, on_click=onward, autofocus=True, data_single=True)]
        return [
            h("button#hint", self.text("hint"), on_click=self.show_hint),
            h("button#restart", self.text("restart"), on_click=partial(self.plant, level)),
        ]

    def snapshot(self) -> object:
        """QA checks that the browser arrives at the same state as the tests do."""
        return {"level": self.garden.level, "closed": sorted(self.garden.closed)}

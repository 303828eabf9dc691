"""The game and its three screens. level.py has the rules, and actors.py the running and jumping."""

from playkit import Actions, Canvas, Element, Game, h
from playkit.menu import PauseMenu
from playkit.particles import Particles
from playkit.screens import Screen, Screens
from playkit.stored import Stored
from playkit.text import Font
from playkit.touch import touch_controls

from . import sounds
from .level import Level

FONT = Font.pixel()


class FoxTrot(Game):
    size = (320, 180)
    pixel_art = True
    actions = Actions(
        left="ArrowLeft KeyA PadLeft StickLeft",
        right="ArrowRight KeyD PadRight StickRight",
        down="ArrowDown KeyS PadDown",
        jump="Space ArrowUp KeyW PadA",
    )

    def start(self) -> None:
        self.best = Stored(self, "best", 0, merge=max)
        self.level = Level(self)
        self.screens = Screens(self, Title())
        self.menu = PauseMenu(self, restart=self.begin)

    def begin(self) -> None:
        self.level = Level(self)
        self.screens.switch(Running())
        self.loop(sounds.THEME)

    def draw(self, canvas: Canvas) -> None:
        self.level.draw(canvas)

    def snapshot(self) -> object:
        """QA checks that the browser arrives at the same state as the tests do."""
        return {"fox": list(self.level.fox.feet), "picked": self.level.picked}


class Title(Screen):
    playing = False

    def update(self) -> None:
        if self.input.pressed("jump") or self.input.pressed("right"):
            self.game.begin()

    def view(self) -> Element:
        return h(
            "main.title",
            h("h1", self.text("title")),
            h("p", self.text("goal"), self.input.device != "touch" and h("kbd", self.text("keys"))),
            h("button#play", self.text("play"), on_click=self.game.begin, autofocus=True),
        )


class Running(Screen):
    playing = True

    def update(self) -> None:
        self.game.level.update()
        if self.game.level.won:
            self.switch(Home())

    def draw(self, canvas: Canvas) -> None:
        level = self.game.level
        canvas.rect(4, 4, 86, 15, "#2d2140", radius=3)
        canvas.sprite(level.map.tile("cherry").sprite, 5, 3)
        canvas.text(f"{level.picked}/{len(level.cherries)}", 22, 15, "#fff6e0", font=FONT)
        canvas.text(f"{level.seconds:.1f}", 85, 15, "#ffb054", font=FONT, align="right")

    def view(self) -> Element | None:
        return touch_controls(self.game, stick="left right", jump="▲")


class Home(Screen):
    playing = False

    def start(self) -> None:
        self.is_record = self.game.best.offer(self.game.level.score)
        self.game.level.fox.animation.play("cheer")
        self.game.loop(None, fade=0.3)
        self.play(sounds.FANFARE)
        colours = "#e8404f", "#ffe070", "#3fd0c0", "#fff6e0"
        self.confetti = Particles(self.game, *colours, assorted=True, life=3, size=2, gravity=30)
        self.every(0.1, lambda: self.confetti.emit((160, 0), 8, area=(320, 0)))

    def update(self) -> None:
        # The wait keeps one last jump from starting the next run.
        if self.time >= 1 and self.input.pressed("jump"):
            self.again()

    def again(self) -> None:
        self.game.host.ad_break(self.game.begin)  # On a portal, an advert may come first.

    def draw(self, canvas: Canvas) -> None:
        self.confetti.draw(canvas)

    def view(self) -> Element | None:
        if self.time < 1:
            return None
        level, best = self.game.level, self.game.best.value
        cherries, seconds = len(level.cherries), f"{level.seconds:.1f}"
        return h(
            "main.playkit-panel.home",
            h("h1", self.text("home")),
            h("p", self.text("result", picked=level.picked, cherries=cherries, seconds=seconds)),
            h("p", self.text("score", score=level.score)),
            h("p.best", self.text("record") if self.is_record else self.text("best", best=best)),
            h("button.primary#again", self.text("again"), on_click=self.again, autofocus=True),
        )

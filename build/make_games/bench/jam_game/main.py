"""Snow Siege: a whole jam game. Hold out against 200 slimes that find their way round the walls."""

from playkit import Assets, Canvas, Element, Game, Sound, Tone, h
from playkit.animation import Animation
from playkit.camera import Camera
from playkit.geometry import Body, FlowField, SpatialGrid, Vector
from playkit.menu import PauseMenu
from playkit.particles import Particles
from playkit.screens import Screen, Screens
from playkit.stored import Stored
from playkit.text import Font
from playkit.touch import touch_controls

assets = Assets(__file__)
ART, FONT = assets.atlas("sprites.json", origin=(4, 7)), Font.pixel()
POP = Sound(Tone(520, 0.09, "square", volume=0.08, slide_to=130))
HURT = Sound(Tone(900, 0.35, "noise", slide_to=100))
THEME = Sound.from_notes("A C5 E D*2 C B4 G | A E F*2 E*3 -", "sine A2*4 G*4 | F*4 E*4", tempo=190)


class Round(Screen):
    game: "SnowSiege"
    playing = True

    def start(self) -> None:
        self.yard = assets.tilemap("yard.tmx")
        self.walls, self.dens = self.yard.solids("Walls"), self.yard.objects("den")
        self.hero = Body(*self.yard.object("start").position, 8, 8)
        self.slimes = [self.new_slime() for _ in range(200)]
        self.shots: list[Body] = []
        self.crowd = SpatialGrid(self.slimes)
        self.ways, self.camera = FlowField(self.walls), Camera(self.game, self.yard.box)
        self.look = Animation(self.game, ART, "idle")
        self.splats = Particles(self.game, "#fff", "#7de26b", "#2f8f5b", size=2, drag=4)
        self.score, self.hearts, self.safe_until = 0, 5, 0.0
        self.every(0.1, self.shoot)

    def new_slime(self) -> Body:
        den, between = self.random.choice(self.dens), self.random.uniform
        return Body(between(den.left, den.right), between(den.top, den.bottom), 8, 8)

    def shoot(self) -> None:
        if self.input.held("action") and (target := self.crowd.nearest(self.hero.center)):
            self.shots.append(shot := Body(*self.hero))
            shot.velocity = (target.center - shot.center or Vector(1, 0)).with_length(240)

    def update(self) -> None:
        push = Vector(self.input.axis("left", "right"), self.input.axis("up", "down"))
        self.hero.velocity = push.limited(1) * 80
        self.look.play("run" if push else "idle")
        # A quarter of them think in each step.
        self.ways.steer(self.slimes[self.random.randrange(4) :: 4], self.hero.center, 32)
        for body in (self.hero, *self.slimes, *self.shots):
            body.move_and_slide(self.walls, self.dt)
        self.camera.follow(self.hero.center)
        self.crowd = SpatialGrid(self.slimes)
        self.shots = [shot for shot in self.shots if not shot.hits and not self.pops(shot)]
        if self.time > self.safe_until and self.crowd.overlapping(self.hero):
            self.hearts, self.safe_until = self.hearts - 1, self.time + 1.5
            self.camera.shake()
            self.play(HURT)
            if not self.hearts:
                self.game.best.offer(self.score)
                self.push(Title(f"{self.score} popped"))

    def pops(self, shot: Body) -> bool:
        for slime in self.crowd.overlapping(shot):
            self.splats.emit(slime.center, 30)
            self.camera.shake(1, 0.1)
            self.play(POP, pitch=self.random.uniform(0.8, 1.3))
            slime.position, self.score = self.new_slime().position, self.score + 1
            return True
        return False

    def draw(self, canvas: Canvas) -> None:
        with self.camera.on(canvas):
            self.yard.draw(canvas)
            hops = [ART.clips["slime"].at(self.time + n / 7) for n in range(8)] * 25
            canvas.sprites(hops, [(slime.x, slime.y) for slime in self.slimes])
            canvas.sprites(ART.clips["shot"].at(self.time), [shot.position for shot in self.shots])
            left, hurt = self.hero.velocity_x < 0, self.time < self.safe_until
            canvas.sprite(self.look.sprite, self.hero.position, flip=left, flash=0.6 * hurt)
            self.splats.draw(canvas)
            self.game.snow.draw(canvas)
        canvas.text(f"{'♥' * self.hearts} {self.score}", 6, 13, "#ffd9e0", font=FONT, stroke="#223")

    def view(self) -> Element | None:
        return touch_controls(self.game, action="Fire")


class Title(Screen):
    game: "SnowSiege"
    playing = False

    def __init__(self, heading: str) -> None:
        self.heading = heading

    def draw(self, canvas: Canvas) -> None:
        self.game.snow.draw(canvas)

    def view(self) -> Element:
        play = h("button.primary", "Play", on_click=self.game.begin, autofocus=True)
        hint = h("p", f"Arrows move, Space fires. Best: {self.game.best.value}")
        return h("main.playkit-panel", h("h1", self.heading), hint, play)


class SnowSiege(Game):
    size, pixel_art = (320, 180), True

    def start(self) -> None:
        self.best = Stored(self, "best", 0, merge=max)
        self.snow = Particles(self, "#fff", "#bcd", life=2, speed=(5, 20), size=1, gravity=(-6, 14))
        self.screens = Screens(self, Title("Snow Siege"))
        PauseMenu(self, restart=self.begin)
        self.loop(THEME)

    def begin(self) -> None:
        self.screens.switch(Round())

    def update(self) -> None:
        self.snow.emit((384, 288), 43, area=(768, 576))

    def snapshot(self) -> object:
        if not isinstance(now := self.screens.current, Round):
            return None
        hero, *slimes = ([body.x, body.y] for body in (now.hero, *now.slimes))
        return {"hero": hero, "slimes": slimes, "score": now.score, "particles": self.snow.alive}

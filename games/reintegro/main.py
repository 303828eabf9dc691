"""Joins the rules to the player: input goes in; sound, the picture and the HUD come out."""

from typing import Any

from playkit import Actions, Canvas, Element, Game, h

from . import camera, hud, level, physics, rules, sounds
from .art import depot, effects, garments, lamps, soldier, warehouse
from .art.palette import CREAM, GOLD, RED
from .art.pixels import SCALE

MOVES = ("left", "right", "jump")
NOTICE_SECONDS = 5
ENDING_DELAY = 1.4
"""Seconds in which to watch the delivery before the screen darkens."""


class Reintegro(Game):
    size = (level.VIEW_WIDTH, level.VIEW_HEIGHT)
    pixel_art = True
    actions = Actions(
        left="ArrowLeft KeyA PadLeft StickLeft",
        right="ArrowRight KeyD PadRight StickRight",
        jump="ArrowUp KeyW Space PadA",
        restart="KeyR PadStart",
    )

    def start(self) -> None:
        self.mission = rules.Mission()
        self.effects = effects.Effects()
        self.previous_body = self.mission.body
        self.previous_lead = self.lead = 0.0
        self.since_landing = 1.0
        self.since_delivery = 0.0
        self.announce(self.text("notice.start"))

    def update(self) -> None:
        if self.mission.complete and self.input.pressed("restart"):
            self.play_again()
            return
        self.previous_body, self.previous_lead = self.mission.body, self.lead
        events = self.mission.step(self.input.axis("left", "right"), self.input.held("jump"))
        self.lead = camera.lead_after(self.lead, self.mission.body.speed_x)
        self.since_landing = 0 if events.landed else self.since_landing + self.dt
        self.since_delivery += self.dt if self.mission.complete else 0
        self.answer_movement(events)
        self.answer_progress(events)
        self.report_play()

    def play_again(self) -> None:
        self.host.ad_break(self.start)

    def report_play(self) -> None:
        """There is no menu, so play starts with the first move."""
        if self.mission.complete:
            self.host.play_stopped()
        elif any(map(self.input.held, MOVES)):
            self.host.play_started()

    def answer_movement(self, events: rules.Events) -> None:
        body = self.mission.body
        if events.fell:
            self.previous_body = body
            self.play(sounds.FALL)
            self.show(effects.words(f"-{rules.FALL_PENALTY}", RED.light), above=60)
        elif events.jumped or events.landed:
            self.play(sounds.JUMP if events.jumped else sounds.LAND)
            self.show(effects.DUST)
        elif body.grounded and body.x // soldier.PACE != self.previous_body.x // soldier.PACE:
            self.play(sounds.STEP, pitch=self.random.uniform(0.8, 1.2))
            self.show(effects.FOOTFALL)

    def answer_progress(self, events: rules.Events) -> None:
        missing = len(self.mission.remaining)
        for garment in events.picked:
            label = f"{self.text('garment.' + garment.kind)} +{rules.GARMENT_POINTS}"
            if not self.input.reduced_motion:
                self.effects.add(effects.SPARKS, garment.x, garment.y, self.time)
            self.effects.add(effects.words(label, CREAM), garment.x, garment.y - 48, self.time)
            if missing:
                self.play(sounds.PICK_UP, pitch=sounds.QUARTER_TONE**self.mission.collected)
            else:
                self.play(sounds.ALL_FOUND)
                self.announce(self.text("notice.all_found"))
        if events.turned_away:
            self.play(sounds.TURNED_AWAY)
            key = "notice.missing_one" if missing == 1 else "notice.missing"
            self.announce(self.text(key, count=missing))
        if events.delivered:
            self.play(sounds.BUGLE_CALL)
            self.notice_until = self.time
            self.show(effects.HANDOVER, above=physics.HEIGHT / 2)
            self.show(effects.CELEBRATION, above=physics.HEIGHT)
            self.show(effects.words(f"+{rules.DELIVERY_POINTS}", GOLD.base), above=60)

    def show(self, effect: effects.Effect, above: float = 0) -> None:
        """Starts an effect at the soldier's feet, or that far above them."""
        self.effects.add(effect, self.mission.body.x, self.mission.body.y - above, self.time)

    def announce(self, notice: str) -> None:
        self.notice, self.notice_until = notice, self.time + NOTICE_SECONDS

    def toggle_sound(self) -> None:
        self.muted = not self.muted

    def draw(self, canvas: Canvas) -> None:
        mission = self.mission
        x = self.between(self.previous_body.x, mission.body.x)
        y = self.between(self.previous_body.y, mission.body.y)
        left = camera.left_edge(x, self.between(self.previous_lead, self.lead))
        shelved = effects.handed_over(self.since_delivery)
        pose = soldier.pose_for(mission.body, self.time, self.since_landing, mission.complete)
        in_the_level = canvas.transform(-left, 0, scale=SCALE)

        for layer in warehouse.BACKDROP:
            layer.draw(canvas, left)
        with in_the_level:
            lamps.draw(canvas, left / SCALE, self.time, steady=self.input.reduced_motion)
            depot.draw(canvas, left / SCALE, self.time, not mission.remaining, shelved)
        warehouse.SOLIDS.draw(canvas, left)
        with canvas.transform(round(x) - left, 0, scale=SCALE):
            soldier.draw(canvas, mission.body._replace(y=y), pose, mission.collected - shelved)
        with in_the_level:
            for garment in mission.remaining:
                if abs(garment.x - x) < level.VIEW_WIDTH:
                    garments.draw(canvas, garment, self.time)
            self.effects.draw(canvas, self.time)

    def view(self) -> Element:
        ended = self.since_delivery >= ENDING_DELAY
        held = tuple(filter(self.input.held, MOVES))
        return h(
            "main",
            hud.status(self.text, self.mission.score, self.mission.remaining),
            hud.notice(self.notice if self.time < self.notice_until else ""),
            hud.route(self.mission.body.x, self.mission.remaining),
            hud.sound_switch(self.text, self.muted, self.toggle_sound),
            hud.buttons(self.text, held),
            hud.ending(self.text, self.mission.score, self.play_again) if ended else None,
        )

    def snapshot(self) -> dict[str, Any]:
        return {
            **self.mission.body._asdict(),
            "score": self.mission.score,
            "collected": self.mission.collected,
            "complete": self.mission.complete,
        }

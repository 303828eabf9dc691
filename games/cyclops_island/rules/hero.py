"""Odysseus: walking, sprinting, dodging and taking hits."""

from .body import Body
from .crew import Passage
from .geometry import Point, direction_of, heading_of, unit
from .island import START
from .tuning import STEP, TUNING


class Hero(Body):
    """His states are idle, walk, run, dodge, hurt and fallen."""

    def __init__(self) -> None:
        super().__init__(START, heading=2.2, radius=TUNING.hero_radius, state="idle")
        self.hearts = TUNING.hearts
        self.stamina = TUNING.stamina
        self.winded = False
        self.cooldown = 0.0
        self.immunity = 0.0
        self.passage: Passage | None = None
        self.thrown_off_route = False  # Since the player chose it, by a dodge or a hit.
        self._thrown = 0j  # The whole movement of the dodge or the knockback under way.

    @property
    def in_control(self) -> bool:
        return self.state in ("idle", "walk", "run")

    @property
    def can_dodge(self) -> bool:
        return self.in_control and self.cooldown <= 0 and self.stamina >= TUNING.dodge_cost

    @property
    def vulnerable(self) -> bool:
        return self.state != "dodge" and self.immunity <= 0

    def head_for(self, goal: Point) -> None:
        self.plan_route(goal)
        self.thrown_off_route = False

    def step(self, steering: Point, sprint: bool, wait: bool) -> None:
        """If told to `wait`, he keeps his route and does not follow it."""
        self.time += STEP
        self.cooldown = max(0.0, self.cooldown - STEP)
        self.immunity = max(0.0, self.immunity - STEP)
        if self.state == "dodge":
            self._fly(TUNING.dodge_time)
        elif self.state == "hurt":
            self._fly(TUNING.knockback_time)
        elif wait and not steering:
            self.enter("idle")
        else:
            self._move(steering, sprint and not self.winded)
        self._breathe()

    def dodge(self, direction: Point) -> None:
        self.stamina -= TUNING.dodge_cost
        self.cooldown = TUNING.dodge_cooldown
        self.heading = heading_of(direction)
        self._throw("dodge", direction * TUNING.dodge_distance)

    def take_hit(self, source: Point, attacker: Point) -> None:
        self.hearts -= 1
        self.immunity = TUNING.immunity
        # A hit from dead centre throws him away from the attacker instead.
        away = unit(self.at - source, unit(self.at - attacker, -direction_of(self.heading)))
        self.heading = heading_of(-away)
        self._throw("hurt" if self.hearts else "fallen", away * TUNING.knockback_distance)

    def _throw(self, state: str, movement: Point) -> None:
        self.thrown_off_route = True
        self._thrown = movement
        self.enter(state)

    def _fly(self, duration: float) -> None:
        def covered(time: float) -> float:
            return 1 - (1 - time / duration) ** 2

        landing = self.lasted(duration)
        share = (1 if landing else covered(self.time)) - covered(self.time - STEP)
        self.shove(self._thrown * share)
        if landing:
            self.enter("idle")
            if self.route:
                self.plan_route(self.route[-1])

    def _move(self, steering: Point, sprint: bool) -> None:
        speed = TUNING.run_speed if sprint else TUNING.walk_speed
        if steering:
            self.route = []
            moved = self.walk(unit(steering) * speed * STEP)
        else:
            moved = self.follow_route(speed)
        self.enter("idle" if not moved else "run" if sprint else "walk")

    def _breathe(self) -> None:
        if self.state == "run":
            self.stamina = max(0.0, self.stamina - TUNING.sprint_drain * STEP)
            self.winded = self.stamina == 0
        elif self.state != "dodge":
            self.stamina = min(TUNING.stamina, self.stamina + TUNING.stamina_recovery * STEP)
            self.winded = self.winded and self.stamina < TUNING.second_wind

"""Polyphemus: sleep, wake, then chase, wind up, strike and recover until the end."""

from typing import NamedTuple

from .body import Body
from .geometry import Point
from .island import GIANT_BED, GIANT_BED_HEADING
from .tuning import STEP, TUNING

_REPLAN_TIME = 0.4

# The states that end by themselves: how long each lasts, and what follows.
TIMED_STATES = {
    "wake": (TUNING.wake_time, "chase"),
    "windup": (TUNING.windup_time, "impact"),
    "impact": (TUNING.impact_time, "recover"),
    "recover": (TUNING.recovery_time, "chase"),
}


class Strike(NamedTuple):
    """A Ground Breaker. Its target is fixed when the wind-up begins."""

    target: Point
    reach: float  # From the giant to the target.
    charged: bool

    def covers(self, at: Point) -> bool:
        return abs(at - self.target) < TUNING.strike_radius + TUNING.hero_radius


class Shockwave:
    """The ring of a charged strike. Only its moving edge hurts, and only once."""

    def __init__(self, centre: Point, radius: float = 0.0, spent: bool = False) -> None:
        self.centre = centre
        self.radius = radius
        self.spent = spent

    def touches(self, at: Point) -> bool:
        gap = abs(abs(at - self.centre) - self.radius)
        return gap < TUNING.ring_width / 2 + TUNING.hero_radius


class Giant(Body):
    """His states are sleep, wake, chase, windup, impact, recover, then triumph or thwarted."""

    turn_speed = 6.0

    def __init__(self) -> None:
        super().__init__(GIANT_BED, GIANT_BED_HEADING, TUNING.giant_radius, "sleep")
        self.suspicion = 0.0
        self.strikes = 0
        self.strike: Strike | None = None
        self._replan_in = 0.0

    @property
    def asleep(self) -> bool:
        return self.state == "sleep"

    @property
    def duration(self) -> float:
        """How long his state lasts, if it is one that ends by itself."""
        spent = self.state == "recover" and self.strike and self.strike.charged
        return TUNING.charged_recovery_time if spent else TIMED_STATES[self.state][0]

    def wake(self) -> None:
        if self.asleep:
            self.suspicion = 1.0
            self.enter("wake")

    def step(self, prey: Point, noisy: bool) -> None:
        self.time += STEP
        if self.state in TIMED_STATES and self.lasted(self.duration):
            self.enter(TIMED_STATES[self.state][1])
        if self.asleep:
            self._listen(abs(prey - self.at), noisy)
        elif self.state == "chase":
            self._chase(prey)
        elif self.state == "windup" and self.strike:
            self.face(self.strike.target - self.at)

    def _listen(self, distance: float, noisy: bool) -> None:
        rate = TUNING.smell_rate * max(0.0, 1 - distance / TUNING.smell_range)
        if noisy:
            rate += TUNING.hearing_rate * max(0.0, 1 - distance / TUNING.hearing_range)
        self.suspicion = max(0.0, self.suspicion + (rate or -TUNING.calm_rate) * STEP)
        if self.suspicion >= 1:
            self.wake()

    def _chase(self, prey: Point) -> None:
        reach = abs(prey - self.at)
        if reach <= TUNING.attack_range:
            self.strikes += 1
            self.strike = Strike(prey, reach, charged=self.strikes % TUNING.charged_every == 0)
            self._replan_in = 0.0
            self.enter("windup")
            return
        self._replan_in -= STEP
        if self._replan_in <= 0:
            self._replan_in = _REPLAN_TIME
            self.plan_route(prey)
        if not self.follow_route(TUNING.giant_speed):
            self.face(prey - self.at)

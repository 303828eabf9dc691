"""One attempt at the escape: sneak to the cave, steal the supplies, hold the dock."""

from enum import Enum
from typing import NamedTuple

from .body import Body
from .crew import CREW_SIZE, Sailor, hero_passage, voyage
from .evasion import leads_into_danger, safest_direction
from .geometry import Point, direction_of, unit
from .giant import Giant, Shockwave, Strike
from .hero import Hero
from .island import DOCK, PIER_FOOT, SUPPLIES
from .tuning import STEP, TUNING

_CAVE_IN_SIGHT = 4.5  # Within this of the supplies, the approach is over.
_SUMMARY_DELAY = 1.0

# How long an event is remembered, which is how long its effects may last.
_BRIEF_LIFE = 2.0
_EVENT_LIVES = {"trail": 0.45, "impact": 6.0, "quake": 6.0}


class Phase(Enum):
    APPROACH = "approach"
    STEAL = "steal"
    BOARD = "board"
    ESCAPED = "escaped"
    DEFEATED = "defeated"


class Orders(NamedTuple):
    """What the player asks for in one step, in map directions."""

    steering: Point = 0j
    destination: Point | None = None
    sprint: bool = False
    dodge: bool = False
    collect: bool = False


class Event(NamedTuple):
    """Something to see or hear. Effects are drawn from an event's age alone."""

    kind: str
    at: Point
    clock: float

    @property
    def life(self) -> float:
        return _EVENT_LIVES.get(self.kind, _BRIEF_LIFE)


class Summary:
    """What the ending tells of the run."""

    def __init__(self) -> None:
        self.seconds = 0.0
        self.dodges = self.strikes = self.shockwaves = 0
        self.woke_early = False


class Result(NamedTuple):
    """How a run ended, with its `Summary` frozen."""

    phase: Phase
    hearts: int
    crew_aboard: int
    seconds: float
    dodges: int
    strikes: int
    shockwaves: int
    woke_early: bool


class Encounter:
    """A new attempt is a new Encounter, so nothing can outlive a defeat."""

    def __init__(self) -> None:
        self.hero = Hero()
        self.giant = Giant()
        self.crew = [Sailor(rank, self.hero) for rank in range(CREW_SIZE)]
        self.bodies: list[Body] = [self.hero, self.giant, *self.crew]
        self.phase = Phase.APPROACH
        self.shockwave: Shockwave | None = None
        self.has_supplies = False
        self.boarded = 0.0
        self.sailing_time = 0.0
        self.paused = False
        self.started = False
        self.clock = 0.0
        self.events: list[Event] = []
        self.summary = Summary()
        self._dodge_wanted = 0.0

    @property
    def over(self) -> bool:
        return self.phase in (Phase.ESCAPED, Phase.DEFEATED)

    @property
    def summary_due(self) -> bool:
        """A moment after the end, so that a last jab at Dodge does not land on the summary."""
        return self.over and self.giant.lasted(_SUMMARY_DELAY)

    @property
    def can_collect(self) -> bool:
        near = abs(self.hero.at - SUPPLIES) <= TUNING.collect_range
        return near and not self.has_supplies and not self.over

    @property
    def boarding(self) -> bool:
        return self.phase is Phase.BOARD and abs(self.hero.at - DOCK) <= TUNING.dock_radius

    @property
    def may_sprint(self) -> bool:
        """Not once boarding has begun, even off the dock: a sprinter leaves any circle in time."""
        return not self.boarded

    @property
    def sailed(self) -> Point:
        return voyage(self.sailing_time)

    @property
    def crew_aboard(self) -> int:
        return sum(sailor.aboard for sailor in self.crew)

    @property
    def result(self) -> Result:
        return Result(self.phase, self.hero.hearts, self.crew_aboard, **vars(self.summary))

    def step(self, orders: Orders) -> list[Event]:
        """Advance one step, and return what happened in it."""
        if self.paused:
            return []
        self.clock += STEP
        self.events = [event for event in self.events if self.clock - event.clock < event.life]
        known = len(self.events)
        for body in self.bodies:
            body.was_at = body.at
        if self.over:
            self._play_ending()
        else:
            self._command_hero(orders)
            self._run_giant(orders)
            self._run_mission()
        self._spread_shockwave()
        self._lead_crew()
        return self.events[known:]

    def _announce(self, kind: str, at: Point) -> None:
        self.events.append(Event(kind, at, self.clock))

    def _command_hero(self, orders: Orders) -> None:
        hero = self.hero
        if orders.destination is not None:
            hero.head_for(orders.destination)
        self._dodge_wanted = TUNING.dodge_buffer if orders.dodge else self._dodge_wanted - STEP
        if self._dodge_wanted > 0 and hero.can_dodge:
            self.summary.dodges += 1
            self._announce("dodge", hero.at)
            hero.dodge(self._dodge_direction(orders.steering))
        fleeing = bool(hero.route) and not orders.steering and not self.giant.asleep
        wait = hero.thrown_off_route and leads_into_danger(hero, self.giant, self.shockwave)
        hero.step(orders.steering, (orders.sprint or fleeing) and self.may_sprint, wait)
        hero.keep_clear_of(self.giant)
        if hero.state == "dodge":
            self._announce("trail", hero.at)
        self.started = self.started or hero.state != "idle"

    def _dodge_direction(self, steering: Point) -> Point:
        hero = self.hero
        if steering:
            return unit(steering)
        if self.giant.asleep:
            return direction_of(hero.heading)
        haven = DOCK if self.has_supplies else SUPPLIES
        goal = hero.route[0] if hero.route else haven
        return safest_direction(hero, self.giant, self.shockwave, goal)

    def _run_giant(self, orders: Orders) -> None:
        giant = self.giant
        before = giant.state
        giant.step(self.hero.at, noisy=self.hero.state in ("run", "dodge"))
        if before == "sleep" and not giant.asleep:
            self.summary.woke_early = True
        if orders.collect and self.can_collect:
            self._take_supplies()
        if giant.state == before:
            return
        if giant.state == "wake":
            self._announce("wake", giant.at)
        elif giant.state == "windup" and giant.strike:
            self._announce("charge" if giant.strike.charged else "windup", giant.strike.target)
        elif giant.state == "impact" and giant.strike:
            self._land(giant.strike)

    def _take_supplies(self) -> None:
        self.has_supplies = True
        self.phase = Phase.BOARD
        self.giant.wake()
        for sailor in self.crew:
            sailor.laden = True
        self._announce("theft", SUPPLIES)

    def _land(self, strike: Strike) -> None:
        self.summary.strikes += 1
        self._announce("quake" if strike.charged else "impact", strike.target)
        wounded = strike.covers(self.hero.at) and self._wound(strike.target)
        if strike.charged:
            self.summary.shockwaves += 1
            self.shockwave = Shockwave(strike.target, spent=wounded)

    def _spread_shockwave(self) -> None:
        ring = self.shockwave
        if ring is None:
            return
        ring.radius += TUNING.ring_speed * STEP
        if ring.radius > TUNING.ring_reach:
            self.shockwave = None
        elif not ring.spent and ring.touches(self.hero.at):
            ring.spent = self._wound(ring.centre)

    def _wound(self, source: Point) -> bool:
        if self.over or not self.hero.vulnerable:
            return False
        self.hero.take_hit(source, self.giant.at)
        self._announce("hurt", self.hero.at)
        if self.hero.hearts == 0:
            self._end(Phase.DEFEATED, giant_state="triumph")
        return True

    def _run_mission(self) -> None:
        if self.started:
            self.summary.seconds += STEP
        if self.phase is Phase.APPROACH and abs(self.hero.at - SUPPLIES) < _CAVE_IN_SIGHT:
            self.phase = Phase.STEAL
        if self.boarding:
            self.boarded += STEP
            if self.boarded > TUNING.boarding_time - STEP / 2:
                self.boarded = TUNING.boarding_time
                self.hero.immunity = 0.0
                self.hero.passage = hero_passage(self.hero)
                self._end(Phase.ESCAPED, giant_state="thwarted")

    def _end(self, phase: Phase, giant_state: str) -> None:
        self.phase = phase
        self.giant.enter(giant_state)
        self._announce(phase.value, self.hero.at)

    def _lead_crew(self) -> None:
        for sailor in self.crew:
            # Once it is his turn nothing holds him up, or the ship would be ready without him.
            if not sailor.is_called(self.boarded) and sailor.react_to(self.giant, self.shockwave):
                continue
            was_aboard = sailor.aboard
            if self.boarded:
                sailor.board(self.boarded, hopeful=self.phase is not Phase.DEFEATED)
            else:
                sailor.follow(self.hero, self.bodies)
            if sailor.aboard and not was_aboard:
                self._announce("aboard", sailor.at)

    def _play_ending(self) -> None:
        hero = self.hero
        hero.time += STEP
        self.giant.time += STEP
        self.giant.face(hero.at - self.giant.at)
        if hero.passage is None:
            return
        if hero.passage.step(may_board=True):
            hero.enter("run")
            return
        hero.enter("cheer")
        hero.face(PIER_FOOT - hero.at)
        before = self.sailed
        self.sailing_time += STEP
        for body in (hero, *self.crew):
            body.at += self.sailed - before

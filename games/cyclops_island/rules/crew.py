"""The three sailors, who trail Odysseus loosely and then board, and the ship that takes them."""

from .body import Body
from .geometry import Point, direction_of, unit
from .giant import Giant, Shockwave
from .island import GANGPLANK, MOORING, PIER_FOOT, PIER_HEADING, beside_pier
from .tuning import STEP, TUNING

CREW_SIZE = 3

# Each one's place behind the leader, as forward + rightward j.
_PLACES = (-1.15 + 0.75j, -1.4 - 0.7j, -2.3 + 0.15j)
_SLACK = 0.7  # How far from his place a sailor stands before he bothers to move.
_LAGGING = 1.5  # How far before he runs.
_REPLAN_STEPS = 24
_ALARM = 5.0  # He cowers from a blow aimed this near.

# Distances along the pier at which each waits for his turn, and each one's place on deck.
_QUEUE = (3.4, 2.5, 1.6)
_BERTHS = (6.6, 5.7, 4.2)
_HERO_BERTH = 3.2
_CROSSING_TIME = 1.3
_SHIP_SIDE = ((MOORING - PIER_FOOT) / direction_of(PIER_HEADING)).imag

_SHIP_SPEED = 1.8
_VOYAGE = 14.0


class Passage:
    """One person's way from the beach to the deck. The pier is off the map, so nothing collides."""

    def __init__(self, body: Body, wait_at: float, berth: float) -> None:
        self._body = body
        self.ashore = True
        self._place_in_queue = beside_pier(wait_at)
        self._to_queue = [PIER_FOOT, self._place_in_queue]
        self._to_deck = [
            beside_pier(GANGPLANK),
            beside_pier(GANGPLANK, _SHIP_SIDE),
            beside_pier(berth, _SHIP_SIDE),
        ]
        body.plan_route(beside_pier(-0.5))

    @property
    def aboard(self) -> bool:
        return len(self._to_deck) <= 1

    @property
    def finished(self) -> bool:
        return not self._to_deck

    @property
    def waiting(self) -> bool:
        """Whether he stands in the queue."""
        return abs(self._body.at - self._place_in_queue) < 1e-6

    def step(self, may_board: bool) -> bool:
        """Move on as far as is allowed, and say whether there was any way to go."""
        body = self._body
        self.ashore = self.ashore and body.follow_route(TUNING.run_speed)
        if self.ashore:
            return True
        waypoints = self._to_queue or (self._to_deck if may_board else [])
        if not waypoints:
            return False
        ahead = waypoints[0] - body.at
        stride = min(abs(ahead), TUNING.run_speed * STEP)
        body.face(ahead)
        body.at += unit(ahead) * stride
        body.distance += stride
        if stride == abs(ahead):
            del waypoints[0]
        return True


def hero_passage(hero: Body) -> Passage:
    return Passage(hero, wait_at=GANGPLANK, berth=_HERO_BERTH)


def voyage(seconds: float) -> Point:
    """How far the ship has gone since casting off. It gathers way, then stands off the coast."""
    run = _SHIP_SPEED * seconds * seconds / (seconds + 2)
    return direction_of(PIER_HEADING) * _VOYAGE * run / (_VOYAGE + run)


class Sailor(Body):
    """His states are idle, walk, run, carry, cower, hurt and cheer. No blow does him harm."""

    def __init__(self, rank: int, leader: Body) -> None:
        self.rank = rank
        super().__init__(self._place_behind(leader), leader.heading, leader.radius, "idle")
        self.laden = False
        self.passage: Passage | None = None
        self._steps = rank * _REPLAN_STEPS // CREW_SIZE  # No two plan in the same step.

    @property
    def aboard(self) -> bool:
        return self.passage is not None and self.passage.aboard

    def is_called(self, progress: float) -> bool:
        """Whether it is his turn to board, after that many seconds of boarding."""
        return progress >= TUNING.boarding_time * (self.rank + 1) / CREW_SIZE - _CROSSING_TIME

    def react_to(self, giant: Giant, ring: Shockwave | None) -> bool:
        """Run from a blow, cower near it or reel under it. Says whether that took up this step."""
        blow = giant.strike
        if blow is None:
            return False
        away = self.at - blow.target
        if (giant.state == "impact" and blow.covers(self.at)) or (ring and ring.touches(self.at)):
            self.enter("hurt")
        if self.state == "hurt" and not self.lasted(TUNING.knockback_time):
            self.face(-away)
            if self.passage is None:
                self.shove(unit(away, 1j) * TUNING.walk_speed * STEP)
        elif giant.state not in ("windup", "impact") or abs(away) > _ALARM:
            return False
        elif self.passage and not self.passage.waiting:
            return False  # The ship is the best cover there is.
        elif not self.passage and blow.covers(self.at) and self._flee(away):
            self._show_gait(moving=True, hurried=True)
        else:
            self.face(-away)
            self.enter("cower")
        self.time += STEP
        return True

    def follow(self, leader: Body, others: list[Body]) -> None:
        self.time += STEP
        self._steps += 1
        place = self._place_behind(leader)
        gap = abs(place - self.at)
        if self._steps % _REPLAN_STEPS == 0 and gap > _SLACK:
            self.plan_route(place)
        hurried = gap > (_SLACK if self.state in ("run", "carry") else _LAGGING + self.rank * 0.3)
        speed = TUNING.run_speed if hurried else TUNING.walk_speed * (1 + 0.03 * self.rank)
        self._show_gait(self.follow_route(speed), hurried)
        for other in others:
            if other is not self:
                self.keep_clear_of(other)

    def board(self, progress: float, hopeful: bool) -> None:
        """Queue on the pier, and cross to the ship as his share of the boarding time runs out."""
        self.time += STEP
        if self.passage is None:
            self.passage = Passage(self, _QUEUE[self.rank], _BERTHS[self.rank])
        moving = self.passage.step(may_board=self.is_called(progress))
        if self.passage.finished:
            self.laden = False
            self.face(PIER_FOOT - self.at)
            self.enter("cheer" if hopeful else "idle")
        else:
            self._show_gait(moving, hurried=True)

    def _flee(self, away: Point) -> bool:
        return self.walk(unit(away, 1j) * TUNING.run_speed * STEP)

    def _show_gait(self, moving: bool, hurried: bool) -> None:
        running = "carry" if self.laden else "run"
        self.enter("idle" if not moving else running if hurried else "walk")

    def _place_behind(self, leader: Body) -> Point:
        return leader.at + _PLACES[self.rank] * direction_of(leader.heading)

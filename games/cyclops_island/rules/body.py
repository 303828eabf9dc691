"""What the hero, the crew and the giant share: a place, a route and a state with its clock."""

from .geometry import Point, heading_of, turn_towards, unit
from .ground import slide
from .navigation import navigator
from .tuning import STEP


class Body:
    turn_speed = 14.0  # Radians a second.

    def __init__(self, at: Point, heading: float, radius: float, state: str) -> None:
        self.at = self.was_at = at  # Frames between two steps are drawn between these.
        self.heading = heading
        self.radius = radius
        self.route: list[Point] = []
        self.distance = 0.0  # Walked in all. Strides are drawn from it, so feet do not slide.
        self.state = self.previous_state = state
        self.time = self.previous_time = 0.0
        self._navigator = navigator(radius)

    def enter(self, state: str) -> None:
        if state != self.state:
            self.previous_state, self.previous_time = self.state, self.time
            self.state, self.time = state, 0.0

    def lasted(self, seconds: float) -> bool:
        """Whether the state has run that long, to the nearest step."""
        return self.time > seconds - STEP / 2

    def face(self, direction: Point) -> None:
        if direction:
            self.heading = turn_towards(self.heading, heading_of(direction), self.turn_speed * STEP)

    def shove(self, movement: Point) -> None:
        """Move without walking."""
        self.at = slide(self.at, movement, self.radius)

    def keep_clear_of(self, other: "Body") -> None:
        overlap = self.radius + other.radius - abs(self.at - other.at)
        if overlap > 0:
            self.shove(unit(self.at - other.at, 1j) * overlap)

    def walk(self, movement: Point) -> bool:
        """Take one step, and say whether it got anywhere."""
        before = self.at
        self.shove(movement)
        self.face(movement)
        covered = abs(self.at - before)
        self.distance += covered
        return covered > abs(movement) * 0.05

    def plan_route(self, goal: Point) -> None:
        self.route = self._navigator.route(self.at, goal)

    def follow_route(self, speed: float) -> bool:
        """Take one step along the route. It is dropped on arrival, or if it proves blocked."""
        stride = speed * STEP
        while self.route and abs(self.route[0] - self.at) < stride:
            del self.route[0]
        if self.route and self.walk(unit(self.route[0] - self.at) * stride):
            return True
        self.route = []
        return False

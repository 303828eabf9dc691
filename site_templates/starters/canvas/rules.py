"""The rules, in plain Python. The ground is at y = 0, and up is negative, as on the canvas."""

import math
from random import Random
from typing import NamedTuple

GRAVITY = 680
BOUNCE_SPEED = 550
STEER_SPEED = 360
EDGE = 155  # how far the cat and the stars go to either side
REACH = 42  # how close the cat must come to a star
LONGEST_FALL = 340


class Star(NamedTuple):
    x: float
    y: float


class Climb:
    """One attempt, from the first leap to the fall."""

    def __init__(self, random: Random) -> None:
        self.random = random
        self.x = self.y = self.peak = 0.0
        self.speed: float = -BOUNCE_SPEED
        self.score = 0
        self.stars = [Star(0, -150)]
        self.add_stars()

    @property
    def over(self) -> bool:
        return self.y > min(0, self.peak + LONGEST_FALL)

    def step(self, steer: float, dt: float) -> Star | None:
        """`steer` runs from -1, left, to 1. Returns the star that the cat bounced on, if any."""
        self.x = clamp(self.x + steer * STEER_SPEED * dt, EDGE)
        self.speed += GRAVITY * dt
        self.y += self.speed * dt
        self.peak = min(self.peak, self.y)
        for star in self.stars:
            if math.dist(star, (self.x, self.y)) < REACH:
                self.speed = -BOUNCE_SPEED
                self.score += 1
                self.stars.remove(star)
                self.add_stars()
                return star
        return None

    def add_stars(self) -> None:
        """Keep the sky stocked. The higher the stars hang, the further apart they are."""
        while self.stars[-1].y > self.peak - 1800:
            last = self.stars[-1]
            gap = min(120 - last.y / 120, 215)
            x = self.random.uniform(max(last.x - gap, -EDGE), min(last.x + gap, EDGE))
            self.stars.append(Star(x, last.y - gap))


def clamp(value: float, limit: float) -> float:
    return max(-limit, min(value, limit))

"""The mission: pick up all fifteen garments, then take them to the depot."""

from typing import NamedTuple

from . import level, physics
from .level import Garment
from .physics import Body

GARMENT_POINTS = 25
DELIVERY_POINTS = 500
FALL_PENALTY = 10


class Events(NamedTuple):
    """What one step brought, for the sounds and effects to answer."""

    jumped: bool = False
    landed: bool = False
    fell: bool = False
    picked: tuple[Garment, ...] = ()
    turned_away: bool = False
    """He entered the depot with garments still missing."""
    delivered: bool = False


class Mission:
    def __init__(self) -> None:
        self.body = Body()
        self.remaining = level.GARMENTS
        self.score = 0
        self.complete = False

    @property
    def collected(self) -> int:
        return len(level.GARMENTS) - len(self.remaining)

    def step(self, direction: float, jump: bool) -> Events:
        if self.complete:
            direction, jump = 0, False
        before = self.body
        self.body = after = physics.advance(before, direction, jump)
        if after.box.y > level.VIEW_HEIGHT:
            self.body = Body()
            self.score = max(self.score - FALL_PENALTY, 0)
            return Events(fell=True)

        picked = self._pick_up()
        in_depot = after.box.overlaps(level.DEPOT)
        delivered = in_depot and not self.remaining and not self.complete
        if delivered:
            self.score += DELIVERY_POINTS
            self.complete = True
        return Events(
            jumped=after.speed_y < before.speed_y and not after.grounded,
            landed=after.grounded and not before.grounded,
            picked=picked,
            turned_away=in_depot and not self.complete and not before.box.overlaps(level.DEPOT),
            delivered=delivered,
        )

    def _pick_up(self) -> tuple[Garment, ...]:
        reach = self.body.box
        picked = tuple(garment for garment in self.remaining if garment.box.overlaps(reach))
        if picked:
            self.remaining = tuple(garment for garment in self.remaining if garment not in picked)
            self.score += GARMENT_POINTS * len(picked)
        return picked

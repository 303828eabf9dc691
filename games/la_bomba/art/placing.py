"""Where each player and their ironwork fall on the screen. It is worked out only when they move."""

from functools import lru_cache
from math import atan2, copysign, cos, hypot, sin

from playkit.easing import clamp

from . import ironwork
from .camera import Camera
from .cast import Character
from .figure import holding_hand
from .room import RING
from .shapes import Point
from .stage_state import Actor

_CHAIN_REACH = 1.36
"""How far from the bomb a chain is taut, where the switch is at 1."""
_ARM_AND_BRIM = 32
"""How far a figure reaches beyond its shoulder."""


class Station:
    """A player's switch, with its cable and the staple of their chain."""

    def __init__(self, camera: Camera, who: Character, switch: Point) -> None:
        across, self.depth = switch
        self.scale = camera.scale_at(self.depth)
        self.facing = -1 if across > 0 else 1
        reach, self.pivot = ironwork.fit_switch(holding_hand(who))
        # A holder and their switch share one spot, and each gives way by part of the gap.
        # Straight in front of the bomb the holder gives more, so as not to hide the hands on it.
        gap, holders_share = reach * self.facing, 0.45 if across else 0.9
        self.holders_shift = -gap * holders_share
        x, y = camera.project(*switch)
        self.post = (x + gap * (1 - holders_share) * self.scale, y)
        self.cable = ironwork.cable_run((camera.x, camera.y), self.post)

        # Fixed a little nearer to the camera than the switch, the chain lies in plain sight.
        bearing = atan2(self.depth, across) + (copysign(0.5, across) if across else 0.9)
        x, y = camera.project(RING * cos(bearing), RING * sin(bearing))
        far_x, far_y = camera.project(across * _CHAIN_REACH, self.depth * _CHAIN_REACH)
        self.staple = (x / camera.zoom, y / camera.zoom)
        """In units of the art, as the chain is."""
        self.chain_length = (hypot(far_x - x, far_y - y) + 10 * self.scale) / camera.zoom


class Place:
    """One player, standing still."""

    def __init__(
        self,
        camera: Camera,
        left: int,
        who: Character,
        spot: Point,
        facing: int,
        switch: Point | None,
        chained: bool,
    ) -> None:
        across, self.depth = spot
        x, self.y = camera.project(across, self.depth)
        self.scale = scale = camera.scale_at(self.depth)
        self.station = station = _station(camera, who, switch) if switch else None
        if station and switch:
            away = 0 if chained else hypot(across - switch[0], self.depth - switch[1])
            x += station.holders_shift * scale * max(0.0, 1 - away / 150)
        margin = (who.arms.root[0] + _ARM_AND_BRIM) * scale
        self.x = clamp(x, left + margin, camera.right_edge(left) - margin)

        # The lamp hangs over the bomb, so shadows point away from it and grow with the distance.
        self.shadow_turn = atan2(across, -self.depth)
        self.shadow_scale = (0.9 * scale, hypot(across, self.depth) / 225 * scale)
        self.foot_width = (who.legs.root[0] + 25) * scale

        self.chain = None
        if station and chained:
            ankle_x, ankle_y = self.x + facing * who.legs.root[0] * scale, self.y - 6 * scale
            ankle = (ankle_x / camera.zoom, ankle_y / camera.zoom)
            self.chain = ironwork.Chain(station.staple, ankle, station.chain_length)


_station = lru_cache(maxsize=10)(Station)
_place = lru_cache(maxsize=16)(Place)


def place(actor: Actor, camera: Camera, left: int, behind: float) -> Place:
    """`left` pixels of the room are off the screen. The frame lags `behind` by part of a step."""
    (x, y), (speed_x, speed_y) = actor.spot, actor.velocity
    spot = (x - speed_x * behind, y - speed_y * behind)
    return _place(camera, left, actor.who, spot, actor.facing, actor.switch, actor.chained)

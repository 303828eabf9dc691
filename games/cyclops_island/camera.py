"""An orthographic three-quarter camera, and the conversions between screen and map."""

import math
from collections.abc import Iterable

from playkit.easing import clamp

from .layout import Box
from .rules.geometry import Point, direction_of
from .rules.island import elevation
from .rules.tuning import STEP
from .shots import LANDMARKS, Extent, Shot

HOME_YAW = math.atan2(19, 34)
PITCH = math.atan2(31, math.hypot(19, 34))
FOCUS_HEIGHT = 1.2
ZOOM_RANGE = (0.55, 2.6)
TURN_SPEED = 1.7  # Radians a second.

_ISLAND = Extent(-1.3 + 0.2j, 0)
_OVERVIEW_SIZE = 31.5 + 24.4j  # World units that the opening view must hold, across and down.
_CLOSE_SPAN = 21.5  # World units across a square screen, when following.
_CLOSE_UP = 2.6
_ROAMING_RANGE = 17.0
_SLOPE = 0.2  # How far the ground's rise may lift or drop a circle's edge, for each unit of radius.
_SLOW_EASING, _EASING, _QUICK_EASING = (1 - math.exp(-rate * STEP) for rate in (1.6, 3.2, 10))


class Camera:
    """It shows the whole island, follows the action, or stays where the player has put it."""

    def __init__(self, screen: complex, clear: Box) -> None:
        self.screen = screen
        self.clear = clear  # The part of the screen that no panel covers.
        self.yaw = self._yaw_goal = HOME_YAW
        self.zoom = self._zoom_goal = 1.0
        self._mode = "overview"
        self._dragged = False
        self._unzoomed, self.focus = self._overview(())
        self.last_focus = self.focus

    @property
    def following(self) -> bool:
        return self._mode == "follow"

    @property
    def scale(self) -> float:
        """Pixels to a world unit."""
        return self._unzoomed * self.zoom

    def step(self, shot: Shot) -> None:
        self.last_focus = self.focus
        self.yaw += (self._yaw_goal - self.yaw) * _QUICK_EASING
        self.zoom += (self._zoom_goal - self.zoom) * _QUICK_EASING
        vital = self._bounds(shot.vital)
        if self._mode == "free" and not self._dragged:
            lost = shot.moving and not self._shows(vital)
            self._mode = "follow" if lost or shot.close_up else "free"
        self._dragged = False
        if self.following or shot.close_up:
            self._ease_to(*self._action(shot, vital))
        elif self._mode == "overview":
            self._ease_to(*self._overview(shot.vital))
        if shot.strict:
            self._unzoomed = min(self._unzoomed, self._fit(vital) / self.zoom)
            self.focus = self._holding(vital, self.focus, self.scale)

    def follow(self) -> None:
        self._mode = "follow"

    def show_island(self) -> None:
        """Return to the opening view."""
        self._mode, self._zoom_goal = "overview", 1.0
        self._yaw_goal = self.yaw + math.remainder(HOME_YAW - self.yaw, math.tau)

    def turn(self, radians: float) -> None:
        self._yaw_goal += radians

    def magnify(self, factor: float) -> None:
        self._zoom_goal = clamp(self._zoom_goal * factor, *ZOOM_RANGE)
        if not self.following:
            self._mode = "free"

    def pan(self, drag: complex) -> None:
        """Slide the island along with a dragging pointer."""
        self._mode, self._dragged = "free", True
        self.focus -= self._on_ground(drag / self.scale)
        if abs(self.focus) > _ROAMING_RANGE:
            self.focus *= _ROAMING_RANGE / abs(self.focus)

    def map_direction(self, screen_direction: complex) -> Point:
        """Where up, down, left and right lead on the map."""
        return screen_direction * self._right

    def pick(self, pixel: complex) -> Point:
        """The place on the ground under a pixel."""
        level = self.focus + self._on_ground((pixel - self.screen / 2) / self.scale)
        at = level
        for _ in range(6):  # Higher ground meets the line of sight nearer the camera.
            at = level + direction_of(self.yaw) * (elevation(at) - FOCUS_HEIGHT) / math.tan(PITCH)
        return at

    def project(self, at: Point, above_ground: float = 0.0) -> complex:
        """The pixel that shows a place."""
        flat = self._flat(at - self.focus, elevation(at) + above_ground)
        return self.screen / 2 + flat * self.scale

    def _overview(self, vital: tuple[Extent, ...]) -> tuple[float, Point]:
        width, height = max(self.screen.real, 1), max(self.screen.imag, 1)
        held = self._bounds(LANDMARKS + vital)
        scale = min(width / _OVERVIEW_SIZE.real, height / _OVERVIEW_SIZE.imag, self._fit(held))
        return scale, self._holding(held, self._centring(self._bounds([_ISLAND]), scale), scale)

    def _action(self, shot: Shot, vital: Box) -> tuple[float, Point]:
        whole = self._bounds(shot.vital + shot.wanted)
        close = math.sqrt(max(self.screen.real * self.screen.imag, 1)) / _CLOSE_SPAN
        unzoomed = min(close * (_CLOSE_UP if shot.close_up else 1), self._fit(whole))
        if shot.tense:
            self._zoom_goal = min(self._zoom_goal, self._fit(vital) / unzoomed)
        scale = unzoomed * self.zoom
        # Zoomed in, the view closes on what is vital, and not on the empty ground between things.
        share = clamp(2 * (scale / self._fit(whole) - 1), 0, 1)
        focus = self._centring(whole, scale) * (1 - share) + self._centring(vital, scale) * share
        return unzoomed, self._holding(vital, focus, scale)

    def _ease_to(self, unzoomed: float, focus: Point) -> None:
        # Closing in slowly keeps the view from pumping with each dodge.
        easing = _SLOW_EASING if unzoomed > self._unzoomed else _EASING
        self._unzoomed += (unzoomed - self._unzoomed) * easing
        self.focus += (focus - self.focus) * _EASING

    def _bounds(self, extents: Iterable[Extent]) -> Box:
        """The box round some things as the camera sees them, in world units from the origin."""
        boxes = []
        for at, radius, height in extents:
            foot = self._flat(at, elevation(at))
            depth = radius * (math.sin(PITCH) + _SLOPE)
            top = foot.imag - max(depth, height * math.cos(PITCH))
            boxes.append((foot.real - radius, top, foot.real + radius, foot.imag + depth))
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return Box(min(lefts), min(tops), max(rights), max(bottoms))

    def _fit(self, bounds: Box) -> float:
        """The greatest scale at which they fit in the clear part."""
        room, size = self.clear.size, bounds.size
        return min(room.real / size.real, room.imag / size.imag)

    def _centring(self, bounds: Box, scale: float) -> Point:
        return self._on_ground(bounds.centre - (self.clear.centre - self.screen / 2) / scale)

    def _holding(self, bounds: Box, focus: Point, scale: float) -> Point:
        """The nearest focus that has them in the clear part, or centres them if they cannot be."""
        centred = self._centring(bounds, scale)
        slack = (self.clear.size / scale - bounds.size) / 2
        across, down = max(slack.real, 0), max(slack.imag, 0)
        offset = self._flat(focus - centred, FOCUS_HEIGHT)
        return centred + self._on_ground(Box(-across, -down, across, down).nearest(offset))

    def _shows(self, bounds: Box) -> bool:
        """Whether they are in the clear part, with a little to spare."""
        roomy = Box(bounds.left - 0.3, bounds.top - 0.3, bounds.right + 0.3, bounds.bottom + 0.3)
        held = self._holding(roomy, self.focus, self.scale)
        return abs(held - self.focus) < 1e-6

    @property
    def _right(self) -> Point:
        return complex(math.cos(self.yaw), -math.sin(self.yaw))

    def _flat(self, offset: Point, height: float) -> complex:
        """Across and down the screen, in world units."""
        turned = offset / self._right
        rise = (height - FOCUS_HEIGHT) * math.cos(PITCH)
        return complex(turned.real, turned.imag * math.sin(PITCH) - rise)

    def _on_ground(self, flat: complex) -> Point:
        return complex(flat.real, flat.imag / math.sin(PITCH)) * self._right

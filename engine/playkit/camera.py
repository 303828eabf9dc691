"""A view onto a world that is larger than the canvas."""

from contextlib import AbstractContextManager
from math import floor, sin

from .errors import GameError
from .game import Game
from .game_argument import check_game
from .geometry.rect import Box, Rect
from .geometry.vector import Point, Vector, new
from .graphics.canvas import Canvas

__all__ = ["Camera"]

_STEADY = 0.1
"""A camera that gains or loses less than this on its target in a step is keeping pace with it."""


class Camera:
    """Follow a point in `update`, and draw the world inside `with camera.on(canvas):`."""

    def __init__(
        self,
        game: Game,
        bounds: Box | None = None,
        *,
        zoom: float = 1,
        lag: float = 0.15,
        slack: Point = (0, 0),
    ) -> None:
        check_game(game, "Camera(self)")
        self.bounds = bounds
        """The `(x, y, width, height)` that it keeps within. It centres on a smaller one."""
        self.zoom = zoom
        """Canvas units to a unit of the world. 2 is twice as close."""
        self.lag = lag
        """About how many seconds it trails behind what it follows. At 0 it keeps up."""
        self.slack = slack
        """How far the target may stray, sideways and up or down, before the camera moves."""
        self._game = game
        self._wanted: Vector | None = None
        self._target = self._last_move = Vector()
        self._pixel: Vector | None = None
        self._moved_at = self._shake_ends = -1.0
        self._shake_strength = self._shake_seconds = 0.0

    @property
    def center(self) -> Vector:
        """The point of the world in the middle of the canvas. Set it to jump there."""
        wanted = self._half_view() if self._wanted is None else self._wanted
        return self._within_bounds(wanted)

    @center.setter
    def center(self, point: Point) -> None:
        self._wanted = self._target = _as_vector(point)
        self._pixel, self._last_move = None, Vector()

    @property
    def visible(self) -> Rect:
        """The part of the world that shows. Use it to leave out what does not."""
        return Rect.around(self._shown_center(), *self._half_view() * 2)

    def follow(self, point: Point) -> None:
        """Move toward a point for one step. The first call jumps there."""
        if self._wanted is None:
            self.center = point
            return
        target, before, dt = _as_vector(point), self.center, self._game.dt
        goal = new(Vector, map(_kept_near, before, target, self.slack))
        self._wanted = before.mix(self._within_bounds(goal), dt / (dt + self.lag))
        self._last_move, self._moved_at = self._wanted - before, self._game.time
        if self._game.pixel_art:
            shown = round(before) if self._pixel is None else self._pixel
            moves = (self._last_move, target - self._target)
            self._pixel = new(Vector, map(_whole_pixel, shown, self._wanted, target, *moves))
        self._target = target

    def shake(self, strength: float = 6, seconds: float = 0.3) -> None:
        """Tremble by up to `strength` canvas units, less and less, unless a stronger shake is on.

        It does nothing for a player who has asked for reduced motion.
        """
        if seconds > 0 and strength > self._shaking() and not self._game.input.reduced_motion:
            self._shake_strength, self._shake_seconds = strength, seconds
            self._shake_ends = self._game.time + seconds

    def on(
        self, canvas: Canvas, *, parallax: float = 1, between: bool = False
    ) -> AbstractContextManager[None]:
        """Within `with camera.on(canvas):`, draw in the world's coordinates.

        A `parallax` below 1 moves a far layer less. Pass `between=True` if you place what you draw
        with `Game.between`.
        """
        game = self._game
        if between and self._moved_at == game.time:
            center = self.center - self._last_move * game.between(1, 0)
        else:
            center = self._shown_center()
        corner = (self._half_view() - center) * (self.zoom * parallax)
        if strength := self._shaking():
            # Two rates that never fall in step, so that the path does not repeat.
            corner += sin(game.time * 83) * strength, sin(game.time * 113 + 1) * strength
        return canvas.transform(corner.x, corner.y, scale=self.zoom)

    def to_world(self, point: Point) -> Vector:
        """Where a point of the canvas, such as `input.cursor`, lies in the world."""
        return self.visible.position + _as_vector(point) / self.zoom

    def to_screen(self, point: Point) -> Vector:
        """Where a point of the world lies on the canvas."""
        return (_as_vector(point) - self.visible.position) * self.zoom

    def _shown_center(self) -> Vector:
        return self.center if self._pixel is None else self._within_bounds(self._pixel)

    def _half_view(self) -> Vector:
        if not self.zoom > 0:
            raise GameError(f"A camera's zoom must be above zero, not {self.zoom!r}.")
        return new(
            Vector, (self._game.width / (2 * self.zoom), self._game.height / (2 * self.zoom))
        )

    def _within_bounds(self, point: Vector) -> Vector:
        if self.bounds is None:
            return point
        try:
            x, y, width, height = self.bounds
        except (TypeError, ValueError):
            problem = f"A camera's bounds are (x, y, width, height), not {self.bounds!r}."
            raise GameError(problem) from None
        return new(Vector, map(_kept_within, point, self._half_view(), (x, y), (width, height)))

    def _shaking(self) -> float:
        left = self._shake_ends - self._game.time
        return self._shake_strength * left / self._shake_seconds if left > 0 else 0


def _kept_near(here: float, there: float, slack: float) -> float:
    return min(max(here, there - slack), there + slack)


def _kept_within(middle: float, half: float, start: float, length: float) -> float:
    if length < 2 * half:
        return start + length / 2
    return min(max(middle, start + half), start + length - half)


def _whole_pixel(shown: float, here: float, target: float, move: float, its_move: float) -> float:
    """Rounding the target and the camera apart would make a running hero tremble.

    So a camera that keeps pace takes on the target's rounding error, short of turning back.
    """
    if abs(its_move - move) < min(_STEADY, abs(move)):
        here += floor(target + 0.5) - target
    pixel = floor(here + 0.5)
    return shown if (pixel - shown) * move < 0 else pixel


def _as_vector(point: Point) -> Vector:
    try:
        x, y = point
    except (TypeError, ValueError):
        problem = f"A camera takes a point, such as (x, y) or a Rect's center, not {point!r}."
        raise GameError(problem) from None
    return new(Vector, (x, y))

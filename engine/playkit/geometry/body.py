"""A box that moves, and slides along what stops it."""

from math import inf, isfinite, nextafter

from ..errors import GameError
from .overlap import shares_within
from .rect import Box, Rect
from .solids import Solids, grid_of
from .tile_grid import NO_LEEWAY, SKIN, TileGrid, box_ahead
from .vector import Point, Vector, new

_TOUCH = 0.001


class Body(Rect):
    """A `Rect` with a velocity, which walls stop. Extend it for a hero or an enemy.

    Unlike other boxes, a body equals only itself, so `enemies.remove(enemy)` takes the right one.
    """

    def __init__(self, x: float, y: float, width: float, height: float) -> None:
        if not (width > 0 and height > 0):
            raise GameError(f"A Body needs a size above zero, not {width} × {height}.")
        super().__init__(x, y, width, height)
        self.velocity_x: float = 0
        """Units a second, to the right."""
        self.velocity_y: float = 0
        """Units a second, downwards."""
        self.on_floor = False
        """Whether something stopped it going down in its last move."""
        self.on_ceiling = False
        """Whether something stopped it going up."""
        self.on_wall = 0
        """-1 if something on its left stopped it, 1 if on its right, and otherwise 0."""
        self._solids: Solids | None = None
        self._left_at = (inf, inf)
        self._leeway = NO_LEEWAY
        self._ride: tuple[Box, float, float] | None = None

    @property
    def velocity(self) -> Vector:
        """`(velocity_x, velocity_y)`."""
        return new(Vector, (self.velocity_x, self.velocity_y))

    @velocity.setter
    def velocity(self, velocity: Point) -> None:
        self.velocity_x, self.velocity_y = velocity

    @property
    def hits(self) -> list[Box]:
        """The solids that it touches on the sides where it was stopped, the nearest first."""
        if not (self.on_floor or self.on_ceiling or self.on_wall):
            return []
        x, y, width, height = self
        sides = [
            (self.on_floor, (x, y + height, width, _TOUCH)),
            (self.on_ceiling, (x, y - _TOUCH, width, _TOUCH)),
            (self.on_wall, (x + width if self.on_wall > 0 else x - _TOUCH, y, _TOUCH, height)),
        ]
        found = [
            box
            for place, (stopped, side) in enumerate(sides)
            if stopped and self._solids
            for box in self._solids.overlapping(side, platforms=place == 0)
            if not self.grown(-SKIN).overlaps(box)
        ]
        return sorted(found, key=lambda box: self.center.distance_to(Rect(*box).center))

    def move_and_slide(
        self, solids: Solids, dt: float, *, gravity: float = 0, drop: bool = False
    ) -> None:
        """Move for `dt` seconds. A solid stops it, and ends its velocity in that direction.

        `gravity` is added to `velocity_y` each second. With `drop` it falls through platforms.
        """
        if solids is not self._solids:
            grid_of(solids)
            self._solids, self._ride, self._left_at = solids, None, (inf, inf)
        if gravity:
            self.velocity_y += gravity * dt
        across, down = self.velocity_x * dt, self.velocity_y * dt
        grid, loose = solids._grid, solids.boxes or solids.platforms  # noqa: SLF001
        x, y = self._left_at
        if loose or x != self.x or y != self.y:
            self._settle(solids)
        else:
            # Most moves reach no new cell, and need no look at the tiles.
            changes, left, top, right, bottom, floor_left, floor_right = self._leeway
            x += across
            end = x + self.width
            if ((left < x and end < right) or not across) and changes == grid.changes:
                foot, lower = y + self.height, y + down
                if (top < lower and foot + down < bottom) or not down:
                    self.x, self.y, self._left_at = x, lower, (x, lower)
                    self.on_floor = False
                    return
                if (
                    foot == bottom
                    and down > 0
                    and x < floor_right
                    and floor_left < end
                    and not drop
                ):
                    self.x, self._left_at = x, (x, y)
                    self.on_floor, self.velocity_y = True, 0
                    return
        self.on_floor = self.on_ceiling = False
        self.on_wall = 0
        if abs(across + across) <= self.width and abs(down + down) <= self.height:
            self._slide(grid, solids if loose else None, across, down, drop)
        elif isfinite(across + down):
            self._slide_far(grid, solids, across, down, drop)
        else:
            raise GameError(f"A Body cannot move at a velocity of {tuple(self.velocity)}.")
        if self.on_wall:
            self.velocity_x = 0
        if self.on_floor or self.on_ceiling:
            self.velocity_y = 0
        self._left_at = (self.x, self.y)
        if loose or self.on_wall or self.on_ceiling:
            self._leeway = NO_LEEWAY
        else:
            self._leeway = grid.leeway(self.x, self.y, self.width, self.height)

    def _slide(
        self, grid: TileGrid, loose: Solids | None, across: float, down: float, drop: bool
    ) -> None:
        """Along x, and then along y."""
        x, y, width, height = self.x, self.y, self.width, self.height
        if across:
            front = x + width if across > 0 else x
            face = grid.face_ahead(0, front, across, y, height, False)
            if loose and (met := box_ahead(loose.boxes, 0, front, across, y, height)):
                face = met[0] if face is None or (met[0] < face) == (across > 0) else face
            if face is None:
                x += across
            elif across > 0:
                x, self.on_wall = face - width, 1
                if x + width > face:
                    x = nextafter(x, -inf)
            else:
                x, self.on_wall = face, -1
            self.x = x
        if down:
            lands = down > 0 and not drop
            front = y + height if down > 0 else y
            face = grid.face_ahead(1, front, down, x, width, lands)
            if loose:
                boxes = loose.boxes + loose.platforms if lands else loose.boxes
                met = box_ahead(boxes, 1, front, down, x, width)
                if met and (face is None or (met[0] < face) == (down > 0)):
                    face, box = met
                    if down > 0:
                        self._ride = (box, *Rect(*box).position)
            if face is None:
                y += down
            elif down > 0:
                y, self.on_floor = face - height, True
                if y + height > face:
                    y = nextafter(y, -inf)
            else:
                y, self.on_ceiling = face, True
            self.y = y

    def _slide_far(
        self, grid: TileGrid, solids: Solids, across: float, down: float, drop: bool
    ) -> None:
        """In halves, wherever going along x and then y could lead around something in the way."""
        moves = [(across, down)]
        while moves:
            across, down = moves.pop()
            across = 0 if self.on_wall else across
            down = 0 if self.on_floor or self.on_ceiling else down
            short = abs(across + across) <= self.width and abs(down + down) <= self.height
            if short or not (across and down):
                self._slide(grid, solids, across, down, drop)
            elif self._may_meet([grid.box, *solids.boxes, *solids.platforms], across, down):
                moves += [(across / 2, down / 2)] * 2
            else:
                self.position += (across, down)

    def _may_meet(self, boxes: list[Box], across: float, down: float) -> bool:
        start, end = self.position, self.position + Vector(across, down)
        width, height = self.size
        return any(
            shares_within(start, end, (x - width, y - height, wide + width, high + height))
            for x, y, wide, high in boxes
        )

    def _settle(self, solids: Solids) -> None:
        """Go along with the box that it stood on, and get out of whatever it was put in."""
        if self._ride and self._left_at == (self.x, self.y):
            box, x, y = self._ride
            now = Rect(*box)
            if (now.x, now.y) != (x, y):
                self._slide(grid_of(solids), solids, 0, now.y - y, False)
                self._slide(grid_of(solids), solids, now.x - x, 0, False)
        self._ride = None
        if not (inside := [Rect(*box) for box in solids.overlapping(self)]):
            return
        across = [(box.left - self.right, 0.0) for box in inside]
        across += [(box.right - self.left, 0) for box in inside]
        down = [(0.0, box.top - self.bottom) for box in inside]
        down += [(0, box.bottom - self.top) for box in inside]
        ways = [*down, *across, *((x, y) for x, _ in across for _, y in down)]
        for x, y in sorted(ways, key=lambda way: abs(way[0]) + abs(way[1])):
            near = abs(x) <= self.width and abs(y) <= self.height
            if near and not solids.overlapping(self.moved((x, y))):
                self.position += (x, y)
                return

    __eq__ = object.__eq__
    __hash__ = object.__hash__

"""`FRect`, which rounds every result to a C float, as games' edge cases depend on it."""

from typing import Any, Self

from .._arguments import Box, single
from ._collisions import RectCollisions
from ._sequence import BAD_VALUE, NOTHING, RectSequence, point_of


def _by_shifting(middle: Any, slot: str) -> property:
    """As part of a point, a middle is set by a move, which rounds otherwise."""

    def write(self: "FRect", value: float) -> None:
        setattr(self, slot, single(getattr(self, slot) + single(value - middle.fget(self))))

    return property(middle.fget, write)


class FRect(RectCollisions):
    __slots__ = ()
    _x: float
    _y: float
    _w: float
    _h: float
    _number = _rounded = staticmethod(single)
    _half = staticmethod((0.5).__mul__)

    def __init__(
        self, x: Any = NOTHING, y: Any = NOTHING, w: Any = NOTHING, h: Any = NOTHING, /
    ) -> None:
        self._x, self._y, self._w, self._h = self._from_arguments(x, y, w, h)

    def __repr__(self) -> str:
        return f"FRect({self._x:f}, {self._y:f}, {self._w:f}, {self._h:f})"

    @property
    def x(self) -> float:
        return self._x

    @x.setter
    def x(self, value: Any) -> None:
        self._x = single(value, BAD_VALUE)

    @property
    def y(self) -> float:
        return self._y

    @y.setter
    def y(self, value: Any) -> None:
        self._y = single(value, BAD_VALUE)

    @property
    def w(self) -> float:
        return self._w

    @w.setter
    def w(self, value: Any) -> None:
        self._w = single(value, BAD_VALUE)

    @property
    def h(self) -> float:
        return self._h

    @h.setter
    def h(self, value: Any) -> None:
        self._h = single(value, BAD_VALUE)

    @property
    def right(self) -> float:
        return single(self._x + self._w)

    @right.setter
    def right(self, value: Any) -> None:
        self._x = single(single(value, BAD_VALUE) - self._w)

    @property
    def bottom(self) -> float:
        return single(self._y + self._h)

    @bottom.setter
    def bottom(self, value: Any) -> None:
        self._y = single(single(value, BAD_VALUE) - self._h)

    @property
    def centerx(self) -> float:
        return single(self._x + self._w / 2)

    @centerx.setter
    def centerx(self, value: Any) -> None:
        self._x = single(single(value, BAD_VALUE) - self._w / 2)

    @property
    def centery(self) -> float:
        return single(self._y + self._h / 2)

    @centery.setter
    def centery(self, value: Any) -> None:
        self._y = single(single(value, BAD_VALUE) - self._h / 2)

    @property
    def topleft(self) -> tuple[float, float]:
        return self._x, self._y

    @topleft.setter
    def topleft(self, value: Any) -> None:
        self._x, self._y = self._pair(value, NOTHING, BAD_VALUE)

    @property
    def center(self) -> tuple[float, float]:
        return single(self._x + self._w / 2), single(self._y + self._h / 2)

    @center.setter
    def center(self, value: Any) -> None:
        x, y = self._pair(value, NOTHING, BAD_VALUE)
        self._x = single(self._x + single(x - single(self._x + self._w / 2)))
        self._y = single(self._y + single(y - single(self._y + self._h / 2)))

    @property
    def relcenter(self) -> tuple[float, float]:
        return self._w / 2, self._h / 2

    @relcenter.setter
    def relcenter(self, value: Any) -> None:
        x, y = self._pair(value, NOTHING, BAD_VALUE)
        self._w, self._h = x * 2, y * 2

    left, top, width, height = x, y, w, h
    topright, bottomleft = point_of(right, y), point_of(x, bottom)
    bottomright, size = point_of(right, bottom), point_of(w, h)
    _middle_x, _middle_y = _by_shifting(centerx, "_x"), _by_shifting(centery, "_y")
    midleft, midright = point_of(x, _middle_y), point_of(right, _middle_y)
    midtop, midbottom = point_of(_middle_x, y), point_of(_middle_x, bottom)

    def move(self, x: Any, y: Any = NOTHING, /) -> Self:
        made = RectSequence.copy(self)
        FRect.move_ip(made, x, y)
        return made

    def move_ip(self, x: Any, y: Any = NOTHING, /) -> None:
        x, y = self._pair(x, y)
        self._x = single(self._x + x)
        self._y = single(self._y + y)

    def collidepoint(self, x: Any, y: Any = NOTHING, /) -> bool:
        x, y = self._pair(x, y)
        return bool(
            self._x <= x < single(self._x + self._w) and self._y <= y < single(self._y + self._h)
        )

    def colliderect(self, other: Any, /, *rest: Any) -> bool:
        if rest or not isinstance(other, Box):
            return self._overlaps(self._read((other, *rest) if rest else other))
        # What is apart before rounding is apart after it, and most rects are apart.
        across = self._x >= other._x + other._w or other._x >= self._x + self._w
        if across and self._w >= 0.0 and other._w >= 0.0:
            return False
        down = self._y >= other._y + other._h or other._y >= self._y + self._h
        if down and self._h >= 0.0 and other._h >= 0.0:
            return False
        return self._overlaps((other._x, other._y, other._w, other._h))


FRect.__module__ = __package__

"""`Rect`. Games call these thousands of times a frame, so exact ints take a short way."""

from typing import Any, Self

from .._arguments import BAD_RECT, integer, point, point_or_none, rect_or_none
from ._collisions import RectCollisions
from ._sequence import BAD_VALUE, NOTHING, Four, new, point_of


def _half(size: int) -> int:
    """C divides towards zero."""
    return size // 2 if size >= 0 else -(-size // 2)


class Rect(RectCollisions):
    __slots__ = ()
    _x: int
    _y: int
    _w: int
    _h: int
    _number = staticmethod(integer)
    _rounded = int
    _half = staticmethod(_half)

    def __init__(
        self, x: Any = NOTHING, y: Any = NOTHING, w: Any = NOTHING, h: Any = NOTHING, /
    ) -> None:
        if not (type(x) is int is type(y) and type(w) is int is type(h)):
            x, y, w, h = self._from_arguments(x, y, w, h)
        self._x = x
        self._y = y
        self._w = w
        self._h = h

    def _from_arguments(self, x: Any, y: Any, w: Any, h: Any) -> Four:
        if h is not NOTHING:
            corner, extent = point_or_none((x, y)), point_or_none((w, h))
        else:
            corner = (w is NOTHING and y is not NOTHING and point_or_none(x)) or None
            extent = corner and point_or_none(y)
        return corner + extent if corner and extent else super()._from_arguments(x, y, w, h)

    def _pair(self, x: Any, y: Any = NOTHING, error: str = "") -> tuple[int, int]:
        return point_or_none(x if y is NOTHING else (x, y)) or super()._pair(x, y, error)

    def _read(self, value: Any, error: str = BAD_RECT) -> Four:
        if type(value) is tuple and len(value) == 1:
            value = value[0]
        if type(value) is Rect:
            return value._x, value._y, value._w, value._h
        return rect_or_none(value) or super()._read(value, error)

    def __repr__(self) -> str:
        return f"Rect({self._x}, {self._y}, {self._w}, {self._h})"

    @property
    def x(self) -> int:
        return self._x

    @x.setter
    def x(self, value: Any) -> None:
        self._x = value if type(value) is int else integer(value, BAD_VALUE)

    @property
    def y(self) -> int:
        return self._y

    @y.setter
    def y(self, value: Any) -> None:
        self._y = value if type(value) is int else integer(value, BAD_VALUE)

    @property
    def w(self) -> int:
        return self._w

    @w.setter
    def w(self, value: Any) -> None:
        self._w = value if type(value) is int else integer(value, BAD_VALUE)

    @property
    def h(self) -> int:
        return self._h

    @h.setter
    def h(self, value: Any) -> None:
        self._h = value if type(value) is int else integer(value, BAD_VALUE)

    @property
    def right(self) -> int:
        return self._x + self._w

    @right.setter
    def right(self, value: Any) -> None:
        self._x = (value if type(value) is int else integer(value, BAD_VALUE)) - self._w

    @property
    def bottom(self) -> int:
        return self._y + self._h

    @bottom.setter
    def bottom(self, value: Any) -> None:
        self._y = (value if type(value) is int else integer(value, BAD_VALUE)) - self._h

    @property
    def centerx(self) -> int:
        return self._x + (self._w // 2 if self._w >= 0 else _half(self._w))

    @centerx.setter
    def centerx(self, value: Any) -> None:
        self._x = (value if type(value) is int else integer(value, BAD_VALUE)) - _half(self._w)

    @property
    def centery(self) -> int:
        return self._y + (self._h // 2 if self._h >= 0 else _half(self._h))

    @centery.setter
    def centery(self, value: Any) -> None:
        self._y = (value if type(value) is int else integer(value, BAD_VALUE)) - _half(self._h)

    @property
    def topleft(self) -> tuple[int, int]:
        return self._x, self._y

    @topleft.setter
    def topleft(self, value: Any) -> None:
        self._x, self._y = point_or_none(value) or point(value, BAD_VALUE)

    @property
    def center(self) -> tuple[int, int]:
        if self._w >= 0 and self._h >= 0:
            return self._x + self._w // 2, self._y + self._h // 2
        return self._x + _half(self._w), self._y + _half(self._h)

    @center.setter
    def center(self, value: Any) -> None:
        x, y = point_or_none(value) or point(value, BAD_VALUE)
        self._x = x - (self._w // 2 if self._w >= 0 else _half(self._w))
        self._y = y - (self._h // 2 if self._h >= 0 else _half(self._h))

    @property
    def relcenter(self) -> tuple[int, int]:
        return _half(self._w), _half(self._h)

    @relcenter.setter
    def relcenter(self, value: Any) -> None:
        x, y = point(value, BAD_VALUE)
        self._w, self._h = x * 2, y * 2

    left, top, width, height = x, y, w, h
    topright, bottomleft = point_of(right, y), point_of(x, bottom)
    bottomright, size = point_of(right, bottom), point_of(w, h)
    midleft, midright = point_of(x, centery), point_of(right, centery)
    midtop, midbottom = point_of(centerx, y), point_of(centerx, bottom)

    def move(self, x: Any, y: Any = NOTHING, /) -> Self:
        if not type(x) is int is type(y):
            x, y = self._pair(x, y)
        made = new(type(self))
        made._x = self._x + x
        made._y = self._y + y
        made._w = self._w
        made._h = self._h
        return made

    def move_ip(self, x: Any, y: Any = NOTHING, /) -> None:
        if not type(x) is int is type(y):
            x, y = self._pair(x, y)
        self._x += x
        self._y += y

    def collidepoint(self, x: Any, y: Any = NOTHING, /) -> bool:
        if not type(x) is int is type(y):
            x, y = self._pair(x, y)
        inside: bool = self._x <= x < self._x + self._w and self._y <= y < self._y + self._h
        return inside

    def colliderect(self, other: Any, /, *rest: Any) -> bool:
        if rest or not isinstance(other, Rect):
            return self._overlaps(self._read((other, *rest) if rest else other))
        if self._w > 0 and self._h > 0 and other._w > 0 and other._h > 0:
            return (
                self._x < other._x + other._w
                and other._x < self._x + self._w
                and self._y < other._y + other._h
                and other._y < self._y + self._h
            )
        return self._overlaps((other._x, other._y, other._w, other._h))


Rect.__module__ = __package__

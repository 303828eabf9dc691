"""Moving, resizing and joining rects."""

from collections.abc import Callable
from typing import Any, ClassVar, Self

from .._arguments import is_sequence, pair_or_none, single
from ._sequence import NOTHING, RectSequence, new

BAD_LIST = "Argument must be a sequence of rectstyle objects."


class RectShaping(RectSequence):
    """Each sum goes through `_rounded`, so that an FRect rounds where C's floats do."""

    __slots__ = ()

    _half: ClassVar[Callable[..., Any]]

    def move_to(self, /, **attributes: Any) -> Self:
        if not attributes:
            raise TypeError("move_to requires at least one keyword argument")
        made = RectSequence.copy(self)
        for name, value in attributes.items():
            setattr(made, name, value)
        return made

    def inflate(self, x: Any, y: Any = NOTHING, /) -> Self:
        x, y = self._pair(x, y)
        half = type(self)._half
        return self._like(self._x - half(x), self._y - half(y), self._w + x, self._h + y)

    def inflate_ip(self, x: Any, y: Any = NOTHING, /) -> None:
        self._become(RectShaping.inflate(self, x, y))

    def scale_by(self, x: Any = NOTHING, y: Any = NOTHING, *, scale_by: Any = NOTHING) -> Self:
        if scale_by is not NOTHING:
            if x is not NOTHING or y is not NOTHING:
                raise TypeError("The 'scale_by' keyword cannot be combined with other arguments.")
            given = scale_by
        elif is_sequence(x) and y is NOTHING:
            given = x
        else:
            given = x, x if y is NOTHING else y
        if (factors := pair_or_none(given, single)) is None:
            raise TypeError("scale_by takes a number, two numbers, or a sequence of two numbers")
        w, h = single(self._w * abs(factors[0])), single(self._h * abs(factors[1]))
        number, half = type(self)._number, type(self)._half
        left, top = number(self._x + half(self._w)), number(self._y + half(self._h))
        return new(type(self))._set(single(left - w / 2), single(top - h / 2), w, h)

    def scale_by_ip(self, *factors: Any, **named: Any) -> None:
        self._become(RectShaping.scale_by(self, *factors, **named))

    def clamp(self, *rect: Any) -> Self:
        made = RectSequence.copy(self)
        RectShaping.clamp_ip(made, *rect)
        return made

    def clamp_ip(self, *rect: Any) -> None:
        x, y, w, h = self._read(rect)
        self._x = self._clamped(self._x, self._w, x, w)
        self._y = self._clamped(self._y, self._h, y, h)

    @classmethod
    def _clamped(cls, start: Any, size: Any, low: Any, room: Any) -> Any:
        number = cls._rounded
        if size >= room:
            return number(number(low + cls._half(room)) - cls._half(size))
        if start < low:
            return low
        if start + size > low + room and number(start + size) > (high := number(low + room)):
            return number(high - size)
        return start

    def clip(self, *rect: Any) -> Self:
        x, y, w, h = self._read(rect)
        number = type(self)._rounded
        left, top = max(self._x, x), max(self._y, y)
        right = number(min(self._x + self._w, x + w))
        bottom = number(min(self._y + self._h, y + h))
        if right <= left or bottom <= top:
            return self._like(self._x, self._y, 0, 0)
        return self._like(left, top, right - left, bottom - top)

    def union(self, *rect: Any) -> Self:
        return self._around([self._read(rect)])

    def union_ip(self, *rect: Any) -> None:
        self._become(self._around([self._read(rect)]))

    def unionall(self, rects: Any, /) -> Self:
        if not is_sequence(rects):
            raise TypeError(BAD_LIST)
        return self._around([self._read(rect, BAD_LIST) for rect in rects])

    def unionall_ip(self, rects: Any, /) -> None:
        self._become(RectShaping.unionall(self, rects))

    def _around(self, boxes: list[Any]) -> Self:
        if not boxes:
            return RectSequence.copy(self)
        left, top, right, bottom = self._x, self._y, self._x + self._w, self._y + self._h
        for x, y, w, h in boxes:
            left, top, right, bottom = (
                min(left, x),
                min(top, y),
                max(right, x + w),
                max(bottom, y + h),
            )
        number = type(self)._rounded
        return self._like(left, top, number(right) - left, number(bottom) - top)

    def fit(self, *rect: Any) -> Self:
        x, y, w, h = self._read(rect)
        number, half = type(self)._number, type(self)._half
        across, down = _divide(self._w, w), _divide(self._h, h)
        ratio = across if across > down else down
        width, height = number(_divide(self._w, ratio)), number(_divide(self._h, ratio))
        left, top = x + half(number(w - width)), y + half(number(h - height))
        return new(type(self))._set(left, top, width, height)

    def normalize(self) -> None:
        x, y, w, h = self._x, self._y, self._w, self._h
        self._set(x + min(w, 0), y + min(h, 0), abs(w), abs(h))

    def _become(self, other: Self) -> None:
        self._x, self._y, self._w, self._h = other._x, other._y, other._w, other._h


def _divide(a: float, b: float) -> float:
    """As C's floats do, which give an infinity or NaN for a zero."""
    return single(a / b) if b else a * float("inf")

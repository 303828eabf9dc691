"""A rect as a value: four numbers to index, compare, copy and pickle."""

from collections.abc import Callable, Iterator
from typing import Any, ClassVar, Self

from .._arguments import BAD_RECT, Box, box_or_none, is_sequence, pair_or_none

Four = tuple[Any, Any, Any, Any]

BAD_VALUE = "invalid rect assignment"
NOTHING: Any = object()
new = object.__new__


class RectSequence(Box):
    __slots__ = ()
    __hash__ = None  # type: ignore[assignment]

    _number: ClassVar[Callable[..., Any]]
    """Reads a number as this kind of rect stores it."""
    _rounded: ClassVar[Callable[..., Any]]
    """The same for a sum of such numbers, which needs no checks."""

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        # A game's subclass may never call `__init__`. Our own classes skip this, for speed.
        inherited: object = cls.__new__
        if inherited is new and not cls.__module__.startswith(__package__):
            cls.__new__ = staticmethod(_zeroed)  # type: ignore[assignment]

    def _read(self, value: Any, error: str = BAD_RECT) -> Four:
        if type(value) is tuple and len(value) == 1:
            value = value[0]
        if type(value) is type(self):
            return value._x, value._y, value._w, value._h
        if (found := box_or_none(value, type(self)._number)) is None:
            raise TypeError(error)
        return found

    def _from_arguments(self, x: Any, y: Any, w: Any, h: Any) -> Four:
        if h is not NOTHING:
            number = type(self)._number
            return (
                number(x, BAD_RECT),
                number(y, BAD_RECT),
                number(w, BAD_RECT),
                number(h, BAD_RECT),
            )
        if w is not NOTHING:
            raise TypeError(BAD_RECT)
        if y is not NOTHING:
            return self._read((x, y))
        return self._read((0, 0, 0, 0) if x is NOTHING else x)

    def _pair(self, x: Any, y: Any = NOTHING, error: str = "") -> tuple[Any, Any]:
        """From two arguments, or from one that holds both."""
        given = x if y is NOTHING else (x, y)
        if (found := pair_or_none(given, type(self)._number)) is None:
            raise TypeError(error or f"Invalid argument. Expected two numbers but got: {given!r}")
        return found

    def _set(self, x: Any, y: Any, w: Any, h: Any) -> Self:
        number = type(self)._number
        self._x, self._y, self._w, self._h = number(x), number(y), number(w), number(h)
        return self

    def _like(self, x: Any, y: Any, w: Any, h: Any) -> Self:
        """Another of this kind, from sums."""
        rounded, made = type(self)._rounded, new(type(self))
        made._x, made._y, made._w, made._h = rounded(x), rounded(y), rounded(w), rounded(h)
        return made

    def update(self, *rect: Any) -> None:
        self._x, self._y, self._w, self._h = self._read(rect)

    def copy(self) -> Self:
        made = new(type(self))
        made._x = self._x
        made._y = self._y
        made._w = self._w
        made._h = self._h
        return made

    __copy__ = copy

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._x, self._y, self._w, self._h)

    def __bool__(self) -> bool:
        return bool(self._w and self._h)

    def __len__(self) -> int:
        return 4

    def __iter__(self) -> Iterator[Any]:
        return iter((self._x, self._y, self._w, self._h))

    def __getitem__(self, key: Any) -> Any:
        try:
            return [self._x, self._y, self._w, self._h][slice(4) if key is ... else key]
        except IndexError:
            raise IndexError("Invalid rect Index") from None
        except TypeError:
            raise TypeError("Invalid Rect slice") from None

    def __setitem__(self, key: Any, value: Any) -> None:
        values, number = [self._x, self._y, self._w, self._h], type(self)._number
        size = RectSequence.__getitem__(self, key)
        if not isinstance(size, list):
            values[key] = number(value, "Must assign numeric values")
        elif not is_sequence(value):
            filler = number(value, "Expected an integer or sequence")
            values[slice(4) if key is ... else key] = [filler] * len(size)
        elif len(value) == len(size):
            values[slice(4) if key is ... else key] = value
        else:
            raise TypeError(f"Expected a length {len(size)} sequence")
        self._x, self._y, self._w, self._h = map(number, values)

    def __delitem__(self, key: Any) -> None:
        raise TypeError("item deletion is not supported")

    def _compare(self, other: Any, relation: Callable[[Any, Any], Any]) -> Any:
        if (theirs := box_or_none(other, type(self)._number)) is None:
            return NotImplemented
        return relation((self._x, self._y, self._w, self._h), theirs)

    def __eq__(self, other: Any) -> Any:
        if type(other) is type(self):
            return (self._x, self._y, self._w, self._h) == (other._x, other._y, other._w, other._h)
        return self._compare(other, tuple.__eq__)

    def __lt__(self, other: object) -> Any:
        return self._compare(other, tuple.__lt__)

    def __le__(self, other: object) -> Any:
        return self._compare(other, tuple.__le__)

    def __gt__(self, other: object) -> Any:
        return self._compare(other, tuple.__gt__)

    def __ge__(self, other: object) -> Any:
        return self._compare(other, tuple.__ge__)


def _zeroed(cls: type[RectSequence], /, *_: Any, **__: Any) -> RectSequence:
    return new(cls)._set(0, 0, 0, 0)


def point_of(across: Any, down: Any) -> Any:
    """The property, such as `midtop`, that joins two others."""
    get_x, get_y, set_x, set_y = across.fget, down.fget, across.fset, down.fset

    def read(self: RectSequence) -> tuple[Any, Any]:
        return get_x(self), get_y(self)

    def write(self: RectSequence, value: Any) -> None:
        x, y = self._pair(value, NOTHING, BAD_VALUE)
        set_x(self, x)
        set_y(self, y)

    return property(read, write)

"""A colour as a value: four bytes to name, index, compare, copy and pickle."""

from collections.abc import Iterator
from itertools import permutations
from operator import index
from typing import Any, Self

from .._arguments import Channels, Rgba, channels_or_none, deprecated, is_sequence

_NAMES = "rgba"


def _channel(place: int) -> Any:
    def write(self: "ColorChannels", value: int) -> None:
        self._replace({place: _byte(value)})

    return property(lambda self: self._rgba[place], write)


def _byte(value: Any) -> int:
    if not isinstance(value, int):
        raise TypeError(f"color component must be a number, not '{type(value).__name__}'")
    if not 0 <= value <= 255:
        raise ValueError("invalid color component (must be in range [0, 255])")
    return int(value)


class ColorChannels(Channels):
    __slots__ = ("_length",)
    __hash__ = None  # type: ignore[assignment]
    _length: int

    r, g, b, a = map(_channel, range(4))

    @classmethod
    def _of(cls, channels: Any) -> Self:
        """From four ints that are known to be bytes."""
        made = object.__new__(cls)
        made._rgba = tuple(channels)
        made._length = 4
        return made

    def _replace(self, changes: dict[int, int]) -> None:
        r, g, b, a = (changes.get(place, old) for place, old in enumerate(self._rgba))
        self._rgba = r, g, b, a

    def __getattr__(self, name: str) -> Any:
        """Swizzles, such as `bgra`; and the state of a subclass that never calls `__init__`."""
        if name in _UNSET:
            return _UNSET[name]
        if not name or not set(name) <= set(_NAMES):
            raise AttributeError(f"'{type(self).__name__}' object has no attribute '{name}'")
        picked = tuple(self._rgba[_NAMES.index(letter)] for letter in name)
        return self._of(picked) if len(picked) == 4 else picked

    def set_length(self, length: int, /) -> None:
        deprecated("pygame.Color.set_length deprecated since 2.1.3")
        if not 1 <= index(length) <= 4:
            raise ValueError("Length needs to be 1,2,3, or 4.")
        self._length = index(length)

    def copy(self) -> Self:
        return self._of(self._rgba)

    __copy__ = copy

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self._rgba

    def __repr__(self) -> str:
        return f"Color{self._rgba}"

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[int]:
        return iter(self._rgba[: self._length])

    def __contains__(self, value: Any) -> bool:
        if not isinstance(value, int):
            raise TypeError("'in <pygame.Color>' requires integer object")
        return value in self._rgba[: self._length]

    def _place(self, key: Any) -> int:
        if not hasattr(key, "__index__"):
            raise TypeError(f"Color indices must be integers, not {type(key).__name__}")
        if not 0 <= (place := index(key)) < self._length:
            raise IndexError("invalid index")
        return place

    def __getitem__(self, key: Any) -> Any:
        if (type(key) is int and 0 <= key < self._length) or isinstance(key, slice):
            return self._rgba[key]
        return self._rgba[self._place(key)]

    def __setitem__(self, key: Any, value: Any) -> None:
        if not isinstance(key, slice):
            self._replace({self._place(key): _byte(value)})
            return
        places, values = range(self._length)[key], list(value)
        if len(values) != len(places):
            raise ValueError(
                f"attempting to assign sequence of length {len(values)} "
                f"to slice of length {len(places)}"
            )
        self._replace(dict(zip(places, map(_byte, values), strict=True)))

    def __delitem__(self, key: Any) -> None:
        raise TypeError("Color object doesn't support item deletion")

    def __eq__(self, other: object) -> Any:
        if isinstance(other, Channels):
            return self._rgba == other._rgba
        if type(other) is tuple and other == self._rgba:
            return True
        if isinstance(other, tuple) and (theirs := channels_or_none(other)):
            return self._rgba == theirs
        return NotImplemented

    def __ne__(self, other: object) -> Any:
        """Python's own would call `__eq__`, and games compare pixel after pixel."""
        if isinstance(other, Channels):
            return self._rgba != other._rgba
        is_equal = self.__eq__(other)
        return is_equal if is_equal is NotImplemented else not is_equal

    def __index__(self) -> int:
        return int.from_bytes(self._rgba)

    def __bytes__(self) -> bytes:
        return bytes(self._rgba)

    def __buffer__(self, flags: int, /) -> memoryview:
        return memoryview(bytes(self._rgba[: self._length]))


_UNSET: dict[str, Rgba | int] = {"_rgba": (0, 0, 0, 255), "_length": 4}


def _swizzle(name: str) -> property:
    """One that can be set too, as it names no channel twice."""

    def write(self: ColorChannels, given: Any) -> None:
        if not is_sequence(given):
            raise TypeError("A sequence of the corresponding elements is expected")
        changes = {_NAMES.index(letter): index(given[at]) for at, letter in enumerate(name)}
        if any(value >> 8 for value in changes.values()):
            raise TypeError("Color element is outside of the range from 0 to 255")
        self._replace(changes)

    return property(lambda self: ColorChannels.__getattr__(self, name), write)


for _size in (2, 3, 4):
    for _name in map("".join, permutations(_NAMES, _size)):
        setattr(ColorChannels, _name, _swizzle(_name))

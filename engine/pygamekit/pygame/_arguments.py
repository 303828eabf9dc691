"""Reads numbers, points, rects and colours in every form that pygame takes.

The `..._or_none` readers leave the error to the caller, as its wording differs by function.
"""

from collections.abc import Callable
from operator import index
from typing import Any, TypeVar

Number = TypeVar("Number", int, float)
Rgba = tuple[int, int, int, int]

REALS = (float, int)
INT_MIN = -0x8000_0000
BAD_RECT = "Argument must be rect style object"
_BAD_CHANNELS = (
    "invalid color (color sequence must have size 3 or 4, "
    "and each element must be an integer in the range [0, 255])"
)
_PLAIN = (tuple, list)
_HEX_DIGITS = frozenset("0123456789abcdefABCDEF")
_single: Any = memoryview(bytearray(4)).cast("f")


class Box:
    """What a Rect or an FRect stores."""

    __slots__ = ("__weakref__", "_h", "_w", "_x", "_y")
    _x: Any
    _y: Any
    _w: Any
    _h: Any


class Pair:
    """What a Vector2 stores, in slots of its own."""

    __slots__ = ()
    _x: float
    _y: float


class Channels:
    """What a Color stores."""

    __slots__ = ("_rgba",)
    _rgba: Rgba


def integer(value: Any, error: str = "an integer is required") -> int:
    """A C int: a float is cut towards zero, and an int keeps its low 32 bits."""
    if type(value) is int and INT_MIN <= value <= 0x7FFF_FFFF:
        return value
    if isinstance(value, float):
        return int(value) if -2147483649.0 < value < 2147483648.0 else INT_MIN
    try:
        whole = index(value)
    except TypeError:
        raise TypeError(error) from None
    if whole.bit_length() < 32:
        return whole
    if whole.bit_length() > 63:
        raise TypeError(error)
    return (whole - INT_MIN & 0xFFFF_FFFF) + INT_MIN


def single(value: Any, error: str = "a number is required") -> float:
    """A C float, which has 24 bits of precision."""
    try:
        _single[0] = value
    except (TypeError, ValueError):
        raise TypeError(error) from None
    return _single[0]  # type: ignore[no-any-return]


def double(value: Any, error: str = "") -> float:
    """As `float`, but never from text."""
    if type(value) is float:
        return value
    if type(value) is int or hasattr(value, "__float__") or hasattr(value, "__index__"):
        return float(value)
    raise TypeError(error or f"must be real number, not {type(value).__name__}")


def deprecated(message: str) -> None:
    """Warns of the line that called the caller."""
    from warnings import warn

    warn(message, DeprecationWarning, 3)


def is_sequence(value: Any) -> bool:
    kind = type(value)
    return hasattr(kind, "__getitem__") and hasattr(kind, "__len__") and not isinstance(value, dict)


def pair_or_none(value: Any, number: Callable[[Any], Number]) -> tuple[Number, Number] | None:
    """Two numbers, each read by `integer`, `single` or `double`."""
    try:
        if isinstance(value, Pair):
            return number(value._x), number(value._y)
        if len(value) == 2:
            return None if isinstance(value, dict) else (number(value[0]), number(value[1]))
        if isinstance(value, tuple) and len(value) == 1:
            return pair_or_none(value[0], number)
    except (TypeError, LookupError):
        pass
    return None


def point_or_none(value: Any) -> tuple[int, int] | None:
    if type(value) in _PLAIN and len(value) == 2:
        x, y = value
        if type(x) is int is type(y):
            return x, y
        if type(x) not in REALS or type(y) not in REALS:
            return pair_or_none(value, integer)
    elif isinstance(value, Pair):
        x, y = value._x, value._y
    else:
        return pair_or_none(value, integer)
    if -2e9 < x < 2e9 and -2e9 < y < 2e9:
        return int(x), int(y)
    return pair_or_none(value, integer)


def point(value: Any, error: str) -> tuple[int, int]:
    """Two ints, or a TypeError that says `error`."""
    if (found := point_or_none(value)) is None:
        raise TypeError(error)
    return found


def box_or_none(
    value: Any, number: Callable[[Any], Number]
) -> tuple[Number, Number, Number, Number] | None:
    """From four numbers, two pairs, or an object whose `rect` is or returns either."""
    if isinstance(value, Box):
        return number(value._x), number(value._y), number(value._w), number(value._h)
    if type(value) is tuple or is_sequence(value):
        size = len(value)
        try:
            if size == 4:
                return number(value[0]), number(value[1]), number(value[2]), number(value[3])
            if size == 2:
                corner, extent = pair_or_none(value[0], number), pair_or_none(value[1], number)
                return corner and extent and corner + extent
        except (TypeError, LookupError):
            return None
        if size == 1 and isinstance(value, tuple):
            return box_or_none(value[0], number)
    try:
        inner = value.rect
        return box_or_none(inner() if callable(inner) else inner, number)
    except Exception:  # pygame reports any failure here as a bad rect
        return None


def rect_or_none(value: Any) -> tuple[int, int, int, int] | None:
    if isinstance(value, Box) and type(value._x) is int:
        return value._x, value._y, value._w, value._h
    if type(value) in _PLAIN and len(value) == 4:
        x, y, w, h = value
        if type(x) is int is type(y) and type(w) is int is type(h):
            return x, y, w, h
    return box_or_none(value, integer)


def rect(value: Any, error: str = BAD_RECT) -> tuple[int, int, int, int]:
    """Left, top, width and height as ints, or a TypeError that says `error`."""
    if (found := rect_or_none(value)) is None:
        raise TypeError(error)
    return found


def rgba(value: Any) -> Rgba:
    """From a Color, a name, hex text, 3 or 4 numbers, or 0xRRGGBBAA.

    Where an int means a surface's own pixel value, test for that first.
    """
    if type(value) is not tuple:
        if isinstance(value, Channels):
            return value._rgba
        if isinstance(value, str):
            return _named(value)
        if isinstance(value, int):
            if not 0 <= value <= 0xFFFF_FFFF:
                raise ValueError("invalid color argument (integer out of acceptable range)")
            return value >> 24, value >> 16 & 255, value >> 8 & 255, value & 255
        if not is_sequence(value):
            kind = type(value).__name__
            raise TypeError(f"unable to interpret object of type '{kind}' as a color")
    if (found := channels_or_none(value)) is None:
        raise ValueError(_BAD_CHANNELS)
    return found


def channels_or_none(value: Any) -> Rgba | None:
    """From a sequence of 3 or 4 numbers."""
    size = len(value)
    if size == 3:
        r, g, b, a = value[0], value[1], value[2], 255
    elif size == 4:
        r, g, b, a = value[0], value[1], value[2], value[3]
    elif size == 1 and isinstance(value, tuple):
        if isinstance(value[0], Channels):
            return value[0]._rgba
        return channels_or_none(value[0]) if is_sequence(value[0]) else None
    else:
        return None
    if not (type(r) is int is type(g) and type(b) is int is type(a)):
        try:
            r, g, b, a = integer(r), integer(g), integer(b), integer(a)
        except TypeError:
            return None
    return None if (r | g | b | a) >> 8 else (r, g, b, a)


def hex_or_none(text: str) -> Rgba | None:
    digits = text[1:] if text.startswith("#") else text[2:] if text.startswith("0x") else ""
    if len(digits) not in (6, 8) or not _HEX_DIGITS.issuperset(digits):
        return None
    r, g, b, a = bytes.fromhex(digits.ljust(8, "f"))
    return r, g, b, a


_names: dict[str, Rgba] = {}


def _named(name: str) -> Rgba:
    if found := _names.get(name) or hex_or_none(name):
        return found
    # Games that name no colour never load the table.
    from .colordict import THECOLORS  # type: ignore[import-not-found, import-untyped, unused-ignore]

    if not (found := THECOLORS.get(name.replace(" ", "").lower())):
        raise ValueError("invalid color name")
    _names[name] = found = rgba(found)
    return found

"""`Color`: its arithmetic, and its faces in other colour spaces."""

from collections.abc import Callable
from typing import Any, Self

from .._arguments import Channels, Rgba, double, hex_or_none, rgba
from . import _spaces
from ._channels import ColorChannels


def _operator(join: Callable[[int, int], int]) -> Any:
    def apply(self: "Color", other: object) -> Any:
        if not isinstance(other, Channels):
            return NotImplemented
        return self._of(map(join, self._rgba, other._rgba))

    return apply


def _space(read: Callable[[Rgba], Any], convert: Callable[[Any, Rgba], Rgba]) -> tuple[Any, Any]:
    """The property, and the class method that makes a colour."""

    def write(self: "Color", value: Any) -> None:
        self._rgba = convert(value, self._rgba)

    def make(cls: type["Color"], /, *value: Any) -> Any:
        return cls._of(convert(value[0] if len(value) == 1 else value, (0, 0, 0, 255)))

    return property(lambda self: read(self._rgba), write), classmethod(make)


def _from_hex(text: Any, old: Rgba) -> Rgba:
    if not isinstance(text, str):
        raise TypeError("hex color must be a string")
    if (found := hex_or_none(text)) is None:
        raise ValueError("invalid hex string")
    return found


class Color(ColorChannels):
    __slots__ = ()

    def __init__(self, *value: Any) -> None:
        self._rgba = rgba(value[0] if len(value) == 1 else value)
        self._length = 4

    def update(self, *value: Any) -> None:
        if len(value) not in (1, 3, 4):
            raise TypeError("update can take only 1, 3 or 4 arguments")
        # Three separate numbers keep the alpha, though a sequence of three does not.
        self._rgba = rgba(value[0] if len(value) == 1 else (*value, self._rgba[3])[:4])
        self._length = max(self._length, len(value))

    cmy, from_cmy = _space(_spaces.to_cmy, _spaces.from_cmy)
    hsla, from_hsla = _space(_spaces.to_hsla, _spaces.from_hsla)
    hsva, from_hsva = _space(_spaces.to_hsva, _spaces.from_hsva)
    i1i2i3, from_i1i2i3 = _space(_spaces.to_i1i2i3, _spaces.from_i1i2i3)
    normalized, from_normalized = _space(_spaces.to_normalized, _spaces.from_normalized)
    hex, from_hex = _space(lambda color: f"#{bytes(color).hex()}", _from_hex)

    __add__ = _operator(lambda a, b: min(a + b, 255))
    __sub__ = _operator(lambda a, b: max(a - b, 0))
    __mul__ = _operator(lambda a, b: min(a * b, 255))
    __floordiv__ = _operator(lambda a, b: a // b if b else 0)
    __mod__ = _operator(lambda a, b: a % b if b else 0)

    def __invert__(self) -> Self:
        return self._of(255 - channel for channel in self._rgba)

    def normalize(self) -> tuple[float, ...]:
        return _spaces.to_normalized(self._rgba)

    def correct_gamma(self, gamma: float, /) -> Self:
        gamma = double(gamma)
        levels = (level**gamma if level or gamma >= 0 else 1.0 for level in self.normalize())
        return self._of(int(min(level, 1.0) * 255 + 0.5) for level in levels)

    def grayscale(self) -> Self:
        r, g, b, a = self._rgba
        gray = int(0.299 * r + 0.587 * g + 0.114 * b)
        return self._of((gray, gray, gray, a))

    def lerp(self, color: Any, amount: float) -> Self:
        amount = double(amount)
        pairs = zip(self._rgba, rgba(color), strict=True)
        if not -1e-6 <= amount <= 1 + 1e-6:
            raise ValueError("Argument 2 must be in range [0, 1]")
        return self._of([int(a * (1 - amount) + b * amount + 0.5) for a, b in pairs])

    def premul_alpha(self) -> Self:
        r, g, b, a = self._rgba
        return self._of(((r + 1) * a >> 8, (g + 1) * a >> 8, (b + 1) * a >> 8, a))


Color.__module__ = __package__

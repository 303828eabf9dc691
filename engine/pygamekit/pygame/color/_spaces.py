"""Between 8-bit RGBA and other colour spaces. Setting cuts towards zero, as in pygame."""

from math import floor
from typing import Any

from .._arguments import Rgba, double, is_sequence

Floats = tuple[float, ...]


def _read(value: Any, name: str, *ranges: tuple[float, float]) -> list[float]:
    """Three numbers, or four where there is a range for alpha."""
    error = ValueError(f"invalid {name} value")
    if not is_sequence(value) or not 3 <= len(value) <= len(ranges):
        raise error
    try:
        numbers = [double(number) for number, _ in zip(value, ranges, strict=False)]
    except TypeError:
        raise error from None
    if not all(low <= number <= high for number, (low, high) in zip(numbers, ranges, strict=False)):
        raise error
    return numbers


def _bytes(r: float, g: float, b: float, a: int) -> Rgba:
    return int(r * 255) & 255, int(g * 255) & 255, int(b * 255) & 255, a


def _hue_and_percents(value: Any, name: str) -> tuple[float, float, float, int]:
    hue, first, second, *alpha = _read(value, name, (0, 360), (0, 100), (0, 100), (0, 100))
    return hue, first / 100, second / 100, int(alpha[0] / 100 * 255) if alpha else 0


def _hue(r: float, g: float, b: float) -> float:
    most, spread = max(r, g, b), max(r, g, b) - min(r, g, b)
    if not spread:
        return 0.0
    if most == r:
        return (60 * ((g - b) / spread)) % 360
    return 60 * ((b - r) / spread) + 120 if most == g else 60 * ((r - g) / spread) + 240


def to_normalized(color: Rgba) -> Floats:
    return tuple(channel / 255 for channel in color)


def from_normalized(value: Any, old: Rgba) -> Rgba:
    r, g, b, a, *_ = (int(n * 255 + 0.5) for n in [*_read(value, "normalized", *[(0, 1)] * 4), 1])
    return r, g, b, a


def to_hsva(color: Rgba) -> Floats:
    r, g, b, a = to_normalized(color)
    most, least = max(r, g, b), min(r, g, b)
    return _hue(r, g, b), 100 * (most - least) / most if most else 0.0, 100 * most, a * 100


def from_hsva(value: Any, old: Rgba) -> Rgba:
    hue, saturation, top, alpha = _hue_and_percents(value, "HSVA")
    sector = floor(hue / 60)
    part = hue / 60 - sector
    low = top * (1 - saturation)
    falling, rising = top * (1 - saturation * part), top * (1 - saturation * (1 - part))
    sectors = (
        (top, rising, low),
        (falling, top, low),
        (low, top, rising),
        (low, falling, top),
        (rising, low, top),
        (top, low, falling),
    )
    return _bytes(*sectors[sector % 6], alpha)


def to_hsla(color: Rgba) -> Floats:
    r, g, b, a = to_normalized(color)
    most, least = max(r, g, b), min(r, g, b)
    light = 50 * (most + least)
    room = most + least if light <= 50 else 2 - most - least
    return _hue(r, g, b), (most - least) / room * 100 if most > least else 0.0, light, a * 100


def from_hsla(value: Any, old: Rgba) -> Rgba:
    hue, saturation, light, alpha = _hue_and_percents(value, "HSLA")
    if not saturation:
        return _bytes(light, light, light, alpha)
    high = light * (1 + saturation) if light < 0.5 else light + saturation - light * saturation
    low = 2 * light - high

    def channel(place: float) -> float:
        place += 1 if place < 0 else -1 if place > 1 else 0
        if place < 1 / 6:
            return low + (high - low) * 6 * place
        if place < 0.5:
            return high
        return low + (high - low) * 6 * (2 / 3 - place) if place < 2 / 3 else low

    return _bytes(channel(hue / 360 + 1 / 3), channel(hue / 360), channel(hue / 360 - 1 / 3), alpha)


def to_cmy(color: Rgba) -> Floats:
    return tuple(1 - channel for channel in to_normalized(color)[:3])


def from_cmy(value: Any, old: Rgba) -> Rgba:
    c, m, y = _read(value, "CMY", (0, 1), (0, 1), (0, 1))
    return _bytes(1 - c, 1 - m, 1 - y, old[3])


def to_i1i2i3(color: Rgba) -> Floats:
    r, g, b, _ = to_normalized(color)
    return (r + g + b) / 3, (r - b) / 2, (2 * g - r - b) / 4


def from_i1i2i3(value: Any, old: Rgba) -> Rgba:
    first, second, third = _read(value, "I1I2I3", (0, 1), (-0.5, 0.5), (-0.5, 0.5))
    blue = first - second - 2 * third / 3
    red = 2 * second + blue
    return _bytes(red, 3 * first - red - blue, blue, old[3])

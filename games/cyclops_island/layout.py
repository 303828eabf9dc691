"""Which arrangement of panels suits a screen, and which part of the screen they leave clear.

Screen vectors are complex numbers: `real` runs right and `imag` runs down, in CSS pixels. The
style sheets keep each panel out of the clear part, and the camera keeps the action in it.
"""

from functools import lru_cache
from typing import NamedTuple

from playkit.easing import clamp

_DESK = 1000 + 560j  # The least screen for the full panels.
_LEAST_CLEAR = 40


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def size(self) -> complex:
        return complex(self.right - self.left, self.bottom - self.top)

    @property
    def centre(self) -> complex:
        return complex(self.left + self.right, self.top + self.bottom) / 2

    def holds(self, point: complex) -> bool:
        return self.left <= point.real <= self.right and self.top <= point.imag <= self.bottom

    def nearest(self, point: complex) -> complex:
        across = clamp(point.real, self.left, self.right)
        return complex(across, clamp(point.imag, self.top, self.bottom))

    def inset(self, across: float, down: float) -> "Box":
        across, down = min(across, self.size.real / 2), min(down, self.size.imag / 2)
        return Box(self.left + across, self.top + down, self.right - across, self.bottom - down)


class Layout(NamedTuple):
    name: str
    cramped: bool  # Too low for everything, so the advice and the ornaments give way.
    column: int  # The width of the panels at each side of a phone held sideways.
    card: int  # A card's width, or its greatest height on an upright screen.
    clear: Box
    beside_card: Box


@lru_cache(2)
def layout_for(screen: complex, under_way: bool, summary: bool = False) -> Layout:
    if screen.real >= _DESK.real and screen.imag >= _DESK.imag:
        clear, beside_card = _within(screen, 296, 92, 296, 96), _within(screen, 456, 24, 296, 96)
        return Layout("desk", False, 0, 420, clear, beside_card)
    # The choice is made for play, so that the first move cannot change it.
    upright, sideways = _upright(screen, True, summary), _sideways(screen, True)
    if _shorter_side(upright.clear) > _shorter_side(sideways.clear):
        return _upright(screen, under_way, summary)
    return _sideways(screen, under_way)


def _upright(screen: complex, under_way: bool, summary: bool) -> Layout:
    cramped = screen.imag < 740
    summary_height = 310 if cramped else 370
    card = round(min(summary_height if summary else 500, screen.imag * 0.68))
    clear = _within(screen, 6, 116 if cramped and under_way else 176, 6, 198 if cramped else 220)
    beside_card = _within(screen, 6, 58 if cramped else 108, 6, card + 14)
    return Layout("upright", cramped, 0, card, clear, beside_card)


def _sideways(screen: complex, under_way: bool) -> Layout:
    column = round(clamp(screen.real * 0.26, 164, 220))
    card = round(clamp(screen.real - 200, 240, 380))
    clear = _within(screen, column + 12, 6, column + 12, 6 if under_way else 50)
    beside_card = _within(screen, card + 14, 76, 6, 52)
    return Layout("sideways", screen.imag < 320, column, card, clear, beside_card)


def _within(screen: complex, left: float, top: float, right: float, bottom: float) -> Box:
    right = max(screen.real - right, left + _LEAST_CLEAR)
    return Box(left, top, right, max(screen.imag - bottom, top + _LEAST_CLEAR))


def _shorter_side(box: Box) -> float:
    return min(box.size.real, box.size.imag)

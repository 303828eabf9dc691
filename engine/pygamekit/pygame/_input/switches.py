"""Which keys or buttons are down. A tap between two frames stays down for one of them."""

from collections.abc import Callable

from .._waiting import now

_SHORTEST_MS = 4
"""Longer than the gap between two pumps of one frame, and shorter than a frame."""


class Switches:
    def __init__(self, on_release: Callable[[int], None]) -> None:
        self.down: dict[int, float] = {}
        """When each went down."""
        self.just_pressed: set[int] = set()
        self.just_released: set[int] = set()
        self._on_release = on_release
        self._tapped: list[int] = []

    def press(self, switch: int) -> bool:
        """False if it was down already."""
        self.end_taps(lambda tapped: tapped == switch)
        if switch in self.down:
            return False
        self.down[switch] = now()
        self.just_pressed.add(switch)
        return True

    def release(self, switch: int) -> None:
        if switch in self.down and switch not in self._tapped:
            self._tapped.append(switch)
            self.catch_up()

    def release_all(self) -> None:
        self._tapped = list(self.down)
        self.end_taps(lambda _: True)

    def catch_up(self) -> None:
        if self._tapped:
            self.end_taps(lambda switch: now() - self.down[switch] >= _SHORTEST_MS)

    def end_taps(self, is_over: Callable[[int], bool]) -> None:
        for switch in list(filter(is_over, self._tapped)):
            self._tapped.remove(switch)
            del self.down[switch]
            self.just_released.add(switch)
            self._on_release(switch)

    def forget_changes(self) -> None:
        self.just_pressed.clear()
        self.just_released.clear()

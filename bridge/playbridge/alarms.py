"""Wakes many things with few timers: those due within the same few milliseconds share one."""

import asyncio
from collections.abc import Callable, Collection, Hashable
from math import ceil, inf
from time import monotonic
from typing import Generic, TypeVar

Sleeper = TypeVar("Sleeper", bound=Hashable)

_BEAT_SECONDS = 0.005
# uvloop's timers count whole milliseconds, and may round down.
_ROUNDING_SECONDS = 0.001


class Alarms(Generic[Sleeper]):
    def __init__(self, wake: Callable[[Collection[Sleeper]], None]) -> None:
        self._wake = wake
        self._loop = asyncio.get_running_loop()
        self._beat_of: dict[Sleeper, int] = {}
        self._beats: dict[int, tuple[dict[Sleeper, None], asyncio.TimerHandle]] = {}

    def wake_by(self, sleeper: Sleeper, time: float) -> None:
        """Waking too soon does no harm, so an alarm is only ever moved earlier."""
        if time == inf or (beat := ceil(time / _BEAT_SECONDS)) >= self._beat_of.get(sleeper, inf):
            return
        self.cancel(sleeper)
        if beat not in self._beats:
            wait = beat * _BEAT_SECONDS - monotonic() + _ROUNDING_SECONDS
            self._beats[beat] = {}, self._loop.call_later(wait, self._ring, beat)
        self._beats[beat][0][sleeper] = None
        self._beat_of[sleeper] = beat

    def cancel(self, sleeper: Sleeper) -> None:
        if (beat := self._beat_of.pop(sleeper, None)) is not None:
            sleepers, timer = self._beats[beat]
            del sleepers[sleeper]
            if not sleepers:
                timer.cancel()
                del self._beats[beat]

    def _ring(self, beat: int) -> None:
        sleepers, _ = self._beats.pop(beat)
        for sleeper in sleepers:
            del self._beat_of[sleeper]
        self._wake(sleepers)

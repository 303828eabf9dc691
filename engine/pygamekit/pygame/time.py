"""Waiting, frame rates and timers."""

from operator import index
from typing import Any

from . import _waiting, error
from ._arguments import double
from .constants import NUMEVENTS

_TICKS_AVERAGED = 10


class _Timer:
    def __init__(self, event: Any, period: int, loops: int) -> None:
        self.event, self.period, self.left = event, period, loops
        self.due = _waiting.now() + period


_timers: dict[int, _Timer] = {}
_started_at: float | None = None
_running = False


def get_ticks() -> int:
    moment = _waiting.read()
    # Not 0 for ever without `init`, which would hang a game that only makes a Clock.
    return int(moment - (_started_at or 0))


def wait(milliseconds: int, /) -> int:
    if not isinstance(milliseconds, int):
        raise TypeError("wait requires one integer argument")
    start = _waiting.now()
    _waiting.wait(max(milliseconds, 0))
    return round(_waiting.now() - start)


def delay(milliseconds: int, /) -> int:
    if not isinstance(milliseconds, int):
        raise TypeError("delay requires one integer argument")
    return wait(milliseconds)


def set_timer(event: Any, millis: int, loops: int = 0) -> None:
    from . import display
    from .event import Event

    millis, loops = index(millis), index(loops)
    if not isinstance(event, int | Event):
        raise TypeError("first argument must be an event type or event object")
    kind = event if isinstance(event, int) else event.type
    if not 0 <= kind < NUMEVENTS:
        raise ValueError("event type out of range")
    if not (_running or display.get_init()):
        raise error("pygame is not initialized")
    _timers.pop(kind, None)
    if millis > 0:
        _timers[kind] = _Timer(event, millis, loops)


class Clock:
    def __init__(self) -> None:
        self._last = self._due = self._counted_from = _waiting.now()
        self._time = self._rawtime = self._count = 0
        self._fps = 0.0

    def __repr__(self) -> str:
        return f"<Clock(fps={self._fps:.2f})>"

    def tick(self, framerate: float = 0, /) -> int:
        rate = double(framerate)
        moment = _waiting.read()
        self._rawtime = int(moment) - int(self._last)
        self._due = max(self._due + 1000 / rate, moment) if rate > 0 else moment
        if rate > 0:
            _waiting.wait_until(self._due)
            moment = _waiting.now()
        self._time, self._last = int(moment) - int(self._last), moment
        self._count += 1
        if self._count >= _TICKS_AVERAGED and moment > self._counted_from:
            self._fps = self._count * 1000 / (moment - self._counted_from)
            self._count, self._counted_from = 0, moment
        return self._time

    tick_busy_loop = tick

    def get_time(self) -> int:
        return self._time

    def get_rawtime(self) -> int:
        return self._rawtime

    def get_fps(self) -> float:
        return self._fps


def _init() -> None:
    global _started_at, _running
    _running = True
    if _started_at is None:
        _started_at = _waiting.now()


def _quit() -> None:
    global _running
    _running = False
    _timers.clear()


def _post_due_events() -> None:
    while _timers:
        kind, timer = min(_timers.items(), key=lambda item: item[1].due)
        if timer.due > _waiting.now():
            return
        timer.due += timer.period
        timer.left -= 1
        if timer.left == 0:
            del _timers[kind]
        _post(timer.event)


def _post(what: Any) -> None:
    from . import display, event

    if display.get_init():
        event.post(event.Event(what) if isinstance(what, int) else what)


_waiting.after_waits.append(_post_due_events)

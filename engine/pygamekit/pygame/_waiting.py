"""The game's clock, in milliseconds, and every way in which a game gives the page a turn.

The clock is real or stepped, as web/running/pacer.ts has it. It may run ahead of real time by part
of a frame, so a short wait need not stop the game at all.
"""

import time
from collections.abc import Callable

from ._native import clock

# A loop that never waits is told by counting, not by timing, so that a replay is exact.
_READS_BEFORE_A_SPIN = 2000
_READS_IN_A_MILLISECOND = 100
SCREEN_FRAME = 1000 / 60

unclocked_frame = 1000 / 240
"""A game with no clock was tuned to a desktop that ran it as fast as it could."""
after_waits: list[Callable[[], None]] = []
"""What must happen as time passes, such as timers' events."""
waited = 0.0
"""All the time that the game has spent waiting, and not working."""

_reads = 0
_woke_at = _shown_at = 0.0
_has_waited = _has_polled = False


def now() -> float:
    return clock.now()


def wait(milliseconds: float) -> None:
    wait_until(clock.now() + milliseconds)


def wait_until(moment: float) -> None:
    global _reads, _has_waited
    _reads, _has_waited = 0, True
    _reach(moment)


def read() -> float:
    """`now`, for the game itself, which may be waiting for it to change."""
    _count(1)
    return clock.now()


def poll() -> None:
    """For whatever looks for input, which the game may be waiting for."""
    global _has_polled
    _has_polled = True
    _count(_READS_IN_A_MILLISECOND)
    for catch_up in after_waits:
        catch_up()


def end_frame(vsync: bool) -> None:
    """Paces a loop that has no clock. One that has may show many parts of a frame at no cost."""
    global _shown_at, _has_waited, _has_polled
    if _has_waited or not (_has_polled or vsync):
        _count(_READS_IN_A_MILLISECOND)
    else:
        wait_until(_shown_at + (SCREEN_FRAME if vsync else unclocked_frame))
    _shown_at, _has_waited, _has_polled = clock.now(), False, False


def take_over_time(date: float) -> None:
    """Puts Python's `time` on this clock. `date` is what `time.time` gives now."""
    start = date - clock.now() / 1000

    def sleep(seconds: float, /) -> None:
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        wait(seconds * 1000)

    vars(time).update(sleep=sleep)
    for name, origin in ("time", start), ("monotonic", 0), ("perf_counter", 0):
        vars(time).update({name: _Reader(origin, 1), f"{name}_ns": _Reader(origin, 10**9)})


class _Reader:
    """Not a function, since a built-in one that a class holds is given no `self`."""

    def __init__(self, origin: float, in_a_second: int) -> None:
        self._origin, self._in_a_second = origin, in_a_second

    def __call__(self) -> float:
        seconds = self._origin + read() / 1000
        return seconds if self._in_a_second == 1 else int(seconds * self._in_a_second)


def _count(reads: int) -> None:
    global _reads
    _reads += reads
    if _reads >= _READS_BEFORE_A_SPIN:
        _reads -= _READS_IN_A_MILLISECOND
        _reach(_woke_at + 1)


def _reach(moment: float) -> None:
    global _woke_at, waited
    waited += max(0, moment - clock.now())
    if clock.reach(moment):
        clock.suspend()
    _woke_at = clock.now()
    for catch_up in after_waits:
        catch_up()

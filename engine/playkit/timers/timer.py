"""One timer, and the queue in which it waits."""

from collections.abc import Callable

from ..clock import STEP

Work = Callable[[], float | None]
"""What a timer does. It returns the steps until it is due again, or None if it is over."""


class Timer:
    """What `after`, `every` and `tween` give back. It runs whether or not you keep it."""

    def __init__(self, queue: "Queue", steps: float, work: Work) -> None:
        self._queue = queue
        self._work: Work | None = work
        self._held: float | None = None
        self._due = self._queue.step + steps
        self._place = self._queue.add(self, self._due)

    @property
    def done(self) -> bool:
        """It has ended, or was cancelled."""
        return self._work is None

    @property
    def seconds_left(self) -> float:
        """Until its next call, for a countdown on the screen. 0 once it is done."""
        steps = self._due - self._queue.step if self._held is None else self._held
        return 0.0 if self.done else max(0.0, steps) * STEP

    @property
    def paused(self) -> bool:
        """Set it to hold the timer, and clear it to go on from there."""
        return self._held is not None

    @paused.setter
    def paused(self, paused: bool) -> None:
        if paused and self._held is None:
            self._queue.remove(self, self._place)
            self._held = self._due - self._queue.step
        elif not paused and self._held is not None:
            self._due, self._held = self._queue.step + self._held, None
            self._wait()

    def cancel(self) -> None:
        """Stop it for good. A tween stays where it has got to. Cancelling twice does no harm."""
        self._queue.remove(self, self._place)
        self._work = None

    def _wait(self) -> None:
        if self._work and self._held is None:
            self._place = self._queue.add(self, self._due)

    def _ring(self) -> None:
        # An interval shorter than a step comes round several times in it.
        while self._work and self._held is None and round(self._due) <= self._queue.step:
            interval = self._work()
            if interval is None:
                self._work = None
            elif self._held is None:
                self._due += interval
            else:
                self._held += interval
        self._queue.remove(self, self._place)
        self._wait()


class Queue:
    """Timers by the step at which they are due, so that a step costs nothing for the others."""

    def __init__(self) -> None:
        self.step = 0
        self.due: dict[int, dict[Timer, None]] = {}
        self._ringing: dict[Timer, None] = {}

    def add(self, timer: Timer, due: float) -> int:
        place = max(round(due), self.step + 1)
        self.due.setdefault(place, {})[timer] = None
        return place

    def remove(self, timer: Timer, place: int) -> None:
        if waiting := self.due.get(place):
            waiting.pop(timer, None)
            if not waiting:
                del self.due[place]

    def advance(self) -> None:
        self.step += 1
        self._ringing = self.due.pop(self.step, {})
        for timer in self._ringing:
            timer._ring()  # noqa: SLF001

    def cancel(self) -> None:
        for timers in (self._ringing, *self.due.values()):
            for timer in [*timers]:
                timer.cancel()

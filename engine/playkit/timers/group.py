"""Timers that share a clock."""

from collections.abc import Callable
from typing import Any
from weakref import WeakValueDictionary

from ..clock import STEP, STEPS_PER_SECOND
from ..easing import Ease, ease_in_out
from ..errors import GameError
from .timer import Queue, Timer
from .tween import Tween


class Timers:
    """A group of timers with a clock of its own, which moves only when you call `update`.

    Use one for what belongs to a round or a level: make a new one, and the old one's timers are
    gone. `Game.after`, `every` and `tween` work on a group that lasts as long as the game.
    """

    def __init__(self) -> None:
        self._queue = Queue()
        self._tweens: WeakValueDictionary[tuple[int, str], Tween] = WeakValueDictionary()

    def after(self, seconds: float, callback: Callable[[], object]) -> Timer:
        """Call a function once, with no arguments, at the earliest in the next step."""
        _check("after", seconds, callback)

        def once() -> None:
            timer.cancel()
            callback()

        timer = Timer(self._queue, _whole_steps(seconds), once)
        return timer

    def every(
        self, seconds: float, callback: Callable[[], object], *, times: int | None = None
    ) -> Timer:
        """Call a function at that interval, `times` times or until it is cancelled.

        The first call is one interval from now. The pace is exact on average, even for an interval
        that is not a whole number of steps.
        """
        _check("every", seconds, callback)
        if not seconds >= 0.001:
            raise GameError(f"every() needs an interval of 0.001 seconds or more, not {seconds!r}.")
        interval, calls = seconds * STEPS_PER_SECOND, 0

        def again() -> float | None:
            nonlocal calls
            if times is None or calls < times:
                calls += 1
                callback()
            return interval if times is None or calls < times else None

        return Timer(self._queue, interval, again)

    def tween(
        self,
        target: object,
        seconds: float,
        /,
        *,
        ease: Ease | None = ease_in_out,
        then: Callable[[], object] | None = None,
        **values: Any,
    ) -> Timer:
        """Move attributes of `target` to new values: `tween(door, 0.4, y=0, ease=bounce)`.

        A value is a number, a tuple of numbers such as a `Vector`, or a hex colour. `ease=None`
        keeps an even pace. `then` is called at the end. A later tween of the same attribute takes
        it over, and one that is left with none ends without its `then`.
        """
        _check("tween", seconds, *(each for each in (ease, then) if each is not None))
        tween = Tween(self._queue, target, values, _whole_steps(seconds), ease, then)
        for name in values:
            if earlier := self._tweens.get((id(target), name)):
                earlier.give_up(name)
            self._tweens[id(target), name] = tween
        return tween.timer

    def update(self) -> None:
        """Let one step pass. Call it once in your own `update`, and not while all should wait."""
        self._queue.advance()

    def cancel(self) -> None:
        """Stop every timer that is not paused, even those that are due in this step."""
        self._queue.cancel()

    @property
    def time(self) -> float:
        """The seconds that have passed on its clock."""
        return self._queue.step * STEP

    @property
    def busy(self) -> bool:
        """Whether anything is still to come, apart from what is paused."""
        return bool(self._queue.due)


def _whole_steps(seconds: float) -> int:
    return max(1, round(seconds * STEPS_PER_SECOND))


def _check(method: str, seconds: object, *functions: object) -> None:
    for function in functions:
        if not callable(function):
            raise GameError(
                f"{method}() takes a function, not {function!r}. Write it like self.explode, with "
                "no parentheses after the function."
            )
    if not hasattr(seconds, "__float__"):
        raise GameError(f"{method}() takes a number of seconds, not {seconds!r}.")

"""Turns the time between frames into a whole number of fixed steps."""

STEPS_PER_SECOND = 60
STEP = 1 / STEPS_PER_SECOND

# A slower screen slows the game down, so that catching up cannot slow the screen further.
MAX_STEPS_PER_FRAME = 12
# One longer gap is a hidden tab or a sleeping device, not time that the player saw pass. Several in
# a row are a very slow screen.
LONGEST_FRAME = 1.0
_ROUNDING = 1e-6
# Browsers round their clock, some to a millisecond. Taken at its word, a 60 Hz screen would show
# frames of no step and of two. Both are in steps.
_JITTER, _MOST_HELD_BACK = 0.07, 0.25


class FixedClock:
    def __init__(self) -> None:
        self.fraction = 0.0
        """How much of the next step has already gone by."""
        self._last_was_long = False
        self._held_back = 0.0

    def steps_for(self, elapsed: float) -> int:
        if not elapsed > 0:
            return 0
        follows_long, self._last_was_long = self._last_was_long, elapsed > LONGEST_FRAME
        if self._last_was_long:
            return MAX_STEPS_PER_FRAME if follows_long else 0
        due = self.fraction + self._evened(elapsed * STEPS_PER_SECOND)
        steps = int(due + _ROUNDING)
        self.fraction = max(0.0, due - steps)
        return min(steps, MAX_STEPS_PER_FRAME)

    def _evened(self, steps: float) -> float:
        """To whole frames of a 120 Hz screen. The difference is paid once it has added up."""
        even = round(steps * 2) / 2
        if not even or abs(steps - even) > _JITTER:
            return steps
        self._held_back += steps - even
        if abs(self._held_back) > _MOST_HELD_BACK:
            even, self._held_back = even + self._held_back, 0.0
        return even

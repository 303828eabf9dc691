"""Cuts a failing play down to little more than what makes it fail."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from .plays import STEP, Action, Play, with_steps_joined

SHRINKING_SECONDS = 60.0

Test = Callable[[Play], Play | None]
"""Gives a play back if it still fails in the same way, perhaps without what followed that."""


def shrink(play: Play, test: Test) -> Play:
    """`play` must fail. Once the time is spent, the best so far is returned."""
    short = _Shrinker(play, test, time.monotonic() + SHRINKING_SECONDS).run()
    return Play(short.start, with_steps_joined(short.actions))


class _Shrinker:
    def __init__(self, play: Play, test: Test, deadline: float) -> None:
        self._best = play
        self._test = test
        self._deadline = deadline
        self._tried = {repr(play)}

    def run(self) -> Play:
        before = None
        while before != self._best:
            before = self._best
            self._simplify_start()
            self._keep_an_end()
            # Input first and time after, since much input counts only at its moment.
            self._drop(lambda action: action[0] != STEP)
            self._try_actions(with_steps_joined(self._best.actions))
            self._drop(lambda _: True)
            self._shorten_steps()
        return self._best

    def _try(self, play: Play) -> bool:
        if repr(play) in self._tried or time.monotonic() > self._deadline:
            return False
        self._tried.add(repr(play))
        if failing := self._test(play):
            self._best = failing
        return failing is not None

    def _try_actions(self, actions: Sequence[Action]) -> bool:
        return self._try(Play(self._best.start, tuple(actions)))

    def _simplify_start(self) -> None:
        plainest: dict[str, Any] = {"opening": None, "save": None, "seed": 0}
        for change in (plainest, *({key: value} for key, value in plainest.items())):
            self._try(Play(replace(self._best.start, **change), self._best.actions))

    def _keep_an_end(self) -> None:
        """Most faults need only the last moves, and a try that passes costs no new page."""
        actions, count = self._best.actions, 1
        while count < len(actions) and not self._try_actions(actions[-count:]):
            count *= 2

    def _drop(self, may_go: Callable[[Action], bool]) -> None:
        def places() -> list[int]:
            return [at for at, action in enumerate(self._best.actions) if may_go(action)]

        size = len(places())
        while size and time.monotonic() < self._deadline:
            first = 0
            while gone := set(places()[first : first + size]):
                kept = [one for at, one in enumerate(self._best.actions) if at not in gone]
                first += 0 if self._try_actions(kept) else size
            size //= 2

    def _shorten_steps(self) -> None:
        at = 0
        while at < len(self._best.actions):
            too_few = 0
            while (count := self._steps_at(at)) > too_few + 1:
                actions = list(self._best.actions)
                fewer = (too_few + count) // 2 if too_few else 1
                actions[at] = (STEP, fewer)
                too_few = too_few if self._try_actions(actions) else fewer
            at += 1

    def _steps_at(self, at: int) -> int:
        return sum(action[1] for action in self._best.actions[at : at + 1] if action[0] == STEP)

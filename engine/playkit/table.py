"""Runs a match: counts its ticks, skips the quiet ones and lets bots play their seats."""

from heapq import heapify, heappop, heappush
from typing import Generic

from .match import NEVER, Bot, Match, View

__all__ = ["Table"]

_LOOK = object()


class Table(Generic[View]):
    """Runs a match with bots in some of its seats, as practice, balance runs and rooms do.

    In a test, `seat_bot` each seat, `advance(10_000)` and read `match.outcome`.
    """

    def __init__(self, match: Match[View]) -> None:
        self.match = match
        """The match being run. Call its `act` for a seat that has no bot."""
        self._bots: dict[int, Bot[View]] = {}
        # A heap of (tick, seat, place in the plan, action or _LOOK).
        self._agenda: list[tuple[int, int, int, object]] = []
        self._cue = match.cue

    def seat_bot(self, seat: int, bot: Bot[View]) -> None:
        """Hand `seat` to `bot`, which looks at once."""
        self._bots[seat] = bot
        self._replan(seat)

    def unseat_bot(self, seat: int) -> None:
        """Hand `seat` back to a person, dropping whatever its bot had planned."""
        self._bots.pop(seat, None)
        self._forget(seat)

    def next_change(self) -> int:
        """For the room server: the first tick by which `advance` has work, if no person acts."""
        match = self.match
        if match.cue != self._cue:
            return match.tick + 1
        # What a bot does at a tick shows, like a person's action, once that tick is left.
        planned = self._agenda[0][0] + 1 if self._agenda else NEVER
        return max(match.tick + 1, min(match.next_event(), planned))

    def advance(self, until: int) -> bool:
        """Run to tick `until` or to the end of the match. Say whether a view may have changed."""
        match = self.match
        changed = False
        while match.tick < until and match.outcome is None:
            changed |= self._play_bots()
            event = match.next_event()
            planned = self._agenda[0][0] if self._agenda else NEVER
            match.tick = max(match.tick + 1, min(event, planned, until))
            if match.tick >= event and match.outcome is None:
                match.step()
                changed = True
        return changed

    def _play_bots(self) -> bool:
        match, agenda = self.match, self._agenda
        acted = False
        while match.outcome is None:
            if match.cue != self._cue:
                self._cue = match.cue
                agenda.clear()
                for seat in self._bots:
                    self._plan(seat)
            if not agenda or agenda[0][0] > match.tick:
                break
            _, seat, _, action = heappop(agenda)
            if action is _LOOK:
                self._replan(seat)
            else:
                self._act_for_bot(seat, action)
                acted = True
        return acted

    def _act_for_bot(self, seat: int, action: object) -> None:
        self.match.act(seat, action)

    def _replan(self, seat: int) -> None:
        self._forget(seat)
        self._plan(seat)

    def _forget(self, seat: int) -> None:
        self._agenda[:] = [entry for entry in self._agenda if entry[1] != seat]
        heapify(self._agenda)

    def _plan(self, seat: int) -> None:
        now = self.match.tick
        actions, look_again = self._bots[seat].plan(self.match.view(seat), now)
        for place, (tick, action) in enumerate(actions):
            heappush(self._agenda, (tick, seat, place, action))
        if look_again < NEVER:
            heappush(self._agenda, (max(look_again, now + 1), seat, len(actions), _LOOK))

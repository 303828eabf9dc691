"""A match against the wall clock, and the view messages that it owes each seat."""

from collections.abc import Iterable
from itertools import compress
from math import inf
from operator import is_not
from random import Random
from typing import Any

from playkit.match import NEVER
from playkit.replays.recording import Recording

from ..messages import encode

# A timer may fire a hair early, and must still find its tick due.
_EARLY = 1e-4

_Encoded = dict[tuple[str, int, int], str]
"""By a key and the ids of its value before and now: the JSON member, or "" if they are equal."""


class LiveMatch:
    """Views go out only on a tick, so that their timing cannot tell an action from chance."""

    def __init__(self, recording: Recording, random: Random) -> None:
        """Its clock stands still until `run`."""
        self.recording = recording
        self.match = recording.match
        self._random = random
        self._began: float | None = None
        self._acted_at = NEVER
        self._shown: dict[int, dict[str, Any]] = {}
        self._confirmations: dict[int, int] = {}

    @property
    def is_paused(self) -> bool:
        return self._began is None

    def run(self, now: float) -> None:
        if self._began is None:
            self._began = now - self.match.tick / self.match.ticks_per_second

    def pause(self) -> None:
        self._began = None

    def clock(self, now: float) -> float:
        if self._began is None:
            return self.match.tick
        return (now - self._began) * self.match.ticks_per_second

    @property
    def wake_at(self) -> float:
        """When `advance` next has work."""
        if self._began is None:
            return inf
        tick = min(self.recording.next_change(), self._acted_at + 1)
        return self._began + tick / self.match.ticks_per_second

    def hand_to_bot(self, seat: int) -> None:
        self._shown.pop(seat, None)
        self._confirmations.pop(seat, None)
        if self.match.outcome is None:
            self.recording.seat_bot(seat, self.match.bot(self._random.getrandbits(64)))

    def hand_to_person(self, seat: int, now: float) -> str:
        """Returns the seat's whole view. Later messages carry only the keys that changed."""
        self.recording.unseat_bot(seat)
        self._confirmations.pop(seat, None)
        self._shown[seat] = view = self.match.view(seat)
        return encode({"type": "view", "tick": int(self.clock(now) + _EARLY), "view": view})

    def act(self, seat: int, action_id: int, action: object) -> None:
        self._confirmations[seat] = action_id
        self._acted_at = self.match.tick
        # An action can end the match, and the room learns of that only on the next tick.
        if self.match.outcome is None:
            self.recording.act(seat, action)

    def advance(self, now: float) -> dict[int, str]:
        """Catch up with `now`, and return a message for each seat that has news."""
        match, due = self.match, int(self.clock(now) + _EARLY)
        changed = due > match.tick and self.recording.advance(due)
        if not changed and match.tick <= self._acted_at and match.outcome is None:
            return {}
        self._acted_at = NEVER
        # Seats mostly share the parts that changed, so each is compared and encoded once.
        encoded: _Encoded = {}
        # The old views live until the end, or a new part could get the id of one of theirs.
        before, self._shown = self._shown, {seat: match.view(seat) for seat in self._shown}
        return {seat: news for seat in before if (news := self._news(seat, before[seat], encoded))}

    def _news(self, seat: int, before: dict[str, Any], encoded: _Encoded) -> str | None:
        view, done = self._shown[seat], self._confirmations.pop(seat, None)
        head = f'{{"type":"view","tick":{self.match.tick},'
        if done is not None:
            head += f'"done":{done},'
        if list(view) == list(before):
            replaced: Iterable[str] = compress(view, map(is_not, view.values(), before.values()))
        elif view.keys() == before.keys():
            replaced = view
        else:
            return f'{head}"view":{encode(view)}}}'
        changes = []
        for key in replaced:
            old, new = before[key], view[key]
            if (change := encoded.get(part := (key, id(old), id(new)))) is None:
                change = encoded[part] = "" if old == new else encode({key: new})[1:-1]
            if change:
                changes.append(change)
        if not changes and done is None:
            return None
        return f'{head}"changes":{{{",".join(changes)}}}}}'

"""A match that is written down as it is played, and the playing back of what was written.

Bots' actions are written like people's, so a bot need not repeat itself, and is not asked again.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from hashlib import blake2b
from typing import Any, NamedTuple

import orjson

from ..match import BadActionError, Match
from ..table import Table
from .state_text import LEAVE_OBJECTS, state_text

_TICKS_AT_ONCE = 30
MOST_LOG_BYTES = 8 * 2**20


class ReplayError(Exception):
    """A recording cannot bring its match back."""


class Mark(NamedTuple):
    """A moment of a match, and what the match was like then."""

    tick: int
    log_bytes: int
    digest: str


class Recording(Table[Any]):
    def __init__(self, rules: type[Match[Any]], seats: int, seed: int) -> None:
        super().__init__(rules(seats, seed))
        self.seats, self.seed = seats, seed
        self.log = bytearray()
        """A line of JSON for each action: its tick, its seat and itself."""
        self.flaw: str | None = None
        """Why nothing is being written any more."""

    def act(self, seat: int, action: object) -> None:
        if self.flaw is None:
            try:
                # Before the rules have it, since they may change it.
                self.log += _line((self.match.tick, seat, action))
            except (TypeError, ValueError):
                self.give_up(f"A bot took an action that is not JSON, a {type(action).__name__}.")
            if len(self.log) > MOST_LOG_BYTES:
                self.give_up(f"Its actions take more than {MOST_LOG_BYTES >> 20} MiB.")
        self.match.act(seat, action)

    def _act_for_bot(self, seat: int, action: object) -> None:
        self.act(seat, action)

    def give_up(self, flaw: str) -> None:
        self.flaw, self.log = flaw, bytearray()

    def state(self) -> dict[str, object]:
        """The match's attributes, and whatever else its seats are shown."""
        # Views first, so that a cache which they fill is as full in a replay.
        views = [self.match.view(seat) for seat in range(self.seats)]
        kept = self.match.__getstate__()
        state = dict(sorted(kept.items())) if isinstance(kept, dict) else {"state": kept}
        known = {id(part) for part in state.values() if type(part) in (list, dict)}
        for seat, view in enumerate(views):
            state[f"view({seat})"] = {k: part for k, part in view.items() if id(part) not in known}
        return state

    def mark(self) -> Mark:
        digest = blake2b(state_text(self.state()), digest_size=12).hexdigest()
        return Mark(self.match.tick, len(self.log), digest)

    def replay(self, log: bytes, tick: int) -> Iterator[None]:
        """Take the actions of `log` that are still to come, and run to `tick`, in short steps."""
        for line in log[len(self.log) :].splitlines():
            at, seat, action = json.loads(line)
            yield from self._run_to(at)
            if self.match.outcome is not None:
                raise ReplayError("The match ended sooner in the replay.")
            self.log += line + b"\n"
            with suppress(BadActionError):
                self.match.act(seat, action)
            yield
        yield from self._run_to(tick)
        # A bot's action that ends a match is followed by some ticks with no step.
        self.match.tick = tick

    def _run_to(self, tick: int) -> Iterator[None]:
        match = self.match
        while match.tick < tick and match.outcome is None:
            self.advance(min(tick, max(match.next_event(), match.tick + _TICKS_AT_ONCE)))
            yield


def _line(entry: object) -> bytes:
    try:
        return orjson.dumps(entry, option=orjson.OPT_APPEND_NEWLINE | LEAVE_OBJECTS)
    except TypeError:
        # Such as a named tuple, or half a surrogate pair.
        return f"{json.dumps(entry)}\n".encode()

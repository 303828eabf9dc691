"""Writes the rooms of a process to its store in batches, and holds its lease on them."""

import asyncio
import logging
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from math import inf
from time import monotonic
from typing import NamedTuple

from ..hub import Hub, Link, saved_safely
from ..limits import Limits
from ..metrics import Metrics
from ..relay.peers import cancel
from ..room import Room
from ..room.saved import SavedRoom
from ..stores.store import Card, Change, Standing, Store, StoreError, StoreSilentError

logger = logging.getLogger(__name__)

_ROUND_SECONDS = 0.1
_WRITE_SECONDS = 0.7
"""With a round and the write itself, a kill loses less than a second."""
_RETRY_SECONDS = 0.25
_BATCH = 1000
_BATCH_BYTES = 4 * 2**20
_ROOMS_HANDED_ON_AT_ONCE = 50
_ROOMS_AT_ONCE = 20
"""How many are saved before the others get a turn."""
_SAFE_PART_OF_LEASE = 0.8


@dataclass(eq=False)
class _Kept:
    """A room, and how much of it the store has."""

    room: Room[Link]
    term: int
    revision: int = -1
    match_number: int = 0
    log_bytes: int = 0
    written_at: float = -inf
    reported_match: int = 0
    """The last that was logged as one that cannot be kept."""


class _Snapshot(NamedTuple):
    """A change, and the room's counts as it was made."""

    kept: _Kept
    change: Change
    revision: int
    match_number: int
    milestones: int


class Keeper:
    def __init__(
        self, hub: Hub, store: Store, card: Callable[[], Card], limits: Limits, metrics: Metrics
    ) -> None:
        self.others: list[Card] = []
        """The other live processes, as of the last renewal."""
        self._hub = hub
        self._store = store
        self._card = card
        self._limits = limits
        self._metrics = metrics
        self._kept: dict[str, _Kept] = {}
        self._ended: dict[str, int] = {}
        self._hurried: set[str] = set()
        self._has_work = asyncio.Event()
        self._writing = asyncio.Lock()
        self._renew_at = -inf
        self._card_given: Card | None = None
        self._failing_since: float | None = None

    @property
    def healthy(self) -> bool:
        return self._failing_since is None

    async def start(self) -> None:
        self._hub.scribe = self
        await self._round()
        self._task = asyncio.create_task(self._work())

    async def stop(self) -> None:
        async with self._writing:
            await cancel(self._task)
            with suppress(StoreError):
                await self._erase_ended()

    def keep(self, room: Room[Link], term: int, log_bytes: int = 0) -> None:
        """`log_bytes` is how much of its match's log the store has already."""
        self._kept[room.code] = _Kept(room, term, match_number=room.matches, log_bytes=log_bytes)

    def has(self, code: str) -> bool:
        """Whether the room is this process's, if only to erase or to hand on."""
        return code in self._kept or code in self._ended

    def hurry(self, code: str) -> bool:
        if self.healthy:
            self._hurried.add(code)
            self._has_work.set()
        return self.healthy

    def erase(self, code: str) -> None:
        if kept := self._kept.pop(code, None):
            self._ended[code] = kept.term
            self._has_work.set()

    async def hand_on(self, codes: Collection[str]) -> None:
        """Stop these rooms, store and release them, and only then tell their players."""
        async with self._writing:
            rooms = [self._kept[code] for code in codes if self._hub.catch_up(code)]
            tell = {kept.room.code: self._hub.take_out(kept.room.code) for kept in rooms}
            try:
                for start in range(0, len(rooms), _ROOMS_HANDED_ON_AT_ONCE):
                    for code in await self._release(rooms[start:][:_ROOMS_HANDED_ON_AT_ONCE]):
                        tell.pop(code)(True)
            except StoreError as error:
                logger.error("Rooms that cannot be stored end here: %d. %s", len(tell), error)
            finally:
                for tell_players in tell.values():
                    tell_players(False)
                for kept in rooms:
                    del self._kept[kept.room.code]

    async def _release(self, rooms: list[_Kept]) -> list[str]:
        """Returns the codes of those that another process can run, or already does."""
        changes = [self._change(kept, saved_safely(kept.room), release=True) for kept in rooms]
        standings = await self._store.write(changes)
        again = [k for k, each in zip(rooms, standings, strict=True) if each is Standing.MISSING]
        for kept in again:
            kept.log_bytes = 0
        if again:
            await self._release(again)
        return [kept.room.code for kept in rooms]

    async def _work(self) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(_ROUND_SECONDS if self.healthy else _RETRY_SECONDS):
                    await self._has_work.wait()
            self._has_work.clear()
            async with self._writing:
                await self._round()

    async def _round(self) -> None:
        began = monotonic()
        if began > self._hub.lease_ends:
            self._hub.suspend_all()
        try:
            if began >= self._renew_at or not self.healthy or self._card() != self._card_given:
                await self._renew(began)
            await self._erase_ended()
            await self._write_due(began)
        except Exception as error:
            # Whatever a damaged store leads to, the next round must come.
            self._note_failure(error, began)
        else:
            if not self.healthy:
                logger.warning("Rooms are being stored again.")
                self._failing_since, self._renew_at = None, -inf

    def _note_failure(self, error: Exception, began: float) -> None:
        self._metrics.store_errors.inc()
        if self._failing_since is None:
            self._failing_since = began
            problem = "Rooms are not being stored, and would end with this process. %s"
            logger.error(problem, error, exc_info=not isinstance(error, StoreError))
        # Play goes on, unless others might reach the store, see the lease lapse and take over.
        is_safe = not (isinstance(error, StoreSilentError) and self.others)
        if is_safe and began <= self._hub.lease_ends:
            # Counted from now, unless this process was stalled meanwhile.
            self._extend_lease(min(monotonic(), began + self._store.lease_seconds / 2))

    def _extend_lease(self, began: float) -> None:
        self._hub.lease_ends = began + self._store.lease_seconds * _SAFE_PART_OF_LEASE

    async def _renew(self, began: float) -> None:
        self._keep_logs_within_limit()
        rooms, card = list(self._kept.values()), self._card()
        is_current = self._failing_since is None or began - self._failing_since < _RETRY_SECONDS
        terms = {kept.room.code: kept.term for kept in rooms}
        self.others, standings = await self._store.renew(card, terms, is_current)
        for kept, standing in zip(rooms, standings, strict=True):
            self._note(kept, standing)
        self._extend_lease(began)
        self._card_given, self._renew_at = card, began + min(1, self._store.lease_seconds / 5)

    def _keep_logs_within_limit(self) -> None:
        recordings = [each for room in self._hub.rooms.values() if (each := room.recording)]
        while sum(len(each.log) for each in recordings) > self._limits.log_bytes:
            longest = max(recordings, key=lambda each: len(each.log))
            longest.give_up("The process keeps too many actions, and this match has the most.")

    def _note(self, kept: _Kept, standing: Standing) -> None:
        code = kept.room.code
        if standing is Standing.MISSING:
            kept.revision, kept.log_bytes, kept.written_at = -1, 0, -inf
        elif standing is Standing.LOST and self._kept.get(code) is kept:
            del self._kept[code]
            self._hub.give_up(code)

    async def _erase_ended(self) -> None:
        while ended := list(self._ended.items())[:_BATCH]:
            await self._store.write([Change(code, term, "") for code, term in ended])
            for code, _ in ended:
                del self._ended[code]

    async def _write_due(self, now: float) -> None:
        hurried, self._hurried = self._hurried, set()
        long_ago = now - _WRITE_SECONDS
        due = [self._kept[code] for code in hurried if code in self._kept]
        due += [
            kept
            for code, kept in self._kept.items()
            if kept.written_at <= long_ago
            and (kept.room.playing or kept.room.revision != kept.revision)
            and code not in hurried
        ]
        batch: list[_Snapshot] = []
        size = 0
        for number, kept in enumerate(due, 1):
            room = kept.room
            if not room.closed and self._hub.catch_up(room.code):
                change = self._change(kept, saved_safely(room))
                batch.append(_Snapshot(kept, change, room.revision, room.matches, room.milestones))
                size += len(change.log_tail)
            if batch and (size > _BATCH_BYTES or len(batch) == _BATCH or number == len(due)):
                await self._write(batch)
                batch, size = [], 0
            # On a loop that is too busy each turn takes long, and the writes must still keep up.
            elif not number % _ROOMS_AT_ONCE and monotonic() - now < _ROUND_SECONDS:
                await asyncio.sleep(0)

    async def _write(self, batch: list[_Snapshot]) -> None:
        began = monotonic()
        standings = await self._store.write([each.change for each in batch])
        self._metrics.store_write.observe(monotonic() - began)
        for written, standing in zip(batch, standings, strict=True):
            kept, change, revision, match_number, milestones = written
            kept.revision, kept.match_number = revision, match_number
            kept.log_bytes, kept.written_at = change.log_from + len(change.log_tail), began
            self._note(kept, standing)
            if standing is Standing.KEPT:
                self._hub.stored(change.code, milestones)

    def _change(self, kept: _Kept, saved: SavedRoom, release: bool = False) -> Change:
        room, log_from, log_tail = kept.room, 0, b""
        recording = room.recording
        if recording and not recording.flaw:
            log_from = kept.log_bytes if kept.match_number == room.matches else 0
            log_tail = bytes(recording.log[log_from:])
        elif recording and kept.reported_match != room.matches:
            kept.reported_match = room.matches
            logger.warning("The match of room %s cannot be kept. %s", room.id, recording.flaw)
        seconds = room.seconds_to_keep(monotonic())
        return Change(room.code, kept.term, saved.as_text(), seconds, log_from, log_tail, release)

"""Finds the room that a code names: here, in another process, or ownerless in the store.

An ownerless room is taken over by the process that its first player reaches, so nothing is
recovered that nobody wants, and a proxy's balance decides where rooms end up.
"""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress
from random import Random
from time import monotonic

from playkit.replays.recording import ReplayError

from ..hub import Hub, Link, Route, not_found
from ..limits import Limits
from ..messages import Hello, Reason, RefusedError
from ..metrics import Metrics
from ..relay.peers import Relay, cancel
from ..room import Room, Rules
from ..room.saved import SavedRoom, UnreadableError
from ..stores.store import Change, Entry, Store, StoreAwayError, StoreBusyError, StoreError
from ..watchdog import watchdog
from .keeper import Keeper
from .recovery import replayed

logger = logging.getLogger(__name__)

_QUESTIONS_AT_ONCE = 8
"""A crowd queues here, where it neither drains a pool of connections nor delays the writes."""
_RECOVERIES_AT_ONCE = 4
_TRIES = 4


class Directory:
    def __init__(
        self,
        games: Mapping[str, Rules],
        hub: Hub,
        store: Store,
        relay: Relay,
        keeper: Keeper,
        limits: Limits,
        random: Random,
        metrics: Metrics,
    ) -> None:
        self._games = games
        self._hub = hub
        self._store = store
        self._relay = relay
        self._keeper = keeper
        self._limits = limits
        self._random = random
        self._metrics = metrics
        self._asking = asyncio.Semaphore(_QUESTIONS_AT_ONCE)
        self._recovering = asyncio.Semaphore(_RECOVERIES_AT_ONCE)
        self._recoveries: dict[str, asyncio.Task[None]] = {}

    async def stop(self) -> None:
        await cancel(*self._recoveries.values())

    async def claim(self, code: str) -> bool:
        """Whether a new room may have this code."""
        try:
            async with self._asking:
                is_free = await self._store.claim(code)
        except StoreAwayError:
            raise RefusedError("unavailable") from None
        except StoreError:
            # Should the code turn out to be another's, the first write says so.
            is_free = True
        return is_free and not self._keeper.has(code) and code not in self._recoveries

    async def find(self, hello: Hello) -> Route:
        """Raises `RefusedError`."""
        code = hello.code
        for _ in range(_TRIES):
            if recovery := self._recoveries.get(code):
                await asyncio.wait([recovery])
            entry = None if self._keeper.has(code) else await self._read(code)
            if code in self._hub.rooms:
                return self._hub
            if code in self._recoveries:
                continue
            if self._hub.draining:
                raise RefusedError("draining")
            if entry and entry.owner:
                if not (entry.owner.address and self._relay.address):
                    break
                return self._relay.route_to(entry.owner.address)
            if entry is None or not entry.state or self._keeper.has(code):
                raise not_found(hello)
            rules = self._rules_for(hello, entry)
            self._recoveries[code] = asyncio.create_task(self._recover(code, entry.term, rules))
        raise RefusedError("unavailable")

    async def _read(self, code: str) -> Entry | None:
        try:
            async with self._asking:
                return await self._store.read(code)
        except StoreBusyError:
            raise RefusedError("unavailable") from None
        except StoreError:
            return None

    def _rules_for(self, hello: Hello, entry: Entry) -> Rules:
        """Refuses, leaving the room in the store, unless this player may have it run here."""
        try:
            saved = SavedRoom.from_text(entry.state)
        except UnreadableError as error:
            logger.warning("A stored room cannot be resumed. %s", error)
            raise not_found(hello) from None
        is_member = saved.has_member(hello.token)
        if hello.game != saved.game or (hello.type == "resume" and not is_member):
            raise not_found(hello)
        rules, problem = self._games.get(saved.game), saved.problem
        if rules is None or rules.fingerprint != saved.fingerprint:
            problem = "rules-changed"
        elif entry.is_behind and saved.playing:
            problem = "not-resumable"
        if problem or rules is None:
            raise RefusedError(problem) if problem and is_member else not_found(hello)
        if len(self._hub.rooms) + len(self._recoveries) >= self._limits.rooms:
            raise RefusedError("busy")
        return rules

    async def _recover(self, code: str, term: int, rules: Rules) -> None:
        try:
            async with self._recovering:
                began = monotonic()
                with suppress(StoreError, UnreadableError):
                    if taken := await self._store.take(code, term):
                        state, log = taken
                        await self._resume(code, term + 1, rules, SavedRoom.from_text(state), log)
                        self._metrics.recovery.observe(monotonic() - began)
        finally:
            del self._recoveries[code]

    async def _resume(
        self, code: str, term: int, rules: Rules, saved: SavedRoom, log: bytes
    ) -> None:
        recording = None
        try:
            if saved.match:
                recording = await replayed(rules, saved.match, log)
        except ReplayError as error:
            logger.error("The match of room %s cannot be resumed. %s", saved.id, error)
        if saved.playing and recording is None:
            await self._condemn(code, term, saved, "not-resumable")
            return
        room = Room[Link](code, rules, self._limits, self._random, monotonic())
        try:
            watchdog.call(room.restore, saved, recording, monotonic())
        except BaseException:
            logger.exception("A bot of room %s failed.", saved.id)
            await self._condemn(code, term, saved, "rules-failed")
            return
        self._keeper.keep(room, term, len(log))
        self._hub.open(room, "resumed")

    async def _condemn(self, code: str, term: int, saved: SavedRoom, problem: Reason) -> None:
        self._metrics.room_ended(saved.id, saved.game, problem, saved.matches)
        state = saved._replace(match=None, problem=problem).as_text()
        seconds = self._limits.empty_room_seconds
        await self._store.write([Change(code, term, state, seconds, release=True)])

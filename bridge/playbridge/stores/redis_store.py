"""Rooms in one Redis or Valkey server, which processes on any machine may share.

Each method is one script, and so atomic. A process lives for as long as its card does, which
`renew` prolongs without asking for memory, so that a full Redis does not take it for dead.
"""

import errno
import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from math import inf
from time import monotonic
from typing import Any

from redis.asyncio import Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import BusyLoadingError, RedisError, ResponseError

from .store import (
    CLAIM_SECONDS,
    Card,
    Change,
    Entry,
    Standing,
    Store,
    StoreAwayError,
    StoreBusyError,
    StoreError,
    StoreSilentError,
)

FORMAT = 1
PREFIX = f"make-games:rooms:{FORMAT}:"
_LONGEST_ROOM_MS = 3_600_000

_PRELUDE = f"""
local me = ARGV[1]
local function key(kind, name) return '{PREFIX}' .. kind .. ':' .. name end
local function field(code, name)
  -- A key of the wrong type counts as missing.
  local value = redis.pcall('HGET', key('room', code), name)
  return type(value) == 'string' and value
end
local function card_of(owner)
  return owner ~= me and redis.call('GET', key('card', owner))
end
local function standing(code, term)
  local stored = tonumber(field(code, 'term') or 0) or 0
  if stored < term then return {Standing.MISSING:d} end
  if stored == term and field(code, 'owner') == me then return {Standing.KEPT:d} end
  return {Standing.LOST:d}
end
"""
_RENEW = f"""
local card, lease, is_current, terms = ARGV[2], ARGV[3], ARGV[4], cjson.decode(ARGV[5])
local function prolong(name, value, ms)
  if redis.call('GET', name) == value then redis.call('PEXPIRE', name, ms)
  else redis.call('SET', name, value, 'PX', ms) end
end
if is_current == '1' then prolong(key('current', me), '1', {_LONGEST_ROOM_MS})
else redis.call('DEL', key('current', me)) end
prolong(key('card', me), card, lease)
local all, others, standings = key('processes', 'all'), {{}}, {{}}
redis.call('SADD', all, me)
redis.call('PEXPIRE', all, {_LONGEST_ROOM_MS})
for _, process in ipairs(redis.call('SMEMBERS', all)) do
  local other = card_of(process)
  if other then table.insert(others, other)
  elseif process ~= me then redis.call('SREM', all, process) end
end
for _, room in ipairs(terms) do table.insert(standings, standing(room[1], room[2])) end
return {{others, standings}}
"""
_CLAIM = f"""
local room = key('room', ARGV[2])
if redis.call('EXISTS', room) == 1 then return 0 end
redis.call('HSET', room, 'owner', me, 'term', 1, 'state', '')
return redis.call('EXPIRE', room, {CLAIM_SECONDS})
"""
_READ = """
local code = ARGV[2]
local term, owner = tonumber(field(code, 'term') or ''), field(code, 'owner') or ''
if not term then return {} end
local is_current = redis.call('EXISTS', key('current', owner))
return {term, field(code, 'state') or '', owner, card_of(owner) or '', is_current}
"""
_TAKE = """
local code, term = ARGV[2], ARGV[3]
local state = field(code, 'state') or ''
if field(code, 'term') ~= term or state == '' or card_of(field(code, 'owner') or '') then
  return {}
end
redis.call('HSET', key('room', code), 'owner', me, 'term', term + 1)
local log = redis.pcall('GET', key('log', code))
return {state, type(log) == 'string' and log or ''}
"""
_WRITE = f"""
-- A full Redis refuses a script only at its first write, and only if that one asks for memory.
redis.call('SET', key('probe', me), '')
redis.call('DEL', key('probe', me))
local standings = {{}}
for at = 2, #ARGV, 7 do
  local code, term, state, ms, log_from, log_tail, owner = unpack(ARGV, at, at + 6)
  local room, log = key('room', code), key('log', code)
  local result = standing(code, tonumber(term))
  if result ~= {Standing.LOST:d} and log_from == '0' then
    result = {Standing.KEPT:d}
    redis.call('DEL', room, log)
  elseif result == {Standing.KEPT:d} and redis.pcall('STRLEN', log) ~= tonumber(log_from) then
    result = {Standing.MISSING:d}
  end
  if result == {Standing.KEPT:d} and (state ~= '' or term ~= '1') then
    redis.call('HSET', room, 'owner', owner, 'term', term, 'state', state)
    if log_tail ~= '' then redis.call('APPEND', log, log_tail) end
    redis.call('PEXPIRE', room, ms)
    redis.call('PEXPIRE', log, ms)
  end
  table.insert(standings, result)
end
return standings
"""


class RedisStore(Store):
    def __init__(self, url: str, lease_seconds: float = 5) -> None:
        """Raises `ValueError` if `url` is no address of a Redis."""
        super().__init__()
        self.lease_seconds = lease_seconds
        self.redis = Redis.from_url(
            url,
            socket_timeout=lease_seconds * 0.4,
            socket_connect_timeout=lease_seconds * 0.4,
            # A silent reconnection would hide the mail lost meanwhile.
            retry=Retry(NoBackoff(), 0),
        )
        self._unsure_until = -inf
        self._takes_from = monotonic() + lease_seconds / 2

    def note_outage(self) -> None:
        """Redis may be back empty or with lapsed leases, so give the others time to renew."""
        self._unsure_until = self._takes_from = monotonic() + self.lease_seconds / 2

    async def renew(
        self, card: Card, terms: Mapping[str, int], is_current: bool
    ) -> tuple[list[Card], list[Standing]]:
        lease, rooms = round(self.lease_seconds * 1000), json.dumps(list(terms.items()))
        others, standings = await self._run(_RENEW, json.dumps(card), lease, int(is_current), rooms)
        return [Card(*json.loads(other)) for other in others], list(map(Standing, standings))

    async def claim(self, code: str) -> bool:
        return bool(await self._run(_CLAIM, code))

    async def read(self, code: str) -> Entry | None:
        if not (found := await self._run(_READ, code)):
            if monotonic() < self._unsure_until:
                raise StoreBusyError("The room's process may not have written it again yet.")
            return None
        term, state, owner, card, is_current = found
        if card:
            return Entry(term, "", Card(*json.loads(card)), False)
        if owner and monotonic() < self._takes_from:
            raise StoreBusyError("The room's process may not have renewed its lease yet.")
        return Entry(term, state.decode(errors="replace"), None, bool(owner) and not is_current)

    async def take(self, code: str, term: int) -> tuple[str, bytes] | None:
        taken = await self._run(_TAKE, code, term)
        return (taken[0].decode(errors="replace"), taken[1]) if taken else None

    async def write(self, changes: Sequence[Change]) -> list[Standing]:
        arguments: list[str | int | bytes] = []
        for code, term, state, seconds, log_from, log_tail, release in changes:
            owner = self.process if state and not release else ""
            arguments += code, term, state, max(1, round(seconds * 1000)), log_from, log_tail, owner
        return list(map(Standing, await self._run(_WRITE, *arguments)))

    async def close(self) -> None:
        with suppress(StoreError):
            await self._run("redis.call('DEL', key('card', me))")
        await self.redis.aclose()

    async def _run(self, script: str, *arguments: str | int | bytes) -> Any:
        try:
            return await self.redis.eval(_PRELUDE + script, 0, self.process, *arguments)
        except ResponseError as error:
            raise StoreError(f"Redis refuses: {error}") from error
        except (RedisError, OSError) as error:
            self.note_outage()
            raise (StoreAwayError if _is_down(error) else StoreSilentError)(str(error)) from error


def _is_down(error: BaseException) -> bool:
    """Whether its machine says that nothing is serving there, which goes for every process."""
    cause = error.__context__
    return (
        isinstance(error, BusyLoadingError)
        or isinstance(cause, ConnectionRefusedError | FileNotFoundError)
        # For a name with several addresses, asyncio passes on only the texts of the errors.
        or f"[Errno {errno.ECONNREFUSED}]" in str(cause)
    )

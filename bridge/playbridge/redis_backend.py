"""Several processes, one code space, through Redis or Valkey.

A room lives in the process that created it. Redis holds no game state: only a lease from each code
to its process's address, and a channel for each address, over which other processes relay their
players' messages.

Publishing loses messages when a connection breaks, so a process takes a new address each time it
connects. Whoever relayed through the old one is disconnected, resumes, and gets a whole view.
"""

import asyncio
import json
import logging
from collections import defaultdict
from contextlib import suppress
from itertools import count
from secrets import token_hex
from typing import Any

from redis.asyncio import Redis
from redis.asyncio.client import PubSub
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError

from .backend import Backend, Route
from .hub import Hub, Link
from .messages import VERSION, Command, Hello, RefusedError, closing, encode

logger = logging.getLogger(__name__)

_PREFIX = f"make-games:{VERSION}:"
_CODE, _ALIVE, _CHANNEL = (f"{_PREFIX}{kind}:" for kind in ("code", "alive", "mail"))
_BEATS_PER_LEASE = 5
_OUTAGES = (RedisError, OSError)

# Renews each code that is free or this process's own, and returns those that another has taken.
_RENEW = """
local lost = {}
for _, key in ipairs(KEYS) do
  local owner = redis.call('GET', key)
  if owner and string.sub(owner, 1, #ARGV[1]) ~= ARGV[1] then
    table.insert(lost, key)
  else
    redis.call('SET', key, ARGV[2], 'PX', ARGV[3])
  end
end
return lost
"""


class RedisBackend(Backend):
    def __init__(self, url: str, lease_seconds: float = 5) -> None:
        """A process that is silent for `lease_seconds` is taken for dead."""
        self._redis = Redis.from_url(
            url,
            decode_responses=True,
            socket_timeout=lease_seconds,
            socket_connect_timeout=lease_seconds,
            # A silent reconnection would hide the messages lost meanwhile.
            retry=Retry(NoBackoff(), 0),
        )
        self._lease = lease_seconds
        self._process = token_hex(8)
        self._address: str | None = None
        self._settled_at = 0.0
        self._peers: dict[str, _Peer] = {}
        self._outbox: defaultdict[str, list[Any]] = defaultdict(list)
        self._has_mail = asyncio.Event()
        self._stopping = asyncio.Event()

    @property
    def healthy(self) -> bool:
        return self._address is not None

    async def start(self, hub: Hub) -> None:
        self._hub = hub
        try:
            subscription = await self._connect()
        except _OUTAGES as error:
            await self._redis.aclose()
            raise ConnectionError(str(error)) from error
        self._task = asyncio.create_task(self._stay_connected(subscription))

    async def stop(self) -> None:
        address = self._address
        with suppress(TimeoutError):
            async with asyncio.timeout(self._lease):
                while self._has_mail.is_set() and self.healthy:
                    await asyncio.sleep(0.01)
        self._stopping.set()
        await self._task
        if address:
            with suppress(*_OUTAGES):
                await self._redis.delete(_ALIVE + address)
        await self._redis.aclose()

    async def claim(self, code: str) -> bool:
        if self._address:
            with suppress(*_OUTAGES):
                lease = int(self._lease * 1000)
                return bool(await self._redis.set(_CODE + code, self._address, nx=True, px=lease))
        raise RefusedError("unavailable")

    async def find(self, code: str) -> Route | None:
        if self._address:
            with suppress(*_OUTAGES):
                owner = str(await self._redis.get(_CODE + code) or "")
                if owner and self._address:
                    return None if owner.startswith(self._process) else self._peer(owner)
                # After a restart of Redis, the other processes need a moment to renew their codes.
                if self._address and asyncio.get_running_loop().time() >= self._settled_at:
                    return None
        raise RefusedError("unavailable")

    def post(self, address: str, *entry: object) -> None:
        if self._address:
            self._outbox[address].append(entry)
            self._has_mail.set()

    # The connection

    async def _connect(self) -> PubSub:
        address = f"{self._process}-{token_hex(4)}"
        subscription = self._redis.pubsub()
        try:
            await subscription.subscribe(_CHANNEL + address)
            if not await subscription.get_message(timeout=self._lease):
                raise TimeoutError("Redis did not confirm the subscription.")
            await self._renew(address)
        except BaseException:
            await subscription.aclose()
            raise
        self._address = address
        return subscription

    async def _stay_connected(self, subscription: PubSub | None) -> None:
        while not self._stopping.is_set():
            if subscription:
                await self._work(subscription)
                subscription = None
                continue
            await asyncio.sleep(self._lease / _BEATS_PER_LEASE / 2)
            with suppress(*_OUTAGES):
                await self._redis.connection_pool.disconnect()
                subscription = await self._connect()
                self._settled_at = asyncio.get_running_loop().time() + self._lease
                logger.warning("Redis is back.")

    async def _work(self, subscription: PubSub) -> None:
        """Use one connection until it fails or the server stops."""
        jobs = (self._listen(subscription), self._publish(), self._beat(), self._stopping.wait())
        tasks = [asyncio.create_task(job) for job in jobs]
        _, running = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        self._address = None
        self._outbox.clear()
        for address in list(self._peers):
            self._lose(address)
        # A cancellation that lands just as a command finishes can be swallowed, so insist.
        while running:
            for task in running:
                task.cancel()
            _, running = await asyncio.wait(running, timeout=0.05)
        errors = [error for task in tasks if not task.cancelled() and (error := task.exception())]
        if errors:
            logger.warning("Lost Redis (%r). The rooms here go on.", errors[0])
        with suppress(*_OUTAGES):
            await subscription.aclose()

    async def _beat(self) -> None:
        while address := self._address:
            # Mail to oneself shows `_listen` that the subscription still works.
            self.post(address, "beat", 0)
            await asyncio.sleep(self._lease / _BEATS_PER_LEASE)
            await self._renew(address)
            if peers := list(self._peers):
                alive = await self._redis.mget([_ALIVE + peer for peer in peers])
                for peer, is_alive in zip(peers, alive, strict=True):
                    if not is_alive:
                        self._lose(peer)

    async def _renew(self, address: str) -> None:
        keys = [_ALIVE + address, *(_CODE + code for code in self._hub.rooms)]
        arguments = (self._process, address, int(self._lease * 1000))
        for key in await self._redis.eval(_RENEW, len(keys), *keys, *arguments):
            self._hub.close(key.removeprefix(_CODE), "room-lost")

    # The mail

    async def _publish(self) -> None:
        while await self._has_mail.wait():
            outbox, self._outbox = self._outbox, defaultdict(list)
            pipeline = self._redis.pipeline(transaction=False)
            for address, entries in outbox.items():
                pipeline.publish(_CHANNEL + address, encode([self._address, entries]))
            for address, listeners in zip(outbox, await pipeline.execute(), strict=True):
                if not listeners:
                    self._lose(address)
            if not self._outbox:
                self._has_mail.clear()

    async def _listen(self, subscription: PubSub) -> None:
        while message := await subscription.get_message(timeout=self._lease):
            sender, entries = json.loads(message["data"])
            if sender != self._address:
                peer = self._peer(sender)
                for entry in entries:
                    peer.hear(*entry)
        raise TimeoutError("The subscription went silent.")

    def _peer(self, address: str) -> "_Peer":
        if address not in self._peers:
            self._peers[address] = _Peer(address, self, self._hub)
        return self._peers[address]

    def _lose(self, address: str) -> None:
        if peer := self._peers.pop(address, None):
            peer.lose()


class _Peer:
    """Another process: our players in its rooms, and its players in ours."""

    # Never reused, so that late mail cannot reach a different player.
    _numbers = count(1)

    def __init__(self, address: str, backend: RedisBackend, hub: Hub) -> None:
        self._address = address
        self._backend = backend
        self._hub = hub
        self._number_of: dict[Link, int] = {}
        self._ours: dict[int, Link] = {}
        self._theirs: dict[int, _RemoteLink] = {}

    def enter(self, link: Link, hello: Hello) -> None:
        self._number_of[link] = number = next(self._numbers)
        self._ours[number] = link
        self._post("enter", number, *hello)

    def receive(self, link: Link, command: Command) -> None:
        if number := self._number_of.get(link):
            self._post("receive", number, *command)

    def drop(self, link: Link) -> None:
        if number := self._number_of.pop(link, None):
            del self._ours[number]
            self._post("drop", number)

    def send(self, number: int, text: str, last: bool) -> None:
        self._post("send", number, text, last)
        if last:
            self._theirs.pop(number, None)

    def hear(self, kind: str, number: int, *fields: Any) -> None:
        if kind == "enter":
            self._theirs[number] = _RemoteLink(self, number)
            self._hub.enter(self._theirs[number], Hello(*fields))
        elif kind == "send" and number in self._ours:
            self._ours[number].send(*fields)
        elif kind == "receive" and number in self._theirs:
            self._hub.receive(self._theirs[number], Command(*fields))
        elif kind == "drop" and number in self._theirs:
            self._hub.drop(self._theirs.pop(number))
        # The rest is mail for a connection that one side gave up while it took the other for dead.
        elif kind == "send":
            self._post("drop", number)
        elif kind == "receive":
            self._post("send", number, closing("unavailable"), True)

    def lose(self) -> None:
        for link in self._number_of:
            link.send(closing("unavailable"), last=True)
        self._number_of.clear()
        self._ours.clear()
        while self._theirs:
            self._hub.drop(self._theirs.popitem()[1])

    def _post(self, *entry: object) -> None:
        self._backend.post(self._address, *entry)


class _RemoteLink:
    def __init__(self, peer: _Peer, number: int) -> None:
        self._peer = peer
        self._number = number

    def send(self, text: str, last: bool = False) -> None:
        self._peer.send(self._number, text, last)

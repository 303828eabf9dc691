"""The other processes: our players in their rooms, and their players in ours.

Mail can be lost only with the connection that carried it, and then both sides drop every player
between them. Those resume, and get a whole view.
"""

import asyncio
import json
from abc import ABC, abstractmethod
from collections import defaultdict
from contextlib import suppress
from itertools import count
from time import monotonic
from typing import Any

from ..hub import Hub, Link, Route
from ..messages import Command, Hello, Reason, closing, encode

_BEATS_PER_SILENCE = 5
_FAREWELL_SECONDS = 2


class Relay(ABC):
    """A subclass carries the letters."""

    def __init__(self, silence_seconds: float) -> None:
        """A process that sends nothing for `silence_seconds` is taken for dead."""
        self.address = ""
        """Empty while no mail can be sent or had."""
        self._silence = silence_seconds
        self._peers: dict[str, _Peer] = {}
        self._outbox: defaultdict[str, list[Any]] = defaultdict(list)
        self._has_mail = asyncio.Event()
        self._all_sent = asyncio.Event()
        self._all_sent.set()

    async def start(self, hub: Hub) -> None:
        self._hub = hub
        await self._open()
        self._tasks = [asyncio.create_task(job) for job in (self._send_all(), self._beat())]

    async def stop(self) -> None:
        for address in list(self._peers):
            self._lose(address, "draining")
            self.post(address, "bye", 0)
        with suppress(TimeoutError):
            await asyncio.wait_for(self._all_sent.wait(), _FAREWELL_SECONDS)
        await cancel(*self._tasks)
        await self._close()

    def route_to(self, address: str) -> Route:
        return self._peer(address)

    def post(self, address: str, *entry: object) -> None:
        if self.address:
            self._outbox[address].append(entry)
            self._has_mail.set()
            self._all_sent.clear()

    @abstractmethod
    async def _open(self) -> None:
        """Begin to pass what arrives to `_hear`, and set `address`."""

    @abstractmethod
    async def _close(self) -> None: ...

    @abstractmethod
    async def _send(self, letters: dict[str, str]) -> None:
        """Send each to its address, and `_lose` those that cannot be reached."""

    def _hear(self, letter: bytes) -> str:
        """Returns the sender's address."""
        sender, entries = json.loads(letter)
        for kind, *fields in entries:
            if kind == "bye":
                self._lose(sender)
            elif sender != self.address:
                self._peer(sender).hear(kind, *fields)
        return str(sender)

    def _lose(self, address: str, reason: Reason = "unavailable") -> None:
        if peer := self._peers.pop(address, None):
            peer.lose(reason)

    def _lose_all(self) -> None:
        self.address = ""
        self._outbox.clear()
        for address in list(self._peers):
            self._lose(address)

    def _peer(self, address: str) -> "_Peer":
        if address not in self._peers:
            self._peers[address] = _Peer(address, self, self._hub)
        return self._peers[address]

    async def _send_all(self) -> None:
        while await self._has_mail.wait():
            self._has_mail.clear()
            outbox, self._outbox = self._outbox, defaultdict(list)
            await self._send({to: encode([self.address, mail]) for to, mail in outbox.items()})
            if not self._outbox:
                self._all_sent.set()

    async def _beat(self) -> None:
        while True:
            await asyncio.sleep(self._silence / _BEATS_PER_SILENCE)
            for address, peer in list(self._peers.items()):
                if monotonic() - peer.heard_at > self._silence:
                    self._lose(address)
                elif peer.has_players:
                    self.post(address, "beat", 0)


async def cancel(*tasks: asyncio.Task[Any]) -> None:
    """A cancellation that lands just as a Redis command finishes can be swallowed, so insist."""
    running = set(tasks)
    while running:
        for task in running:
            task.cancel()
        _, running = await asyncio.wait(running, timeout=0.05)


class _Peer:
    # Never reused, so that late mail cannot reach a different player.
    _numbers = count(1)

    def __init__(self, address: str, relay: Relay, hub: Hub) -> None:
        self.heard_at = monotonic()
        self._address = address
        self._relay = relay
        self._hub = hub
        self._number_of: dict[Link, int] = {}
        self._ours: dict[int, Link] = {}
        self._theirs: dict[int, _RemoteLink] = {}

    @property
    def has_players(self) -> bool:
        return bool(self._ours or self._theirs)

    def enter(self, link: Link, hello: Hello) -> None:
        if not self.has_players:
            self.heard_at = monotonic()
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
        self.heard_at = monotonic()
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

    def lose(self, reason: Reason) -> None:
        for link in self._number_of:
            link.send(closing(reason), last=True)
        self._number_of.clear()
        self._ours.clear()
        while self._theirs:
            self._hub.drop(self._theirs.popitem()[1], wait=True)

    def _post(self, *entry: object) -> None:
        self._relay.post(self._address, *entry)


class _RemoteLink:
    def __init__(self, peer: _Peer, number: int) -> None:
        self._peer = peer
        self._number = number

    def send(self, text: str, last: bool = False) -> None:
        self._peer.send(self._number, text, last)

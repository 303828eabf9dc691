"""The rooms of one process: their timers, their mail, and a wall between their failures."""

import asyncio
import logging
from collections.abc import Callable
from random import Random
from typing import Protocol

from .limits import Limits
from .messages import Command, Hello, Reason, RefusedError, closing
from .room import Room, Rules

logger = logging.getLogger(__name__)


class Link(Protocol):
    """The way to one player, whose socket may be in this process or in another."""

    def send(self, text: str, last: bool = False) -> None:
        """Never blocks, raises or calls back into the hub. `last` closes the connection."""


def not_found(hello: Hello) -> RefusedError:
    """A resume learns nothing about which codes exist: a wrong token gets the same answer."""
    return RefusedError("room-lost" if hello.type == "resume" else "no-room")


class Hub:
    def __init__(self, limits: Limits, random: Random) -> None:
        self.rooms: dict[str, Room[Link]] = {}
        self._limits = limits
        self._random = random
        self._loop = asyncio.get_running_loop()
        self._room_of: dict[Link, Room[Link]] = {}
        self._timers: dict[str, asyncio.TimerHandle] = {}

    def open(self, code: str, rules: Rules) -> None:
        self.rooms[code] = Room(code, rules, self._limits, self._random, self._loop.time())

    def enter(self, link: Link, hello: Hello) -> None:
        if room := self.rooms.get(hello.code):
            self._room_of[link] = room
            self._run(room, lambda now: room.enter(link, hello, now), link)
        else:
            link.send(closing(not_found(hello).reason), last=True)

    def receive(self, link: Link, command: Command) -> None:
        if room := self._room_of.get(link):
            self._run(room, lambda now: room.receive(link, command, now))

    def drop(self, link: Link) -> None:
        if room := self._room_of.pop(link, None):
            self._run(room, lambda now: room.drop(link, now))

    def close(self, code: str, reason: Reason) -> None:
        if room := self.rooms.get(code):
            self._run(room, lambda _: room.close(reason))

    def _run(
        self, room: Room[Link], work: Callable[[float], None], newcomer: Link | None = None
    ) -> None:
        if room.closed:
            return
        try:
            work(self._loop.time())
            wake_at = room.wake_at
        except RefusedError as refusal:
            assert newcomer
            room.outbox.append((newcomer, closing(refusal.reason), True))
            wake_at = self._loop.time()
        except Exception:
            logger.exception("A room failed and was closed. The other rooms go on.")
            room.close("room-failed")
            if newcomer:
                room.outbox.append((newcomer, closing("room-failed"), True))
        self._deliver(room)
        if room.closed:
            self._forget(room)
        else:
            self._schedule(room, wake_at)

    def _deliver(self, room: Room[Link]) -> None:
        for link, text, last in room.outbox:
            link.send(text, last)
            if last:
                self._room_of.pop(link, None)
        room.outbox.clear()

    def _schedule(self, room: Room[Link], wake_at: float) -> None:
        # A timer that fires too soon does no harm, so one is replaced only by an earlier one.
        if timer := self._timers.get(room.code):
            if timer.when() <= wake_at:
                return
            timer.cancel()
        self._timers[room.code] = self._loop.call_at(wake_at, self._wake, room)

    def _wake(self, room: Room[Link]) -> None:
        del self._timers[room.code]
        self._run(room, room.advance)

    def _forget(self, room: Room[Link]) -> None:
        if timer := self._timers.pop(room.code, None):
            timer.cancel()
        del self.rooms[room.code]

"""The rooms of one process: their timers, their mail, and a wall between their failures."""

import asyncio
import logging
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from math import inf
from time import monotonic
from typing import Protocol, TypeVarTuple

from .alarms import Alarms
from .messages import Command, Hello, Reason, RefusedError, closing
from .metrics import Metrics
from .room import Room
from .room.saved import SavedRoom
from .watchdog import watchdog

logger = logging.getLogger(__name__)

Arguments = TypeVarTuple("Arguments")
_LONGEST_HOLD_SECONDS = 0.5


class Link(Protocol):
    """The way to one player, whose socket may be in this process or in another."""

    def send(self, text: str, last: bool = False) -> None:
        """Never blocks, raises or calls back into the hub. `last` closes the connection."""


class Route(Protocol):
    """The way from a player to their room: this process's hub, or a relay to another's."""

    def enter(self, link: Link, hello: Hello) -> None: ...

    def receive(self, link: Link, command: Command) -> None: ...

    def drop(self, link: Link) -> None: ...


class Scribe(Protocol):
    """Whoever stores the rooms."""

    def hurry(self, code: str) -> bool:
        """Store this room now, and call `Hub.stored`. False if that is not worth waiting for."""

    def erase(self, code: str) -> None: ...


def not_found(hello: Hello) -> RefusedError:
    """A resume learns nothing about which codes exist: a wrong token gets the same answer."""
    return RefusedError("room-lost" if hello.type == "resume" else "no-room")


@dataclass(eq=False, slots=True)
class _Slot:
    room: Room[Link]
    milestones_told: int = 0
    hold: asyncio.TimerHandle | None = None
    """Set while the room's mail waits for a milestone to be stored."""


class Hub:
    def __init__(self, metrics: Metrics) -> None:
        self.rooms: dict[str, Room[Link]] = {}
        self.scribe: Scribe | None = None
        self.lease_ends = inf
        """After this another process may have taken the rooms, so none of them runs here."""
        self.draining = False
        self._metrics = metrics
        self._loop = asyncio.get_running_loop()
        self._alarms = Alarms(self._wake)
        self._slots: dict[str, _Slot] = {}
        self._slot_of: dict[Link, _Slot] = {}

    def open(self, room: Room[Link], how: str) -> None:
        self.rooms[room.code] = room
        self._slots[room.code] = slot = _Slot(room)
        self._metrics.room_started(room.id, room.rules.game, how)
        self._run(slot, room.advance)

    def enter(self, link: Link, hello: Hello) -> None:
        slot = self._slots.get(hello.code)
        if slot is None or monotonic() > self.lease_ends:
            # It was here a moment ago. The next try finds out where it went.
            link.send(closing("unavailable"), last=True)
            return
        try:
            self._slot_of[link] = slot
            self._run(slot, slot.room.enter, link, hello)
        except RefusedError as refusal:
            self._metrics.refusals.labels(refusal.reason).inc()
            del self._slot_of[link]
            link.send(closing(refusal.reason), last=True)
            self._run(slot, slot.room.advance)
        if slot.room.closed and self._slot_of.pop(link, None):
            link.send(closing(slot.room.closed), last=True)

    def receive(self, link: Link, command: Command) -> None:
        if (slot := self._slot_of.get(link)) and not (self.draining and command.type == "start"):
            self._metrics.messages_received += 1
            self._run(slot, slot.room.receive, link, command)

    def drop(self, link: Link, *, wait: bool = False) -> None:
        if slot := self._slot_of.pop(link, None):
            self._run(slot, partial(slot.room.drop, wait=wait), link)

    def close(self, code: str, reason: Reason) -> None:
        if slot := self._slots.get(code):
            slot.room.close(reason)
            self._end(slot)

    # For the scribe

    def catch_up(self, code: str) -> bool:
        """Bring a room up to now, and say whether it is still here."""
        if slot := self._slots.get(code):
            self._run(slot, slot.room.advance)
        return code in self._slots

    def stored(self, code: str, milestones: int) -> None:
        slot = self._slots.get(code)
        if slot and slot.hold and not (slot.room.milestones > milestones and self._hurry(code)):
            self._deliver(slot)

    def suspend_all(self) -> None:
        """Stop every clock and send the players off to resume, here or wherever the room is."""
        for slot in self._slots.values():
            self._suspend(slot)

    def give_up(self, code: str) -> None:
        """Another process has the room."""
        slot = self._slots[code]
        self._suspend(slot)
        self._forget(slot)
        self._report_end(slot.room, "taken-over")

    def take_out(self, code: str) -> Callable[[bool], None]:
        """Stop running a room. Call the result, with whether it got stored, to tell its players."""
        slot = self._slots[code]
        links = slot.room.suspend(monotonic())
        for link in links:
            self._slot_of.pop(link, None)
        self._forget(slot)

        def tell(is_stored: bool) -> None:
            last_words = closing("draining" if is_stored else "stopping")
            slot.room.outbox += [(link, last_words, True) for link in links]
            self._deliver(slot)
            self._report_end(slot.room, "handed-on" if is_stored else "stopping")

        return tell

    def _run(
        self, slot: _Slot, work: Callable[[*Arguments, float], None], *arguments: *Arguments
    ) -> None:
        self._work(slot, work, *arguments)
        self._post(slot)

    def _wake(self, slots: Collection[_Slot]) -> None:
        # A system call empties the processor's caches, so all rules run before any mail goes.
        for slot in slots:
            self._work(slot, slot.room.advance)
        for slot in slots:
            self._post(slot)

    def _work(
        self, slot: _Slot, work: Callable[[*Arguments, float], None], *arguments: *Arguments
    ) -> None:
        room, now = slot.room, monotonic()
        if self._slots.get(room.code) is not slot:
            return
        if now > self.lease_ends:
            self._suspend(slot)
            return
        try:
            watchdog.call(work, *arguments, now)
            wake_at = watchdog.call(_wake_time, room)
        except RefusedError:
            raise
        except BaseException as error:
            logger.exception("The rules of room %s failed. The other rooms go on.", room.id)
            room.close("room-failed" if isinstance(error, Exception) else "rules-failed")
        if room.closed:
            self._end(slot)
        else:
            self._alarms.wake_by(slot, wake_at)

    def _post(self, slot: _Slot) -> None:
        room = slot.room
        if room.outbox and not slot.hold and self._slots.get(room.code) is slot:
            if room.milestones > slot.milestones_told and self._hurry(room.code):
                slot.hold = self._loop.call_later(_LONGEST_HOLD_SECONDS, self._deliver, slot)
            else:
                self._deliver(slot)

    def _hurry(self, code: str) -> bool:
        return self.scribe is not None and self.scribe.hurry(code)

    def _deliver(self, slot: _Slot) -> None:
        if slot.hold:
            slot.hold.cancel()
        slot.hold, slot.milestones_told = None, slot.room.milestones
        outbox = slot.room.outbox
        self._metrics.messages_sent += len(outbox)
        for link, text, last in outbox:
            link.send(text, last)
            if last:
                self._slot_of.pop(link, None)
        outbox.clear()

    def _suspend(self, slot: _Slot) -> None:
        if links := slot.room.suspend(monotonic()):
            slot.room.outbox[:] = [entry for entry in slot.room.outbox if entry[2]]
            slot.room.outbox += [(link, closing("unavailable"), True) for link in links]
            self._deliver(slot)

    def _end(self, slot: _Slot) -> None:
        room = slot.room
        assert room.closed
        self._deliver(slot)
        self._forget(slot)
        self._report_end(room, room.closed)
        if self.scribe:
            self.scribe.erase(room.code)

    def _forget(self, slot: _Slot) -> None:
        self._alarms.cancel(slot)
        if slot.hold:
            slot.hold.cancel()
        del self.rooms[slot.room.code], self._slots[slot.room.code]

    def _report_end(self, room: Room[Link], reason: str) -> None:
        self._metrics.room_ended(room.id, room.rules.game, reason, room.matches)


def saved_safely(room: Room[Link]) -> SavedRoom:
    """A match whose state cannot be noted is played on, but not kept."""
    try:
        return watchdog.call(room.saved)
    except BaseException as error:
        assert room.recording
        room.recording.give_up(f"Its state cannot be read: {type(error).__name__}.")
        return room.saved()


def _wake_time(room: Room[Link]) -> float:
    """A function, for the watchdog to call: this too runs the rules."""
    return room.wake_at

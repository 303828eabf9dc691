"""One room, as a state machine with no I/O: messages and the time go in, messages come out.

A room alternates between its lobby and a match. When it is the server that cut members off, the
match's clock waits for them.
"""

from math import inf
from random import Random
from typing import Any, Generic, NamedTuple, Self

from playkit.match import BadActionError, Match
from playkit.replays.recording import Recording

from ..limits import Limits
from ..messages import Command, Hello, Reason, RefusedError, closing, encode
from .live_match import LiveMatch
from .roster import Link, Member, Roster
from .saved import SavedMatch, SavedMember, SavedRoom


class Rules(NamedTuple):
    """A game that the server can run."""

    game: str
    fingerprint: str
    """A built file made from other rules has another, and is turned away."""
    match: type[Match[Any]]


class Room(Generic[Link]):
    def __init__(self, code: str, rules: Rules, limits: Limits, random: Random, now: float) -> None:
        """`random` makes tokens and seeds, so outside tests it must be a `SystemRandom`."""
        self.code = code
        self.id = f"{random.getrandbits(32):08x}"
        """What logs call it, since its code would let a reader in."""
        self.rules = rules
        self.closed: Reason | None = None
        self.playing = False
        self.matches = 0
        self.revision = 0
        """Goes up when `saved` would give something new, other than by the match's progress."""
        self.milestones = 0
        """Goes up with each thing that a crash must not take back: a token, a deal, an end."""
        self.outbox: list[tuple[Link, str, bool]] = []
        """To whom, what, and whether it is their last message. The caller empties it."""
        self._limits = limits
        self._random = random
        self._roster = Roster[Link]()
        self._chosen_seats = 0
        self._live: LiveMatch | None = None
        self._wait_ends_at = inf
        self._seat_names: list[str] = []
        self._last_active = now

    @property
    def wake_at(self) -> float:
        """When to call `advance` if nothing arrives first."""
        match_wakes_at = self._live.wake_at if self._live and self.playing else inf
        return min(
            match_wakes_at, self._roster.lead_passes_at, self._wait_ends_at, self._expires_at
        )

    @property
    def recording(self) -> Recording | None:
        return self._live.recording if self._live else None

    def advance(self, now: float) -> None:
        if now >= self._expires_at:
            self.close("expired")
        if now >= self._roster.lead_passes_at:
            self._settle_lead(now)
            self._announce()
        if now >= self._wait_ends_at and not self.closed:
            self._stop_waiting(now)
        if self._live and self.playing:
            if news := self._live.advance(now):
                for link, member in self._roster.present.items():
                    if member.seat in news:
                        self.outbox.append((link, news[member.seat], False))
            if self._live.match.outcome:
                self.playing = False
                self.milestones += 1
                self._announce()

    def close(self, reason: Reason) -> None:
        self.outbox += [(link, closing(reason), True) for link in self._roster.present]
        self._roster.present.clear()
        self.closed, self.playing = reason, False

    # Outliving the process

    def suspend(self, now: float) -> list[Link]:
        """Stop the clock and let go of every connection. The caller tells them why."""
        links = list(self._roster.present)
        for member in list(self._roster.present.values()):
            self._disconnect(member, None)
            member.absent_since, member.awaited = now, True
        self._last_active = now
        self._settle(now)
        return links

    def saved(self) -> SavedRoom:
        """Call `advance` first. It runs the rules' `view`, to note the state for a later check."""
        recording, match = self.recording, None
        if recording and not recording.flaw:
            match = SavedMatch(recording.seats, f"{recording.seed:x}", recording.mark())
        members = [
            SavedMember(m.number, m.name, m.token_digest, m.seat, m.is_expected)
            for m in self._roster.members
        ]
        return SavedRoom(
            id=self.id,
            game=self.rules.game,
            fingerprint=self.rules.fingerprint,
            members=members,
            leader=self._roster.leader.number if self._roster.leader else None,
            joined=self._roster.joined,
            chosen_seats=self._chosen_seats,
            matches=self.matches,
            seat_names=self._seat_names,
            playing=self.playing,
            match=match,
            problem="not-resumable" if self.playing and not match else None,
        )

    def seconds_to_keep(self, now: float) -> float:
        """How long a store should keep it, were this process to end now."""
        if self._roster.present or self._roster.awaited:
            return self._limits.idle_room_seconds
        return self._expires_at - now

    def restore(self, saved: SavedRoom, recording: Recording | None, now: float) -> Self:
        """For a new room. Without the `recording` of its last match, all are back in the lobby."""
        self.id, self._roster.joined, self._chosen_seats = (
            saved.id,
            saved.joined,
            saved.chosen_seats,
        )
        self.matches, self._seat_names = saved.matches, saved.seat_names
        for number, name, digest, seat, expected in saved.members:
            seat = seat if recording else None
            self._roster.members.append(Member(number, name, digest, None, now, seat, expected))
        self._roster.leader = next(
            (m for m in self._roster.members if m.number == saved.leader), None
        )
        if recording:
            self._live, self.playing = LiveMatch(recording, self._random), saved.playing
            self._seat_bots()
        self._settle(now)
        return self

    # Coming and going

    def enter(self, link: Link, hello: Hello, now: float) -> None:
        """Seat a newcomer or take a member back, or else raise `RefusedError`."""
        self.advance(now)
        if hello.type == "resume":
            member, token = self._returning(hello), hello.token
        else:
            member, token = self._admit(hello, now)
        self._disconnect(member, "replaced")
        member.link, member.awaited = link, False
        self._roster.present[link] = member
        self._last_active = now
        self._settle(now)
        self._send(link, {"type": "welcome", "code": self.code, "token": token})
        self._announce()
        if self._live and member.seat is not None:
            self.outbox.append((link, self._live.hand_to_person(member.seat, now), False))

    def drop(self, link: Link, now: float, *, wait: bool = False) -> None:
        """The connection is gone. The member stays, and a bot plays until they resume.

        With `wait`, it was not their doing, and first the match waits a while for them.
        """
        self.advance(now)
        if member := self._roster.present.get(link):
            self._disconnect(member, None)
            member.absent_since = self._last_active = now
            member.awaited = wait
            if not wait:
                self._vacate_seat(member)
            self._settle(now)
            self._announce()

    def _returning(self, hello: Hello) -> Member[Link]:
        member = self._roster.holder_of(hello.token)
        if member is None or self.closed:
            raise RefusedError("room-lost")
        self._check_rules(hello)
        return member

    def _admit(self, hello: Hello, now: float) -> tuple[Member[Link], str]:
        """The member, and their token."""
        if self.closed or hello.game != self.rules.game:
            raise RefusedError("no-room")
        self._check_rules(hello)
        if (member := self._roster.holder_of(hello.token)) and member.link is None:
            # They closed their tab and came in by the door. What they left is theirs again.
            if not self.playing:
                self._roster.rename(member, hello.name)
                member.seat = None
            return member, hello.token
        if self.playing:
            raise RefusedError("under-way")
        long_ago = now - self._limits.seat_kept_seconds
        self._roster.make_place(hello.name, max(self.rules.match.seat_counts), long_ago)
        token = f"{self._random.getrandbits(128):032x}"
        self.milestones += 1
        return self._roster.add(hello.name, token), token

    def _settle(self, now: float) -> None:
        """Call it after anyone comes or goes. Each wait runs out only while others are there."""
        self._settle_lead(now)
        waiting = self._roster.awaited
        soon = now + self._limits.return_seconds
        self._wait_ends_at = (
            min(self._wait_ends_at, soon) if waiting and self._roster.present else inf
        )
        if self._live and waiting and self.playing:
            self._live.pause()
        elif self._live:
            self._live.run(now)

    def _stop_waiting(self, now: float) -> None:
        for member in self._roster.awaited:
            member.awaited = False
            self._vacate_seat(member)
        self._settle(now)
        self._announce()

    def _settle_lead(self, now: float) -> None:
        limits = self._limits
        patience = limits.lead_kept_seconds if self.matches else limits.first_lead_kept_seconds
        self._roster.settle_lead(now, patience)

    def _check_rules(self, hello: Hello) -> None:
        if (hello.game, hello.rules) != (self.rules.game, self.rules.fingerprint):
            raise RefusedError("other-rules")

    def _expel(self, member: Member[Link], reason: Reason, now: float) -> None:
        self._disconnect(member, reason)
        self._vacate_seat(member)
        self._roster.members.remove(member)
        self._settle(now)
        if self._roster.members:
            self._announce()
        else:
            self.close("expired")

    def _disconnect(self, member: Member[Link], reason: Reason | None) -> None:
        if member.link is not None:
            del self._roster.present[member.link]
            if reason:
                self.outbox.append((member.link, closing(reason), True))
            member.link = None

    def _vacate_seat(self, member: Member[Link]) -> None:
        if self._live and member.seat is not None:
            self._live.hand_to_bot(member.seat)

    # Commands. One that is not the sender's to give, or not now, is ignored.

    def receive(self, link: Link, command: Command, now: float) -> None:
        self.advance(now)
        member = self._roster.present.get(link)
        if member is None:
            return
        if command.type == "ping":
            tick = round(self._live.clock(now), 2) if self._live else None
            self._send(link, {"type": "pong", "tick": tick})
            return
        self._last_active = now
        if command.type == "leave":
            self._expel(member, "left", now)
        elif self.playing:
            if command.type == "act":
                self._act(link, member, command)
        elif command.type == "rematch":
            member.seat = None
            self._announce()
        elif member is self._roster.leader:
            self._obey_leader(command, now)

    def _act(self, link: Link, member: Member[Link], command: Command) -> None:
        assert self._live and member.seat is not None
        try:
            self._live.act(member.seat, command.number, command.action)
        except BadActionError as error:
            self._send(link, {"type": "rejected", "id": command.number, "message": str(error)})

    def _obey_leader(self, command: Command, now: float) -> None:
        if command.type == "start":
            self._start(now)
        elif command.type == "seats" and command.number in self.rules.match.seat_counts:
            self._chosen_seats = command.number
            self._announce()
        elif command.type == "remove":
            for member in [each for each in self._roster.members if each.number == command.number]:
                self._expel(member, "removed", now)

    def _start(self, now: float) -> None:
        seats = self._seats
        recording = Recording(self.rules.match, seats, self._random.getrandbits(128))
        self._live = live = LiveMatch(recording, self._random)
        self.playing = True
        self.matches += 1
        self.milestones += 1
        self._seat_names = [member.name for member in self._roster.members]
        self._seat_names += [""] * (seats - len(self._roster.members))
        for seat, member in enumerate(self._roster.members):
            member.seat = seat
        self._settle(now)
        self._announce()
        for seat, member in enumerate(self._roster.members):
            if member.link is not None:
                self.outbox.append((member.link, live.hand_to_person(seat, now), False))
        self._seat_bots()

    def _seat_bots(self) -> None:
        assert self._live
        for seat in sorted(set(range(len(self._seat_names))) - self._roster.peoples_seats):
            self._live.hand_to_bot(seat)

    # What members are told

    def _announce(self) -> None:
        self.revision += 1
        leader, taken = self._roster.leader, self._roster.peoples_seats
        occupants = [[name, seat not in taken] for seat, name in enumerate(self._seat_names)]
        shared = {
            "type": "room",
            "members": [
                [member.number, member.name, member.link is not None, member.seat is None]
                for member in self._roster.members
            ],
            "leader": leader and leader.number,
            "seats": self._seats,
            "seat_counts": self.rules.match.seat_counts,
        }
        for link, member in self._roster.present.items():
            match = {
                "number": self.matches,
                "seat": member.seat,
                "occupants": occupants,
                "ticks_per_second": self.rules.match.ticks_per_second,
                "over": not self.playing,
                "waiting": bool(self._live and self._live.is_paused),
            }
            own = {"you": member.number, "match": None if member.seat is None else match}
            self._send(link, shared | own)

    def _send(self, link: Link, message: object) -> None:
        self.outbox.append((link, encode(message), False))

    @property
    def _seats(self) -> int:
        """The table size chosen, or the next one up that fits everybody."""
        least = max(self._chosen_seats, len(self._roster.members))
        return min(count for count in self.rules.match.seat_counts if count >= least)

    @property
    def _expires_at(self) -> float:
        limits = self._limits
        wait = limits.idle_room_seconds if self._roster.present else limits.empty_room_seconds
        return self._last_active + wait

"""One room, as a state machine with no I/O: messages and the time go in, messages come out.

A room alternates between its lobby and a match. Its longest-standing member leads it, and one who
is away is waited for before the lead passes on.
"""

from dataclasses import dataclass
from hmac import compare_digest
from math import inf
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from playkit.match import BadActionError, Match
from playkit.seat import distinct_name, is_same_name

from .limits import Limits
from .live_match import LiveMatch
from .messages import Command, Hello, Reason, RefusedError, closing, encode

Link = TypeVar("Link")
"""Whatever stands for a connection. A room only addresses messages to it."""


class Rules(NamedTuple):
    """A game that the server can run."""

    game: str
    fingerprint: str
    """A built file made from other rules has another, and is turned away."""
    match: type[Match[Any]]


@dataclass(eq=False)
class _Member(Generic[Link]):
    number: int
    name: str
    token: str
    link: Link | None = None
    absent_since: float = 0.0
    seat: int | None = None
    """Their seat in the match, which they keep after its end until they ask for a rematch."""


class Room(Generic[Link]):
    def __init__(self, code: str, rules: Rules, limits: Limits, random: Random, now: float) -> None:
        """`random` makes tokens and seeds, so outside tests it must be a `SystemRandom`."""
        self.code = code
        self.closed = False
        self.outbox: list[tuple[Link, str, bool]] = []
        """To whom, what, and whether it is their last message. The caller empties it."""
        self._rules = rules
        self._limits = limits
        self._random = random
        self._members: list[_Member[Link]] = []
        self._present: dict[Link, _Member[Link]] = {}
        self._leader: _Member[Link] | None = None
        self._lead_passes_at = inf
        self._joined = 0
        self._chosen_seats = 0
        self._live: LiveMatch | None = None
        self._playing = False
        self._matches = 0
        self._seat_names: list[str] = []
        self._last_active = now

    @property
    def wake_at(self) -> float:
        """When to call `advance` if nothing arrives first."""
        match_wakes_at = self._live.wake_at if self._live and self._playing else inf
        return min(match_wakes_at, self._lead_passes_at, self._expires_at)

    def advance(self, now: float) -> None:
        if now >= self._expires_at:
            self.close("expired")
        if now >= self._lead_passes_at:
            self._settle_lead(now)
            self._announce()
        if self._live and self._playing:
            news = self._live.advance(now)
            for link, member in self._present.items():
                if member.seat in news:
                    self.outbox.append((link, news[member.seat], False))
            if self._live.match.outcome:
                self._playing = False
                self._announce()

    def close(self, reason: Reason) -> None:
        self.outbox += [(link, closing(reason), True) for link in self._present]
        self._present.clear()
        self.closed, self._playing = True, False

    # Coming and going

    def enter(self, link: Link, hello: Hello, now: float) -> None:
        """Seat a newcomer or take a member back, or else raise `RefusedError`."""
        self.advance(now)
        member = self._returning(hello) if hello.type == "resume" else self._admit(hello, now)
        self._disconnect(member, "replaced")
        member.link = link
        self._present[link] = member
        self._last_active = now
        self._settle_lead(now)
        self._send(link, {"type": "welcome", "code": self.code, "token": member.token})
        self._announce()
        if self._live and member.seat is not None:
            self.outbox.append((link, self._live.hand_to_person(member.seat, now), False))

    def drop(self, link: Link, now: float) -> None:
        """The connection is gone. The member stays, and a bot plays until they resume."""
        self.advance(now)
        if member := self._present.get(link):
            self._disconnect(member, None)
            member.absent_since = self._last_active = now
            self._vacate_seat(member)
            self._settle_lead(now)
            self._announce()

    def _returning(self, hello: Hello) -> _Member[Link]:
        member = self._holder_of(hello.token)
        if member is None or self.closed:
            raise RefusedError("room-lost")
        self._check_rules(hello)
        return member

    def _holder_of(self, token: str) -> _Member[Link] | None:
        offered = token.encode(errors="replace")
        return next((m for m in self._members if compare_digest(m.token.encode(), offered)), None)

    def _admit(self, hello: Hello, now: float) -> _Member[Link]:
        if self.closed or hello.game != self._rules.game:
            raise RefusedError("no-room")
        self._check_rules(hello)
        if (member := self._holder_of(hello.token)) and member.link is None:
            # They closed their tab and came in by the door. What they left is theirs again.
            if not self._playing:
                others = [other.name for other in self._members if other is not member]
                member.name, member.seat = distinct_name(hello.name, others), None
            return member
        if self._playing:
            raise RefusedError("under-way")
        self._make_place(hello.name, now)
        self._joined += 1
        name = distinct_name(hello.name, [member.name for member in self._members])
        self._members.append(_Member(self._joined, name, f"{self._random.getrandbits(128):032x}"))
        return self._members[-1]

    def _make_place(self, name: str, now: float) -> None:
        """A member long away gives way to a namesake, or to anyone if the room is full."""
        long_ago = now - self._limits.seat_kept_seconds
        away = [m for m in self._members if m.link is None and m is not self._leader]
        gone = [member for member in away if member.absent_since <= long_ago]
        if namesakes := [member for member in gone if is_same_name(member.name, name)]:
            self._members.remove(namesakes[0])
        elif len(self._members) == max(self._rules.match.seat_counts):
            if not gone:
                raise RefusedError("full")
            self._members.remove(min(gone, key=lambda member: member.absent_since))

    def _settle_lead(self, now: float) -> None:
        """Call it after anyone comes or goes. The wait for a leader runs only while others wait."""
        leader = self._leader if self._leader in self._members else None
        eldest = next((member for member in self._members if member.link is not None), None)
        if eldest and leader and leader.number < eldest.number and now < self._lead_passes_at:
            limits = self._limits
            wait = limits.lead_kept_seconds if self._matches else limits.first_lead_kept_seconds
            self._lead_passes_at = min(self._lead_passes_at, now + wait)
        else:
            self._leader, self._lead_passes_at = eldest or leader, inf

    def _check_rules(self, hello: Hello) -> None:
        if (hello.game, hello.rules) != (self._rules.game, self._rules.fingerprint):
            raise RefusedError("other-rules")

    def _expel(self, member: _Member[Link], reason: Reason, now: float) -> None:
        self._disconnect(member, reason)
        self._vacate_seat(member)
        self._members.remove(member)
        self._settle_lead(now)
        if self._members:
            self._announce()
        else:
            self.close("expired")

    def _disconnect(self, member: _Member[Link], reason: Reason | None) -> None:
        if member.link is not None:
            del self._present[member.link]
            if reason:
                self.outbox.append((member.link, closing(reason), True))
            member.link = None

    def _vacate_seat(self, member: _Member[Link]) -> None:
        if self._live and member.seat is not None:
            self._live.hand_to_bot(member.seat)

    # Commands. One that is not the sender's to give, or not now, is ignored.

    def receive(self, link: Link, command: Command, now: float) -> None:
        self.advance(now)
        member = self._present.get(link)
        if member is None:
            return
        if command.type == "ping":
            tick = round(self._live.clock(now), 2) if self._live else None
            self._send(link, {"type": "pong", "tick": tick})
            return
        self._last_active = now
        if command.type == "leave":
            self._expel(member, "left", now)
        elif self._playing:
            if command.type == "act":
                self._act(link, member, command)
        elif command.type == "rematch":
            member.seat = None
            self._announce()
        elif member is self._leader:
            self._obey_leader(command, now)

    def _act(self, link: Link, member: _Member[Link], command: Command) -> None:
        assert self._live and member.seat is not None
        try:
            self._live.act(member.seat, command.number, command.action)
        except BadActionError as error:
            self._send(link, {"type": "rejected", "id": command.number, "message": str(error)})

    def _obey_leader(self, command: Command, now: float) -> None:
        if command.type == "start":
            self._start(now)
        elif command.type == "seats" and command.number in self._rules.match.seat_counts:
            self._chosen_seats = command.number
            self._announce()
        elif command.type == "remove":
            for member in [each for each in self._members if each.number == command.number]:
                self._expel(member, "removed", now)

    def _start(self, now: float) -> None:
        seats = self._seats
        match = self._rules.match(seats, self._random.getrandbits(128))
        self._live = live = LiveMatch(match, self._random, now)
        self._playing = True
        self._matches += 1
        self._seat_names = [member.name for member in self._members]
        self._seat_names += [""] * (seats - len(self._members))
        for seat, member in enumerate(self._members):
            member.seat = seat
        self._announce()
        links = {member.seat: link for link, member in self._present.items()}
        for seat in range(seats):
            if seat in links:
                self.outbox.append((links[seat], live.hand_to_person(seat, now), False))
            else:
                live.hand_to_bot(seat)

    # What members are told

    def _announce(self) -> None:
        leader = self._leader
        taken = {member.seat for member in self._present.values()}
        occupants = [[name, seat not in taken] for seat, name in enumerate(self._seat_names)]
        shared = {
            "type": "room",
            "members": [
                [member.number, member.name, member.link is not None, member.seat is None]
                for member in self._members
            ],
            "leader": leader and leader.number,
            "seats": self._seats,
            "seat_counts": self._rules.match.seat_counts,
        }
        for link, member in self._present.items():
            match = {
                "number": self._matches,
                "seat": member.seat,
                "occupants": occupants,
                "ticks_per_second": self._rules.match.ticks_per_second,
                "over": not self._playing,
            }
            own = {"you": member.number, "match": None if member.seat is None else match}
            self._send(link, shared | own)

    def _send(self, link: Link, message: object) -> None:
        self.outbox.append((link, encode(message), False))

    @property
    def _seats(self) -> int:
        """The table size chosen, or the next one up that fits everybody."""
        least = max(self._chosen_seats, len(self._members))
        return min(count for count in self._rules.match.seat_counts if count >= least)

    @property
    def _expires_at(self) -> float:
        limits = self._limits
        wait = limits.idle_room_seconds if self._present else limits.empty_room_seconds
        return self._last_active + wait

"""Who belongs to a room, who is there, and who leads.

The longest-standing member leads, and one who is away is waited for before the lead passes on.
"""

from dataclasses import dataclass
from hmac import compare_digest
from math import inf
from typing import Generic, TypeVar

from playkit.seat import distinct_name, is_same_name

from ..messages import RefusedError
from .saved import digest_of

Link = TypeVar("Link")
"""Whatever stands for a connection. A room only addresses messages to it."""


@dataclass(eq=False)
class Member(Generic[Link]):
    number: int
    name: str
    token_digest: str
    link: Link | None = None
    absent_since: float = 0.0
    seat: int | None = None
    """Their seat in the match, which they keep after its end until they ask for a rematch."""
    awaited: bool = False
    """The server cut them off, so no bot has their seat yet."""

    @property
    def is_expected(self) -> bool:
        return self.link is not None or self.awaited


class Roster(Generic[Link]):
    def __init__(self) -> None:
        self.members: list[Member[Link]] = []
        self.present: dict[Link, Member[Link]] = {}
        self.leader: Member[Link] | None = None
        self.lead_passes_at = inf
        self.joined = 0

    @property
    def awaited(self) -> list[Member[Link]]:
        return [member for member in self.members if member.awaited]

    @property
    def peoples_seats(self) -> set[int | None]:
        return {member.seat for member in self.members if member.is_expected}

    def holder_of(self, token: str) -> Member[Link] | None:
        offered = digest_of(token)
        return next((m for m in self.members if compare_digest(m.token_digest, offered)), None)

    def add(self, name: str, token: str) -> Member[Link]:
        self.joined += 1
        self.members.append(member := Member[Link](self.joined, "", digest_of(token)))
        self.rename(member, name)
        return member

    def rename(self, member: Member[Link], name: str) -> None:
        others = [other.name for other in self.members if other is not member]
        member.name = distinct_name(name, others)

    def make_place(self, name: str, places: int, long_ago: float) -> None:
        """A member away since `long_ago` gives way to a namesake, or to anyone in a full room."""
        away = [m for m in self.members if m.link is None and m is not self.leader]
        gone = [member for member in away if member.absent_since <= long_ago]
        if namesakes := [member for member in gone if is_same_name(member.name, name)]:
            self.members.remove(namesakes[0])
        elif len(self.members) == places:
            if not gone:
                raise RefusedError("full")
            self.members.remove(min(gone, key=lambda member: member.absent_since))

    def settle_lead(self, now: float, patience: float) -> None:
        leader = self.leader if self.leader in self.members else None
        eldest = next((member for member in self.members if member.link is not None), None)
        if eldest and leader and leader.number < eldest.number and now < self.lead_passes_at:
            self.lead_passes_at = min(self.lead_passes_at, now + patience)
        else:
            self.leader, self.lead_passes_at = eldest or leader, inf

"""What a store does, whether it is SQLite or Redis.

A room has an owner and a term. The term goes up with each change of owner, and a write is refused
if the store knows of a later term, so a process that was given up for dead can spoil nothing. A
room changes owner only once it was released or its owner is gone.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from enum import IntEnum
from secrets import token_hex
from typing import NamedTuple

CLAIM_SECONDS = 10
"""How long a new code is reserved before its room's first write."""
GRAVE_SECONDS = 600
"""An ended room that has had other owners leaves its term behind, to refuse their writes."""


class StoreError(Exception):
    """The store cannot do what it was asked."""


class StoreBusyError(StoreError):
    """It may know more than it can tell just now."""


class StoreAwayError(StoreBusyError):
    """There is no connection to it, and so none to the other processes."""


class StoreSilentError(StoreAwayError):
    """Unlike with the other errors, the other processes may still be able to use it."""


class Standing(IntEnum):
    """How a room of this process stands in the store."""

    KEPT = 0
    LOST = 1
    """Another process has it."""
    MISSING = 2
    """All or part of it is gone, and must be written again."""


class Card(NamedTuple):
    """What a live process tells the others about itself."""

    address: str
    """Where it takes mail. Empty while it cannot."""
    fingerprints: Sequence[str]
    """The rules of the rooms that it would take over."""


class Entry(NamedTuple):
    term: int
    state: str
    """Empty for a room that is only claimed, or has ended."""
    owner: Card | None
    """None unless another live process runs it."""
    is_behind: bool
    """Its last owner went on playing after it could no longer write."""


class Change(NamedTuple):
    code: str
    term: int
    state: str
    """Empty to erase the room."""
    seconds: float = GRAVE_SECONDS
    """How long to keep it."""
    log_from: int = 0
    """How many bytes of the stored log stay: all, or none."""
    log_tail: bytes = b""
    release: bool = False


class Store(ABC):
    """Every method but `close` may raise `StoreError`."""

    lease_seconds: float
    """How long after `renew` this process counts as alive, whatever becomes of it."""

    def __init__(self) -> None:
        self.process = token_hex(8)

    @abstractmethod
    async def renew(
        self, card: Card, terms: Mapping[str, int], is_current: bool
    ) -> tuple[list[Card], list[Standing]]:
        """Say that this process lives, and whether the store has kept up with its rooms.

        Returns the other live processes, and how each room of `terms` stands.
        """

    @abstractmethod
    async def claim(self, code: str) -> bool:
        """Reserve a code, in term 1, unless a room has it."""

    @abstractmethod
    async def read(self, code: str) -> Entry | None: ...

    @abstractmethod
    async def take(self, code: str, term: int) -> tuple[str, bytes] | None:
        """Become the owner, in the term after `term`, and return the state and the log.

        None if the room has changed hands since, or its owner lives.
        """

    @abstractmethod
    async def write(self, changes: Sequence[Change]) -> list[Standing]:
        """Each room's state and log change together or not at all."""

    @abstractmethod
    async def close(self) -> None:
        """From now on this process counts as gone."""

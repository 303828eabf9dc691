"""A room as it is stored, less its match's log of actions. It holds no token, only digests."""

import json
from hashlib import sha256
from hmac import compare_digest
from typing import NamedTuple, Self
from zlib import crc32

from playkit.replays.recording import Mark

from ..messages import Reason, encode

FORMAT = 1


class UnreadableError(ValueError):
    """A stored room is damaged, or was written by a later release."""


def digest_of(token: str) -> str:
    """A token is 128 random bits, so it needs no salt and no slow hash."""
    return sha256(token.encode(errors="replace")).hexdigest()


class SavedMember(NamedTuple):
    number: int
    name: str
    token_digest: str
    seat: int | None
    expected: bool
    """They were there, so the match will wait for them."""


class SavedMatch(NamedTuple):
    seats: int
    seed: str
    """In hexadecimal."""
    mark: Mark


class SavedRoom(NamedTuple):
    id: str
    game: str
    fingerprint: str
    members: list[SavedMember]
    leader: int | None
    joined: int
    chosen_seats: int
    matches: int
    seat_names: list[str]
    playing: bool
    match: SavedMatch | None
    problem: Reason | None = None
    """Why it cannot go on. It stays in the store only so that each member can be told."""

    def has_member(self, token: str) -> bool:
        digest = digest_of(token)
        return any(compare_digest(member.token_digest, digest) for member in self.members)

    def as_text(self) -> str:
        fields = encode(self._asdict())
        return f"{FORMAT} {crc32(fields.encode())} {fields}"

    @classmethod
    def from_text(cls, text: str) -> Self:
        version, _, rest = text.partition(" ")
        checksum, _, fields = rest.partition(" ")
        if version.isdecimal() and int(version) > FORMAT:
            raise UnreadableError("A later release wrote it.")
        if version != str(FORMAT) or checksum != str(crc32(fields.encode(errors="replace"))):
            raise UnreadableError("Its record is damaged.")
        record = json.loads(fields)
        record["members"] = [SavedMember(*member) for member in record["members"]]
        if record["match"]:
            seats, seed, mark = record["match"]
            record["match"] = SavedMatch(seats, seed, Mark(*mark))
        return cls(**record)

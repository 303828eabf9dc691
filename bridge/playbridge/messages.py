"""What clients say to the room server, and the parser that admits nothing else.

Every message is one JSON object with a "type". docs/room-server.md lists them, with the answers.
"""

import json
from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

import orjson

from playkit.replays.state_text import LEAVE_OBJECTS
from playkit.rooms import Problem

from .naming import read_code, read_name

VERSION = 1

Reason = Problem | Literal["left", "bad-message", "too-fast", "too-slow"]
"""Why the server closed a connection."""

_WORTH_RETRYING = ("unavailable", "draining", "busy", "too-fast", "too-slow")
_LARGEST_NUMBER = 2**53
_DEEPEST_NESTING = 16
_ONLY_JSON = LEAVE_OBJECTS | orjson.OPT_PASSTHROUGH_SUBCLASS

_GREETING = {"version": int, "game": str, "rules": str}
_FIELDS: dict[str, dict[str, type]] = {
    "create": {**_GREETING, "name": str},
    "join": {**_GREETING, "name": str, "code": str},
    "resume": {**_GREETING, "token": str, "code": str},
    "seats": {"count": int},
    "remove": {"member": int},
    "start": {},
    "rematch": {},
    "leave": {},
    "ping": {},
    "act": {"id": int, "action": object},
}
_OPTIONAL_FIELDS: dict[str, dict[str, type]] = {"join": {"token": str}}


class RefusedError(Exception):
    """The connection is to be closed, and told why."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason: Reason = reason


class Hello(NamedTuple):
    """The first message of a connection."""

    type: str
    game: str
    rules: str
    name: str = ""
    code: str = ""
    token: str = ""


class Command(NamedTuple):
    """Any later message. It names no sender: the connection alone says whose it is."""

    type: str
    number: int = 0
    action: object = None


def parse_hello(text: str) -> Hello:
    message = _load(text)
    # Checked first, since another version's hello may have other fields.
    if type(message.get("version")) is int and message["version"] != VERSION:
        raise RefusedError("other-rules")
    if "version" not in _checked_fields(message):
        raise RefusedError("bad-message")
    return Hello(
        message["type"],
        message["game"],
        message["rules"],
        read_name(message.get("name", "")),
        read_code(message.get("code", "")),
        message.get("token", ""),
    )


def parse_command(text: str) -> Command:
    message = _load(text)
    fields = _checked_fields(message)
    if "version" in fields:
        raise RefusedError("bad-message")
    number = message.get("id") or message.get("count") or message.get("member") or 0
    return Command(message["type"], number, message.get("action"))


def encode(value: object) -> str:
    try:
        return orjson.dumps(value, _as_plain, _ONLY_JSON).decode()
    except TypeError:
        # Such as a number past 64 bits, a key that is not text, or half a surrogate pair.
        return json.dumps(value, separators=(",", ":"), allow_nan=False)


def _as_plain(value: object) -> object:
    """Left to itself, orjson would miss a subclass's own order, such as an `OrderedDict`'s."""
    if isinstance(value, tuple | list):
        return list(value)
    if isinstance(value, dict):
        return dict(value.items())
    raise TypeError


def closing(reason: Reason) -> str:
    """The last message of a connection. With "retry", the seat is still there to resume."""
    return encode({"type": "closed", "reason": reason, "retry": reason in _WORTH_RETRYING})


def _load(text: str) -> dict[str, Any]:
    try:
        message = _decode(text)
    except (ValueError, RecursionError):
        raise RefusedError("bad-message") from None
    if not isinstance(message, dict) or not _is_tame(message.values(), _DEEPEST_NESTING):
        raise RefusedError("bad-message")
    return message


def _decode(text: str) -> object:
    try:
        return orjson.loads(text)
    except ValueError:
        # A browser that cuts a name short may send half a surrogate pair, which orjson refuses.
        return json.loads(text)


def _is_tame(values: Iterable[object], depth: int) -> bool:
    """Spares every game's rules from NaN, vast numbers and bottomless lists."""
    for value in values:
        if type(value) is int or type(value) is float:
            if not -_LARGEST_NUMBER <= value <= _LARGEST_NUMBER:
                return False
        elif type(value) is dict or type(value) is list:
            inside = value.values() if type(value) is dict else value
            if depth == 1 or not _is_tame(inside, depth - 1):
                return False
    return True


def _checked_fields(message: dict[str, Any]) -> dict[str, type]:
    kind = message.get("type")
    if not isinstance(kind, str) or kind not in _FIELDS:
        raise RefusedError("bad-message")
    fields = _FIELDS[kind]
    if kind in _OPTIONAL_FIELDS and message.keys() >= _OPTIONAL_FIELDS[kind].keys():
        fields = fields | _OPTIONAL_FIELDS[kind]
    if len(message) != len(fields) + 1:
        raise RefusedError("bad-message")
    for name, wanted in fields.items():
        if name not in message or (wanted is not object and type(message[name]) is not wanted):
            raise RefusedError("bad-message")
    return fields

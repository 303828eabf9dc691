"""The events that wait for the game."""

from collections import deque
from typing import Any

from .event import Event

_MOST = 0xFFFF

waiting: deque[Event] = deque()
_blocks_by_default = False
_exceptions: set[int] = set()


def is_blocked(kind: int) -> bool:
    return (kind in _exceptions) is not _blocks_by_default


def set_blocked(kinds: set[int] | None, blocks: bool) -> None:
    """None stands for every kind, here and below."""
    global _blocks_by_default
    if kinds is None:
        _blocks_by_default = blocks
        _exceptions.clear()
    elif blocks is _blocks_by_default:
        _exceptions.difference_update(kinds)
    else:
        _exceptions.update(kinds)


def put(event: Event) -> bool:
    if is_blocked(event._type) or len(waiting) >= _MOST:
        return False
    waiting.append(event)
    return True


def emit(kind: int, /, **attributes: Any) -> None:
    put(Event(kind, attributes))


def remove(kinds: set[int] | None, *, others: bool = False) -> list[Event]:
    """Takes out those of these kinds, or else the others."""
    taken = list(waiting)
    waiting.clear()
    if kinds is None:
        return taken
    waiting.extend(event for event in taken if (event._type in kinds) is others)
    return [event for event in taken if (event._type in kinds) is not others]

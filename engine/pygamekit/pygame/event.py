"""The queue of events."""

from typing import Any

from . import _input, _waiting, error
from ._arguments import integer, is_sequence
from ._input import queue as _queue
from ._input.event import Event as Event
from ._input.event import event_name as event_name
from .constants import NOEVENT, NUMEVENTS, USEREVENT
from .display._window import after_quit

EventType = Event
_LOOK_EVERY_MS = 4

_last_custom = USEREVENT


def pump() -> None:
    _pump(True)


def get(eventtype: Any = None, pump: bool = True, exclude: Any = None) -> list[Event]:
    _pump(pump)
    if exclude is None:
        return _queue.remove(_kinds_or_none(eventtype))
    if eventtype is not None:
        raise error("Invalid combination of excluded and included event type")
    return _queue.remove(_kinds(exclude), others=True)


def poll() -> Event:
    _pump(not _queue.waiting)
    return _queue.waiting.popleft() if _queue.waiting else Event(NOEVENT)


def wait(timeout: int = 0) -> Event:
    timeout = integer(timeout)
    end = _waiting.now() + timeout if timeout else float("inf")
    while not (event := poll()) and (left := end - _waiting.now()) > 0:
        _waiting.wait(min(left, _LOOK_EVERY_MS))
    return event


def peek(eventtype: Any = None, pump: bool = True) -> bool:
    _pump(pump)
    kinds = _kinds_or_none(eventtype)
    return any(kinds is None or event._type in kinds for event in _queue.waiting)


def clear(eventtype: Any = None, pump: bool = True) -> None:
    get(eventtype, pump)


def post(event: Event, /) -> bool:
    _input.require_display()
    if not isinstance(event, Event):
        raise TypeError("argument must be an Event object")
    return _queue.put(Event(event._type, event.__dict__))


def set_blocked(type: Any, /) -> None:
    _input.require_display()
    kinds = _kinds_or_none(type)
    _queue.remove(kinds)
    _queue.set_blocked(kinds, True)


def set_allowed(type: Any, /) -> None:
    _input.require_display()
    _queue.set_blocked(_kinds_or_none(type), False)


def get_blocked(type: Any, /) -> bool:
    _input.require_display()
    return any(map(_queue.is_blocked, _kinds(type)))


def set_grab(grab: bool, /) -> None:
    _input.require_display()
    _input.window.is_grabbed = bool(grab)
    _input.window.tell_page()


def get_grab() -> bool:
    _input.require_display()
    return _input.window.is_grabbed


def custom_type() -> int:
    global _last_custom
    if _last_custom + 1 >= NUMEVENTS:
        raise error("pygame.event.custom_type made too many event types.")
    _last_custom += 1
    return _last_custom


def _quit() -> None:
    global _last_custom
    _last_custom = USEREVENT
    _queue.remove(None)
    _queue.set_blocked(None, False)
    _input.reset()


def _pump(is_wanted: bool) -> None:
    _input.require_display()
    if is_wanted:
        _waiting.poll()
        _input.forget_changes()
        _input.read()


def _kinds_or_none(value: Any) -> set[int] | None:
    return None if value is None else _kinds(value)


def _kinds(value: Any) -> set[int]:
    if not isinstance(value, int) and not is_sequence(value):
        raise TypeError("event type must be numeric or a sequence")
    items = [value] if isinstance(value, int) else value
    kinds = {integer(item, "type sequence must contain valid event types") for item in items}
    if not all(0 <= kind < NUMEVENTS for kind in kinds):
        raise ValueError("event type out of range")
    return kinds


after_quit.append(_quit)

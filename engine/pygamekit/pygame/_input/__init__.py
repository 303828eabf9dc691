"""Turns what the page reports into pygame's events, and keeps the state of each device.

`web/input/reports.ts` lists the reports.
"""

from collections.abc import Callable
from typing import Any

from .. import display, error
from .._native.input import take
from . import keyboard, pointer, window


def require_display() -> None:
    if not display.get_init():
        raise error("video system not initialized")


def reset() -> None:
    keyboard.repeat, keyboard.takes_text = (0, 0), True
    window.shows_cursor = True
    window.is_grabbed = window.is_relative = window.is_announced = False
    window.tell_page()


def read() -> None:
    window.catch_up()
    keyboard.catch_up()
    pointer.catch_up()
    for kind, *values in take():
        _HANDLERS[kind](*values)


def forget_changes() -> None:
    keyboard.keys.forget_changes()
    pointer.buttons.forget_changes()


def _pad(*values: Any) -> None:
    from .. import joystick  # most games never meet one

    joystick._report(*values)


_HANDLERS: dict[str, Callable[..., None]] = {
    "key": keyboard.key,
    "text": keyboard.text,
    "composing": keyboard.composing,
    "move": pointer.move,
    "nudge": pointer.nudge,
    "button": pointer.button,
    "wheel": pointer.wheel,
    "finger": pointer.finger,
    "hover": window.hover,
    "focus": window.focus,
    "pad": _pad,
}

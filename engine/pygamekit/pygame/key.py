"""The keyboard's state, and the names of its keys."""

from collections.abc import Iterable
from functools import lru_cache
from operator import index
from typing import Any

from ._arguments import rect
from ._input import keyboard, require_display, window
from ._keys import BY_KEYCODE, KEYS
from ._native.input import set_typing

_SCANCODES = 512


class ScancodeWrapper(tuple[bool, ...]):
    """Holds a flag for each scancode, and is indexed by keycode.

    pygame-ce has come to refuse `any(keys)`, but games that were written for pygame rely on it.
    """

    _keycodes: frozenset[int] = frozenset()

    def __getitem__(self, keycode: int) -> bool:  # type: ignore[override]
        return index(keycode) in self._keycodes

    def __repr__(self) -> str:
        return f"pygame.key.ScancodeWrapper{super().__repr__()}"


def get_pressed() -> ScancodeWrapper:
    return _states(keyboard.keys.down)


def get_just_pressed() -> ScancodeWrapper:
    return _states(keyboard.keys.just_pressed)


def get_just_released() -> ScancodeWrapper:
    return _states(keyboard.keys.just_released)


def get_focused() -> bool:
    require_display()
    return window.has_keys


def get_mods() -> int:
    require_display()
    return keyboard.mods


def set_mods(mods: int, /) -> None:
    require_display()
    keyboard.mods = index(mods)


def set_repeat(delay: int = 0, interval: int = 0, /) -> None:
    require_display()
    if index(delay) < 0 or index(interval) < 0:
        raise ValueError("delay and interval must equal at least 0")
    keyboard.repeat = delay, interval or delay


def get_repeat() -> tuple[int, int]:
    require_display()
    return keyboard.repeat


def name(key: int, use_compat: bool = True) -> str:
    if known := BY_KEYCODE.get(index(key)):
        return known.name if use_compat else known.sdl_name
    return chr(key) if 0 < key < (128 if use_compat else 0x110000) else ""


def key_code(name: str) -> int:
    if not isinstance(name, str):
        raise TypeError(f"argument 1 must be str, not {type(name).__name__}")
    if len(name) == 1:
        return ord(name.lower() if name.isascii() else name)
    for key in KEYS:
        if name.lower() in (key.name, key.sdl_name.lower()):
            return key.keycode
    raise ValueError("unknown key name")


def start_text_input() -> None:
    keyboard.takes_text = True
    set_typing(True)


def stop_text_input() -> None:
    keyboard.takes_text = False
    set_typing(False)


def set_text_input_rect(area: Any, /) -> None:
    """The browser places its own list of candidates."""
    if area is not None:
        rect(area, "Invalid rect argument")


def _states(keycodes: Iterable[int]) -> ScancodeWrapper:
    require_display()
    return _wrapped(frozenset(keycodes))


@lru_cache(16)
def _wrapped(keycodes: frozenset[int]) -> ScancodeWrapper:
    flags = [False] * _SCANCODES
    for keycode in keycodes:
        flags[keyboard.scancode_of(keycode)] = True
    states = ScancodeWrapper(flags)
    states._keycodes = keycodes
    return states

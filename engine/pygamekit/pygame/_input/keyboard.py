"""The keyboard: its keys, their repeats, and text."""

from .. import constants as c
from .._keys import BY_CODE_OR_NAME, Key
from .._waiting import now
from .queue import emit
from .switches import Switches

_MODIFIERS = {
    c.K_LSHIFT: c.KMOD_LSHIFT,
    c.K_RSHIFT: c.KMOD_RSHIFT,
    c.K_LCTRL: c.KMOD_LCTRL,
    c.K_RCTRL: c.KMOD_RCTRL,
    c.K_LALT: c.KMOD_LALT,
    c.K_RALT: c.KMOD_RALT,
    c.K_LGUI: c.KMOD_LGUI,
    c.K_RGUI: c.KMOD_RGUI,
}
_LOCKS = c.KMOD_NUM | c.KMOD_CAPS
_LAST_LATIN = "\u024f"

mods = 0
repeat = (0, 0)
takes_text = True
_layout: dict[str, int] = {}
"""The keycode of each place, as learned from what it types with no modifier."""
_held_at: dict[str, int] = {}
_details: dict[int, tuple[str, int]] = {}
"""The text and scancode of each key's last press."""
_next_repeat: tuple[int, float] | None = None


def key(code: str, is_down: bool, typed: str | None = None, locks: int | None = None) -> None:
    """Without `typed`, the key is scripted or on the screen, and types as on a US keyboard."""
    global mods
    if locks is not None:
        mods = mods & ~_LOCKS | locks
    if is_down:
        _press(code, typed)
    # An on-screen key and a real one may both hold it.
    elif code in _held_at and (keycode := _held_at.pop(code)) not in _held_at.values():
        keys.release(keycode)


def _press(code: str, typed: str | None) -> None:
    global mods, _next_repeat
    place = BY_CODE_OR_NAME.get(code) or Key(0, code, "", "", ord(typed.lower()[0]) if typed else 0)
    keys.end_taps(_MODIFIERS.__contains__)
    if code not in _held_at:
        _held_at[code] = place.keycode if typed is None else _keycode(place, typed)
    keycode = _held_at[code]
    if typed is None:
        typed = chr(keycode) if c.K_SPACE <= keycode < c.K_DELETE else ""
        typed = typed.upper() if mods & c.KMOD_SHIFT else typed
    if keys.press(keycode):
        mods |= _MODIFIERS.get(keycode, 0)
        _details[keycode] = typed or _control_character(keycode), place.scancode
        _next_repeat = (keycode, now() + repeat[0]) if repeat[0] else None
        _emit(c.KEYDOWN, keycode)
    text(typed)


def text(typed: str) -> None:
    if typed and takes_text:
        emit(c.TEXTINPUT, text=typed, window=None)


def composing(typed: str) -> None:
    if takes_text:
        emit(c.TEXTEDITING, text=typed, start=len(typed), length=0, window=None)


def catch_up() -> None:
    global _next_repeat
    keys.catch_up()
    if _next_repeat and repeat[0] and now() >= _next_repeat[1]:
        keycode, due = _next_repeat
        _next_repeat = keycode, max(due + repeat[1], now())
        _emit(c.KEYDOWN, keycode)


def release_all() -> None:
    _held_at.clear()
    keys.release_all()


def scancode_of(keycode: int) -> int:
    return _details[keycode][1]


def _keycode(place: Key, typed: str) -> int:
    """By the player's layout. Digits, and the letters of other alphabets, go by their place."""
    follows_layout = c.K_SPACE < place.keycode < c.K_DELETE and not place.code.startswith("Digit")
    is_plain = not mods & c.KMOD_ALT and (typed.isalpha() or not mods & c.KMOD_SHIFT)
    if follows_layout and is_plain and "" < typed <= _LAST_LATIN:
        _layout[place.code] = ord(typed.lower()[0])
    return _layout.get(place.code, place.keycode)


def _control_character(keycode: int) -> str:
    if mods & c.KMOD_CTRL and c.K_a <= keycode <= c.K_z:
        return chr(keycode - c.K_a + 1)
    if keycode < c.K_SPACE or keycode == c.K_DELETE:
        return chr(keycode)
    return "\r" if keycode == c.K_KP_ENTER else ""


def _released(keycode: int) -> None:
    global mods, _next_repeat
    mods &= ~_MODIFIERS.get(keycode, 0)
    if _next_repeat and _next_repeat[0] == keycode:
        _next_repeat = None
    _emit(c.KEYUP, keycode)


def _emit(kind: int, keycode: int) -> None:
    unicode, scancode = _details[keycode]
    emit(kind, unicode=unicode, key=keycode, mod=mods, scancode=scancode, window=None)


keys = Switches(_released)

"""Each key's scancode, its name in the browser, and its names in pygame."""

from typing import NamedTuple

from .constants import K_AC_BACK, K_MODE

_NO_CHARACTER = 1 << 30


class Key(NamedTuple):
    scancode: int
    code: str
    """The browser's name for its place."""
    sdl_name: str
    name: str
    keycode: int
    """On a US keyboard."""


def _key(scancode: int, code: str, sdl_name: str = "", name: str = "", types: str = "") -> Key:
    sdl_name = sdl_name or types.upper().strip() or code
    keycode = ord(types) if types else scancode | _NO_CHARACTER
    return Key(scancode, code, sdl_name, name or sdl_name.lower(), keycode)


_SIGNS = "Minus Equal BracketLeft BracketRight Backslash IntlHash Semicolon Quote Backquote Comma"
_SIGN_KEYS = zip(f"{_SIGNS} Period Slash".split(), "-=[]\\#;'`,./", strict=True)
_PAD_SIGNS = {"Divide": "/", "Multiply": "*", "Subtract": "-", "Add": "+"}
_MODIFIERS = (("Control", "Ctrl", "ctrl"), ("Shift",) * 3, ("Alt",) * 3, ("Meta", "GUI", "meta"))

KEYS = (
    *(_key(4 + n, f"Key{chr(65 + n)}", types=chr(97 + n)) for n in range(26)),
    *(_key(30 + n, f"Digit{digit}", types=digit) for n, digit in enumerate("1234567890")),
    _key(40, "Enter", "Return", types="\r"),
    _key(41, "Escape", "Escape", types="\x1b"),
    _key(42, "Backspace", "Backspace", types="\b"),
    _key(43, "Tab", types="\t"),
    _key(44, "Space", types=" "),
    *(_key(45 + n, code, types=sign) for n, (code, sign) in enumerate(_SIGN_KEYS)),
    _key(57, "CapsLock", name="caps lock"),
    *(_key(58 + n, f"F{n + 1}") for n in range(12)),
    _key(70, "PrintScreen", name="print screen"),
    _key(71, "ScrollLock", name="scroll lock"),
    _key(72, "Pause", name="break"),
    _key(73, "Insert"),
    _key(74, "Home"),
    _key(75, "PageUp", name="page up"),
    _key(76, "Delete", "Delete", types="\x7f"),
    _key(77, "End"),
    _key(78, "PageDown", name="page down"),
    *(_key(79 + n, f"Arrow{way}", way) for n, way in enumerate(("Right", "Left", "Down", "Up"))),
    _key(83, "NumLock", "Numlock"),
    *(
        _key(84 + n, f"Numpad{word}", f"Keypad {sign}", f"[{sign}]")
        for n, (word, sign) in enumerate(_PAD_SIGNS.items())
    ),
    _key(88, "NumpadEnter", "Keypad Enter", "enter"),
    *(_key(89 + n, f"Numpad{d}", f"Keypad {d}", f"[{d}]") for n, d in enumerate("1234567890")),
    _key(99, "NumpadDecimal", "Keypad .", "[.]"),
    _key(100, "IntlBackslash", types="<"),
    _key(101, "ContextMenu", "Application", "compose"),
    _key(102, "Power"),
    _key(103, "NumpadEqual", "Keypad =", "equals"),
    *(_key(104 + n, f"F{n + 13}") for n in range(3)),
    _key(117, "Help"),
    _key(118, "Menu"),
    _key(154, "SysReq", name="sys req"),
    _key(156, "Clear"),
    _key(180, "CurrencyUnit", name="euro"),
    _key(181, "CurrencySubUnit", name="CurrencySubUnit"),
    *(
        _key(first + n, f"{code}{side}", f"{side} {sdl_name}", f"{side} {name}".lower())
        for first, side in ((224, "Left"), (228, "Right"))
        for n, (code, sdl_name, name) in enumerate(_MODIFIERS)
    ),
    _key(K_MODE - _NO_CHARACTER, "ModeSwitch", name="alt gr"),
    _key(K_AC_BACK - _NO_CHARACTER, "BrowserBack", "AC Back", "AC Back"),
)
BY_KEYCODE = {key.keycode: key for key in KEYS}
BY_CODE_OR_NAME = {name: key for key in KEYS for name in (key.name, key.code)}

"""The names by which an author may call a key, in `game.toml` and in scenes. Never shipped."""

import re

from playkit.errors import GameError, did_you_mean

from .pygame import constants
from .pygame._keys import BY_KEYCODE, KEYS

_BY_CONSTANT = {
    name.lower(): BY_KEYCODE[keycode].name
    for name, keycode in vars(constants).items()
    if name.startswith("K_") and keycode in BY_KEYCODE
}
_NAMES = {
    **{constant.removeprefix("k_"): name for constant, name in _BY_CONSTANT.items()},
    **_BY_CONSTANT,
    **{key.name.lower(): key.name for key in KEYS},
    # After pygame's names, since its "enter" is the keypad's and an author means the other.
    **{key.code.lower(): key.name for key in KEYS},
}


def codes_named_in(source: str) -> set[str]:
    """The browser's code for each key that Python names, as pygame or Pygame Zero would."""
    words = re.findall(r"\b(?:K_|keys\.|keyboard\.)(\w+)", source)
    names = {_NAMES.get(word.lower()) for word in words}
    return {key.code for key in KEYS if key.name in names}


def key_called(written: str | int) -> str:
    """What `pygame.key.name` gives, from that, a constant, its name or the browser's code."""
    if isinstance(written, int) and written in BY_KEYCODE:
        return BY_KEYCODE[written].name
    if name := _NAMES.get(str(written).lower()):
        return name
    hint = did_you_mean(str(written).lower(), set(_NAMES.values()))
    mend = hint if hint.startswith("Did") else 'Write it like "space", "a" or "K_LSHIFT".'
    raise GameError(f"There is no key called {written!r}. {mend}")

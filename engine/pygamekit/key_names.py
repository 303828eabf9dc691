"""The names by which an author may call a key, in `game.toml` and in scenes. Never shipped."""

from .pygame import constants
from .pygame._keys import BY_KEYCODE, KEYS

_BY_CONSTANT = {
    name: BY_KEYCODE[keycode].name
    for name, keycode in vars(constants).items()
    if name.startswith("K_") and keycode in BY_KEYCODE
}

KEY_NAMES = {
    **{constant[2:].lower(): name for constant, name in _BY_CONSTANT.items()},
    **{constant.lower(): name for constant, name in _BY_CONSTANT.items()},
    **{key.name.lower(): key.name for key in KEYS},
    # After pygame's names, since its "enter" is the keypad's and an author means the other.
    **{key.code.lower(): key.name for key in KEYS},
}
"""What `pygame.key.name` gives, by that, the constant or the browser's code, in lower case."""

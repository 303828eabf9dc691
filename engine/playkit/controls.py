"""Named actions, and the keys and gamepad controls that can be bound to them."""

from .errors import GameError, did_you_mean

# Keys go by position (`KeyboardEvent.code`), so WASD is the same four keys on any layout.
_KEYS = (
    *(f"Key{letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
    *(f"{row}{digit}" for row in ("Digit", "Numpad") for digit in range(10)),
    *(f"Arrow{way}" for way in ("Left", "Right", "Up", "Down")),
    *(f"{key}{side}" for key in ("Shift", "Control", "Bracket") for side in ("Left", "Right")),
    *(f"Numpad{key}" for key in ("Add", "Subtract", "Multiply", "Divide", "Decimal", "Enter")),
    *("Space", "Enter", "Escape", "Backspace", "Insert", "Delete"),
    *("Home", "End", "PageUp", "PageDown", "Minus", "Equal", "Comma", "Period"),
    *("Slash", "Backslash", "Semicolon", "Quote", "Backquote"),
)
_GAMEPAD = (
    *(f"Pad{button}" for button in ("A", "B", "X", "Y", "L1", "R1", "L2", "R2", "Select", "Start")),
    *(
        f"{part}{way}"
        for part in ("Pad", "Stick", "Aim")
        for way in ("Left", "Right", "Up", "Down")
    ),
)
CONTROLS = frozenset(_KEYS + _GAMEPAD)


class Actions:
    """What the player can do: `Actions(jump="Space KeyW PadA", shop="")`.

    An action with no control can still be held with an on-screen button.
    """

    def __init__(self, **controls: str) -> None:
        self.bindings = {action: tuple(names.split()) for action, names in controls.items()}
        for action, names in self.bindings.items():
            for name in names:
                if name not in CONTROLS:
                    hint = did_you_mean(f"Key{name}" if len(name) == 1 else name, CONTROLS)
                    raise GameError(
                        f"The action {action!r} names no known control: {name!r}. {hint}"
                    )


DEFAULT_ACTIONS = Actions(
    left="ArrowLeft KeyA PadLeft StickLeft",
    right="ArrowRight KeyD PadRight StickRight",
    up="ArrowUp KeyW PadUp StickUp",
    down="ArrowDown KeyS PadDown StickDown",
    action="Space Enter PadA",
)

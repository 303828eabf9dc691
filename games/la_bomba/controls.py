"""The keys and the gamepad's buttons, and what the screens call them."""

from playkit import Actions

_PAD_CHOICES = ("L1", "X", "Y", "B", "R1")
"""Nobody, and then each suspect. A is left out, since it may still be down from the hold."""

ACTIONS = Actions(
    left="ArrowLeft KeyA PadLeft StickLeft",
    right="ArrowRight KeyD PadRight StickRight",
    up="ArrowUp KeyW PadUp StickUp",
    down="ArrowDown KeyS PadDown StickDown",
    hold="Space PadA",
    confirm="Enter NumpadEnter PadA",
    skip="Enter NumpadEnter PadY",
    pause="Escape KeyP PadStart",
    leave="PadSelect",
    **{f"choice_{n}": f"Digit{n} Numpad{n} Pad{button}" for n, button in enumerate(_PAD_CHOICES)},
)

KEY_NAMES = {
    "confirm": "Enter",
    "skip": "Enter",
    **{f"choice_{n}": str(n) for n in range(len(_PAD_CHOICES))},
}
PAD_NAMES = {
    "confirm": "A",
    "skip": "Y",
    "pause": "Start",
    "leave": "Select",
    **{f"choice_{n}": button for n, button in enumerate(_PAD_CHOICES)},
}

"""Keys and fingers, turned into the player's wishes."""

from playkit import Actions, Input

from .art.camera import Camera
from .playing import Playing

ACTIONS = Actions(
    left="ArrowLeft KeyA",
    right="ArrowRight KeyD",
    up="ArrowUp KeyW",
    down="ArrowDown KeyS",
    hold="Space",
    confirm="Enter NumpadEnter",
    pause="Escape KeyP",
    **{f"choice_{digit}": f"Digit{digit} Numpad{digit}" for digit in range(5)},
)

_DRAG_STEPS = 8
"""A dragging finger sends a new goal this often, which stays within the server's rate limit."""


class Walker:
    """Walks with the keys, to a tap, or after a dragging finger."""

    def __init__(self, playing: Playing) -> None:
        self._playing = playing
        self._rest = 0

    def update(self, controls: Input, camera: Camera) -> None:
        self._playing.steer(controls.axis("left", "right"), controls.axis("up", "down"))
        self._rest -= 1
        if controls.pointers:
            pointer = controls.pointers[-1]
            if pointer.pressed or self._rest <= 0:
                self._rest = _DRAG_STEPS
                self._playing.walk_to(*camera.floor_at(pointer.x, pointer.y))

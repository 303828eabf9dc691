"""Turns keys, clicks and fingers into orders for the hero and movements of the camera."""

import math

from playkit import Actions, Input, Pointer

from .camera import TURN_SPEED, Camera
from .rules.encounter import Orders
from .rules.geometry import Point, clamp
from .rules.island import BEFORE_SUPPLIES, SUPPLIES
from .rules.tuning import STEP

ACTIONS = Actions(
    left="KeyA ArrowLeft StickLeft PadLeft",
    right="KeyD ArrowRight StickRight PadRight",
    up="KeyW ArrowUp StickUp PadUp",
    down="KeyS ArrowDown StickDown PadDown",
    sprint="ShiftLeft ShiftRight PadR2",
    dodge="Space PadA",
    collect="KeyE PadX",
    pause="KeyP Escape PadStart",
    confirm="Enter PadStart",
    turn_left="KeyQ PadL1 AimLeft",
    turn_right="KeyR PadR1 AimRight",
    zoom_in="Equal NumpadAdd AimUp",
    zoom_out="Minus NumpadSubtract AimDown",
    follow="KeyF PadY",
)

_TAP_SLACK = 10  # Pixels that a pointer may wander and still count as a tap.
_TURN_PER_PIXEL = 0.007
_ZOOM_PER_WHEEL_PIXEL = 0.9988
_ZOOM_PER_STEP = 1.02
_SECONDARY_BUTTON = 2


def _place(pointer: Pointer) -> complex:
    return complex(pointer.x, pointer.y)


class Controls:
    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._dragging: dict[int, complex] = {}  # Where each pointer that is no tap was last seen.
        self._pinching = False

    def read(self, input: Input) -> Orders:
        camera = self._camera
        camera.turn(input.axis("turn_right", "turn_left") * TURN_SPEED * STEP)
        if zoom := input.axis("zoom_out", "zoom_in"):
            camera.magnify(_ZOOM_PER_STEP**zoom)
        if input.wheel:
            camera.magnify(_ZOOM_PER_WHEEL_PIXEL ** clamp(input.wheel, -600, 600))
        if input.pressed("follow"):
            camera.follow()
        steering = complex(input.axis("left", "right"), input.axis("up", "down"))
        return Orders(
            steering=camera.map_direction(steering),
            destination=self._read_pointers(input.pointers),
            sprint=input.held("sprint"),
            dodge=input.pressed("dodge"),
            collect=input.pressed("collect"),
        )

    def _read_pointers(self, pointers: list[Pointer]) -> Point | None:
        """Moves the camera for a drag or a pinch, and returns the place that a tap points at."""
        down = [pointer for pointer in pointers if not (pointer.pressed and pointer.released)]
        before, self._dragging = self._dragging, {}
        tapped = None
        moves = []
        for pointer in pointers:
            start, now = complex(pointer.start_x, pointer.start_y), _place(pointer)
            last = None if pointer.pressed else before.get(pointer.id)
            if last is not None or len(down) > 1 or abs(now - start) > _TAP_SLACK:
                self._dragging[pointer.id] = now
                moves.append((start if last is None else last, now))
            elif pointer.released and pointer.button == 0:
                tapped = self._aim(now)
        # The finger that is left over from a pinch must not start a pan.
        self._pinching = len(moves) > 1 or (self._pinching and bool(moves))
        if len(moves) > 1:
            self._pinch(moves[0][0] - moves[1][0], moves[0][1] - moves[1][1])
        elif moves and not self._pinching:
            self._drag(pointers[0], moves[0][1] - moves[0][0])
        return tapped

    def _aim(self, pixel: complex) -> Point:
        # The supplies stand tall, so a tap on them would otherwise land in the cave behind.
        on_supplies = abs(pixel - self._camera.project(SUPPLIES, 1)) < 1.4 * self._camera.scale
        return BEFORE_SUPPLIES if on_supplies else self._camera.pick(pixel)

    def _drag(self, pointer: Pointer, movement: complex) -> None:
        if pointer.button == _SECONDARY_BUTTON:
            self._camera.turn(-movement.real * _TURN_PER_PIXEL)
        elif movement:
            self._camera.pan(movement)

    def _pinch(self, before: complex, after: complex) -> None:
        if min(abs(before), abs(after)) > _TAP_SLACK:
            change = after / before
            self._camera.magnify(abs(change))
            self._camera.turn(math.atan2(change.imag, change.real))

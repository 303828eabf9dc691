"""Turns keys, clicks and fingers into orders for the hero and movements of the camera."""

from playkit import Actions, Game
from playkit.easing import clamp
from playkit.gestures import Drag, Gestures

from .camera import TURN_SPEED, Camera
from .rules.encounter import Encounter, Orders
from .rules.geometry import Point
from .rules.island import BEFORE_SUPPLIES, SUPPLIES
from .rules.tuning import STEP
from .signpost import signpost_for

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

_TAP_SLACK = 16  # Pixels that a pointer may wander and still count as a tap.
_JAB_SLACK, _JAB_STEPS = 40, 12  # A hurried thumb slips further, but lifts within this long.
_FINGERTIP = 26  # Pixels.
_TURN_PER_PIXEL = 0.007
_ZOOM_PER_WHEEL_PIXEL = 0.9988
_ZOOM_PER_STEP = 1.02
_SECONDARY_BUTTON = 2


class Controls:
    def __init__(self, game: Game, camera: Camera) -> None:
        self._input, self._camera = game.input, camera
        self._gestures = Gestures(game, wheel=False, slack=_TAP_SLACK)
        self._drag_steps = 0
        self._panning = False

    def read(self, encounter: Encounter) -> Orders:
        input, drag = self._input, self._gestures.drag
        self._move_camera()
        jab = self._follow_drag(drag) if drag else None
        tap = self._gestures.tap or jab
        # On the summary the directions go unread, which lets a gamepad work the card.
        steers = not encounter.summary_due
        steering = complex(input.axis("left", "right"), input.axis("up", "down")) if steers else 0j
        return Orders(
            steering=self._camera.map_direction(steering),
            destination=self._aim(complex(*tap), encounter) if tap else None,
            sprint=input.held("sprint"),
            dodge=input.pressed("dodge"),
            collect=input.pressed("collect"),
        )

    def _move_camera(self) -> None:
        input, camera = self._input, self._camera
        camera.turn(input.axis("turn_right", "turn_left") * TURN_SPEED * STEP)
        if zoom := input.axis("zoom_out", "zoom_in"):
            camera.magnify(_ZOOM_PER_STEP**zoom)
        if input.wheel:
            camera.magnify(_ZOOM_PER_WHEEL_PIXEL ** clamp(input.wheel, -600, 600))
        if input.pressed("follow"):
            camera.follow()
        if pinch := self._gestures.pinch:
            camera.magnify(pinch.scale)
            camera.turn(pinch.turned)

    def _follow_drag(self, drag: Drag) -> tuple[float, float] | None:
        """Pans or turns. A drag that was only a tap that slipped returns where it began."""
        if drag.began:
            self._drag_steps, self._panning = 0, False
        self._drag_steps += 1
        whole = complex(*drag.position) - complex(*drag.start)
        if drag.button == _SECONDARY_BUTTON:
            self._camera.turn(-drag.moved[0] * _TURN_PER_PIXEL)
        elif self._panning:
            self._camera.pan(complex(*drag.moved))
        elif drag.button or abs(whole) > _JAB_SLACK or self._drag_steps > _JAB_STEPS:
            self._panning = True
            self._camera.pan(whole)
        elif drag.ended and not self._gestures.pinch:
            return drag.start
        return None

    def _aim(self, pixel: complex, encounter: Encounter) -> Point:
        camera = self._camera
        if (signpost := signpost_for(encounter, camera)) and signpost.covers(pixel):
            return signpost.leads_to
        # The supplies stand tall, so a tap on them would otherwise land in the cave behind.
        on_supplies = abs(pixel - camera.project(SUPPLIES, 1)) < max(1.4 * camera.scale, _FINGERTIP)
        return BEFORE_SUPPLIES if on_supplies and not encounter.has_supplies else camera.pick(pixel)

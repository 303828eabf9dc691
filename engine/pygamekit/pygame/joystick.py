"""Gamepads. One that the browser knows is laid out as pygame lays out an Xbox 360 pad."""

from itertools import count
from operator import index
from typing import Any, TypeVar

from . import _input, error
from . import constants as c
from ._arguments import rgba
from ._input.queue import emit
from ._native.input import rumble

_Value = TypeVar("_Value")
_Axes = tuple[float, ...]
_Buttons = tuple[bool, ...]
_Hats = tuple[tuple[int, int], ...]

_started = False
_connected: dict[int, "Joystick"] = {}
"""By the browser's number."""
_instance_ids = count()


class Joystick:
    _slot: int
    _name: str
    _instance_id: int
    _id = 0
    _is_open = False
    _axes: _Axes
    _buttons: _Buttons
    _hats: _Hats

    def __new__(cls, id: int, /) -> "Joystick":
        if not 0 <= index(id) < get_count():
            raise error("Invalid joystick device number")
        pad = list(_connected.values())[id]
        pad._id, pad._is_open = id, True
        return pad

    def init(self) -> None:
        self._is_open = True

    def quit(self) -> None:
        self._is_open = False

    def get_init(self) -> bool:
        return self._is_open

    def get_id(self) -> int:
        return self._id

    def get_instance_id(self) -> int:
        return self._opened(self._instance_id)

    def get_guid(self) -> str:
        """Browsers give none, so it is made of the name, as SDL's is for such a pad."""
        return (bytes(4) + self._name.encode())[:16].ljust(16, b"\0").hex()

    def get_power_level(self) -> str:
        return self._opened("unknown")

    def get_name(self) -> str:
        return self._name

    def get_numaxes(self) -> int:
        return len(self._opened(self._axes))

    def get_axis(self, axis_number: int, /) -> float:
        return float(self._one_of(self._axes, axis_number, "axis"))

    def get_numballs(self) -> int:
        return self._opened(0)

    def get_ball(self, ball_number: int, /) -> tuple[float, float]:
        raise error("Invalid joystick trackball")

    def get_numbuttons(self) -> int:
        return len(self._opened(self._buttons))

    def get_button(self, button: int, /) -> bool:
        return self._one_of(self._buttons, button, "button")

    def get_numhats(self) -> int:
        return len(self._opened(self._hats))

    def get_hat(self, hat_number: int, /) -> tuple[int, int]:
        return self._one_of(self._hats, hat_number, "hat")

    def rumble(self, low_frequency: float, high_frequency: float, duration: int) -> bool:
        return rumble(self._opened(self._slot), low_frequency, high_frequency, duration)

    def stop_rumble(self) -> None:
        self.rumble(0, 0, 1)

    def set_led(self, color: Any, /) -> bool:
        rgba(color)
        return False

    def _opened(self, value: _Value) -> _Value:
        if not self._is_open:
            raise error("Joystick not initialized")
        return value

    def _one_of(self, values: tuple[_Value, ...], number: int, kind: str) -> _Value:
        if not 0 <= index(number) < len(self._opened(values)):
            raise error(f"Invalid joystick {kind}")
        return values[number]

    def _change(self, axes: _Axes, buttons: _Buttons, hats: _Hats) -> None:
        if self._is_open:
            which = {"joy": self._id, "instance_id": self._instance_id}
            for axis, tilt in _changes(self._axes, axes):
                emit(c.JOYAXISMOTION, **which, axis=axis, value=float(tilt))
            for button, is_down in _changes(self._buttons, buttons):
                emit(c.JOYBUTTONDOWN if is_down else c.JOYBUTTONUP, **which, button=button)
            for hat, way in _changes(self._hats, hats):
                emit(c.JOYHATMOTION, **which, hat=hat, value=way)
        self._axes, self._buttons, self._hats = axes, buttons, hats


JoystickType = Joystick


def init() -> None:
    global _started
    if not _started:
        _started = True
        for pad in _connected.values():
            _announce(pad)


def quit() -> None:
    global _started
    _started = False
    for pad in _connected.values():
        pad.quit()


def get_init() -> bool:
    return _started


def get_count() -> int:
    if not _started:
        raise error("joystick system not initialized")
    _input.read()
    return len(_connected)


def _report(slot: int, name: str | None = None, *state: Any) -> None:
    """Without a name, the pad is gone."""
    if name is None:
        if pad := _connected.pop(slot, None):
            pad._change(
                (0,) * len(pad._axes), (False,) * len(pad._buttons), ((0, 0),) * len(pad._hats)
            )
            if _started:
                emit(c.JOYDEVICEREMOVED, instance_id=pad._instance_id)
    elif slot in _connected:
        _connected[slot]._change(*state)
    else:
        _connected[slot] = pad = object.__new__(Joystick)
        pad._slot, pad._name, pad._instance_id = slot, name, next(_instance_ids)
        pad._change(*state)
        if _started:
            _announce(pad)


def _announce(pad: Joystick) -> None:
    emit(c.JOYDEVICEADDED, device_index=list(_connected.values()).index(pad), guid=pad.get_guid())


def _changes(before: tuple[_Value, ...], after: tuple[_Value, ...]) -> list[tuple[int, _Value]]:
    return [(n, new) for n, (old, new) in enumerate(zip(before, after, strict=False)) if old != new]

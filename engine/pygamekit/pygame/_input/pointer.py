"""The mouse, and fingers. The first finger down is the mouse too."""

from .. import constants as c
from .._waiting import now
from ..surface._storage import Storage
from .queue import emit
from .switches import Switches

BUTTONS = (c.BUTTON_LEFT, c.BUTTON_MIDDLE, c.BUTTON_RIGHT, c.BUTTON_X1, c.BUTTON_X2)
_FINGER_EVENTS = {"down": c.FINGERDOWN, "move": c.FINGERMOTION, "up": c.FINGERUP}
_CLICK_MS, _CLICK_PIXELS = 500, 32

position = (0, 0)
travel = (0, 0)
"""Since `mouse.get_rel` last took it."""
_last_seen: tuple[int, int] | None = None
"""Where the player's own pointer is, which `mouse.set_pos` cannot move."""
_is_touch = False
_fingers: dict[int, tuple[float, float]] = {}
_mouse_finger: int | None = None
_wheel_rest = (0.0, 0.0)
_clicks, _last_click = 1, (0, 0.0, position)


def move(x: float, y: float, is_touch: bool = False) -> None:
    global _last_seen, _is_touch
    seen, _is_touch = (int(x), int(y)), is_touch
    before, _last_seen = _last_seen, seen
    if seen != before:
        _moved(seen, (seen[0] - before[0], seen[1] - before[1]) if before else (0, 0))


def nudge(x: int, y: int) -> None:
    """The mouse is locked, and has no place of its own."""
    _moved((position[0] + x, position[1] + y), (x, y))


def warp(x: int, y: int) -> None:
    global position
    position = _within((x, y))


def button(number: int, is_down: bool) -> None:
    global _clicks, _last_click
    if not is_down:
        buttons.release(number)
    elif buttons.press(number):
        was, at, place = _last_click
        is_near = max(abs(position[0] - place[0]), abs(position[1] - place[1])) <= _CLICK_PIXELS
        _clicks = _clicks + 1 if was == number and now() - at < _CLICK_MS and is_near else 1
        _last_click = number, now(), position
        _emit_button(c.MOUSEBUTTONDOWN, number, _clicks)


def wheel(x: float, y: float) -> None:
    """In notches, right and up. A touchpad's fractions add up to whole ones."""
    global _wheel_rest
    across, up = _wheel_rest[0] + x, _wheel_rest[1] + y
    _wheel_rest = across - int(across), up - int(up)
    precise = {"precise_x": float(x), "precise_y": float(y)}
    emit(c.MOUSEWHEEL, flipped=False, x=int(across), y=int(up), **precise, touch=False, window=None)
    if int(up):
        for kind in (c.MOUSEBUTTONDOWN, c.MOUSEBUTTONUP):
            _emit_button(kind, c.BUTTON_WHEELUP if up > 0 else c.BUTTON_WHEELDOWN)


def finger(phase: str, number: int, x: float, y: float) -> None:
    global _mouse_finger, _last_seen
    if phase != "down" and number not in _fingers:
        return
    if phase == "down" and _mouse_finger is None:
        # A new touch is no movement from the last one, whose release belongs where it was.
        buttons.end_taps(lambda _: True)
        _mouse_finger, _last_seen = number, None
    if number == _mouse_finger:
        move(x, y, is_touch=True)
        if phase != "move":
            button(c.BUTTON_LEFT, phase == "down")
    width, height = _size()
    x, y = min(max(x / width, 0.0), 1.0), min(max(y / height, 0.0), 1.0)
    was_x, was_y = _fingers.get(number, (x, y))
    _fingers[number] = x, y
    if phase == "up":
        del _fingers[number]
        _mouse_finger = None if number == _mouse_finger else _mouse_finger
    place = {"x": x, "y": y, "dx": x - was_x, "dy": y - was_y, "pressure": float(phase != "up")}
    emit(_FINGER_EVENTS[phase], touch_id=1, finger_id=number, **place, window=None)


def catch_up() -> None:
    buttons.catch_up()


def release_all() -> None:
    width, height = _size()
    for number, (x, y) in list(_fingers.items()):
        finger("up", number, x * width, y * height)
    buttons.release_all()


def _moved(to: tuple[int, int], by: tuple[int, int]) -> None:
    global position, travel
    position, travel = _within(to), (travel[0] + by[0], travel[1] + by[1])
    held = tuple(int(number in buttons.down) for number in BUTTONS[:3])
    emit(c.MOUSEMOTION, pos=position, rel=by, buttons=held, touch=_is_touch, window=None)


def _within(point: tuple[int, int]) -> tuple[int, int]:
    width, height = _size()
    return min(max(point[0], 0), width - 1), min(max(point[1], 0), height - 1)


def _size() -> tuple[int, int]:
    return Storage._display._extent if Storage._display else (1, 1)


def _emit_button(kind: int, number: int, clicks: int = 1) -> None:
    emit(kind, pos=position, button=number, touch=_is_touch, clicks=clicks, window=None)


buttons = Switches(lambda number: _emit_button(c.MOUSEBUTTONUP, number, _clicks))

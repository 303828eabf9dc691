"""The mouse's state, and its cursor."""

from collections.abc import Container
from importlib import import_module
from operator import index
from typing import Any

from . import error
from ._arguments import point
from ._input import pointer, require_display, window
from .constants import SYSTEM_CURSOR_ARROW, SYSTEM_CURSOR_HAND

_cursor: tuple[Any, ...] = (SYSTEM_CURSOR_ARROW,)


def get_pressed(num_buttons: int = 3, desktop: bool = False) -> tuple[bool, ...]:
    if num_buttons not in (3, 5):
        raise ValueError("Number of buttons needs to be 3 or 5.")
    return _states(pointer.buttons.down)[:num_buttons]


def get_just_pressed() -> tuple[bool, ...]:
    return _states(pointer.buttons.just_pressed)


def get_just_released() -> tuple[bool, ...]:
    return _states(pointer.buttons.just_released)


def get_pos(desktop: bool = False) -> tuple[int, int]:
    require_display()
    return pointer.position


def get_rel() -> tuple[int, int]:
    require_display()
    travel, pointer.travel = pointer.travel, (0, 0)
    return travel


def set_pos(*position: Any) -> None:
    """A page cannot move the player's pointer, so this holds only until that next moves."""
    x, y = point(position, "invalid position argument for set_pos")
    require_display()
    pointer.warp(x, y)


def set_visible(value: bool, /) -> bool:
    was_visible = get_visible()
    window.shows_cursor = bool(index(value))
    window.tell_page()
    return was_visible


def get_visible() -> bool:
    require_display()
    return window.shows_cursor and not window.is_relative


def get_focused() -> bool:
    return window.has_mouse


def get_relative_mode() -> bool:
    return window.locks_mouse()


def set_relative_mode(enable: bool, /) -> None:
    require_display()
    window.is_relative = bool(enable)
    window.tell_page()


def set_cursor(*args: Any) -> None:
    cursor = _cursor_class()(*args)
    _set_cursor(**{cursor.type: cursor.data})


def set_system_cursor(cursor: int, /) -> None:
    if index(cursor) not in range(SYSTEM_CURSOR_HAND + 1):
        raise error("Error while creating system cursor")
    _set_cursor(system=(cursor,))


def get_cursor() -> Any:
    return _cursor_class()(*_get_cursor())


def _cursor_class() -> Any:
    # Not by a statement, which would ship it with games that name no cursor.
    return import_module(f"{__package__}.cursors").Cursor


# pygame-ce's `cursors` calls these two.
def _set_cursor(**by_type: tuple[Any, ...]) -> None:
    global _cursor
    from ._input import cursor  # most games keep the arrow

    require_display()
    ((kind, data),) = by_type.items()
    # Games set it in every frame. A surface may have changed since.
    if data != _cursor or kind == "color":
        cursor.show(kind, data)
        _cursor = data


def _get_cursor() -> tuple[Any, ...]:
    require_display()
    return _cursor


def _states(buttons: Container[int]) -> tuple[bool, ...]:
    require_display()
    return tuple([number in buttons for number in pointer.BUTTONS])

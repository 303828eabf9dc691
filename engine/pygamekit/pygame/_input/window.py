"""Whether the game has the keyboard and the mouse, and how the page shows the mouse."""

from .. import constants as c
from .._native.input import set_pointer
from ..surface._storage import Storage
from . import keyboard, pointer
from .queue import emit

has_keys = True
has_mouse = True
shows_cursor = True
is_grabbed = False
is_relative = False
is_announced = False


def catch_up() -> None:
    """A game that draws only after an event needs these for its first picture."""
    global is_announced
    if Storage._display and not is_announced:
        is_announced = True
        _emit(True, c.APPMOUSEFOCUS, c.WINDOWENTER)
        _emit(True, c.APPINPUTFOCUS, c.WINDOWFOCUSGAINED)
        emit(c.WINDOWSHOWN, window=None)


def focus(is_gained: bool) -> None:
    global has_keys
    if not is_gained:
        keyboard.release_all()
        pointer.release_all()
    if is_gained != has_keys:
        has_keys = is_gained
        _emit(is_gained, c.APPINPUTFOCUS, c.WINDOWFOCUSGAINED if is_gained else c.WINDOWFOCUSLOST)


def hover(is_over: bool) -> None:
    global has_mouse
    if is_over != has_mouse:
        has_mouse = is_over
        _emit(is_over, c.APPMOUSEFOCUS, c.WINDOWENTER if is_over else c.WINDOWLEAVE)


def locks_mouse() -> bool:
    return is_relative or (is_grabbed and not shows_cursor)


def tell_page() -> None:
    set_pointer(shows_cursor and not is_relative, locks_mouse())


def _emit(is_gained: bool, state: int, kind: int) -> None:
    emit(c.ACTIVEEVENT, gain=int(is_gained), state=state)
    emit(kind, window=None)

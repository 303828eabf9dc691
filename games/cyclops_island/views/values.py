"""The frozen values that several panels take."""

from collections.abc import Callable
from typing import NamedTuple

Text = Callable[..., str]
"""The game's `text` method."""


class Handlers(NamedTuple):
    open_menu: Callable[[str], None]
    close_menu: Callable[[], None]
    restart: Callable[[], None]
    back: Callable[[], None]
    toggle_sound: Callable[[], None]
    follow: Callable[[], None]
    show_island: Callable[[], None]
    show_world: Callable[[str], None]
    change_hero: Callable[[], None]
    dismiss_error: Callable[[str], None]
    choose_quality: Callable[[str], None]

"""The sizes at which a game is checked."""

import re
from typing import NamedTuple

from ..errors import UnknownSizeError

_SIDES = range(100, 4097)
_SHORTEST_SIDE_WITH_A_MOUSE = 500
_SIZE = re.compile(r"(\d{1,9}) *[x×] *(\d{1,9})(?:-(touch|mouse))?")


class Screen(NamedTuple):
    name: str
    width: int
    height: int
    touch: bool

    @property
    def size(self) -> str:
        """Names its pictures. `screen_called` reads it back."""
        is_usual = self.touch == _usually_has_touch(self.width, self.height)
        suffix = "" if is_usual else "-touch" if self.touch else "-mouse"
        return f"{self.width}x{self.height}{suffix}"


PHONE = Screen("phone", 390, 844, touch=True)
SIDEWAYS = Screen("sideways", 844, 390, touch=True)
TABLET = Screen("tablet", 820, 1180, touch=True)
DESKTOP = Screen("desktop", 1280, 720, touch=False)
SCREENS = (PHONE, DESKTOP)
"""Every scene is checked at these."""
_NAMED = {screen.name: screen for screen in (PHONE, SIDEWAYS, TABLET, DESKTOP)}


def screen_called(text: str) -> Screen:
    """From a name, `640x400`, `1024x768-touch` or `640x400-mouse`."""
    name = text.strip().lower()
    if name in _NAMED:
        return _NAMED[name]
    if not (found := _SIZE.fullmatch(name)):
        raise UnknownSizeError(
            f"There is no size {text!r}. Choose from {', '.join(_NAMED)}, or give a width and a "
            "height, such as 640x400 or 1024x768-touch."
        )
    width, height = int(found[1]), int(found[2])
    if width not in _SIDES or height not in _SIDES:
        limits = f"from {_SIDES[0]} to {_SIDES[-1]} pixels"
        raise UnknownSizeError(f"Each side of a size runs {limits}, not {text!r}.")
    touch = found[3] == "touch" if found[3] else _usually_has_touch(width, height)
    screen = Screen("", width, height, touch)
    return next((named for named in _NAMED.values() if named.size == screen.size), screen)


def _usually_has_touch(width: int, height: int) -> bool:
    is_tablet = (width, height) == (TABLET.width, TABLET.height)
    return is_tablet or min(width, height) < _SHORTEST_SIDE_WITH_A_MOUSE

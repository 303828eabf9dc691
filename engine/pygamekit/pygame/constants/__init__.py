"""pygame's numbers, which are SDL 2's."""

from typing import TYPE_CHECKING

from .devices import *
from .events import *
from .keys import *
from .scancodes import *
from .video import *

if not TYPE_CHECKING:  # mypy follows the stars only where there is no `__all__`
    __all__ = [name for name in dir() if name[0].isupper() and name != "TYPE_CHECKING"]

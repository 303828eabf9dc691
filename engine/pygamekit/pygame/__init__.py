"""pygame-ce's API, for the browser. Each part is imported at its first use."""

import sys
from importlib import import_module
from types import ModuleType
from typing import Any

from . import base
from .base import HAVE_NEWBUF as HAVE_NEWBUF
from .base import BufferError as BufferError
from .base import error as error
from .base import get_error as get_error
from .base import get_init as get_init
from .base import get_sdl_byteorder as get_sdl_byteorder
from .base import get_sdl_version as get_sdl_version
from .base import init as init
from .base import quit as quit
from .base import register_quit as register_quit
from .base import set_error as set_error
from .constants import *
from .version import *

__version__ = ver

_MODULES = (
    "base",
    "bufferproxy",
    "color",
    "colordict",
    "constants",
    "cursors",
    "display",
    "draw",
    "event",
    "font",
    "gfxdraw",
    "image",
    "joystick",
    "key",
    "locals",
    "mask",
    "math",
    "mixer",
    "mouse",
    "pixelarray",
    "pixelcopy",
    "rect",
    "scrap",
    "sndarray",
    "sprite",
    "surface",
    "surfarray",
    "system",
    "time",
    "transform",
    "typing",
    "version",
    "window",
)
_HOMES = {
    "BufferProxy": "bufferproxy",
    "Channel": "mixer",
    "Clock": "time",
    "Color": "color",
    "Cursor": "cursors",
    "Event": "event",
    "FRect": "rect",
    "Font": "font",
    "Joystick": "joystick",
    "Mask": "mask",
    "PixelArray": "pixelarray",
    "Rect": "rect",
    "Sound": "mixer",
    "Surface": "surface",
    "SurfaceType": "surface",
    "Vector2": "math",
    "Vector3": "math",
    "Window": "window",
}
_NOT_STARRED = ("Any", "ModuleType", "import_module", "sys", "locals")


class _Package(ModuleType):
    def __setattr__(self, name: str, value: Any) -> None:
        """Python sets this for each part that it has imported, by whatever statement."""
        super().__setattr__(name, value)
        if isinstance(value, ModuleType):
            base._catch_up(name, value)


sys.modules[__name__].__class__ = _Package


def __dir__() -> list[str]:
    return sorted({*globals(), *_MODULES, *_HOMES})


def _star_names() -> list[str]:
    """Of the parts, only those that the build found the game to need are there."""
    names = [name for name in __dir__() if name[0] != "_" and name not in _NOT_STARRED]
    for name in _MODULES:
        try:
            __getattr__(name)
        except ImportError:
            names = [kept for kept in names if name not in (kept, _HOMES.get(kept))]
    return names


def __getattr__(name: str) -> Any:
    if name == "__all__":
        return _star_names()
    if name in _MODULES:
        return import_module(f"{__name__}.{name}")
    if name not in _HOMES:
        raise AttributeError(f"module 'pygame' has no attribute '{name}'")
    globals()[name] = value = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
    return value

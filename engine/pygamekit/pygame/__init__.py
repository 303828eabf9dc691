"""pygame-ce's API, for the browser. Each part is imported at its first use."""

import sys
from importlib import import_module
from types import ModuleType
from typing import Any

from . import base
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
    "sndarray",
    "sprite",
    "surface",
    "surfarray",
    "time",
    "transform",
    "typing",
    "version",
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
}


class _Package(ModuleType):
    def __setattr__(self, name: str, value: Any) -> None:
        """Python sets this for each part that it has imported, by whatever statement."""
        super().__setattr__(name, value)
        if isinstance(value, ModuleType):
            base._catch_up(name, value)


sys.modules[__name__].__class__ = _Package


def __getattr__(name: str) -> Any:
    if name in _MODULES:
        return import_module(f"{__name__}.{name}")
    if name not in _HOMES:
        raise AttributeError(f"module 'pygame' has no attribute '{name}'")
    globals()[name] = value = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
    return value

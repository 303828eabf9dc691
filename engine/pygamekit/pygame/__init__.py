"""pygame-ce's API, for the browser. Each part is imported at its first use."""

from importlib import import_module
from typing import Any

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


class error(RuntimeError):  # noqa: N801, N818
    """What pygame raises where SDL would fail."""


def __getattr__(name: str) -> Any:
    if name in _MODULES:
        return import_module(f"{__name__}.{name}")
    if name not in _HOMES:
        raise AttributeError(f"module 'pygame' has no attribute '{name}'")
    globals()[name] = value = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
    return value

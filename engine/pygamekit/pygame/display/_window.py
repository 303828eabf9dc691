"""Opens the window, and shows what the game has drawn."""

from collections.abc import Callable
from operator import index
from typing import Any

from .. import _waiting, error
from .._arguments import point, rect_or_none
from .._native import screen
from .._native.objects import rows
from ..constants import FULLSCREEN, NOFRAME, OPENGL, RESIZABLE
from ..surface import Surface
from ..surface._storage import Storage

__all__ = [
    "flip",
    "get_active",
    "get_caption",
    "get_init",
    "get_surface",
    "get_window_size",
    "init",
    "is_fullscreen",
    "is_vsync",
    "quit",
    "set_caption",
    "set_icon",
    "set_mode",
    "set_palette",
    "toggle_fullscreen",
    "update",
]

_FLAGS_KEPT = FULLSCREEN | NOFRAME | RESIZABLE

after_quit: list[Callable[[], None]] = []

has_closed = False
"""The game had a window, and has none now."""
_started = _vsync = False
_flags = 0
_caption = "pygame window"


def init() -> None:
    global _started
    _started = True


def quit() -> None:
    global _started, has_closed
    _started = False
    if Storage._display is not None:
        Storage._display._release()
        Storage._display, has_closed = None, True
    for forget in after_quit:
        forget()


def get_init() -> bool:
    return _started


def set_mode(
    size: Any = (0, 0), flags: int = 0, depth: int = 0, display: int = 0, vsync: int = 0
) -> Surface:
    global _flags, _vsync, has_closed
    width, height = point(size, "size must be two numbers")
    if width < 0 or height < 0:
        raise error("Cannot set negative sized display mode")
    if index(flags) & OPENGL:
        raise error("OpenGL is not available in the browser")
    init()
    room = screen.room()
    made = Surface((width or room[0], height or room[1]), 0, 8 if index(depth) == 8 else 32)
    # Games keep the surface from an earlier call, and go on drawing on it.
    if (surface := Storage._display) is None:
        surface = Storage._display = made
    else:
        surface._attach(made._pixels, made._extent, made._layout, made._pitch)
    screen.open(*surface._extent)
    if (flags ^ _flags) & FULLSCREEN:
        screen.fill_screen(bool(flags & FULLSCREEN))
    _flags, _vsync, has_closed = flags & _FLAGS_KEPT, bool(vsync), False
    return surface  # type: ignore[no-any-return]


def get_surface() -> Surface | None:
    return Storage._display  # type: ignore[no-any-return]


def flip() -> None:
    surface = _surface("Display mode not set")
    _show(surface, 0, surface._extent[1])


def update(*area: Any) -> None:
    if not area:
        flip()
        return
    surface = _surface("Display mode not set")
    covered = (len(area) == 1 and rows(area[0])) or rows(_boxes(area))
    _show(surface, *covered or (0, surface._extent[1]))


def set_caption(title: str, icontitle: str | None = None, /) -> None:
    global _caption
    if not isinstance(title, str):
        raise TypeError(f"argument 1 must be str, not {type(title).__name__}")
    _caption = title
    screen.name(title.encode(errors="replace").decode())


def get_caption() -> tuple[str, str]:
    return _caption, _caption


def set_icon(surface: Surface, /) -> None:
    if not isinstance(surface, Surface):
        raise TypeError("Argument to set_icon must be a Surface")
    init()
    screen.icon(surface._handle)


def set_palette(palette: Any = None, /) -> None:
    surface = _surface("No display mode is set")
    if not surface._layout.indexed:
        raise error("Display mode is not colormapped")
    if palette is not None:
        surface.set_palette(palette)


def get_active() -> bool:
    return Storage._display is not None


def get_window_size() -> tuple[int, int]:
    return _surface("No open window")._extent


def is_fullscreen() -> bool:
    _surface("No open window")
    return bool(_flags & FULLSCREEN)


def is_vsync() -> bool:
    _surface("No open window")
    return _vsync


def toggle_fullscreen() -> int:
    global _flags
    _surface("No open window")
    _flags ^= FULLSCREEN
    screen.fill_screen(bool(_flags & FULLSCREEN))
    return 1


def _require_init() -> None:
    if not _started:
        raise error("video system not initialized")


def _surface(otherwise: str) -> Surface:
    _require_init()
    if (surface := get_surface()) is None:
        raise error(otherwise)
    return surface


def _boxes(area: tuple[Any, ...]) -> list[tuple[int, int, int, int]]:
    if box := rect_or_none(area):
        return [box]
    if area == (None,):
        return []
    if len(area) != 1 or not hasattr(area[0], "__iter__"):
        raise ValueError("update requires a rectstyle or an iterable of rectstyles")
    boxes = [rect_or_none(each) for each in area[0] if each is not None]
    if None in boxes:
        raise ValueError("update_rects requires a single list of rects")
    return boxes  # type: ignore[return-value]


def _show(surface: Surface, top: int, bottom: int) -> None:
    screen.show(surface._handle, top, bottom)
    _waiting.end_frame(_vsync)

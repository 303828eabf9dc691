"""pygame's other way to draw text, which crops it to its ink and takes a size in each call."""

from collections.abc import Callable
from operator import index
from typing import Any

from ..base import get_error
from ..font import get_default_font, get_fonts, match_font
from ..font._system import chosen
from ._font import Font
from ._settings import (
    STYLE_DEFAULT,
    STYLE_NORMAL,
    STYLE_OBLIQUE,
    STYLE_STRONG,
    STYLE_UNDERLINE,
    STYLE_WIDE,
    USUAL_RESOLUTION,
    Settings,
)

__all__ = [
    "STYLE_DEFAULT",
    "STYLE_NORMAL",
    "STYLE_OBLIQUE",
    "STYLE_STRONG",
    "STYLE_UNDERLINE",
    "STYLE_WIDE",
    "Font",
    "SysFont",
    "get_cache_size",
    "get_default_font",
    "get_default_resolution",
    "get_error",
    "get_fonts",
    "get_init",
    "get_version",
    "init",
    "match_font",
    "quit",
    "set_default_resolution",
    "was_init",
]

_USUAL_CACHE_SIZE = 64
_cache_size = 0
"""Only kept, and 0 while the module is stopped."""


def init(cache_size: int = 0, resolution: int = 0) -> None:
    global _cache_size
    if not Settings._is_started:
        Settings._is_started, _cache_size = True, index(cache_size) or _USUAL_CACHE_SIZE
        set_default_resolution(resolution)


def quit() -> None:
    global _cache_size
    Settings._is_started, _cache_size = False, 0


def get_init() -> bool:
    return Settings._is_started


was_init = get_init


def get_cache_size() -> int:
    return _cache_size


def get_version(linked: bool = True) -> tuple[int, int, int]:
    return 2, 15, 0


def get_default_resolution() -> int:
    return Settings._default_resolution


def set_default_resolution(resolution: int = 0, /) -> None:
    Settings._default_resolution = index(resolution) or USUAL_RESOLUTION


def SysFont(  # noqa: N802
    name: Any,
    size: float,
    bold: Any = False,
    italic: Any = False,
    constructor: Callable[[str | None, float, bool, bool], Font] | None = None,
) -> Font:
    path, emboldened, slanted = chosen(name, bold, italic)
    if constructor:
        return constructor(path, size, emboldened, slanted)
    font = Font(path, size)
    font.strong, font.oblique = emboldened, slanted
    return font

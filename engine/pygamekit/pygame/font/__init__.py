"""Text from TTF and OTF fonts."""

from collections.abc import Callable
from typing import Any

from ._face import DEFAULT
from ._font import Font
from ._style import Style
from ._system import chosen, get_fonts, match_font

__all__ = [
    "UCS4",
    "Font",
    "FontType",
    "SysFont",
    "get_default_font",
    "get_fonts",
    "get_init",
    "get_sdl_ttf_version",
    "init",
    "match_font",
    "quit",
]

UCS4 = 1
FontType = Font


def init() -> None:
    Style._session = Style._session or object()


def quit() -> None:
    Style._session = None


def get_init() -> bool:
    return Style._session is not None


def get_default_font() -> str:
    return DEFAULT


def get_sdl_ttf_version(linked: bool = True) -> tuple[int, int, int]:
    return 2, 25, 0


def SysFont(  # noqa: N802
    name: Any,
    size: int,
    bold: Any = False,
    italic: Any = False,
    constructor: Callable[[str | None, int, bool, bool], Font] | None = None,
) -> Font:
    path, emboldened, slanted = chosen(name, bold, italic)
    if constructor:
        return constructor(path, size, emboldened, slanted)
    font = Font(path, size)
    font.bold, font.italic = emboldened, slanted
    return font

"""A Font's settings, and the measures that follow from them."""

from math import ceil, floor
from operator import index
from typing import Any, ClassVar

from .. import error
from ..constants import DIRECTION_BTT, DIRECTION_LTR, DIRECTION_RTL, FONT_LEFT, FONT_RIGHT
from ._face import SLANT, open_face

_DEFAULT_SCALE = 0.6875


class Style:
    _session: ClassVar[object] = None
    """A new object from each `font.init`, and None after `font.quit`."""
    _made_in: object = False

    def __init__(self, filename: Any = None, size: int = 20) -> None:
        size = index(size)
        if Style._session is None:
            raise error("font not initialized")
        self._face = open_face(filename)
        self._made_in = Style._session
        self._bold = self._italic = self._underline = self._strikethrough = False
        self._align, self._outline, self._script, self._direction = FONT_LEFT, 0, "", DIRECTION_LTR
        self._resize(max(int(size * _DEFAULT_SCALE) if filename is None else size, 1))

    def _check(self) -> None:
        if self._made_in is not Style._session:
            raise error("Invalid font (font module quit since font created)")

    def _resize(self, size: int) -> None:
        face, self._size = self._face, size
        self._ascent = ceil(face.scaled(face.ascent, size))
        self._descent = ceil(face.scaled(face.descent, size))
        self._height = ceil(face.scaled(face.ascent - face.descent, size))
        self._linesize = ceil(face.scaled(face.height, size))
        self._thickness = max(floor(face.scaled(face.underline_thickness, size)), 1)
        self._underline_top = self._ascent - floor(face.scaled(face.underline_position, size)) - 1
        self._restyle()

    def _restyle(self) -> None:
        self._check()
        self._lean = int(SLANT * self._height) if self._italic else 0
        self._pen = self._face.pen(
            self._size,
            self._size // 10 if self._bold else 0,
            self._italic,
            outline=self._outline,
            script=self._script,
            right_to_left=self._direction == DIRECTION_RTL,
        )

    def get_bold(self) -> bool:
        self._check()
        return self._bold

    def set_bold(self, value: Any, /) -> None:
        self._bold = bool(value)
        self._restyle()

    def get_italic(self) -> bool:
        self._check()
        return self._italic

    def set_italic(self, value: Any, /) -> None:
        self._italic = bool(value)
        self._restyle()

    def get_underline(self) -> bool:
        self._check()
        return self._underline

    def set_underline(self, value: Any, /) -> None:
        self._check()
        self._underline = bool(value)

    def get_strikethrough(self) -> bool:
        self._check()
        return self._strikethrough

    def set_strikethrough(self, value: Any, /) -> None:
        self._check()
        self._strikethrough = bool(value)

    def get_point_size(self) -> int:
        self._check()
        return self._size

    def set_point_size(self, val: int, /) -> None:
        self._check()
        if index(val) <= 0:
            raise ValueError("point_size cannot be equal to, or less than 0")
        self._resize(index(val))

    def get_linesize(self) -> int:
        self._check()
        return self._linesize

    def set_linesize(self, linesize: int, /) -> None:
        self._check()
        if index(linesize) < 0:
            raise ValueError("linesize must be >= 0")
        self._linesize = index(linesize)

    def get_height(self) -> int:
        self._check()
        return self._height

    def get_ascent(self) -> int:
        self._check()
        return self._ascent + 2 * self._outline

    def get_descent(self) -> int:
        self._check()
        return self._descent

    def set_script(self, script_code: str, /) -> None:
        self._check()
        if not isinstance(script_code, str):
            raise TypeError("script must be a string")
        if len(script_code) != 4:
            raise ValueError("script code must be exactly 4 characters")
        self._script = script_code.title()
        self._restyle()

    def set_direction(self, direction: int) -> None:
        self._check()
        if not DIRECTION_LTR <= index(direction) <= DIRECTION_BTT:
            raise ValueError("invalid input parameter for Font.set_direction")
        self._direction = direction
        self._restyle()

    bold = property(get_bold, set_bold)
    italic = property(get_italic, set_italic)
    underline = property(get_underline, set_underline)
    strikethrough = property(get_strikethrough, set_strikethrough)
    point_size = property(get_point_size, set_point_size)

    @property
    def name(self) -> str:
        self._check()
        return self._face.name

    @property
    def style_name(self) -> str:
        self._check()
        return self._face.style_name

    @property
    def align(self) -> int:
        self._check()
        return self._align

    @align.setter
    def align(self, value: int) -> None:
        self._check()
        if not FONT_LEFT <= index(value) <= FONT_RIGHT:
            raise error("font.align must be FONT_LEFT, FONT_CENTER, or FONT_RIGHT.")
        self._align = index(value)

    @property
    def outline(self) -> int:
        self._check()
        return self._outline

    @outline.setter
    def outline(self, value: int) -> None:
        if index(value) < 0:
            raise ValueError("outline must be >= 0")
        self._outline = index(value)
        self._restyle()

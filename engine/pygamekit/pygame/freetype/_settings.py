"""A freetype Font's settings, and the measures that follow from them."""

from math import ceil, floor
from operator import attrgetter, index
from typing import Any, ClassVar

from .. import _files
from ..color import Color
from ..font._face import open_face, path_of

STYLE_NORMAL, STYLE_STRONG, STYLE_OBLIQUE, STYLE_UNDERLINE, STYLE_WIDE = 0, 1, 2, 4, 8
STYLE_DEFAULT = 255
USUAL_RESOLUTION = 72


def _style_flag(flag: int) -> Any:
    def set_flag(font: "Settings", value: bool) -> None:
        if not isinstance(value, bool):
            raise TypeError("The style value must be a boolean")
        font.style = font.style | flag if value else font.style & ~flag

    return property(lambda font: bool(font.style & flag), set_flag)


def _read_only(source: str) -> Any:
    return property(attrgetter(source))


def _converted(name: str, convert: Any) -> Any:
    return property(
        lambda font: getattr(font, name), lambda font, value: setattr(font, name, convert(value))
    )


def _checked_size(size: Any) -> float | tuple[float, float]:
    across, down = map(float, size) if isinstance(size, tuple) else (float(size), 0.0)
    if across < 0 or down < 0:
        raise OverflowError("can't convert negative value to a font size")
    return (across, down) if down else across


class Settings:
    _is_started: ClassVar[bool] = False
    _default_resolution: ClassVar[int] = USUAL_RESOLUTION

    antialiased = use_bitmap_strikes = scalable = True
    kerning = vertical = pad = origin = ucs4 = False
    fixed_sizes = 0
    strength = 1 / 36
    underline_adjustment = 1.0
    _style = STYLE_NORMAL

    path, resolution = _read_only("_path"), _read_only("_resolution")
    name, style_name = _read_only("_face.name"), _read_only("_face.style_name")
    ascender, descender = _read_only("_face.ascent"), _read_only("_face.descent")
    height, fixed_width = _read_only("_face.height"), property(lambda f: bool(f._face.fixed_width))
    strong, oblique = _style_flag(STYLE_STRONG), _style_flag(STYLE_OBLIQUE)
    underline, wide = _style_flag(STYLE_UNDERLINE), _style_flag(STYLE_WIDE)
    size = _converted("_size", _checked_size)
    rotation = _converted("_rotation", lambda degrees: index(degrees) % 360)
    fgcolor, bgcolor = _converted("_fgcolor", Color), _converted("_bgcolor", Color)

    def __init__(
        self,
        file: Any,
        size: Any = 0,
        font_index: int = 0,
        resolution: int = 0,
        ucs4: Any = False,
    ) -> None:
        if not Settings._is_started:
            raise RuntimeError("The FreeType 2 library hasn't been initialized")
        self._face = open_face(file, font_index)
        self._path = path_of(file) if file is None or _files.is_path(file) else repr(file)
        self._resolution, self.ucs4 = resolution or Settings._default_resolution, bool(ucs4)
        self.size, self.rotation = size, 0
        self.fgcolor, self.bgcolor = (0, 0, 0, 255), (0, 0, 0, 0)

    def __repr__(self) -> str:
        return f"Font('{self.path}')"

    @property
    def style(self) -> int:
        return self._style

    @style.setter
    def style(self, value: int) -> None:
        self._style = self._style_for(value)

    def get_sizes(self) -> list[Any]:
        return []

    def get_sized_ascender(self, size: Any = 0, /) -> int:
        return ceil(self._scaled(self.ascender, size))

    def get_sized_descender(self, size: Any = 0, /) -> int:
        return floor(self._scaled(self.descender, size))

    def get_sized_height(self, size: Any = 0, /) -> int:
        return floor(self._scaled(self.height, size) + 0.5)

    def get_sized_glyph_height(self, size: Any = 0, /) -> int:
        return self.get_sized_ascender(size) - self.get_sized_descender(size) + 1

    def _scaled(self, units: int, size: Any) -> float:
        return self._face.scaled(units, self._pixels(size)[1])

    def _pixels(self, size: Any) -> tuple[float, float]:
        """The em's width and height."""
        if not (size := _checked_size(size) or self.size):
            raise ValueError("No font point size specified and no default font size in typeface")
        across, down = size if isinstance(size, tuple) else (size, size)
        scale = self.resolution / USUAL_RESOLUTION
        return across * scale, down * scale

    def _style_for(self, style: int) -> int:
        if index(style) == STYLE_DEFAULT:
            return self._style
        if not 0 <= style < 16:
            raise ValueError(f"Invalid style value {style:x}")
        return style

"""A font file: its names and measures, and pens that write with it."""

import json
import os
import struct
import zlib
from functools import cache
from typing import Any

from .. import _files, error
from .._native import text

DEFAULT = "freesansbold.ttf"
SLANT = 0.2126

_USES_TYPO_METRICS = 0x80
_FAMILY, _STYLE, _TYPOGRAPHIC_FAMILY, _TYPOGRAPHIC_STYLE = 1, 2, 16, 17
_by_path: dict[tuple[str, str, int], "Face"] = {}


class Face:
    """Measures are in the font's units."""

    def __init__(self, data: bytes, index: int) -> None:
        tables = _tables(data, index)
        self.units: int = struct.unpack_from(">H", tables[b"head"], 18)[0]
        self.ascent, self.descent, gap = _line_measures(tables)
        self.height = self.ascent - self.descent + gap
        post = tables.get(b"post", bytes(16))
        top, self.underline_thickness, self.fixed_width = struct.unpack_from(">hhI", post, 8)
        self.underline_position = top - self.underline_thickness // 2
        names = _names(tables.get(b"name", bytes(6)))
        self.name = names.get(_TYPOGRAPHIC_FAMILY) or names.get(_FAMILY, "")
        self.style_name = names.get(_TYPOGRAPHIC_STYLE) or names.get(_STYLE, "")
        _start()
        hints = b"" if index else _files.library(f"{zlib.crc32(data):08x}.hints")
        self._number = text.face(data, index, hints, _kerning_pairs(tables))

    def scaled(self, units: int, size: float) -> float:
        """In pixels, to the 64th, as FreeType has it."""
        return round(64 * units * size / self.units) / 64

    def pen(
        self,
        size: float,
        bold: float = 0,
        slanted: bool = False,
        joins: bool = True,
        outline: int = 0,
        script: str = "",
        right_to_left: bool = False,
    ) -> int:
        return _pen(self._number, size, bold, slanted, joins, outline, script, right_to_left)


def path_of(file: Any) -> str:
    """The default font is found by its name alone, unless the game has a file of that name."""
    path = DEFAULT if file is None else os.fsdecode(file)
    is_default = file is None or (path == DEFAULT and not os.path.exists(path))
    return f"{_files.PACKAGE}/{DEFAULT}" if is_default else path


def open_face(file: Any, index: int = 0) -> Face:
    """Each file is read once, since many a game makes a new Font in every frame."""
    if file is not None and not _files.is_path(file):
        return _face(_files.read(file), index)
    key = os.getcwd(), path_of(file), index
    if key not in _by_path:
        _by_path[key] = _face(_files.read(key[1]), index)
    return _by_path[key]


@cache
def _face(data: bytes, index: int) -> Face:
    try:
        return Face(data, index)
    except (struct.error, KeyError):
        raise error("Couldn't load font file: it is not a whole TTF or OTF font") from None


@cache
def _pen(face: int, size: float, bold: float, slanted: bool, *others: object) -> int:
    names = ("size", "bold", "slant", "joins", "outline", "script", "rightToLeft")
    style = dict(zip(names, (size, bold, SLANT * slanted, *others), strict=True))
    return text.pen(face, json.dumps(style))


@cache
def _start() -> None:
    text.start(_files.library("harfbuzz.wasm"))


def _tables(data: bytes, index: int) -> dict[bytes, bytes]:
    start = struct.unpack_from(">I", data, 12 + 4 * index)[0] if data[:4] == b"ttcf" else 0
    (count,) = struct.unpack_from(">H", data, start + 4)
    listed = struct.iter_unpack(">4s4xII", data[start + 12 : start + 12 + 16 * count])
    return {name: data[at : at + length] for name, at, length in listed}


def _kerning_pairs(tables: dict[bytes, bytes]) -> bytes:
    """From the old `kern` table, which our HarfBuzz passes over, unless GPOS replaces it."""
    table, newer = tables.get(b"kern", b""), tables.get(b"GPOS", bytes(8))
    (start,) = struct.unpack_from(">H", newer, 6)
    features = newer[start : start + 2 + 6 * int.from_bytes(newer[start : start + 2])]
    if b"kern" in features or table[:2] != b"\0\0" or table[8:10] != b"\0\1":
        return b""
    return table[18 : 18 + 6 * int.from_bytes(table[10:12])]


def _line_measures(tables: dict[bytes, bytes]) -> tuple[int, ...]:
    """Ascent, descent and the gap between lines. A font has up to three sets of them."""
    usual = struct.unpack_from(">hhh", tables[b"hhea"], 4)
    flags, *typo, above, below = struct.unpack_from(
        ">H4xhhhHH", tables.get(b"OS/2", b"").ljust(78, b"\0"), 62
    )
    sets = [tuple(typo) if flags & _USES_TYPO_METRICS else usual, tuple(typo)]
    return next((each for each in sets if any(each[:2])), (above, -below, 0))


def _names(table: bytes) -> dict[int, str]:
    count, start = struct.unpack_from(">HH", table, 2)
    records = struct.iter_unpack(">6H", table[6 : 6 + 12 * count])
    # The last one stands, which is English for Windows where the font has that.
    return {
        number: table[start + at : start + at + length].decode(
            "latin-1" if platform == 1 else "utf-16-be", "replace"
        )
        for platform, _, _, number, length, at in sorted(records, key=lambda r: r[2] == 0x409)
    }

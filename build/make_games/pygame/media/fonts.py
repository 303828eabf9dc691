"""Measures what FreeType's hinting does to a font, so that text has pygame's sizes without it.

Hinting widens pygame's default font by up to a tenth, and games lay out by those widths.
"""

import io
import struct
import zlib

from ...cache import Cache
from .problems import UnusableError

SUFFIXES = (".ttf", ".otf", ".ttc", ".woff", ".woff2", ".fon", ".fnt", ".bdf", ".pcf")

_OUTLINE_FONTS = (b"\0\1\0\0", b"OTTO", b"true", b"ttcf")
_CHARACTERS = (*range(0x20, 0x7F), *map(ord, "ÄÅÇÉÑÖÜßàáâãäåçèéêëíîïñóôõöøùúü¡¿©°×–—‘’“”•…€"))
_LARGEST_SIZE = 128


def unwrapped(font: bytes) -> bytes:
    """A web font as the TTF or OTF inside it."""
    if font[:4] in _OUTLINE_FONTS:
        return font
    if font[:4] not in (b"wOFF", b"wOF2"):
        raise UnusableError("pygame.font reads only TTF, OTF and WOFF here, and this is none.")
    return Cache("pygame-fonts", only=__name__).fetch(lambda: _without_wrapper(font), font)


def hints(font: bytes) -> dict[str, bytes]:
    """The table that pygamekit/web/native/text/hints.ts reads, named for the font's bytes."""
    table = Cache("pygame-hints", only=__name__).fetch(lambda: _measure(font), font)
    return {f"_libraries/{zlib.crc32(font):08x}.hints": table}


def _without_wrapper(data: bytes) -> bytes:
    from fontTools.ttLib import TTFont

    try:
        font = TTFont(io.BytesIO(data), recalcTimestamp=False)
        font.flavor = None
        font.save(file := io.BytesIO())
    except Exception as error:  # fontTools raises whatever a damaged table leads it to.
        raise UnusableError(f"This is not a whole WOFF font: {error}.") from None
    return file.getvalue()


def _has_no_hints(font: bytes) -> bool:
    """pygame's FreeType then makes up its own, which older ones do for fewer fonts."""
    from fontTools.ttLib import TTFont

    tables = TTFont(io.BytesIO(font), fontNumber=0).reader.tables
    is_short = "prep" not in tables or tables["prep"].length <= 7
    return "glyf" in tables and "fpgm" not in tables and is_short


def _measure(font: bytes) -> bytes:
    """The counts of sizes and glyphs and the glyphs' numbers, as 16 bits each. Then, for each
    glyph, its advance and its left, right, bottom and top edges in quarters of a pixel: a signed
    byte for each size from 1, which is the step from the size before.
    """
    import freetype
    import numpy as np

    try:
        face = freetype.Face(io.BytesIO(font))
        glyphs = sorted({face.get_char_index(code) for code in _CHARACTERS})
        rows, flags = [], freetype.FT_LOAD_NO_BITMAP
        flags |= freetype.FT_LOAD_FORCE_AUTOHINT * _has_no_hints(font)
        for size in range(1, _LARGEST_SIZE + 1):
            face.set_char_size(0, size * 64)
            for glyph in glyphs:
                face.load_glyph(glyph, flags)
                slot = face.glyph
                box = slot.outline.get_cbox()
                rows.append((slot.advance.x, box.xMin, box.xMax, box.yMin, box.yMax))
    except freetype.FT_Exception as error:
        raise UnusableError(f"This font is damaged: {error}.") from None
    exact = np.array(rows).reshape(_LARGEST_SIZE, len(glyphs), 5).transpose(1, 2, 0) / 16
    # Outwards, so that a glyph covers the same pixels.
    quarters = np.ceil(exact)
    quarters[:, 1::2] = np.floor(exact[:, 1::2])
    steps = np.diff(quarters, prepend=0).clip(-128, 127).astype(np.int8)
    head = struct.pack(f"<{2 + len(glyphs)}H", _LARGEST_SIZE, len(glyphs), *glyphs)
    return head + bytes(steps.tobytes())

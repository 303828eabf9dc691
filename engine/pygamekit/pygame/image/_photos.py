"""JPEG and WebP, whose decoders only a game with such a file carries."""

from .. import _files, error
from .._native.images import jpeg, webp
from ..surface import Surface
from ..surface._formats import ABGR, BGR
from . import _png
from ._bytes import for_a_file, frombytes
from ._rows import picked, surface_of


def read_jpeg(data: bytes) -> Surface:
    width, height, pixels = jpeg(_decoder("JPEG"), data)
    return surface_of(pixels, (width, height), BGR)


def read_webp(data: bytes) -> Surface:
    if data[8:12] != b"WEBP":
        raise error("Unsupported image format")
    width, height, pixels = webp(_decoder("WebP"), data)
    if {b"VP8X": data[20], b"VP8L": data[24]}.get(data[12:16], 0) & 0x10:
        return surface_of(pixels, (width, height), ABGR)
    return surface_of(picked(pixels, 4, (0, 1, 2)), (width, height), BGR)


def write(surface: Surface) -> bytes:
    """No game carries a JPEG encoder. This is a PNG, which loads back as a JPEG would."""
    return _png.write(frombytes(for_a_file(surface, "RGB"), surface._extent, "RGB"))


def _decoder(name: str) -> bytes:
    if code := _files.library(f"{name.lower()}.wasm"):
        return code
    raise error(f"This game has no {name} decoder, since it was built with no {name} file")

"""Loads and saves images. The builder has recoded as PNG the formats that are not here."""

import struct
import zlib
from collections.abc import Callable
from typing import Any, TypeVar

from .. import _files, error
from .._checks import checked_surface
from ..surface import Surface
from . import _bmp, _gif, _photos, _png, _tga
from ._bytes import frombuffer, frombytes, tobytes

__all__ = [
    "frombuffer",
    "frombytes",
    "fromstring",
    "get_extended",
    "get_sdl_image_version",
    "load",
    "load_animation",
    "load_basic",
    "load_extended",
    "save",
    "save_extended",
    "tobytes",
    "tostring",
]

_Result = TypeVar("_Result")
_READERS = {
    _png.SIGNATURE: _png.read,
    _gif.SIGNATURE: _gif.read,
    _bmp.SIGNATURE: _bmp.read,
    b"\xff\xd8\xff": _photos.read_jpeg,
    b"RIFF": _photos.read_webp,
}
_WRITERS = {"png": _png.write, "bmp": _bmp.write, "jpg": _photos.write, "jpeg": _photos.write}

tostring, fromstring = tobytes, frombytes


def load(file: Any, namehint: str = "") -> Surface:
    return _picture(_files.read(file, closes=True), _files.suffix(file, namehint))


def load_extended(file: Any, namehint: str = "") -> Surface:
    return load(file, namehint)


def load_basic(file: Any, /) -> Surface:
    data = _files.read(file, closes=True)
    if not data.startswith(_bmp.SIGNATURE):
        raise error("File is not a Windows BMP file")
    return _decoded(_bmp.read, data)


def load_animation(file: Any, namehint: str = "") -> list[tuple[Surface, float]]:
    data = _files.read(file, closes=True)
    if data.startswith(_gif.SIGNATURE):
        return _decoded(_gif.read_animation, data)
    return [(_picture(data, _files.suffix(file, namehint)), 0.0)]


def save(surface: Surface, file: Any, namehint: str = "") -> None:
    write = _WRITERS.get(_files.suffix(file, namehint), _tga.write)
    _files.write(file, write(checked_surface(surface)))


def save_extended(surface: Surface, file: Any, namehint: str = "") -> None:
    if _files.suffix(file, namehint) not in ("png", "jpg", "jpeg"):
        raise error("Unrecognized image type")
    save(surface, file, namehint)


def get_extended() -> bool:
    return True


def get_sdl_image_version(linked: bool = True) -> tuple[int, int, int]:
    return 2, 8, 13


def _picture(data: bytes, suffix: str) -> Surface:
    for signature, read in _READERS.items():
        if data.startswith(signature):
            return _decoded(read, data)
    if suffix != "tga":  # It alone has no signature.
        raise error("Unsupported image format")
    return _decoded(_tga.read, data)


def _decoded(read: Callable[[bytes], _Result], data: bytes) -> _Result:
    try:
        return read(data)
    except error:
        raise
    except (LookupError, ValueError, ArithmeticError, RuntimeError, struct.error, zlib.error):
        raise error("The image's file is damaged or cut short") from None

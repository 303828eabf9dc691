"""PNG, read into the depth, palette and colour key that pygame gives."""

import struct
import zlib
from collections.abc import Iterator

from .._native.images import unfilter, widen
from ..surface import Surface
from ..surface._formats import ABGR, BGR
from ._bytes import for_a_file
from ._rows import GREYS, indexed_surface, palette_of, picked, surface_of

SIGNATURE = b"\x89PNG\r\n\x1a\n"

_GREY, _RGB, _PALETTE, _GREY_ALPHA, _RGBA = 0, 2, 3, 4, 6
_CHANNELS = {_GREY: 1, _RGB: 3, _PALETTE: 1, _GREY_ALPHA: 2, _RGBA: 4}
# Each pass of an interlaced image: its first column and row, and the steps between them.
_PASSES = (
    *((0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4)),
    *((0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)),
)


def read(data: bytes) -> Surface:
    listed = list(_chunks(data))
    chunks = dict(listed)
    width, height, bits, kind, _, _, interlaced = struct.unpack(">IIBBBBB", chunks[b"IHDR"])
    size, channels, clear = (width, height), _CHANNELS[kind], chunks.get(b"tRNS", b"")
    rows = zlib.decompressobj().decompress(b"".join(c for name, c in listed if name == b"IDAT"))
    samples = (_woven if interlaced else _samples)(rows, size, bits, channels)
    if kind == _RGBA:
        return surface_of(samples, size, ABGR)
    if kind == _GREY_ALPHA:
        return surface_of(picked(samples, 2, (0, 0, 0, 1)), size, ABGR)
    if kind == _PALETTE:
        return _from_palette(samples, size, chunks[b"PLTE"], clear)
    key = clear[bits < 16 :: 2]
    if kind == _RGB:
        made = surface_of(samples, size, BGR)
        made.set_colorkey(tuple(key) if key else None)
        return made
    scale = 255 // (2 ** min(bits, 8) - 1)
    greys = samples.translate(bytes(level * scale & 255 for level in range(256)))
    if not key:
        return indexed_surface(greys, size, GREYS)
    return _expanded(greys, size, GREYS, b"\xff" * (key[0] * scale) + b"\0")


def write(surface: Surface) -> bytes:
    layout, (width, height) = surface._layout, surface._extent
    kind = _PALETTE if layout.indexed else _RGBA if layout.masks[3] else _RGB
    data = for_a_file(surface, {_PALETTE: "P", _RGB: "RGB", _RGBA: "RGBA"}[kind])
    pitch = width * _CHANNELS[kind]
    rows = b"".join(b"\0" + data[y * pitch : (y + 1) * pitch] for y in range(height))
    chunks = [
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, kind, 0, 0, 0),
        *([b"PLTE" + palette_of(surface)] if layout.indexed else []),
        b"IDAT" + zlib.compress(rows),
        b"IEND",
    ]
    framed = ((len(c) - 4).to_bytes(4) + c + zlib.crc32(c).to_bytes(4) for c in chunks)
    return SIGNATURE + b"".join(framed)


def _chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    at = len(SIGNATURE)
    while at + 8 <= len(data):
        length, name = struct.unpack_from(">I4s", data, at)
        if name == b"IEND":
            return
        yield name, data[at + 8 : at + 8 + length]
        at += 12 + length


def _samples(rows: bytes, size: tuple[int, int], bits: int, channels: int) -> bytes:
    """A byte for each."""
    pitch = (size[0] * bits * channels + 7) // 8
    plain = unfilter(rows, pitch, (bits * channels + 7) // 8)
    return widen(plain, pitch, size[0], bits) if bits < 8 else plain[:: bits // 8]


def _woven(rows: bytes, size: tuple[int, int], bits: int, channels: int) -> bytes:
    pitch, at = size[0] * channels, 0
    whole = bytearray(pitch * size[1])
    for left, top, across, down in _PASSES:
        width, lines = len(range(left, size[0], across)), range(top, size[1], down)
        if not width:
            continue
        length = ((width * bits * channels + 7) // 8 + 1) * len(lines)
        part = _samples(rows[at : at + length], (width, len(lines)), bits, channels)
        at += length
        for number, y in enumerate(lines):
            row = part[number * width * channels : (number + 1) * width * channels]
            for channel in range(channels):
                first = y * pitch + left * channels + channel
                whole[first : (y + 1) * pitch : across * channels] = row[channel::channels]
    return bytes(whole)


def _from_palette(indices: bytes, size: tuple[int, int], colors: bytes, alphas: bytes) -> Surface:
    """One clear colour among opaque ones is a colour key. Anything more takes an alpha channel."""
    translucent = alphas.replace(b"\xff", b"")
    if translucent not in (b"", b"\0"):
        return _expanded(indices, size, colors, alphas)
    made = indexed_surface(indices, size, colors)
    made.set_colorkey(alphas.index(0) if translucent else None)
    return made


def _expanded(indices: bytes, size: tuple[int, int], colors: bytes, alphas: bytes) -> Surface:
    pixels = bytearray(4 * len(indices))
    for channel, table in enumerate((colors[::3], colors[1::3], colors[2::3], alphas)):
        pixels[channel::4] = indices.translate(table.ljust(256, b"\xff"))
    return surface_of(pixels, size, ABGR)

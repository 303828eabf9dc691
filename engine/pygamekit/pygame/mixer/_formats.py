"""Reads what the mixer must know of a sound file. The browser does the decoding."""

import struct
from typing import NamedTuple

from .. import error
from .._native import samples

FLOAT = 32
_PCM, _IEEE, _EXTENSIBLE = 1, 3, 0xFFFE
_MPEG_RATES = (44100, 48000, 32000)
_KILOBITS_1 = (0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0)
_KILOBITS_2 = (0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0)


class Format(NamedTuple):
    rate: int
    size: int
    """In bits, and negative where samples are signed. `FLOAT` is for floats."""
    channels: int

    @property
    def frame_bytes(self) -> int:
        return abs(self.size) // 8 * self.channels

    def seconds(self, data: bytes | bytearray) -> float:
        return len(data) // self.frame_bytes / self.rate


def as_wav(data: bytes | bytearray, form: Format) -> bytes:
    if form.size not in (8, -16, FLOAT):
        given, form = form, form._replace(size=-16)
        data = samples.convert(data, *given, *form)
    coding, frame = _IEEE if form.size == FLOAT else _PCM, form.frame_bytes
    layout = coding, form.channels, form.rate, form.rate * frame, frame, abs(form.size)
    head = b"RIFF", 36 + len(data), b"WAVEfmt ", 16, *layout, b"data", len(data)
    return struct.pack("<4sI8sIHHIIHH4sI", *head) + data


def from_wav(file: bytes) -> tuple[bytes, Format]:
    at, form = 12, None
    while at + 8 <= len(file):
        name, size = struct.unpack_from("<4sI", file, at)
        body = file[at + 8 : at + 8 + size]
        if name == b"fmt " and len(body) >= 16:
            coding, channels, rate, _, _, bits = struct.unpack_from("<HHIIHH", body)
            if coding == _EXTENSIBLE:
                coding = int.from_bytes(body[24:26], "little")
            sizes = {_PCM: {8: 8, 16: -16, 24: -24, 32: -32}, _IEEE: {32: FLOAT}}.get(coding, {})
            if not (bits in sizes and rate and channels):
                raise error("Unknown WAVE data format")
            form = Format(rate, sizes[bits], channels)
        elif name == b"data" and form:
            return body, form
        at += 8 + size + size % 2
    raise error("Missing data chunk in WAVE file")


def measure(file: bytes) -> tuple[str, float]:
    """A compressed file's media type and its length in seconds."""
    start = 0
    while file.startswith(b"ID3", start):
        size = file[start + 6 : start + 10]
        start += 10 + sum(byte << 7 * place for place, byte in enumerate(reversed(size)))
    try:
        if file.startswith(b"OggS"):
            return "ogg", _ogg_seconds(file)
        if file.startswith(b"fLaC", start):
            packed = struct.unpack_from(">Q", file, start + 18)[0]
            return "flac", (packed & 2**36 - 1) / (packed >> 44)
    except (struct.error, ValueError, ZeroDivisionError):
        raise error("The sound file is damaged") from None
    if seconds := _mp3_seconds(file, start):
        return "mpeg", seconds
    raise error("Unrecognized audio format")


def _ogg_seconds(file: bytes) -> float:
    """Each page says how many frames there are up to its end, or -1."""
    page, frames = len(file), -1
    while frames < 0:
        page = file.rindex(b"OggS\0", 0, page)
        frames = int.from_bytes(file[page + 6 : page + 14], "little", signed=True)
    if (head := file.find(b"OpusHead", 0, 100)) >= 0:
        return (frames - int.from_bytes(file[head + 10 : head + 12], "little")) / 48000
    head = file.index(b"\1vorbis", 0, 100)
    return frames / int.from_bytes(file[head + 12 : head + 16], "little")


def _mp3_seconds(file: bytes, at: int) -> float:
    """Adds up the frames. One counts if another follows it, as junk may look like a frame."""
    seconds, in_step = 0.0, False
    while 0 <= (at := file.find(b"\xff", at)) < len(file) - 4:
        size, frames, rate = _mp3_frame(file[at + 1], file[at + 2])
        if not (size and (in_step or file.startswith(file[at : at + 2], at + size))):
            at, in_step = at + 1, False
            continue
        head = file[at : at + 200] if not seconds else b""
        if (tag := max(head.find(b"Xing"), head.find(b"Info"))) < 0:
            seconds += frames / rate
        elif head[tag + 120 : tag + 124] in (b"LAME", b"Lavc", b"Lavf"):
            # The silence that the encoder added at each end, which a decoder drops.
            silence = int.from_bytes(head[tag + 141 : tag + 144], "big")
            seconds -= ((silence >> 12) + (silence & 0xFFF)) / rate
        at, in_step = at + size, True
    return max(seconds, 0.0)


def _mp3_frame(first: int, second: int) -> tuple[int, int, int]:
    """Its bytes, its frames of samples and their rate. Zeros if this is no header of layer III."""
    version, which_rate = first >> 3 & 3, second >> 2 & 3
    kilobits = (_KILOBITS_1 if version == 3 else _KILOBITS_2)[second >> 4]
    if first & 0xE6 != 0xE2 or version == 1 or which_rate == 3 or not kilobits:
        return 0, 0, 0
    rate, frames = _MPEG_RATES[which_rate] >> (2, 0, 1, 0)[version], 1152 if version == 3 else 576
    return frames * 125 * kilobits // rate + (second >> 1 & 1), frames, rate

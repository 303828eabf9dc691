"""Recodes the sounds that browsers cannot play, and packs long WAV files without loss."""

import base64
import io
import zlib
from typing import Any

from ...cache import Cache
from ...node import toolchain
from ...node.worker import NodeWorker
from .problems import UnusableError

_MODULES = (".mod", ".xm", ".it", ".s3m")
_SAMPLED = (".wav", ".ogg", ".oga", ".opus", ".mp3", ".flac", ".aif", ".aiff", ".au", ".voc")
SUFFIXES = (*_SAMPLED, *_MODULES, ".mid", ".midi", ".wv")

_PLAIN_SAMPLES = ("PCM_U8", "PCM_16", "PCM_24", "PCM_32", "FLOAT")
_FOR_BROWSERS = ("VORBIS", "OPUS", "MPEG_LAYER_III")
_LARGEST_WAV = 500_000
_LONGEST_READABLE = 20
"""Seconds. In a game that reads samples, a compressed sound up to this long is embedded decoded."""
_MODULE_RATE, _LONGEST_MODULE = 32000, 15 * 60
_BLOCK = 2**16


def playable(data: bytes, suffix: str, reads_samples: bool) -> bytes:
    def recode() -> bytes:
        if data.startswith(b"MThd"):
            return _from_midi(data)
        if data.startswith(b"OggS") and data.startswith(b"\x7fFLAC", 28):
            flac = _out_of_ogg(data)
            return _recoded(flac, suffix, reads_samples) or flac
        return _from_module(data) if suffix in _MODULES else _recoded(data, suffix, reads_samples)

    # An empty entry stands for the file itself, of which the cache needs no copy.
    cache = Cache("pygame-sounds", only=__name__)
    return cache.fetch(recode, data, suffix, str(reads_samples)) or data


def tags(original: bytes, embedded: bytes) -> dict[str, bytes]:
    """What `music.get_metadata` reads, named for the embedded file's bytes."""
    from tinytag import TinyTag, TinyTagException

    try:
        tag = TinyTag.get(file_obj=io.BytesIO(original), duration=False)
    except TinyTagException:
        return {}
    texts = tag.title, tag.album, tag.artist, tag.other.get("copyright", [""])[0]
    text = "\0".join(each or "" for each in texts)
    return {f"_libraries/{zlib.crc32(embedded):08x}.tags": text.encode()}


def _recoded(data: bytes, suffix: str, reads_samples: bool) -> bytes:
    import soundfile

    try:
        with soundfile.SoundFile(io.BytesIO(data)) as sound:
            is_plain = sound.format in ("WAV", "WAVEX") and sound.subtype in _PLAIN_SAMPLES
            is_packed = sound.format == "FLAC" or (
                sound.format in ("OGG", "MP3") and sound.subtype in _FOR_BROWSERS
            )
            stays_plain = reads_samples and sound.frames <= _LONGEST_READABLE * sound.samplerate
            if is_packed and not stays_plain:
                return b""
            if is_plain and (reads_samples or len(data) <= _LARGEST_WAV):
                return b""
            samples, rate = sound.read(sound.frames, dtype="float32"), sound.samplerate
    except soundfile.LibsndfileError:
        if data.startswith(b"ID3"):  # libsndfile gives up on some tags that browsers pass over.
            return b""
        raise _unplayable(f"Browsers cannot play this {suffix} file") from None
    # libsndfile would scale by 32767, and so change 16-bit samples.
    samples = (samples * 32768).round().clip(-32768, 32767).astype("int16")
    stays_plain = stays_plain or samples.nbytes <= _LARGEST_WAV
    return _encoded(samples, rate, "WAV" if stays_plain else "FLAC")


def _out_of_ogg(data: bytes) -> bytes:
    """The FLAC in an Ogg file, where libsndfile cannot read it. A page may be cut short."""
    flac, frames, at = bytearray(), 0, 0
    while data.startswith(b"OggS", at) and at + 27 < len(data):
        body = at + 27 + data[at + 26]
        end = body + sum(data[at + 27 : body])
        if end > len(data):
            break
        frames = max(frames, int.from_bytes(data[at + 6 : at + 14], "little", signed=True))
        flac += data[body:end]
        at = end
    del flac[:9]
    flac[22:26] = (frames % 2**32).to_bytes(4)  # Its own header often leaves the length out.
    return bytes(flac)


def _from_midi(data: bytes) -> bytes:
    from . import midi

    try:
        return _encoded(midi.rendered(data), midi.RATE, "MP3")
    except UnusableError as problem:
        raise _unplayable(str(problem)) from None


def _from_module(data: bytes) -> bytes:
    import numpy as np

    library = str(toolchain.package("chiptune3") / "libopenmpt.worklet.js")
    with NodeWorker() as worker:
        played = worker.run(
            "playModule", library=library, file=data, rate=_MODULE_RATE, longest=_LONGEST_MODULE
        )
    if not played:
        raise _unplayable("This tracker module is damaged")
    samples = np.frombuffer(base64.b64decode(played), "<i2").reshape(-1, 2)
    return _encoded(samples / np.float32(32768), _MODULE_RATE, "MP3")


def _unplayable(cause: str) -> UnusableError:
    import numpy as np

    silence = _encoded(np.zeros(8000, "int16"), 8000, "WAV")
    return UnusableError(f"{cause}, so it will be silent. Export it as Ogg or MP3.", silence)


def _encoded(samples: Any, rate: int, container: str) -> bytes:
    import soundfile

    channels, file = samples.shape[1] if samples.ndim > 1 else 1, io.BytesIO()
    with soundfile.SoundFile(file, "w", rate, channels, format=container) as sound:
        for start in range(0, len(samples), _BLOCK):
            sound.write(samples[start : start + _BLOCK])
    return file.getvalue()

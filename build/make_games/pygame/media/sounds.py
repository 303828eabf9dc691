"""Recodes the sounds that browsers cannot play, and packs long WAV files without loss."""

import io
from typing import Any

from ...cache import Cache
from .problems import UnusableError

_MODULES = (".mod", ".xm", ".it", ".s3m")
_SAMPLED = (".wav", ".ogg", ".oga", ".opus", ".mp3", ".flac", ".aif", ".aiff", ".au", ".voc")
SUFFIXES = (*_SAMPLED, *_MODULES, ".mid", ".midi", ".wv")

_PLAIN_SAMPLES = ("PCM_U8", "PCM_16", "PCM_24", "PCM_32", "FLOAT")
_LARGEST_WAV = 500_000
_LONGEST_READABLE = 20
"""Seconds. In a game that reads samples, a compressed sound up to this long is embedded decoded."""


def playable(data: bytes, suffix: str, reads_samples: bool) -> bytes:
    cache = Cache("pygame-sounds", only=__name__)
    # An empty entry stands for the file itself, of which the cache needs no copy.
    return (
        cache.fetch(lambda: _recoded(data, suffix, reads_samples), data, str(reads_samples)) or data
    )


def _recoded(data: bytes, suffix: str, reads_samples: bool) -> bytes:
    import soundfile

    if data.startswith(b"MThd"):
        from . import midi

        return _encoded(midi.rendered(data), midi.RATE, "MP3", "MPEG_LAYER_III")
    try:
        with soundfile.SoundFile(io.BytesIO(data)) as sound:
            is_plain = sound.format in ("WAV", "WAVEX") and sound.subtype in _PLAIN_SAMPLES
            if sound.format in ("OGG", "MP3", "FLAC"):
                if not reads_samples or sound.frames > _LONGEST_READABLE * sound.samplerate:
                    return b""
            elif is_plain and (reads_samples or len(data) <= _LARGEST_WAV):
                return b""
            samples, rate = sound.read(sound.frames, dtype="float32").clip(-1, 1), sound.samplerate
    except soundfile.LibsndfileError:
        raise UnusableError(
            f"Browsers cannot play this {suffix} file, so it will be silent. Export it as Ogg or MP3."
        ) from None
    stays_plain = reads_samples or 2 * samples.size <= _LARGEST_WAV
    return _encoded(samples, rate, "WAV" if stays_plain else "FLAC", "PCM_16")


def _encoded(samples: Any, rate: int, container: str, coding: str) -> bytes:
    import soundfile

    if coding == "PCM_16":  # libsndfile would scale by 32767, and so change 16-bit samples.
        samples = (samples * 32768).round().clip(-32768, 32767).astype("int16")
    soundfile.write(file := io.BytesIO(), samples, rate, coding, format=container)
    return file.getvalue()

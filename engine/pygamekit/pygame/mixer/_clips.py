"""A sound as the page's speaker holds it."""

from itertools import count

from .. import error
from .._native import audio, samples
from ._formats import Format, as_wav, from_wav, measure

_LONGEST_DECODED = 60
"""Seconds. Longer music streams: decoded, a minute takes 21 MB, and repeats with no gap."""
_SMALL_BYTES, _KEPT = 300_000, 32

_numbers = count(1)
_recent: dict[bytes, "Clip"] = {}


class Clip:
    def __init__(self, file: bytes, kind: str, seconds: float, *, is_music: bool = False) -> None:
        self.number, self.seconds = next(_numbers), seconds
        self._wav = file if kind == "wav" else None
        if seconds:
            audio.load(self.number, file, kind, is_music and seconds > _LONGEST_DECODED)

    def __del__(self) -> None:
        audio.forget(self.number)

    def samples(self, form: Format) -> bytes:
        if self._wav is None:
            raise error(
                "Here only a WAV file, or a sound of up to 20 seconds among the game's own files, "
                "can give its samples"
            )
        data, own = from_wav(self._wav)
        return samples.convert(data, *own, *form)


def from_samples(data: bytes | bytearray, form: Format, *, is_music: bool = False) -> Clip:
    return Clip(as_wav(data, form), "wav", form.seconds(data), is_music=is_music)


def from_file(file: bytes, *, is_music: bool = False) -> Clip:
    """Many games load a sound each time they play it, so the last few stay decoded."""
    if is_music or len(file) > _SMALL_BYTES:
        return _read(file, is_music)
    _recent[file] = clip = _recent.pop(file, None) or _read(file, is_music)
    if len(_recent) > _KEPT:
        del _recent[next(iter(_recent))]
    return clip


def _read(file: bytes, is_music: bool) -> Clip:
    if file.startswith(b"RIFF") and file[8:12] == b"WAVE":
        # With a new header, as browsers refuse some that SDL takes.
        return from_samples(*from_wav(file), is_music=is_music)
    return Clip(file, *measure(file), is_music=is_music)

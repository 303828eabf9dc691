"""Ships as `pgzero.tone`, whose own code needs numpy and a thread."""

import math
import re
from array import array
from functools import lru_cache

import pygame

MAX_DURATION = 4

_NOTE = re.compile(r"([A-G])([b#]?)([0-8])")
_SEMITONES_FROM_C = "C.D.EF.G.A.B"
_ATTACK, _DECAY, _RELEASE, _SUSTAINED = 0.016, 0.03, 0.09, 0.7
"""Three times in seconds, and a volume."""


class InvalidNote(Exception):  # noqa: N818
    """A pitch or a duration that makes no tone."""


def create(pitch: str | float, duration: float) -> pygame.mixer.Sound:
    if duration <= 0:
        raise InvalidNote("Note has zero duration")
    return _tone(note_to_hertz(pitch) if isinstance(pitch, str) else pitch, duration)


def play(pitch: str | float, duration: float) -> None:
    if duration > MAX_DURATION:
        raise InvalidNote(f"A note of {duration} s is too long: the most is {MAX_DURATION} s")
    create(pitch, duration).play()


def note_to_hertz(note: str) -> float:
    if not (parts := _NOTE.fullmatch(note)):
        raise InvalidNote(f"{note} is not a valid note. Write it like A4, C#3 or Bb5")
    letter, accidental, octave = parts.groups()
    semitones = _SEMITONES_FROM_C.index(letter) + {"#": 1, "b": -1, "": 0}[accidental]
    return 440 * 2 ** ((semitones - 9) / 12 + int(octave) - 4)


@lru_cache
def _tone(hertz: float, duration: float) -> pygame.mixer.Sound:
    rate, _, channels = pygame.mixer.get_init() or (44100, -16, 2)
    samples = array("h")
    for index in range(int((duration + _RELEASE) * rate)):
        time = index / rate
        rising = min(time / _ATTACK, max(_SUSTAINED, 1 - (time - _ATTACK) / _DECAY * 0.3))
        volume = rising * min(1, 1 - (time - duration) / _RELEASE)
        samples.extend([int(32767 * volume * math.sin(math.tau * hertz * time))] * channels)
    return pygame.mixer.Sound(buffer=samples.tobytes())

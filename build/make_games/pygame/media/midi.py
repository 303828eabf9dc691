"""Plays a MIDI file on a few plain instruments, since browsers have none."""

import io
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import mido
import numpy as np
from numpy.typing import NDArray

from .problems import UnusableError

RATE = 22050

Samples = NDArray[np.float64]

_LONGEST = 20 * 60
_DRUMS, _VOLUME, _RELEASE = 9, 7, 0.06
_KICKS, _CYMBALS = (35, 36), (46, 49, 51, 52, 55, 57, 59)
_PLUCKED, _BASS = ((1, 0.45, 0.2, 0.12, 0.05), 2.5), ((1, 0.5, 0.15), 1.5)
_BOWED, _REED = ((1, 0.5, 0.33, 0.25, 0.2, 0.16), 0.2), ((1, 0, 0.33, 0, 0.2, 0, 0.14), 0.3)
_BELL, _PIPE = ((1, 0, 0, 0.3), 5.0), ((1, 0.15, 0.08), 0.2)
# Harmonics and the rate of decay, for each of General MIDI's families of eight programs.
_FAMILIES = (
    *(_PLUCKED, _BELL, _REED, _PLUCKED, _BASS, _BOWED, _BOWED, _BOWED),
    *(_REED, _PIPE, _REED, _PIPE, _PIPE, _PLUCKED, _BELL, _BELL),
)


class _Note(NamedTuple):
    start: float
    pitch: int
    loudness: float
    family: int | None
    """None for a drum."""


def rendered(data: bytes) -> Samples:
    try:
        tune = mido.MidiFile(file=io.BytesIO(data), clip=True)
        seconds = min(tune.length, _LONGEST)
    except Exception:  # mido raises whatever a damaged track leads it to.
        raise UnusableError("This MIDI file is damaged") from None
    mix = np.zeros(int((seconds + _RELEASE) * RATE))
    tone, drum = cache(_tone), cache(_drum)
    for (start, pitch, loudness, family), end in _notes(tune):
        held = round(min(end - start, 30), 2)
        sound = drum(pitch) if family is None else tone(pitch, family, held)
        part = mix[int(start * RATE) :][: len(sound)]
        part += loudness * sound[: len(part)]
    return mix * (0.7 / max(float(np.abs(mix).max()), 1.0))


def _notes(tune: mido.MidiFile) -> Iterator[tuple[_Note, float]]:
    """Each with the time at which it ends."""
    now, programs, volumes = 0.0, [0] * 16, [100] * 16
    held: dict[tuple[int, int], _Note] = {}
    for message in tune:
        now += message.time
        if message.type == "program_change":
            programs[message.channel] = message.program
        elif message.is_cc(_VOLUME):
            volumes[message.channel] = message.value
        elif message.type in ("note_on", "note_off"):
            channel, pitch = key = message.channel, message.note
            if key in held:
                yield held.pop(key), now
            if message.type == "note_on" and message.velocity:
                family = None if channel == _DRUMS else programs[channel] // 8
                held[key] = _Note(now, pitch, message.velocity * volumes[channel] / 127**2, family)
    yield from ((note, now) for note in held.values())


def _tone(pitch: int, family: int, seconds: float) -> Samples:
    harmonics, decay = _FAMILIES[family]
    hertz = 440 * 2 ** ((pitch - 69) / 12)
    time = np.arange(int((seconds + _RELEASE) * RATE)) / RATE
    wave = np.zeros(len(time))
    for number, level in enumerate(harmonics, 1):
        if level and number * hertz < RATE / 2:
            wave += level * np.sin(2 * np.pi * number * hertz * time)
    edges = np.minimum(time / 0.005, (seconds + _RELEASE - time) / _RELEASE).clip(0, 1)
    return np.asarray(wave * edges * np.exp(-decay * time))


def _drum(pitch: int) -> Samples:
    time = np.arange(RATE // 2) / RATE
    if pitch in _KICKS:
        return np.asarray(
            1.5 * np.sin(25 * (1 - np.exp(-30 * time)) + 300 * time) / np.exp(18 * time)
        )
    noise = np.random.default_rng(pitch).uniform(-0.5, 0.5, len(time))
    return np.asarray(noise * np.exp(-(10 if pitch in _CYMBALS else 35) * time))

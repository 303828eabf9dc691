"""Every sound, as chip tones."""

from playkit import Sound, Tone

C4, G4, C5, E5, G5, C6, E6, G6 = 262, 392, 523, 659, 784, 1047, 1319, 1568
QUARTER_TONE = 2 ** (1 / 24)


def _tune(beat: float, *notes: tuple[int, int]) -> list[Tone]:
    """Notes one after another, each a frequency and a number of beats."""
    tones, start = [], 0.0
    for frequency, beats in notes:
        length = beats * beat
        tones.append(Tone(frequency, length, "square", 0.07, delay=start, sustain=length / 2))
        start += length
    return tones


STEP = Sound(Tone(520, 0.04, "noise", 0.07))
JUMP = Sound(Tone(230, 0.15, "square", 0.06, slide_to=560))
LAND = Sound(Tone(480, 0.08, "noise", 0.16), Tone(120, 0.09, "triangle", 0.2, slide_to=55))
FALL = Sound(Tone(620, 0.45, "square", 0.07, slide_to=70))
PICK_UP = Sound(*_tune(0.05, (C5, 1), (G5, 1), (C6, 3)))
ALL_FOUND = Sound(*_tune(0.07, (C5, 1), (E5, 1), (G5, 1), (C6, 1), (E6, 1), (G6, 4)))
TURNED_AWAY = Sound(*_tune(0.1, (165, 1), (131, 2)))
# A bugle has only the notes of one major chord.
BUGLE_CALL = Sound(
    *_tune(0.1, (G4, 1), (C5, 1), (E5, 1), (G5, 2), (G5, 1), (G5, 2), (E5, 1), (G5, 2), (C6, 7)),
    Tone(C4, 0.7, "triangle", 0.22, delay=1.1, sustain=0.3),
    *(Tone(4200, 0.07, "noise", 0.09, delay=beat * 0.1) for beat in (0, 1, 2, 3, 6, 9, 10, 11)),
)

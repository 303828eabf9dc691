"""Every sound. The low ones carry a higher voice too, for a phone's small speaker."""

from playkit import Sound, Tone

PULSE = Sound(
    Tone(74, 0.2, volume=0.7, slide_to=42),
    Tone(190, 0.07, "triangle", 0.22, slide_to=90),
    Tone(1245, 0.07, volume=0.07, sustain=0.03),
    Tone(62, 0.18, volume=0.42, slide_to=38, delay=0.15),
    Tone(160, 0.06, "triangle", 0.12, slide_to=80, delay=0.15),
)
ROOM_TONE = Sound(
    Tone(50, 6, volume=0.07, attack=0.8, sustain=4.9),
    Tone(100.5, 6, "triangle", 0.025, attack=2, sustain=3),
    Tone(240, 6, "noise", 0.05, attack=2.5, sustain=2.5),
)
CLICK = Sound(Tone(2400, 0.03, "noise", 0.16), Tone(520, 0.05, "triangle", 0.14))
CLINK = Sound(
    Tone(3100, 0.07, volume=0.03),
    Tone(4270, 0.09, volume=0.02, delay=0.04),
    Tone(420, 0.05, "noise", 0.1),
)
CALL = Sound(Tone(466, 0.16, "triangle", 0.16), Tone(622, 0.3, "triangle", 0.16, delay=0.14))
GRIP = Sound(
    Tone(2600, 0.04, "noise", 0.3),
    Tone(170, 0.12, "square", 0.12, slide_to=70),
    Tone(880, 0.14, volume=0.08, delay=0.04),
)
CHARGE = Sound(Tone(220, 0.22, "sawtooth", 0.06, sustain=0.09), Tone(441, 0.22, "triangle", 0.1))
"""Repeated through a hold, higher each time."""
RELEASE = Sound(
    Tone(3400, 0.09, "noise", 0.45),
    Tone(330, 0.6, "sawtooth", 0.2, slide_to=48),
    Tone(92, 0.5, "square", 0.14, delay=0.04, sustain=0.2),
)
SHOCK = Sound(
    *(Tone(7000, 0.05, "noise", 0.35, delay=0.07 * crack) for crack in range(6)),
    Tone(120, 0.5, "sawtooth", 0.22, sustain=0.35),
    Tone(1900, 0.4, "square", 0.04, slide_to=700),
)
TOO_FEW = Sound(*(Tone(117, 0.26, "square", 0.13, delay=at, sustain=0.14) for at in (0, 0.3)))
RACING = Sound(Tone(1660, 0.03, "square", 0.035))
"""One second of a countdown that is being wound forward."""
FREEZE = Sound(
    Tone(147, 1.8, "triangle", 0.25), Tone(349, 1.6, volume=0.1), Tone(831, 1.2, volume=0.04)
)
ACCUSATION = Sound(
    Tone(700, 0.12, "noise", 0.4),
    *(Tone(pitch, 0.9, "sawtooth", 0.08, attack=0.02) for pitch in (110, 156, 233)),
)
CAGE = Sound(
    Tone(1500, 0.3, "noise", 0.5, slide_to=200),
    Tone(70, 0.4, volume=0.6, slide_to=40),
    *(Tone(pitch, 1.1, "triangle", 0.07) for pitch in (311, 437, 743, 1187)),
)
RIGHT = Sound(
    *(
        Tone(pitch, 0.6, "triangle", 0.16, delay=0.3 + 0.13 * n)
        for n, pitch in enumerate((392, 523, 659))
    )
)
WRONG = Sound(
    *(Tone(pitch, 0.7, "sawtooth", 0.09, delay=0.3 + 0.3 * n) for n, pitch in enumerate((196, 139)))
)
EXPLOSION = Sound(
    Tone(5000, 0.3, "noise", 0.5, slide_to=900),
    Tone(1100, 3, "noise", 0.8, slide_to=50, sustain=0.3),
    Tone(90, 1.8, volume=0.7, slide_to=24, sustain=0.2),
    Tone(2900, 2.4, volume=0.012, delay=0.7, attack=0.6),
)
DEFUSAL = Sound(
    Tone(660, 1.1, "sawtooth", 0.08, slide_to=40),
    Tone(5200, 1.6, "noise", 0.12, slide_to=1400, attack=0.08),
    *(
        Tone(pitch, 2.2, "triangle", 0.12, delay=0.6 + 0.14 * note, attack=0.03)
        for note, pitch in enumerate((196, 294, 392, 494))
    ),
)
REVEAL = Sound(
    Tone(900, 0.1, "noise", 0.3), Tone(98, 1.6, "triangle", 0.3), Tone(147, 1.6, volume=0.14)
)

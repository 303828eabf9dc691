"""The colours and type of the room. Each character's own colours are in `cast`."""

from functools import lru_cache

INK = "#0a0c13"
NIGHT = "#05080d"
LAMPLIGHT = "#e4f3ff"
SHADE = "#171238"
"""What a colour tends to on the side away from the lamp."""
BOUNCE = "#6f9cc4"
"""The cold light that the floor throws back."""

FLOOR = "#3a4954"
WALL = "#2b3944"
TILE = "#3d5960"
IRON = "#2f3743"
STEEL = "#7d8b99"
RUST = "#6b4534"
BRASS = "#c9a45a"
HAZARD = "#c9a227"
PAPER = "#eef3f5"

ALARM = "#ff4438"
LIVE = "#5dffb0"
AMBER = "#ffc247"
FROST = "#8fd8ff"


def stencil(size: float) -> str:
    return f'800 {size}px "Big Shoulders Stencil", sans-serif'


def lettering(size: float) -> str:
    return f'700 {size}px "Barlow Semi Condensed", sans-serif'


@lru_cache(maxsize=256)
def faded(colour: str, opacity: float) -> str:
    return f"{colour}{round(255 * opacity):02x}"

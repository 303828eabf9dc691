"""Navy, grey-green, wood and warm yellow, with red for the few things that must stand out."""

from typing import NamedTuple


class Ramp(NamedTuple):
    """One material, from its gaps to its lit edges."""

    deep: str
    dark: str
    base: str
    light: str

    def keyed(self, letters: str) -> dict[str, str]:
        """A palette for pixel rows, with one letter for each of the four shades."""
        return dict(zip(letters, self, strict=True))


INK = "#070b16"
CREAM = "#f6ecc9"

NAVY = Ramp("#0a1020", "#0d1528", "#111c33", "#182745")
MOONLIGHT = Ramp("#16264d", "#20386b", "#3a5a96", "#c6d8f2")
STEEL = Ramp("#1a2627", "#2f4240", "#4a615a", "#718a7c")
CONCRETE = Ramp("#141c26", "#222d36", "#39464b", "#66756f")
WOOD = Ramp("#35200f", "#6b4121", "#96602f", "#c48c4a")
PINE = Ramp("#4a2c14", "#8a5a2b", "#b9823f", "#ecc680")
CARDBOARD = Ramp("#3a2618", "#68452a", "#875c36", "#aa7c4a")
OLIVE = Ramp("#1c3018", "#35582a", "#54833a", "#8ab552")
KHAKI = Ramp("#4b4527", "#8a7f4b", "#c2b678", "#e9e0ac")
LEATHER = Ramp("#0d0f16", "#1b1e29", "#2e3343", "#717c98")
GOLD = Ramp("#7a4410", "#cf8a1b", "#f7c531", "#fff0a0")
ORANGE = Ramp("#5e2a0e", "#a84a14", "#e2761e", "#f9a845")
RED = Ramp("#431418", "#7d2422", "#c23d2e", "#f27a58")
SKIN = Ramp("#7c4630", "#d18d62", "#f5c092", "#ffe0bd")

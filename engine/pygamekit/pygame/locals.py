"""What `from pygame.locals import *` gives: the constants, `Rect` and `Color`."""

from . import constants
from .color import Color as Color
from .constants import *
from .rect import Rect as Rect

__all__ = [*vars(constants)["__all__"], "Color", "Rect"]

"""The game's window, which is a canvas fitted to the page."""

from ._desktop import *
from ._window import *

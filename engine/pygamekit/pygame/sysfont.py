"""The names that pygame also has here."""

from .font import SysFont, get_fonts, match_font

__all__ = ["SysFont", "get_fonts", "match_font"]

"""The host site: a catalogue of the built games, a play page for each, and the host kit."""

from .pages import write_site

__all__ = ["write_site"]

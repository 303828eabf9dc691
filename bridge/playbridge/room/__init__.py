"""One room, with no I/O: its members, its match, and what of it is stored."""

from .room import Room, Rules

__all__ = ["Room", "Rules"]

"""Checks of an argument's type, for the modules that take surfaces."""

from typing import Any

from .surface import Surface


def wrong_type(value: Any, expected: str, position: int) -> TypeError:
    kind = "None" if value is None else type(value).__name__
    return TypeError(f"argument {position} must be {expected}, not {kind}")


def checked_surface(value: Any) -> Surface:
    handle_of(value)
    return value  # type: ignore[no-any-return]


def handle_of(surface: Any, position: int = 1) -> int:
    """What a native function takes for a surface."""
    if isinstance(surface, Surface):
        return surface._handle
    raise wrong_type(surface, "pygame.surface.Surface", position)

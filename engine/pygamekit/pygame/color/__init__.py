"""`Color`."""

from typing import Any

from ._color import Color

__all__ = ["Color"]


def __getattr__(name: str) -> Any:
    if name != "THECOLORS":
        raise AttributeError(f"module 'pygame.color' has no attribute '{name}'")
    from ..colordict import THECOLORS  # type: ignore[import-not-found, import-untyped, unused-ignore]

    return THECOLORS

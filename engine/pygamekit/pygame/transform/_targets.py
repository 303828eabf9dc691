"""The surface that a transform writes."""

from typing import Any

from .._checks import handle_of
from ..surface import Surface

_WRONG_SIZE = "Destination surface must be the same size as source surface."


def like(surface: Surface, size: tuple[int, int]) -> Surface:
    """A blank one with its format and settings, but never of its subclass."""
    made = Surface._blank(size, surface._layout)
    made._take_settings(surface)
    return made


def target_for(
    surface: Surface,
    given: Any,
    position: int,
    size: tuple[int, int] | None = None,
    wrong_size: str = _WRONG_SIZE,
) -> Surface:
    """The `dest_surface` that was argument `position` if it suits, or else a new one."""
    size = size or surface._extent
    if given is None:
        return like(surface, size)
    handle_of(given, position)
    if given._extent != size:
        raise ValueError(wrong_size)
    if given._layout.bytes != surface._layout.bytes:
        raise ValueError("Source and destination surfaces need the same format.")
    return given  # type: ignore[no-any-return]

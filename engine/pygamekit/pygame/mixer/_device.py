"""Whether the mixer is open, in what format, and its tracks."""

from .. import error
from ._formats import Format
from ._tracks import Track

form: Format | None = None
channels: list[Track] = []
reserved = 0


def require() -> Format:
    if form is None:
        raise error("mixer not initialized")
    return form


def open_channels() -> list[Track]:
    require()
    return channels


def free_channel(first: int) -> int | None:
    return next((n for n, track in enumerate(channels) if n >= first and not track.run), None)

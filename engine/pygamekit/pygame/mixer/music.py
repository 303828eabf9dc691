"""The one piece of music. A long file is decoded as it plays."""

from operator import index
from typing import Any, NamedTuple
from zlib import crc32

from .. import _files, _waiting, error
from . import _clips, _device
from ._tracks import FULL, Run, Track, steps

_TAGS = ("title", "album", "artist", "copyright")

_track = Track({})
_loaded: "_Piece | None" = None
_queued: "tuple[Run, _Piece] | None" = None


class _Piece(NamedTuple):
    clip: _clips.Clip
    checksum: int
    """Names the tags that the builder has read from its file."""


def load(filename: Any, namehint: str = "") -> None:
    global _loaded
    piece = _read(filename)
    unload()
    _loaded = piece


def unload() -> None:
    global _loaded, _queued
    _device.require()
    # pygame would stand still until a fade is over. Here the game goes on over it.
    _track.leave()
    _loaded = _queued = None


def play(loops: int = 0, start: float = 0.0, fade_ms: int = 0) -> None:
    run = Run(_current().clip, _repeats(loops))
    # pygame refuses a start past the end for some kinds of file, but not for MP3.
    run.position = min(max(0.0, float(start)), run.clip.seconds)
    queued = _track.queued
    _track.play(run, index(fade_ms) / 1000)
    _track.queue(queued)


def queue(filename: Any, namehint: str = "", loops: int = 0) -> None:
    global _queued
    piece = _read(filename)
    _catch_up()
    _track.queue(run := Run(piece.clip, _repeats(loops)))
    _queued = run, piece


def stop() -> None:
    _device.require()
    _track.queue(None)
    _track.halt()


def fadeout(time: int, /) -> None:
    _device.require()
    _track.queue(None)
    _track.fade_out(index(time) / 1000)


def pause() -> None:
    _device.require()
    _track.pause()


def unpause() -> None:
    _device.require()
    _track.resume()


def rewind() -> None:
    _device.require()
    _track.seek(0.0)


def set_pos(pos: float, /) -> None:
    _device.require()
    if not _track.run:
        raise error("Music isn't playing")
    _track.seek(max(0.0, float(pos)))


def get_pos() -> int:
    _waiting.read()
    _device.require()
    return round(_track.played() * 1000) if _track.run else -1


def get_busy() -> bool:
    _waiting.read()
    _device.require()
    return _track.run is not None and not _track.is_paused


def set_volume(volume: float, /) -> None:
    _device.require()
    _track.volume = steps(volume, _track.volume)
    _track.apply_volume()


def get_volume() -> float:
    _device.require()
    return _track.volume / FULL


def set_endevent(event_type: int = 0, /) -> None:
    _track.end_event = index(event_type)


def get_endevent() -> int:
    return _track.end_event


def get_metadata(filename: Any = None, namehint: str = "") -> dict[str, str]:
    _device.require()
    if filename is None and namehint:
        raise error("'namehint' specified without specifying 'filename' or 'fileobj'")
    checksum = _current().checksum if filename is None else crc32(_files.read(filename))
    tags = _files.library(f"{checksum:08x}.tags").decode().split("\0")
    return dict.fromkeys(_TAGS, "") | dict(zip(_TAGS, tags, strict=False))


def _repeats(loops: int) -> int:
    """Unlike a Sound's, music's `loops` counts the first time too, so 1 is the same as 0."""
    return loops - 1 if index(loops) > 0 else loops


def _read(file: Any) -> _Piece:
    _device.require()
    data = _files.read(file)
    clip = _clips.from_file(data, is_music=True)
    if not clip.seconds:
        raise error("The music file holds no sound")
    return _Piece(clip, crc32(data))


def _current() -> _Piece:
    _device.require()
    _catch_up()
    if _loaded is None:
        raise error("music not loaded")
    return _loaded


def _catch_up() -> None:
    """What was queued is the loaded piece from when it starts."""
    global _loaded, _queued
    _track.catch_up()
    if _queued and _queued[0].has_started:
        _loaded, _queued = _queued[1], None

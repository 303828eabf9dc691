"""Sounds and channels. The page's speaker plays them as soon as the browser allows."""

from operator import index

from .. import _waiting, error
from . import _device
from . import music as music
from ._channel import Channel as Channel
from ._formats import FLOAT, Format
from ._sound import Sound as Sound
from ._tracks import FULL, Track

SoundType, ChannelType = Sound, Channel

_USUAL = Format(44100, -16, 2)
_USUAL_CHANNELS = 8
_ALLOW_CHANNELS_CHANGE = 4

_wanted = _USUAL
_soundfont: str | None = None


def pre_init(
    frequency: int = 0,
    size: int = 0,
    channels: int = 0,
    buffer: int = 0,
    devicename: str | None = None,
    allowedchanges: int = -1,
) -> None:
    global _wanted
    _wanted = _filled_in(frequency, size, channels, _USUAL)


def init(
    frequency: int = 0,
    size: int = 0,
    channels: int = 0,
    buffer: int = 0,
    devicename: str | None = None,
    allowedchanges: int = -1,
) -> None:
    form = _filled_in(frequency, size, channels, _wanted)
    if allowedchanges & _ALLOW_CHANNELS_CHANGE:
        form = form._replace(channels=next((n for n in (1, 2, 4) if n >= form.channels), 6))
    elif form.channels not in (1, 2, 4, 6):
        raise ValueError("'channels' must be 1, 2, 4, or 6")
    if form.size not in (8, -8, 16, -16, FLOAT):
        raise ValueError(f"unsupported size {form.size}")
    if form.rate < 0:
        raise error("Unsupported audio frequency")
    if _device.form is None:
        _device.form = form
        set_num_channels(_USUAL_CHANNELS)


def quit() -> None:
    if _device.form:
        music.unload()
        music._track.volume = FULL
        for track in _device.channels:
            track.clear()
        _device.form, _device.channels, _device.reserved = None, [], 0


def get_init() -> tuple[int, int, int] | None:
    if (form := _device.form) is None:
        return None
    return form.rate, -32 if form.size == FLOAT else form.size, form.channels


def get_driver() -> str:
    _device.require()
    return "webaudio"


def get_sdl_mixer_version(linked: bool = True) -> tuple[int, int, int]:
    return 2, 8, 0


def stop() -> None:
    for track in _device.open_channels():
        track.halt()


def pause() -> None:
    for track in _device.open_channels():
        track.pause()


def unpause() -> None:
    for track in _device.open_channels():
        track.resume()


def fadeout(time: int, /) -> None:
    for track in _device.open_channels():
        track.fade_out(index(time) / 1000)


def get_busy() -> bool:
    _waiting.read()  # The game may spin on this, so it must let time pass.
    return any(track.run for track in _device.channels)


def set_num_channels(count: int, /) -> None:
    channels = _device.open_channels()
    if index(count) < 0:
        return
    for track in channels[count:]:
        track.queue(None)
        track.halt()
    channels[count:] = []
    channels += [Track({"code": number}) for number in range(len(channels), count)]


def get_num_channels() -> int:
    return len(_device.open_channels())


def set_reserved(count: int, /) -> int:
    _device.reserved = min(max(index(count), 0), get_num_channels())
    return _device.reserved


def find_channel(force: bool = False) -> Channel | None:
    channels, number = _device.open_channels(), _device.free_channel(0)
    if number is None and force and channels:
        number = max(range(len(channels)), key=lambda n: channels[n].played())
    return None if number is None else Channel(number)


def set_soundfont(paths: str | None = None, /) -> None:
    """Only kept: MIDI files were turned into sound when the game was built."""
    global _soundfont
    _device.require()
    if not isinstance(paths, str | None):
        raise TypeError("Must pass string or None to set_soundfont")
    _soundfont = paths or None


def get_soundfont() -> str | None:
    _device.require()
    return _soundfont


def _filled_in(rate: int, size: int, channels: int, usual: Format) -> Format:
    return Format(
        *(index(n) or other for n, other in zip((rate, size, channels), usual, strict=True))
    )


def _catch_up() -> None:
    for track in (*_device.channels, music._track):
        track.catch_up()


_waiting.after_waits.append(_catch_up)

import os
from collections.abc import Iterator
from operator import index
from typing import Any, Self

from .. import _files, _waiting
from .._arguments import single
from .._native.buffers import address
from . import _clips, _device
from ._channel import Channel
from ._formats import FLOAT, Format
from ._tracks import FULL, Track, steps

_CODES: dict[int, Any] = {8: "B", -8: "b", 16: "H", -16: "h", FLOAT: "f"}


class Sound:
    __module__ = "pygame.mixer"

    _volume = FULL
    _samples: bytearray | None = None
    """In the mixer's format. A file's are made when the game first asks for them."""
    _shared: bytes | None = None
    """What the clip holds, once the game has a view through which it may change `_samples`."""

    def __init__(self, *given: Any, **named: Any) -> None:
        self._form = form = _device.require()
        if len(given) + len(named) != 1:
            raise TypeError("Sound takes either 1 positional or 1 keyword argument")
        kind, source = named.popitem() if named else (_kind_of(given[0]), given[0])
        if kind == "file":
            self._clip = _clips.from_file(_files.read(source))
            return
        if kind not in ("buffer", "array"):
            raise TypeError(f"Unrecognized keyword argument '{kind}'")
        self._samples = _from_buffer(source) if kind == "buffer" else _from_array(source, form)
        self._clip = _clips.from_samples(self._samples, form)

    def play(self, loops: int = 0, maxtime: int = 0, fade_ms: int = 0) -> Channel | None:
        _device.require()
        number = _device.free_channel(_device.reserved)
        if number is None or not self._clip.seconds:
            return None
        channel = Channel(number)
        channel.set_volume(1.0)
        channel.play(self, loops, maxtime, fade_ms)
        return channel

    def stop(self) -> None:
        for track in self._tracks():
            track.halt()

    def fadeout(self, time: int, /) -> None:
        for track in self._tracks():
            track.fade_out(index(time) / 1000)

    def set_volume(self, value: float, /) -> None:
        channels = _device.open_channels()
        self._volume = steps(value, self._volume)
        for track in channels:
            track.apply_volume()

    def get_volume(self) -> float:
        _device.require()
        return self._volume / FULL

    def get_num_channels(self) -> int:
        _waiting.read()
        return len(list(self._tracks()))

    def get_length(self) -> float:
        _device.require()
        return single(self._clip.seconds)

    def get_raw(self) -> bytes:
        _device.require()
        return bytes(self._raw())

    def copy(self) -> Self:
        twin = type(self).__new__(type(self))
        twin._form, twin._clip, twin._volume = self._form, self._playable(), self._volume
        twin._samples = self._samples and self._samples[:]
        return twin

    __copy__ = copy

    def __buffer__(self, flags: int, /) -> memoryview:
        form, raw = self._form, self._raw()
        if self._shared is None:
            self._shared = bytes(raw)
        frames = len(raw) // form.frame_bytes
        view, code = memoryview(raw)[: frames * form.frame_bytes], _CODES[form.size]
        is_flat = form.channels == 1 or not frames
        return view.cast(code) if is_flat else view.cast(code, (frames, form.channels))

    @property
    def __array_interface__(self) -> dict[str, Any]:
        view, size = self.__buffer__(0), self._form.size
        kind = "f" if size == FLOAT else "i" if size < 0 else "u"
        return {
            "version": 3,
            "typestr": f"{'<' if view.itemsize > 1 else '|'}{kind}{view.itemsize}",
            "shape": view.shape,
            "strides": view.strides,
            "data": (self._samples_address, False),
        }

    @property
    def _samples_address(self) -> int:
        return address(self.__buffer__(0))

    def _raw(self) -> bytearray:
        if self._samples is None:
            self._samples = bytearray(self._clip.samples(self._form))
        return self._samples

    def _playable(self) -> _clips.Clip:
        if self._shared is not None and self._shared != bytes(self._raw()):
            self._shared = bytes(self._raw())
            self._clip = _clips.from_samples(self._shared, self._form)
        return self._clip

    def _tracks(self) -> Iterator[Track]:
        return (t for t in _device.open_channels() if (run := t.run) and run.sound is self)


def _kind_of(source: Any) -> str:
    if isinstance(source, bytes):
        return "file" if len(source) < 4096 and os.path.isfile(source) else "buffer"
    if _files.is_path(source) or hasattr(source, "read"):
        return "file"
    if hasattr(source, "__buffer__"):
        return "buffer"
    raise TypeError(f"Unrecognized argument (type {type(source).__name__})")


def _from_buffer(source: Any) -> bytearray:
    if isinstance(source, str):
        raise TypeError("Unicode object not allowed as buffer object")
    if not hasattr(source, "__buffer__"):
        raise TypeError(f"Expected object with buffer interface: got a {type(source).__name__}")
    return bytearray(memoryview(source))


def _from_array(source: Any, form: Format) -> bytearray:
    """As in pygame, a sample keeps its low bits, and is not scaled to the mixer's size."""
    if not hasattr(source, "__buffer__"):
        raise ValueError(f"{type(source).__name__} object does not export an array buffer")
    view = memoryview(source)
    if form.channels == 1 and view.ndim != 1:
        raise ValueError("Array must be 1-dimensional for mono mixer")
    if form.channels > 1 and view.ndim != 2:
        raise ValueError("Array must be 2-dimensional for stereo mixer")
    if form.channels > 1 and view.shape and view.shape[1] != form.channels:
        raise ValueError("Array depth must match number of mixer channels")
    if view.format[-1] not in "bBhHiIlLqQf":
        raise ValueError("Array has unsupported item format")
    data, width = view.tobytes(), abs(form.size) // 8
    samples = bytearray(len(data) // view.itemsize * width)
    for place in range(min(width, view.itemsize)):
        samples[place::width] = data[place :: view.itemsize]
    return samples

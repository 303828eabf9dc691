from operator import index
from typing import TYPE_CHECKING, Any

from .. import _waiting
from . import _device
from ._tracks import FULL, Run, Track, steps

if TYPE_CHECKING:
    from ._sound import Sound


class Channel:
    __module__ = "pygame.mixer"

    def __init__(self, id: int) -> None:
        if not 0 <= index(id) < len(_device.open_channels()):
            raise IndexError("invalid channel index")
        self._id = index(id)

    @property
    def id(self) -> int:
        return self._id

    @property
    def _track(self) -> Track:
        """One that `set_num_channels` has taken away is idle."""
        channels = _device.open_channels()
        return channels[self._id] if self._id < len(channels) else Track({})

    def play(self, sound: "Sound", loops: int = 0, maxtime: int = 0, fade_ms: int = 0) -> None:
        track, run, fade = self._track, _run_of(sound, loops), index(fade_ms) / 1000
        if index(maxtime) > 0:
            run.end = min(run.end, maxtime / 1000)
        if run.clip.seconds:
            if track.run:
                track.announce_end()
            track.play(run, fade)

    def queue(self, sound: "Sound", /) -> None:
        track, run = self._track, _run_of(sound, 0)
        if run.clip.seconds:
            (track.queue if track.run else track.play)(run)

    def stop(self) -> None:
        self._track.halt()

    def pause(self) -> None:
        self._track.pause()

    def unpause(self) -> None:
        self._track.resume()

    def fadeout(self, time: int, /) -> None:
        self._track.fade_out(index(time) / 1000)

    def set_volume(self, value: float, right: float | None = None, /) -> None:
        track = self._track
        if right is None:
            track.volume, track.sides = steps(value, track.volume), (1.0, 1.0)
        else:
            track.volume, track.sides = FULL, (steps(value, 0) / FULL, steps(right, 0) / FULL)
        track.apply_volume()

    def get_volume(self) -> float:
        return self._track.volume / FULL

    def set_source_location(self, angle: float, distance: float, /) -> None:
        """The far ear hears less, down to nothing for a source right beside the other."""
        if not 0 <= distance < 256:
            raise ValueError("distance out of range, expected (0, 255)")
        track, level = self._track, 1 - int(distance) / 255
        far = abs(angle % 180 - 90) / 90 * level
        track.sides = (far, level) if angle % 360 < 180 else (level, far)
        track.apply_volume()

    def get_busy(self) -> bool:
        _waiting.read()
        return self._track.run is not None

    def get_sound(self) -> "Sound | None":
        _waiting.read()
        run = self._track.run
        return run.sound if run else None

    def get_queue(self) -> "Sound | None":
        _waiting.read()
        track = self._track
        return track.queued.sound if track.run and track.queued else None

    def set_endevent(self, type: int = 0, /) -> None:
        self._track.end_event = index(type)

    def get_endevent(self) -> int:
        return self._track.end_event


def _run_of(sound: Any, loops: int) -> Run:
    if not hasattr(sound, "_playable"):
        raise TypeError(f"argument 1 must be pygame.mixer.Sound, not {type(sound).__name__}")
    return Run(sound._playable(), loops, sound)

"""What plays on a channel or as the music, worked out from the game's clock.

So lengths, queues and end events hold while the browser allows no sound, and on the stepped clock.
"""

from itertools import count
from math import inf
from operator import index
from typing import Any

from .. import _waiting
from .._native import audio
from ._clips import Clip

FULL = 128
"""Volumes are kept in SDL's steps."""

_voices = count(1)


def now() -> float:
    return _waiting.now() / 1000


def steps(volume: float, otherwise: int) -> int:
    """A negative volume changes nothing."""
    if not hasattr(volume, "__float__"):
        raise TypeError(f"must be real number, not {type(volume).__name__}")
    level = int(min(float(volume), 1.0) * FULL)
    return otherwise if level < 0 else level


class Run:
    """One playing of a clip, with its repeats. Its times are in seconds."""

    def __init__(self, clip: Clip, loops: int, sound: Any = None) -> None:
        self.clip, self.sound = clip, sound
        self.position = 0.0
        """Where it was at `since`, counting the repeats before."""
        self.end = inf if index(loops) < 0 else clip.seconds * (loops + 1)
        """The position at which it is over."""
        self.since = self.began = 0.0
        self.voice = 0
        self.has_started = self.is_fading_out = False

    @property
    def ends_at(self) -> float:
        return self.since + self.end - self.position


class Track:
    def __init__(self, details: dict[str, int]) -> None:
        self.volume = FULL
        self.sides = 1.0, 1.0
        self.end_event = 0
        self.queued: Run | None = None
        self.is_paused = False
        self._run: Run | None = None
        self._details = details
        """What its end event carries."""

    @property
    def run(self) -> Run | None:
        self.catch_up()
        return self._run

    def play(self, run: Run, fade: float = 0.0) -> None:
        """In place of what plays and what is queued, with no event for them."""
        self.clear()
        self._begin(run, now())
        self._sound(run, fade=fade)

    def queue(self, run: Run | None) -> None:
        self.catch_up()
        self._silence(self.queued)
        self.queued = run
        self._plan()

    def clear(self) -> None:
        self.catch_up()
        self._silence(self._run)
        self._silence(self.queued)
        self._run = self.queued = None
        self.is_paused = False

    def leave(self) -> None:
        """As `clear`, but a run that is fading out is heard to its end."""
        if (run := self.run) and run.is_fading_out:
            audio.release(run.voice)
            self.announce_end()
        self.clear()

    def halt(self) -> None:
        """As if the run had ended, so what is queued starts."""
        if self.run:
            following = self.queued
            self.clear()
            self.announce_end()
            if following:
                self.play(following)

    def fade_out(self, seconds: float) -> None:
        if not (run := self.run) or run.is_fading_out:
            return
        if seconds <= 0:
            self.halt()
            return
        self._mark(run)
        run.end, run.is_fading_out = min(run.end, run.position + seconds), True
        audio.stop(run.voice, seconds)
        self._plan()

    def pause(self) -> None:
        if (run := self.run) and not self.is_paused:
            self._mark(run)
            self._silence(run)
            self.is_paused = True
            self._plan()

    def resume(self) -> None:
        if (run := self._run) and self.is_paused:
            self.is_paused = False
            run.began += now() - run.since
            run.since = now()
            self._sound(run)
            self._plan()

    def seek(self, seconds: float) -> None:
        """Within the present repeat."""
        if run := self.run:
            was_paused = self.is_paused
            self.pause()
            run.position += min(seconds, run.clip.seconds) - run.position % run.clip.seconds
            if not was_paused:
                self.resume()

    def played(self) -> float:
        """For how long the run has been heard."""
        run = self.run
        return (run.since if self.is_paused else now()) - run.began if run else 0.0

    def apply_volume(self) -> None:
        for run in (self._run, self.queued):
            if run and run.voice:
                level = self.volume / FULL * (run.sound._volume / FULL if run.sound else 1)
                audio.set_gains(run.voice, level * self.sides[0], level * self.sides[1])

    def announce_end(self) -> None:
        if self.end_event:
            from .. import display, event

            if display.get_init():
                event.post(event.Event(self.end_event, dict(self._details)))

    def catch_up(self) -> None:
        while (run := self._run) and not self.is_paused and run.ends_at <= now():
            audio.release(run.voice)
            following, self._run, self.queued = self.queued, None, None
            if following:
                self._begin(following, run.ends_at)
            self.announce_end()

    def _begin(self, run: Run, moment: float) -> None:
        self._run = run
        run.since = run.began = moment
        run.has_started = True

    def _plan(self) -> None:
        """Tells the speaker of what is queued, so that it follows with no gap."""
        self._silence(self.queued)
        if self.queued and (run := self._run) and not self.is_paused and run.end < inf:
            self._sound(self.queued, after=run.voice)

    def _mark(self, run: Run) -> None:
        if not self.is_paused:
            moment = now()
            run.position, run.since = run.position + moment - run.since, moment

    def _sound(self, run: Run, after: int = 0, fade: float = 0.0) -> None:
        run.voice, length = next(_voices), run.clip.seconds
        position, left = run.position % length, run.end - run.position
        repeats = position + left > length + 1e-6
        audio.start(run.voice, run.clip.number, after, position, left, repeats, fade)
        self.apply_volume()
        if run.is_fading_out:
            audio.stop(run.voice, left)

    @staticmethod
    def _silence(run: Run | None) -> None:
        if run and run.voice:
            audio.stop(run.voice, 0.0)
            run.voice = 0

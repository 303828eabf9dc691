"""Interrupts rules that do not come back, since every room of a process shares its one thread.

A timer's signal runs a handler on the main thread, between two instructions of whatever Python is
running there. If it keeps finding the same `call` on the stack, it raises from inside that call.
"""

import _thread
import faulthandler
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from types import FrameType
from typing import Any, NoReturn, TypeVar, TypeVarTuple

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

PATIENCE_SECONDS = 1.0
_LOOK_SECONDS = 0.25
_LOOKS_ALLOWED = round(PATIENCE_SECONDS / _LOOK_SECONDS)
_LAST_RESORT_SECONDS = 10


class Hung(BaseException):
    """No `Exception`, so that the rules' own handlers let it through."""

    def __str__(self) -> str:
        return f"The rules ran for over {PATIENCE_SECONDS:g} s without returning."


class _Watchdog:
    """A process has one, as it has one handler for each signal."""

    def __init__(self) -> None:
        self._calls = 0
        self._suspect = 0
        self._looks = 0
        self._users = 0
        self._undo = ExitStack()
        self._has_last_resort = False

    def call(self, work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """Raises `Hung` if `work` takes too long, so long as somebody is `watching`."""
        self._calls += 1
        return work(*arguments)

    @contextmanager
    def watching(self) -> Iterator[None]:
        if not self._users and threading.current_thread() is threading.main_thread():
            self._undo.enter_context(_signalled(self._look))
            self._undo.enter_context(_exit_as_exception())
        self._users += 1
        try:
            yield
        finally:
            self._users -= 1
            if not self._users:
                self._undo.close()

    @contextmanager
    def ending_a_stuck_process(self) -> Iterator[None]:
        """A loop inside C code cannot be interrupted. Dying lets another process have the rooms."""
        if sys.platform == "win32":
            yield
            return
        # This timer counts only time on a processor, so a suspended process is safe from it.
        faulthandler.register(signal.SIGVTALRM, file=2, all_threads=False, chain=True)
        self._has_last_resort = True
        signal.setitimer(signal.ITIMER_VIRTUAL, _LAST_RESORT_SECONDS)
        try:
            yield
        finally:
            self._has_last_resort = False
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
            faulthandler.unregister(signal.SIGVTALRM)

    def _look(self, _: int, frame: FrameType | None) -> None:
        frames = _frames_under_call(frame)
        self._looks = self._looks + 1 if frames and self._suspect == self._calls else 0
        self._suspect = self._calls
        if self._looks < _LOOKS_ALLOWED:
            if sys.platform != "win32" and self._has_last_resort:
                signal.setitimer(signal.ITIMER_VIRTUAL, _LAST_RESORT_SECONDS)
            return
        if self._looks > _LOOKS_ALLOWED:
            # A bare `except` swallowed the first. A tracer can raise from inside that clause.
            for each in frames:
                each.f_trace = _raise_at_next_line
            sys.settrace(lambda *_: None)
        raise Hung


def _frames_under_call(frame: FrameType | None) -> list[FrameType]:
    frames: list[FrameType] = []
    while frame:
        if frame.f_code is _Watchdog.call.__code__:
            return frames
        frames.append(frame)
        frame = frame.f_back
    return []


def _raise_at_next_line(frame: FrameType, event: str, _: object) -> Any:
    if event == "line":
        raise Hung
    return _raise_at_next_line


@contextmanager
def _exit_as_exception() -> Iterator[None]:
    """`os._exit` raises nothing that could be caught."""
    real_exit = os._exit

    def guarded_exit(status: int) -> NoReturn:
        if _frames_under_call(sys._getframe()):  # noqa: SLF001
            raise SystemExit(status)
        real_exit(status)

    os._exit = guarded_exit
    try:
        yield
    finally:
        os._exit = real_exit


@contextmanager
def _signalled(handler: Callable[[int, FrameType | None], None]) -> Iterator[None]:
    if sys.platform == "win32":
        # Windows never sends this signal itself.
        with signalled_by_thread(signal.SIGTERM, handler):
            yield
        return
    before = signal.signal(signal.SIGALRM, handler)
    signal.setitimer(signal.ITIMER_REAL, _LOOK_SECONDS, _LOOK_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)


@contextmanager
def signalled_by_thread(
    number: signal.Signals, handler: Callable[[int, FrameType | None], None]
) -> Iterator[None]:
    """For a system with no timer signal. It cannot break into a sleep or a regular expression."""
    before, done = signal.signal(number, handler), threading.Event()

    def tick() -> None:
        while not done.wait(_LOOK_SECONDS):
            _thread.interrupt_main(number)

    thread = threading.Thread(target=tick, name="watchdog", daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
        signal.signal(number, before)


watchdog = _Watchdog()

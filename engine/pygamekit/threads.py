"""Threads where there is only one: each runs to its end, when the game next waits or polls."""

import atexit
import threading
from collections.abc import Callable
from math import inf
from typing import Any

from pygame import _waiting  # type: ignore[attr-defined]

_MOST_SECONDS_WAITED = 5

_due: dict[threading.Thread, float] = {}
"""When each that has been started may run."""
_running: dict[threading.Thread, float] = {}
"""What `_waiting.waited` was as each began. One that waits has the next run on top of it."""
_joined: list[threading.Thread] = []


class _Endless(BaseException):
    """Gets past a thread's own `except Exception`."""


def adapt(module: Any) -> None:
    module.Thread.start, module.Thread.join, module.Thread.is_alive = _start, _join, _is_alive
    module.Timer.run, module.Timer.cancel = _run_timer, _cancel_timer
    # Events, semaphores, queues and futures all wait through it.
    module.Condition.wait = _wait_for_notice
    _waiting.after_waits.append(_run_those_due)
    atexit.register(_finish)


def _start(thread: Any) -> None:
    if thread._started.is_set():
        raise RuntimeError("threads can only be started once")
    thread._started.set()
    seconds = thread.interval if isinstance(thread, threading.Timer) else 0
    _due[thread] = _waiting.now() + seconds * 1000


def _join(thread: Any, timeout: float | None = None) -> None:
    if not thread._started.is_set():
        raise RuntimeError("cannot join thread before it is started")
    _joined.append(thread)
    try:
        _wait_for(lambda: not _is_alive(thread), timeout)
    finally:
        _joined.remove(thread)


def _is_alive(thread: threading.Thread) -> bool:
    _run_those_due()
    return thread in _due or thread in _running


def _run_timer(timer: threading.Timer) -> None:
    """Its interval has passed in `_due`, where it kept nothing else waiting."""
    if not timer.finished.is_set():
        timer.function(*timer.args, **timer.kwargs)
    timer.finished.set()


def _cancel_timer(timer: threading.Timer) -> None:
    timer.finished.set()
    _due.pop(timer, None)


def _wait_for_notice(condition: Any, timeout: float | None = None) -> bool:
    waiter = threading.Lock()
    waiter.acquire()
    held = condition._release_save()
    condition._waiters.append(waiter)
    try:
        return _wait_for(lambda: not waiter.locked(), timeout)
    finally:
        condition._acquire_restore(held)
        if waiter in condition._waiters:
            condition._waiters.remove(waiter)


def _wait_for(is_so: Callable[[], bool], seconds: float | None) -> bool:
    end = inf if seconds is None else _waiting.now() + seconds * 1000
    while not is_so() and _waiting.now() < end:
        _waiting.wait(1)
    return is_so()


def _run_those_due() -> None:
    for thread, before in _running.items():
        if thread not in _joined and _waiting.waited - before > _MOST_SECONDS_WAITED * 1000:
            raise _Endless(thread.name)
    while _due and _due[thread := min(_due, key=_due.__getitem__)] <= _waiting.now():
        del _due[thread]
        _run(thread)


def _run(thread: Any) -> None:
    _running[thread] = _waiting.waited
    try:
        thread.run()
    except _Endless as endless:
        if len(_running) > 1:
            raise
        raise RuntimeError(
            f"{endless} has kept the game waiting for {_MOST_SECONDS_WAITED} s. In a browser, a "
            "thread runs to its end before the game goes on. Do that work in the game's loop."
        ).with_traceback(endless.__traceback__) from None
    except BaseException:
        thread._invoke_excepthook(thread)
    finally:
        del _running[thread]


def _finish() -> None:
    for thread in list(_due):
        if not (thread.daemon or isinstance(thread, threading.Timer)):
            thread.join()

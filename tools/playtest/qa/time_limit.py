"""Stops Python that loops for ever. It imports nothing of ours, so an older engine can run it."""

import ctypes
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

_MOST_STRETCH = 10
"""A loop that sleeps uses no processor, and is stopped after this many times its limit."""


class OutOfTime(BaseException):
    """Not an `Exception`, which the loop might catch."""


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Raises `OutOfTime` in the line that is running. An alarm would need POSIX's main thread.

    Time that a busy machine gives to other programs does not count.
    """
    thread, has_ended = ctypes.c_ulong(threading.get_ident()), threading.Event()
    used_up, latest = time.process_time() + seconds, time.monotonic() + seconds * _MOST_STRETCH

    def watch() -> None:
        left = seconds
        while not has_ended.wait(left):
            left = min(used_up - time.process_time(), latest - time.monotonic())
            if left <= 0:
                ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(OutOfTime))
                return

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield
    except OutOfTime as error:
        error.args = (f"The scene was still running after {seconds:g} s.",)
        raise
    finally:
        has_ended.set()
        watcher.join()

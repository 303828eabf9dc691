"""Stops Python that loops for ever. It imports nothing of ours, so an older engine can run it."""

import ctypes
import threading
from collections.abc import Iterator
from contextlib import contextmanager


class OutOfTime(BaseException):
    """Not an `Exception`, which the loop might catch."""


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Raises `OutOfTime` in the line that is running. An alarm would need POSIX's main thread."""
    thread = ctypes.c_ulong(threading.get_ident())
    interrupt = ctypes.pythonapi.PyThreadState_SetAsyncExc
    timer = threading.Timer(seconds, interrupt, [thread, ctypes.py_object(OutOfTime)])
    timer.daemon = True
    timer.start()
    try:
        yield
    except OutOfTime as error:
        error.args = (f"The scene was still running after {seconds:g} s.",)
        raise
    finally:
        timer.cancel()
        timer.join()

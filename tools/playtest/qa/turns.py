"""Lets windows work side by side, but time a frame rate with the machine to themselves."""

import threading
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager


class Turns:
    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._queue = threading.Lock()
        self._places = threading.Semaphore(jobs)
        self.have_ended = False

    def end(self) -> None:
        """Each window gives up when it next asks for a turn."""
        self.have_ended = True

    @contextmanager
    def take(self, *, alone: bool = False) -> Iterator[None]:
        count = self._jobs if alone else 1
        with self._queue:
            for _ in range(count):
                self._places.acquire()
        try:
            if self.have_ended:
                raise CancelledError
            yield
        finally:
            self._places.release(count)

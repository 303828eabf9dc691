"""The room server's log, on standard error. A reader that falls behind loses lines, not matches."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from queue import Full, Queue
from threading import Thread

from aiohttp.http import HttpProcessingError

_MOST_LINES_WAITING = 10_000
_FLUSH_SECONDS = 2


class _QueueingHandler(logging.Handler):
    def __init__(self, lines: Queue[str]) -> None:
        super().__init__()
        self._lines = lines
        self.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
        self.addFilter(_without_clients)

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(Full):
            self._lines.put_nowait(f"{self.format(record)}\n")


def _without_clients(record: logging.LogRecord) -> bool:
    """aiohttp names a client's address, and quotes its request if that is malformed."""
    if not record.name.startswith("aiohttp."):
        return True
    record.msg, record.args = "A request failed.", ()
    error = record.exc_info[1] if record.exc_info else None
    return error is not None and not isinstance(error, HttpProcessingError | ConnectionError)


@contextmanager
def logging_to(descriptor: int) -> Iterator[None]:
    lines = Queue[str](_MOST_LINES_WAITING)

    def write_all() -> None:
        while line := lines.get():
            # Not through `sys.stderr`, whose lock a stuck write would keep at the exit.
            with suppress(OSError):
                os.write(descriptor, line.encode(errors="backslashreplace"))

    writer = Thread(target=write_all, name="log", daemon=True)
    writer.start()
    logger, handler = logging.getLogger("playbridge"), _QueueingHandler(lines)
    level = logger.level
    # On the root, or the libraries' lines would go straight to a reader who may be stuck.
    logging.root.addHandler(handler)
    logger.setLevel(logging.INFO)
    try:
        yield
    finally:
        logging.root.removeHandler(handler)
        logger.setLevel(level)
        with suppress(Full):
            lines.put_nowait("")
        writer.join(_FLUSH_SECONDS)

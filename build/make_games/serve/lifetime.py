"""The life of a `serve` process: its event loop, and the signals that stop it."""

import asyncio
import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable, Coroutine, Iterator
from contextlib import AsyncExitStack, contextmanager
from importlib.util import find_spec
from typing import Any, TypeVar

from aiohttp import web

from playbridge.server import RoomServer
from playbridge.watchdog import watchdog

from .log import logging_to

logger = logging.getLogger("playbridge")

Result = TypeVar("Result")

_STANDARD_ERROR = 2
_SHUTDOWN_SECONDS = 5
BACKLOG = 4096
"""After a restart, every player knocks at once."""


def run_fast(main: Coroutine[Any, Any, Result]) -> Result:
    """Run on uvloop where there is one, with the collector kept from stalling every room."""
    thresholds = gc.get_threshold()
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)
    try:
        if sys.platform != "win32" and find_spec("uvloop"):
            import uvloop

            return uvloop.run(main)
        return asyncio.run(main)
    finally:
        gc.set_threshold(*thresholds)
        gc.unfreeze()


async def serve_until_stopped(
    app: web.Application,
    rooms: RoomServer,
    listener: socket.socket,
    metrics_listener: socket.socket | None,
    drain_seconds: float,
    on_ready: Callable[[], object],
) -> None:
    """SIGTERM drains for `drain_seconds`. Ctrl+C, or a second SIGTERM, hands on at once."""
    async with AsyncExitStack() as running:
        running.enter_context(logging_to(_STANDARD_ERROR))
        signals = running.enter_context(_stop_signals())
        running.enter_context(watchdog.ending_a_stuck_process())
        if metrics_listener:
            metrics = web.Application()
            metrics.router.add_get("/metrics", rooms.metrics.answer)
            await _start(metrics, metrics_listener, running)
        await _start(app, listener, running)
        on_ready()
        if await signals.get() == signal.SIGTERM and drain_seconds:
            logger.info("Draining, for at most %g s.", drain_seconds)
            ways = [asyncio.create_task(w) for w in (rooms.drain(drain_seconds), signals.get())]
            await asyncio.wait(ways, return_when=asyncio.FIRST_COMPLETED)
            for way in ways:
                way.cancel()


async def _start(app: web.Application, listener: socket.socket, running: AsyncExitStack) -> None:
    runner = web.AppRunner(app, shutdown_timeout=_SHUTDOWN_SECONDS, access_log=None)
    await runner.setup()
    running.push_async_callback(runner.cleanup)
    await web.SockSite(runner, listener, backlog=BACKLOG).start()


@contextmanager
def _stop_signals() -> Iterator[asyncio.Queue[int]]:
    """Not by the loop's own handlers, which Windows lacks. Nor does it ever send a SIGTERM."""
    loop, heard = asyncio.get_running_loop(), asyncio.Queue[int]()

    def hear(number: int, _: object) -> None:
        loop.call_soon_threadsafe(heard.put_nowait, number)

    numbers = [signal.SIGINT] if sys.platform == "win32" else [signal.SIGINT, signal.SIGTERM]
    before = {number: signal.signal(number, hear) for number in numbers}
    try:
        yield heard
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)

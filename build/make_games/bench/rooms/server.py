"""A room server with its store, on loopback, in a process of its own that is held to one core."""

import asyncio
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing import get_context
from multiprocessing.connection import Connection
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time
from typing import NamedTuple, Self

from aiohttp import web

from playbridge.keeping.durability import Backend
from playbridge.limits import Limits, Rate
from playbridge.server import PATH, RoomServer

from ...project.folders import GameFolder
from ...python.matches import rules_of
from ...serve.lifetime import BACKLOG, run_fast


class Usage(NamedTuple):
    cpu_seconds: float
    peak_bytes: int
    is_storing: bool


class ServerProcess:
    def __init__(self, game: GameFolder) -> None:
        self._game = game
        # Noted now, since a later child would inherit the clients' one core.
        self._cores = {0}
        if sys.platform == "linux":
            self._cores = os.sched_getaffinity(0)

    def __enter__(self) -> Self:
        self._store = TemporaryDirectory()
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        self._store.cleanup()

    def start(self) -> None:
        context = get_context("spawn")
        self._pipe, far_end = context.Pipe()
        arguments = (self._game.path, Path(self._store.name), self._cores, far_end)
        self._process = context.Process(target=_serve, args=arguments, daemon=True)
        self._process.start()
        far_end.close()
        self.url = f"http://127.0.0.1:{self._pipe.recv()}{PATH}"

    def kill(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()

    async def usage(self) -> Usage:
        self._pipe.send(None)
        return Usage(*await asyncio.to_thread(self._pipe.recv))


@contextmanager
def on_one_core(pick: Callable[[set[int]], int]) -> Iterator[None]:
    """Where the system allows it."""
    if sys.platform != "linux":
        yield
        return
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {pick(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def _serve(folder: Path, store: Path, cores: set[int], parent: Connection) -> None:
    # Every player comes from one address here.
    limits = Limits(connections_per_address=Limits.connections, rooms_created=Rate(1000, 1))
    app = web.Application()
    games = [rules_of(GameFolder(folder))]
    rooms = RoomServer(games, backend=Backend.in_folder(store), limits=limits)
    rooms.attach(app)

    async def answer_parent() -> None:
        runner = web.AppRunner(app, access_log=None)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0, backlog=BACKLOG).start()
        parent.send(runner.addresses[0][1])
        while True:
            await asyncio.to_thread(parent.recv)
            parent.send((process_time(), _peak_bytes(), rooms.status()["backend"]))

    with on_one_core(lambda _: min(cores)):
        run_fast(answer_parent())


def _peak_bytes() -> int:
    if sys.platform == "win32":
        raise AssertionError("The benchmark refuses to start there.")
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak if sys.platform == "darwin" else peak * 1024

"""A room server in a process of its own, to kill or to freeze, and a La Bomba that runs fast."""

import asyncio
import multiprocessing
import os
import signal
import sys
from dataclasses import replace

from games.la_bomba.rules import Bomb
from playbridge.limits import Rate
from playbridge.room import Rules
from tests.support.room_clients import LIMITS, Network


class FastBomb(Bomb):
    ticks_per_second = 600


FAST_BOMB = Rules("la-bomba", "fast", FastBomb)
LEASE = 2
ROOMY = replace(
    LIMITS,
    messages=Rate(999, 999),
    connections_per_address=999,
    rooms_created=Rate(999, 999),
    wrong_codes=Rate(999, 999),
)

_CONTEXT = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
# Then a process starts in milliseconds.
_CONTEXT.set_forkserver_preload([__name__, "playbridge.relay.redis_relay", "pytest"])


class ServerProcess:
    def __init__(self, store, *games, lease=LEASE, limits=ROOMY):
        self._pipe, far_end = _CONTEXT.Pipe()
        arguments = (store, games or [FAST_BOMB], lease, limits, far_end)
        self._process = _CONTEXT.Process(target=_main, args=arguments, daemon=True)
        self._process.start()
        far_end.close()
        self.url = self._pipe.recv()

    def signal(self, name):
        os.kill(self._process.pid, signal.Signals[name])

    def kill(self):
        self._process.kill()
        self._process.join()
        self._pipe.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()


def _main(store, games, lease, limits, parent):
    async def serve():
        async with Network() as network:
            parent.send((await network.serve(store, lease, limits, games=games)).url)
            # Until the test is gone.
            await asyncio.to_thread(parent.poll, None)

    asyncio.run(serve())

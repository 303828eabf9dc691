"""A room server process whose La Bomba runs fast: `python -m tests.support.fast_server REDIS`."""

import asyncio
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

from games.la_bomba.rules import Bomb
from playbridge.limits import Rate
from playbridge.room import Rules
from tests.support.room_clients import LIMITS, Network


class FastBomb(Bomb):
    ticks_per_second = 600


FAST_BOMB = Rules("la-bomba", "fast", FastBomb)
LEASE = 2


class ServerProcess:
    def __init__(self, redis_url):
        self.process = subprocess.Popen(
            [sys.executable, "-m", __name__, redis_url],
            cwd=Path(__file__).parents[2],
            stdout=subprocess.PIPE,
            text=True,
        )

    def __enter__(self):
        self.url = self.process.stdout.readline().strip()
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()


async def _main():
    async with Network(FAST_BOMB) as network:
        server = await network.serve(sys.argv[1], LEASE, replace(LIMITS, messages=Rate(999, 999)))
        print(server.url, flush=True)
        await asyncio.sleep(120)


if __name__ == "__main__":
    asyncio.run(_main())

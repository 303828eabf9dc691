"""Room servers on loopback, and clients that speak their protocol."""

import asyncio
import json
from contextlib import AsyncExitStack
from pathlib import Path

import aiohttp
from aiohttp import web

from playbridge.keeping.durability import Backend
from playbridge.limits import Limits
from playbridge.room import Rules
from playbridge.server import RoomServer
from tests.support.masks import Masks
from tests.support.race import Race

RACE = Rules("race", "v1", Race)
MASKS = Rules("masks", "v1", Masks)
PATIENCE = 30
# A test client answers pings only while it reads.
LIMITS = Limits(heartbeat_seconds=100, return_seconds=0.5)


async def eventually(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(0.01)


def backend_at(store, lease):
    return Backend.in_folder(store) if isinstance(store, Path) else Backend.in_redis(store, lease)


class Client:
    def __init__(self, socket, rules):
        self.socket, self.rules = socket, rules
        self.code = self.token = self.room = self.view = self.tick = self.closed = None
        self.done = self._sent = 0

    async def hello(self, type, **fields):
        identity = {"version": 1, "game": self.rules.game, "rules": self.rules.fingerprint}
        await self.send(type, **(identity | fields))
        await self.until(lambda: self.room or self.closed)
        if self.closed:
            # Or the server would wait 2 s for the answer to its goodbye.
            await self.socket.close()
        return self

    async def send(self, type, **fields):
        await self.socket.send_json({"type": type, **fields})

    async def act(self, action):
        self._sent += 1
        await self.send("act", id=self._sent, action=action)

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not condition():
                await self.read()

    async def read(self):
        frame = await self.socket.receive()
        assert frame.type is aiohttp.WSMsgType.TEXT, f"Cut off, after {self.closed}: {frame}"
        message = json.loads(frame.data)
        if message["type"] == "welcome":
            self.code, self.token = message["code"], message["token"]
        elif message["type"] == "room":
            self.room = message
        elif message["type"] == "closed":
            self.closed = message
        elif message["type"] == "view":
            self.view = message.get("view") or self.view | message["changes"]
            self.tick, self.done = message["tick"], message.get("done", self.done)
        return message

    async def reason(self):
        await self.until(lambda: self.closed)
        return self.closed["reason"]


class Network(AsyncExitStack):
    """Starts servers and connects clients, and closes them all at the end."""

    def __init__(self, rules=RACE):
        super().__init__()
        self.rules = rules
        self._session = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
        self.push_async_callback(self._session.close)

    async def serve(self, store=None, lease=5, limits=LIMITS, games=None, **options):
        """Returns the `RoomServer`, with its `url` and a `stop` function added.

        `store` is a folder, the address of a Redis, or None for rooms that end with the server.
        """
        backend = store and backend_at(store, lease)
        server = RoomServer(games or [self.rules], backend=backend, limits=limits, **options)
        app = web.Application()
        server.attach(app)
        runner = web.AppRunner(app)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        stopping = await self.enter_async_context(AsyncExitStack())
        stopping.push_async_callback(runner.cleanup)
        server.url, server.stop = f"http://127.0.0.1:{runner.addresses[0][1]}", stopping.aclose
        return server

    async def connect(self, server, **options):
        socket = await self._session.ws_connect(f"{server.url}/rooms", **options)
        self.push_async_callback(socket.close)
        return Client(socket, self.rules)

    async def create(self, server, name="Ana"):
        return await (await self.connect(server)).hello("create", name=name)

    async def join(self, server, code, name="Beto", **fields):
        return await (await self.connect(server)).hello("join", name=name, code=code, **fields)

    async def resume(self, server, client):
        return await (await self.connect(server)).hello(
            "resume", code=client.code, token=client.token
        )

    async def come_back(self, server, client):
        """Resume as a page does, for as long as the server says to try again."""
        async with asyncio.timeout(PATIENCE):
            while (again := await self.resume(server, client)).closed and again.closed["retry"]:
                await asyncio.sleep(0.05)
        if not again.closed and again.room["match"]:
            await again.until(lambda: again.view)
        return again

    async def playing_pair(self, home, away):
        """A match in a room of `home`, and its two players; the second comes in by `away`."""
        ana = await self.create(home)
        beto = await self.join(away, ana.code)
        await ana.send("start")
        await ana.until(lambda: ana.view)
        await beto.until(lambda: beto.view)
        return ana, beto

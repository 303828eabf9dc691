"""The room server: a WebSocket endpoint to add to an aiohttp application."""

import asyncio
from collections import Counter
from collections.abc import Collection, Iterable
from contextlib import AsyncExitStack
from random import Random, SystemRandom
from time import monotonic

from aiohttp import web

from .hub import Hub, Link, Route, not_found
from .keeping.drain import drain
from .keeping.durability import Backend, Durability
from .limits import Buckets, Limits
from .messages import Hello, RefusedError, closing, parse_command, parse_hello
from .metrics import Metrics
from .naming import is_code, new_code
from .room import Room, Rules
from .sockets.clients import client_address, origin_is_allowed, read_origin
from .sockets.socket_link import BEATS_BEFORE_PING, SocketLink
from .watchdog import watchdog

PATH = "/rooms"
_CODE_TRIES = 20
_LAG_SAMPLE_SECONDS = 0.25


class RoomServer:
    def __init__(
        self,
        games: Iterable[Rules],
        *,
        backend: Backend | None = None,
        limits: Limits | None = None,
        origins: Collection[str] = (),
        proxies: int = 0,
        random: Random | None = None,
    ) -> None:
        """`origins` are the other sites whose pages may connect; `proxies` stand in front.

        With no `backend`, rooms end with the server.
        """
        self.metrics = Metrics()
        self._games = {rules.game: rules for rules in games}
        self._backend = backend
        self._limits = limits or Limits()
        self._origins = {read_origin(origin) for origin in origins}
        self._proxies = proxies
        self._random = random or SystemRandom()
        self._links: set[SocketLink] = set()
        self._connections: Counter[str] = Counter()
        self._wrong_codes = Buckets(self._limits.wrong_codes)
        self._rooms_created = Buckets(self._limits.rooms_created)
        self._durability: Durability | None = None
        self._running = AsyncExitStack()

    def attach(self, app: web.Application) -> None:
        app.router.add_get(PATH, self._handle)
        app.on_startup.append(self._start)
        app.on_shutdown.append(self._stop)

    def status(self) -> dict[str, object]:
        return {
            "status": "draining" if self._hub.draining else "ok",
            "rooms": len(self._hub.rooms),
            "connections": len(self._links),
            "backend": self._durability is None or self._is_storing(),
        }

    async def drain(self, seconds: float) -> None:
        """Take nobody new, and give matches that no other process could run time to finish."""
        self._hub.draining = True
        if self._durability:
            await drain(self._hub, self._durability.keeper, self._limits, seconds)

    def _is_storing(self) -> bool:
        return self._durability is not None and self._durability.keeper.healthy

    async def _start(self, _: web.Application) -> None:
        self._hub = hub = Hub(metrics := self.metrics)
        if self._backend:
            parts = (self._games, hub, self._limits, self._random, metrics)
            self._durability = Durability(self._backend, *parts)
            await self._durability.start()
        self._running.enter_context(watchdog.watching())
        for job in (self._sample_lag(), self._beat()):
            self._running.callback(asyncio.create_task(job).cancel)
        metrics.rooms.set_function(lambda: len(hub.rooms))
        metrics.matches.set_function(lambda: sum(room.playing for room in hub.rooms.values()))
        metrics.connections.set_function(lambda: len(self._links))
        metrics.store_up.set_function(self._is_storing)
        metrics.draining.set_function(lambda: hub.draining)

    async def _stop(self, _: web.Application) -> None:
        async with self._running:
            self._hub.draining = True
            if self._durability:
                await self._durability.stop()
            for code in list(self._hub.rooms):
                self._hub.close(code, "stopping")
            for link in self._links:
                link.send(closing("draining"), last=True)
            await asyncio.gather(*(link.finish() for link in self._links))

    async def _beat(self) -> None:
        while True:
            await asyncio.sleep(self._limits.heartbeat_seconds / BEATS_BEFORE_PING)
            for link in self._links:
                link.beat()

    async def _sample_lag(self) -> None:
        while True:
            due = monotonic() + _LAG_SAMPLE_SECONDS
            await asyncio.sleep(_LAG_SAMPLE_SECONDS)
            self.metrics.lag.observe(max(0, monotonic() - due))

    async def _handle(self, request: web.Request) -> web.StreamResponse:
        if not origin_is_allowed(request, self._origins):
            raise web.HTTPForbidden(text="This origin is not allowed. See --allow-origin.")
        websocket = web.WebSocketResponse(
            # aiohttp refuses a message of exactly this size.
            max_msg_size=self._limits.message_bytes + 1,
            autoping=False,
            compress=False,
        )
        await websocket.prepare(request)
        if request.transport is None:
            return websocket
        link = SocketLink(websocket, request.transport, self._limits)
        address = client_address(request, self._proxies)
        self._links.add(link)
        self._connections[address] += 1
        try:
            await self._converse(link, address)
        except RefusedError as refusal:
            self.metrics.refusals.labels(refusal.reason).inc()
            link.send(closing(refusal.reason), last=True)
        finally:
            self._links.remove(link)
            self._connections[address] -= 1
            if not self._connections[address]:
                del self._connections[address]
            await link.finish()
        return websocket

    async def _converse(self, link: SocketLink, address: str) -> None:
        limits = self._limits
        crowded = self._connections[address] > limits.connections_per_address
        if crowded or len(self._links) > limits.connections:
            raise RefusedError("busy")
        try:
            async with asyncio.timeout(limits.hello_seconds):
                hello = parse_hello(await link.next_text() or "")
        except TimeoutError:
            raise RefusedError("too-slow") from None
        if self._hub.draining and hello.type != "resume":
            raise RefusedError("draining")
        route: Route = self._hub
        if hello.type == "create":
            hello = hello._replace(code=await self._open_room(hello, address))
        else:
            route = await self._find_room(hello, address)
        route.enter(link, hello)
        try:
            # In a task of its own, or each message would wake all of aiohttp's coroutines above.
            await asyncio.create_task(_pass_on_commands(link, route))
        finally:
            route.drop(link)

    async def _open_room(self, hello: Hello, address: str) -> str:
        rules = self._games.get(hello.game)
        if rules is None or rules.fingerprint != hello.rules:
            raise RefusedError("other-rules")
        if not self._rooms_created.of(address, monotonic()).take(monotonic()):
            raise RefusedError("too-many-tries")
        hub, durability = self._hub, self._durability
        for _ in range(_CODE_TRIES):
            code = new_code(self._random)
            is_free = durability is None or await durability.directory.claim(code)
            if hub.draining:
                raise RefusedError("draining")
            if len(hub.rooms) >= self._limits.rooms:
                break
            if monotonic() > hub.lease_ends:
                raise RefusedError("unavailable")
            if is_free and code not in hub.rooms:
                room = Room[Link](code, rules, self._limits, self._random, monotonic())
                if durability:
                    durability.keeper.keep(room, term=1)
                hub.open(room, "created")
                return code
        raise RefusedError("busy")

    async def _find_room(self, hello: Hello, address: str) -> Route:
        # Paid in advance, so that guesses sent at once cannot slip past while the store answers.
        guesses = self._wrong_codes.of(address, monotonic()) if hello.type == "join" else None
        if guesses and not guesses.take(monotonic()):
            raise RefusedError("too-many-tries")
        route: Route = self._hub
        if hello.code not in self._hub.rooms:
            if not (self._durability and is_code(hello.code)):
                raise not_found(hello)
            route = await self._durability.directory.find(hello)
        if guesses:
            guesses.give_back()
        return route


async def _pass_on_commands(link: SocketLink, route: Route) -> None:
    while (text := await link.next_text()) is not None:
        route.receive(link, parse_command(text))

"""Plays many rooms at once against a room server, timing each action until a view confirms it."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random
from time import perf_counter
from typing import Any

import aiohttp
import orjson

from playbridge.messages import encode
from playkit.match import Match

_PING_SECONDS = 2
_ROOMS_AT_ONCE = 20


@dataclass
class Tally:
    latencies: list[float] = field(default_factory=list)
    """Seconds from sending an action to reading the view that reflects it."""
    messages: int = 0
    message_bytes: int = 0
    matches_finished: int = 0


class Clients:
    """Full tables of players who act at random moments and play again when a match ends."""

    def __init__(
        self, url: str, greeting: Mapping[str, object], match: type[Match[Any]], pace: float
    ) -> None:
        """`pace` is each player's actions a second."""
        self.tally = Tally()
        self.url = url
        self.greeting = greeting
        self.match = match
        self.pace = pace
        self.players: list[_Player] = []
        self._tasks: list[asyncio.Task[None]] = []
        self._session = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))

    async def add_rooms(self, count: int) -> None:
        for start in range(0, count, _ROOMS_AT_ONCE):
            await asyncio.gather(*(self._add_room() for _ in range(count)[start:][:_ROOMS_AT_ONCE]))

    async def _add_room(self) -> None:
        leader = await self._add_player(type="create")
        for _ in range(max(self.match.seat_counts) - 1):
            await self._add_player(type="join", code=leader.ticket["code"])

    async def play_for(self, seconds: float) -> None:
        """Ends early by raising whatever goes wrong for any player."""
        ended, _ = await asyncio.wait(
            self._tasks, timeout=seconds, return_when=asyncio.FIRST_EXCEPTION
        )
        for task in ended:
            task.result()

    async def stop_playing(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def resume_at(self, url: str) -> float:
        """All come back at once. Returns the most seconds by which a match has gone back."""
        self.url = url
        return max(await asyncio.gather(*(player.resume() for player in self.players)))

    async def close(self) -> None:
        await self.stop_playing()
        await self._session.close()

    async def enter(self, **hello: str) -> tuple[aiohttp.ClientWebSocketResponse, dict[str, str]]:
        """A socket that has been let in, and the code and the token of its seat."""
        socket = await self._session.ws_connect(self.url)
        await socket.send_json({**self.greeting, **hello})
        answer = await socket.receive_json()
        if answer["type"] != "welcome":
            raise ConnectionError(f"The server refused a player: {answer}")
        return socket, {"code": answer["code"], "token": answer["token"]}

    async def _add_player(self, **hello: str) -> "_Player":
        socket, ticket = await self.enter(**hello, name="Player")
        player = _Player(self, socket, ticket, Random(len(self.players)))
        self.players.append(player)
        self._tasks += map(asyncio.create_task, (player.listen(), player.play()))
        return player


class _Player:
    def __init__(
        self,
        clients: Clients,
        socket: aiohttp.ClientWebSocketResponse,
        ticket: dict[str, str],
        random: Random,
    ) -> None:
        self.ticket = ticket
        self.in_match = False
        self._clients = clients
        self._socket = socket
        self._random = random
        self._bot = clients.match.bot(random.getrandbits(64))
        self._view: dict[str, Any] = {}
        self._tick = self._match_number = 0
        self._recent_actions: list[object] = []
        self._sent = 0
        self._unconfirmed: dict[int, float] = {}

    async def listen(self) -> None:
        async for frame in self._socket:
            tally, message = self._clients.tally, orjson.loads(frame.data)
            tally.messages += 1
            tally.message_bytes += len(frame.data)
            if message["type"] == "view":
                self._view = message.get("view") or self._view | message["changes"]
                self._tick = message["tick"]
                if done := message.get("done"):
                    for number in [n for n in self._unconfirmed if n <= done]:
                        tally.latencies.append(perf_counter() - self._unconfirmed.pop(number))
            elif message["type"] == "room":
                await self._hear_room(message)
            elif message["type"] != "pong":
                raise ConnectionError(f"The server said: {message}")
        raise ConnectionError("The server dropped a player.")

    async def play(self) -> None:
        """Bots act less often than people, so it repeats what its bot has lately thought of."""
        pinged_at = perf_counter()
        while True:
            await asyncio.sleep(self._random.expovariate(self._clients.pace))
            if perf_counter() - pinged_at > _PING_SECONDS:
                pinged_at += _PING_SECONDS
                await self._send(type="ping")
            if not (self.in_match and self._view):
                continue
            planned = [action for _, action in self._bot.plan(self._view, self._tick).actions]
            self._recent_actions = [*planned, *self._recent_actions][:20]
            if self._recent_actions:
                self._sent += 1
                self._unconfirmed[self._sent] = perf_counter()
                action = self._random.choice(self._recent_actions)
                await self._send(type="act", id=self._sent, action=action)

    async def resume(self) -> float:
        self._socket, _ = await self._clients.enter(type="resume", **self.ticket)
        match = (await self._socket.receive_json())["match"]
        if not (match and self.in_match and match["number"] == self._match_number):
            return 0
        tick: int = (await self._socket.receive_json())["tick"]
        return max(0, self._tick - tick) / self._clients.match.ticks_per_second

    async def _send(self, **message: object) -> None:
        await self._socket.send_str(encode(message))

    async def _hear_room(self, room: dict[str, Any]) -> None:
        was_in_match = self.in_match
        self.in_match = bool(room["match"]) and not room["match"]["over"]
        if self.in_match and room["match"]["number"] != self._match_number:
            self._tick, self._match_number = 0, room["match"]["number"]
        if not self.in_match:
            # An action that arrives after the end is never confirmed.
            self._unconfirmed.clear()
        full = len(room["members"]) == max(room["seat_counts"])
        if full and not self.in_match and room["you"] == room["leader"]:
            self._clients.tally.matches_finished += was_in_match
            await self._send(type="start")

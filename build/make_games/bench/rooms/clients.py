"""Plays many rooms at once against a room server, timing each action until a view confirms it."""

import asyncio
from collections.abc import Awaitable, Mapping
from dataclasses import dataclass, field
from random import Random
from time import perf_counter
from typing import Any

import orjson

from playbridge.messages import encode
from playkit.match import Match

from .wire import Wire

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
    """Full tables of players who act at random moments and play again when a match ends.

    Each of its waits ends early by raising whatever goes wrong for any player.
    """

    def __init__(
        self, greeting: Mapping[str, object], match: type[Match[Any]], pace: float
    ) -> None:
        """`pace` is each player's actions a second."""
        self.tally = Tally()
        self.greeting = greeting
        self.match = match
        self.pace = pace
        self.players: list[_Player] = []
        self.loop = asyncio.get_running_loop()
        self._failure: asyncio.Future[None] = self.loop.create_future()

    async def add_rooms(self, url: str, count: int) -> None:
        for start in range(0, count, _ROOMS_AT_ONCE):
            rooms = [self._add_room(url) for _ in range(min(_ROOMS_AT_ONCE, count - start))]
            await self._unless_one_fails(asyncio.gather(*rooms))

    def start_playing(self) -> None:
        for player in self.players:
            player.wait_to_act()

    async def play_for(self, seconds: float) -> None:
        await self._unless_one_fails(asyncio.sleep(seconds))

    def hang_up(self) -> None:
        for player in self.players:
            player.hang_up()

    async def resume_at(self, url: str) -> float:
        """All come back at once. Returns the most seconds by which a match has gone back."""
        returns = [player.enter(url, type="resume", **player.ticket) for player in self.players]
        await self._unless_one_fails(asyncio.gather(*returns))
        return max(player.ticks_lost for player in self.players) / self.match.ticks_per_second

    def fail(self, error: Exception) -> None:
        if not self._failure.done():
            self._failure.set_exception(error)

    async def _unless_one_fails(self, work: Awaitable[object]) -> None:
        working: asyncio.Future[Any] = asyncio.ensure_future(work)
        ended, _ = await asyncio.wait([working, self._failure], return_when=asyncio.FIRST_COMPLETED)
        working.cancel()
        await asyncio.gather(working, return_exceptions=True)
        for each in ended:
            each.result()

    async def _add_room(self, url: str) -> None:
        leader = await self._add_player(url, type="create")
        for _ in range(max(self.match.seat_counts) - 1):
            await self._add_player(url, type="join", code=leader.ticket["code"])

    async def _add_player(self, url: str, **hello: str) -> "_Player":
        self.players.append(player := _Player(self, Random(len(self.players))))
        await player.enter(url, name="Player", **hello)
        return player


class _Player:
    def __init__(self, clients: Clients, random: Random) -> None:
        self.ticket: dict[str, str] = {}
        self.ticks_lost = 0
        self._clients = clients
        self._random = random
        self._bot = clients.match.bot(random.getrandbits(64))
        self._wire: Wire | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._is_in = asyncio.Event()
        self._in_match = False
        self._view: dict[str, Any] = {}
        self._tick = self._match_number = self._sent = 0
        self._pinged_at = 0.0
        self._recent_actions: list[object] = []
        self._unconfirmed: dict[int, float] = {}

    async def enter(self, url: str, **hello: str) -> None:
        """Returns once it has been shown the lobby or its match."""
        self._is_in.clear()
        first_text = encode({**self._clients.greeting, **hello}).encode()
        self._wire = await Wire(self._hear, self._clients.fail).open(url, first_text)
        await self._is_in.wait()

    def hang_up(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._wire:
            self._wire.close()

    def wait_to_act(self) -> None:
        pause = self._random.expovariate(self._clients.pace)
        self._timer = self._clients.loop.call_later(pause, self._act)

    def _act(self) -> None:
        """Bots act less often than people, so it repeats what its bot has lately thought of."""
        self.wait_to_act()
        if (now := perf_counter()) - self._pinged_at > _PING_SECONDS:
            self._pinged_at = max(self._pinged_at + _PING_SECONDS, now - _PING_SECONDS / 2)
            self._send(type="ping")
        if not (self._in_match and self._view):
            return
        try:
            planned = [action for _, action in self._bot.plan(self._view, self._tick).actions]
        except Exception as error:
            self._clients.fail(error)
            return
        self._recent_actions = [*planned, *self._recent_actions][:20]
        if self._recent_actions:
            self._sent += 1
            self._unconfirmed[self._sent] = perf_counter()
            self._send(type="act", id=self._sent, action=self._random.choice(self._recent_actions))

    def _send(self, **message: object) -> None:
        assert self._wire
        self._wire.send(encode(message).encode())

    def _hear(self, text: bytes) -> None:
        tally, message = self._clients.tally, orjson.loads(text)
        tally.messages += 1
        tally.message_bytes += len(text)
        if message["type"] == "view":
            self._hear_view(message)
        elif message["type"] == "room":
            self._hear_room(message)
        elif message["type"] == "welcome":
            self.ticket = {"code": message["code"], "token": message["token"]}
        elif message["type"] != "pong":
            raise ConnectionError(f"The server said: {message}")

    def _hear_view(self, message: dict[str, Any]) -> None:
        if "view" in message:
            self._view, self.ticks_lost = message["view"], max(0, self._tick - message["tick"])
            self._is_in.set()
        else:
            self._view = self._view | message["changes"]
        self._tick = message["tick"]
        if done := message.get("done"):
            for number in [n for n in self._unconfirmed if n <= done]:
                self._clients.tally.latencies.append(perf_counter() - self._unconfirmed.pop(number))

    def _hear_room(self, room: dict[str, Any]) -> None:
        match, was_in_match = room["match"], self._in_match
        self._in_match = bool(match) and not match["over"]
        if not match:
            self._is_in.set()
        elif match["number"] != self._match_number:
            self._tick, self._match_number = 0, match["number"]
        if self._in_match:
            return
        # An action that arrives after the end is never confirmed.
        self._unconfirmed.clear()
        if len(room["members"]) == max(room["seat_counts"]) and room["you"] == room["leader"]:
            self._clients.tally.matches_finished += was_in_match
            self._send(type="start")

"""Two processes are killed and started again fifty times, under a hundred live matches."""

import asyncio
import json
from contextlib import ExitStack, suppress
from dataclasses import replace
from random import Random

import aiohttp

from playbridge.room import Rules
from tests.support.fast_server import FAST_BOMB, ROOMY, ServerProcess
from tests.support.masks import Masks

ROOMS, KILLS = 100, 50
PATIENCE = 120
LEASE = 0.6


class ShortMasks(Masks):
    ticks = 60


GAMES = [FAST_BOMB, Rules("masks", "v1", ShortMasks)]


def check_bomb(views, reveal):
    for you in (view["you"] for view in views):
        assert you["saboteur"] == (you["seat"] in reveal["saboteurs"])


def check_masks(views, reveal):
    for view in views:
        seat = view["you"]["seat"]
        assert view["you"]["spy"] == (seat == reveal["spy"])
        assert view["hand"] == reveal["decks"][seat][: len(view["hand"])]


class Person:
    """Does what a page does: resumes at any process until let in, and plays on."""

    def __init__(self, fleet, rules, random, **hello):
        self.fleet, self.rules, self.random, self.hello = fleet, rules, random, hello
        self.socket = self.room = None
        self.views = {}
        """All that was shown, by the number of the match."""
        self.whole_views_mid_match = 0
        self.task = asyncio.create_task(self._play())

    @property
    def is_in(self):
        return self.room is not None and not (self.room["match"] or {}).get("waiting")

    async def _play(self):
        identity = {"version": 1, "game": self.rules.game, "rules": self.rules.fingerprint}
        while True:
            url = f"{self.random.choice(self.fleet.servers).url}/rooms"
            with suppress(aiohttp.ClientError, ConnectionError):
                async with self.fleet.session.ws_connect(url) as self.socket:
                    await self.socket.send_json(identity | self.hello)
                    async for frame in self.socket:
                        if frame.type is aiohttp.WSMsgType.TEXT:
                            await self._hear(json.loads(frame.data))
            self.room = None
            await asyncio.sleep(self.fleet.retry_seconds)

    async def _hear(self, message):
        if message["type"] == "welcome":
            self.hello = {"type": "resume", "code": message["code"], "token": message["token"]}
        elif message["type"] == "closed":
            assert message["retry"], message
        elif message["type"] == "room":
            self.room = room = message
            is_idle = room["match"] is None or (room["match"]["over"] and self._has_seen_the_end())
            if is_idle and room["you"] == 1:
                await self._start()
        elif message["type"] == "view":
            shown = self.views.setdefault(self.room["match"]["number"], [])
            self.whole_views_mid_match += "view" in message and message["tick"] > 0
            shown.append(message.get("view") or shown[-1] | message["changes"])
            if self.room["match"]["over"] and self.room["you"] == 1:
                await self._start()
            elif self.random.random() < 0.15:
                bot = self.rules.match.bot(self.random.getrandbits(32))
                for _, action in bot.plan(shown[-1], message["tick"]).actions[:1]:
                    await self.socket.send_json({"type": "act", "id": 1, "action": action})

    def _has_seen_the_end(self):
        shown = self.views.get(self.room["match"]["number"])
        return shown and shown[-1]["reveal"]

    async def _start(self):
        # Only with both there, so that each is shown how every match ended.
        if self.fleet.goes_on and [member[2] for member in self.room["members"]] == [True] * 2:
            await self.socket.send_json({"type": "start"})


class Fleet:
    def __init__(self, store, session, cleanup):
        self.session, self.goes_on, self.people = session, True, []
        self.retry_seconds = 0.1 if isinstance(store, str) else 0.02
        self._store, self._cleanup = store, cleanup
        self.servers = [self.start_one() for _ in range(2)]

    def start_one(self):
        limits = replace(ROOMY, return_seconds=PATIENCE)
        server = ServerProcess(self._store, *GAMES, lease=LEASE, limits=limits)
        return self._cleanup.enter_context(server)

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not all(map(condition, self.people)):
                for person in self.people:
                    if person.task.done():
                        person.task.result()
                await asyncio.sleep(0.02)


async def test_every_match_ends_with_a_reveal_that_agrees_with_what_its_seats_were_shown(store):
    random = Random(1)
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        with ExitStack() as cleanup:
            fleet = Fleet(store, session, cleanup)
            people = fleet.people
            cleanup.callback(lambda: [person.task.cancel() for person in people])
            for number in range(ROOMS):
                people.append(
                    Person(fleet, GAMES[number % 2], Random(number), type="create", name="")
                )
            await fleet.until(lambda person: person.is_in)
            for number, host in enumerate(people[:], ROOMS):
                hello = {"type": "join", "name": "", "code": host.hello["code"]}
                people.append(Person(fleet, host.rules, Random(number), **hello))
            await fleet.until(lambda person: person.views)

            for _ in range(KILLS):
                victim = random.randrange(2)
                fleet.servers[victim].kill()
                fleet.servers[victim] = fleet.start_one()
                # Some kills come in the middle of the recovery from the last.
                await asyncio.sleep(random.uniform(0, 0.1))
                if random.random() < 0.5:
                    await fleet.until(lambda person: person.is_in)

            fleet.goes_on = False
            await fleet.until(lambda person: person.is_in and person.room["match"]["over"])
            await fleet.until(Person._has_seen_the_end)

    assert sum(person.whole_views_mid_match for person in people) > 10 * ROOMS
    for host, guest in zip(people[:ROOMS], people[ROOMS:], strict=True):
        check = check_bomb if host.rules.game == "la-bomba" else check_masks
        assert list(host.views) == list(range(1, host.room["match"]["number"] + 1))
        for number, shown in host.views.items():
            views = shown + guest.views.get(number, [])
            reveal, *others = [view["reveal"] for view in views if view["reveal"]]
            assert all(other == reveal for other in others)
            check(views, reveal)

"""The room server over real sockets. `away` is a second server that relays."""

import asyncio
import socket
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import aiohttp
import pytest

from playbridge.limits import Rate
from playbridge.naming import CODE_ALPHABET
from playbridge.room import Rules
from tests.support.race import Race
from tests.support.redis_server import RedisServer
from tests.support.room_clients import LIMITS, Network, eventually


@pytest.fixture(params=["sqlite", "redis"])
def store(request, tmp_path):
    if request.param == "sqlite":
        yield tmp_path
    else:
        with RedisServer(tmp_path) as redis:
            yield redis.url


@pytest.fixture
async def net(store):
    async with Network() as network:
        yield network


@pytest.fixture
def serve(net, store):
    async def start(origins=(), proxies=0, **limits):
        options = {"limits": replace(LIMITS, **limits), "origins": origins, "proxies": proxies}
        home = await net.serve(store, **options)
        return home, await net.serve(store, **options)

    return start


async def test_a_match_from_code_to_rematch(net, serve):
    home, away = await serve()
    ana, beto = await net.playing_pair(home, away)
    assert len(ana.code) == 4 and set(ana.code) <= set(CODE_ALPHABET)
    for _ in range(beto.view["target"]):
        await beto.act("count")
    await ana.until(lambda: ana.room["match"]["over"])
    assert ana.view["counts"] == [0, beto.view["target"]]
    await beto.send("rematch")
    await beto.until(lambda: beto.room["match"] is None)
    await ana.send("start")
    await beto.until(lambda: beto.room["match"] and not beto.view["over"])
    assert (beto.room["match"]["number"], beto.view["counts"]) == (2, [0, 0])


async def test_views_of_any_size_arrive_whole(net, serve):
    class Growing(Race):
        ticks_per_second = 500

        def view(self, seat):
            return {"filler": "x" * self.counts[seat]}

        def act(self, seat, action):
            self.counts[seat] = action

        def step(self):
            pass

    net.rules = Rules("race", "v1", Growing)
    _, beto = await net.playing_pair(*await serve())
    # Either side of where a WebSocket frame's length takes more bytes.
    for size in (*range(60, 80), *range(65_470, 65_490)):
        await beto.act(size)
        await beto.until(lambda size=size: len(beto.view["filler"]) == size)


async def test_a_code_is_found_however_it_is_typed(net, serve):
    home, away = await serve()
    ana = await net.create(home)
    assert (await net.join(away, f" {ana.code[:2].lower()} - {ana.code[2:]}")).code == ana.code


async def test_each_refusal_has_its_own_reason(net, serve):
    home, away = await serve()
    ana = await net.create(home)
    assert await (await net.join(away, "AAAA")).reason() == "no-room"
    assert await (await net.join(away, ana.code, game="other")).reason() == "no-room"
    assert await (await net.join(away, ana.code, rules="v2")).reason() == "other-rules"
    assert await (await net.join(away, ana.code, version=2)).reason() == "other-rules"
    stale = await (await net.connect(away)).hello("create", name="", rules="v0")
    assert await stale.reason() == "other-rules"
    await net.join(away, ana.code)
    await net.join(away, ana.code)
    assert await (await net.join(away, ana.code)).reason() == "full"
    await ana.send("start")
    await ana.until(lambda: ana.view)
    assert await (await net.join(away, ana.code)).reason() == "under-way"


async def test_a_bot_plays_until_the_token_brings_the_player_back(net, serve):
    home, away = await serve()
    ana, beto = await net.playing_pair(home, away)
    await ana.socket.close()
    await beto.until(lambda: beto.view["counts"][0] > 0)
    assert beto.room["match"]["occupants"] == [["Ana", True], ["Beto", False]]
    assert beto.room["leader"] == ana.room["you"]
    back = await net.resume(away, ana)
    await back.until(lambda: back.view)
    assert (back.room["match"]["seat"], back.view["target"]) == (0, ana.view["target"])
    await beto.until(lambda: beto.room["match"]["occupants"][0] == ["Ana", False])


async def test_a_wrong_token_looks_like_no_room_at_all(net, serve):
    home, away = await serve()
    ana = await net.create(home)
    for code, token in ((ana.code, "0" * 32), (ana.code, "\ud800é"), ("AAAA", ana.token)):
        thief = await net.resume(away, SimpleNamespace(code=code, token=token))
        assert await thief.reason() == "room-lost"


async def test_a_second_connection_replaces_the_first(net, serve):
    home, away = await serve()
    ana, beto = await net.playing_pair(home, away)
    again = await net.resume(home, beto)
    assert await beto.reason() == "replaced"
    await beto.socket.close()
    await again.act("count")
    await ana.until(lambda: ana.view["counts"] == [0, 1])
    assert not ana.room["match"]["occupants"][1][1]


async def test_a_silent_connection_is_given_to_a_bot(net, serve):
    home, away = await serve(heartbeat_seconds=1)
    ana, _ = await net.playing_pair(home, away)
    await ana.until(lambda: ana.room["match"]["occupants"][1][1])


async def test_a_client_cannot_name_another_seat(net, serve):
    ana, beto = await net.playing_pair(*await serve())
    await beto.act("count")
    await beto.send("act", id=2, action="count", seat=0)
    assert await beto.reason() == "bad-message"
    await ana.until(lambda: ana.view["counts"] != [0, 0])
    assert ana.view["counts"][0] == 0


async def test_a_bad_action_is_rejected_and_play_goes_on(net, serve):
    _, beto = await net.playing_pair(*await serve())
    await beto.act("fly")
    assert await beto.read() == {
        "type": "rejected",
        "id": 1,
        "message": 'The only action is "count".',
    }
    await beto.act("count")
    await beto.until(lambda: beto.done == 2)
    assert beto.view["counts"] == [0, 1]


async def test_an_exception_ends_only_its_own_room(net, serve, caplog):
    home, away = await serve()
    doomed, (_, beto) = await net.playing_pair(home, away), await net.playing_pair(home, away)
    await doomed[1].act("crash")
    assert [await client.reason() for client in doomed] == ["room-failed"] * 2
    assert "a bug in the rules" in caplog.text
    await beto.act("count")
    await beto.until(lambda: beto.view["counts"] == [0, 1])
    assert home.status()["rooms"] == 1


async def test_an_empty_room_expires_and_leaves_nothing(net, serve):
    home, away = await serve(empty_room_seconds=0.2)
    players = await net.playing_pair(home, away)
    for player in players:
        await player.socket.close()
    await eventually(lambda: home.status()["rooms"] == home.status()["connections"] == 0)
    assert await (await net.come_back(away, players[0])).reason() == "room-lost"


async def test_a_server_with_no_store_ends_its_rooms_as_it_stops(net):
    home = await net.serve()
    ana, beto = await net.playing_pair(home, home)
    reasons = await asyncio.gather(ana.reason(), beto.reason(), home.stop())
    assert reasons[:2] == ["stopping", "stopping"]


class TestLimits:
    async def test_message_size(self, net, serve):
        _, beto = await net.playing_pair(*await serve())
        frame = '{"type":"act","id":1,"action":"count"}'
        await beto.socket.send_str(frame.ljust(1024))
        await beto.until(lambda: beto.done == 1)
        await beto.socket.send_str(frame.ljust(1025))
        assert (await beto.socket.receive()).data == aiohttp.WSCloseCode.MESSAGE_TOO_BIG

    async def test_message_rate(self, net, serve):
        home, away = await serve(messages=Rate(6, 0.001))
        _, beto = await net.playing_pair(home, away)
        for _ in range(6):
            await beto.act("count")
        assert await beto.reason() == "too-fast"
        back = await net.resume(away, beto)
        await back.until(lambda: back.view)
        assert back.view["counts"][1] >= 5

    async def test_websocket_pings_count_as_messages(self, net, serve):
        home, _ = await serve(messages=Rate(6, 0.001))
        ana = await net.create(home)
        for _ in range(6):
            await ana.socket.ping()
        assert await ana.reason() == "too-fast"

    async def test_rooms(self, net, serve):
        home, _ = await serve(rooms=1)
        ana = await net.create(home)
        assert await (await net.create(home)).reason() == "busy"
        await ana.send("leave")
        assert await ana.reason() == "left"
        assert (await net.create(home)).code

    async def test_rooms_from_one_address(self, net, serve):
        home, _ = await serve(rooms_created=Rate(1, 0.001))
        await net.create(home)
        assert await (await net.create(home)).reason() == "too-many-tries"

    @pytest.mark.parametrize("limit", ["connections", "connections_per_address"])
    async def test_connections(self, net, serve, limit):
        home, _ = await serve(**{limit: 1})
        await net.create(home)
        assert await (await net.connect(home)).reason() == "busy"

    async def test_wrong_codes_bar_joining_but_not_resuming(self, net, serve):
        home, away = await serve(wrong_codes=Rate(2, 0.001))
        ana = await net.create(home)
        assert (await net.join(away, ana.code)).code
        guesses = await asyncio.gather(*(net.join(away, "AAAA") for _ in range(4)))
        reasons = sorted([await guess.reason() for guess in guesses])
        assert reasons == ["no-room"] * 2 + ["too-many-tries"] * 2
        assert await (await net.join(away, ana.code)).reason() == "too-many-tries"
        assert (await net.resume(away, ana)).code

    @pytest.mark.parametrize(("proxies", "second"), [(0, "too-many-tries"), (1, "no-room")])
    async def test_a_forwarded_address_counts_only_behind_a_proxy(
        self, net, serve, proxies, second
    ):
        _, away = await serve(wrong_codes=Rate(1, 0.001), proxies=proxies)
        reasons = []
        for forwarded in ("2001:db8::1", "192.0.2.1", "192.0.2.9, 2001:db8::2"):
            client = await net.connect(away, headers={"X-Forwarded-For": forwarded})
            reasons.append(await (await client.hello("join", name="", code="AAAA")).reason())
        assert reasons == ["no-room", second, "too-many-tries"]

    async def test_a_forwarded_address_may_have_a_port(self, net, serve):
        home, _ = await serve(wrong_codes=Rate(1, 0.001), proxies=1)
        hops = ["192.0.2.1:4711", "192.0.2.2:4711", "[2001:db8::1]:80", "[2001:db8:1::1]"]
        reasons = []
        for forwarded in (*hops, "192.0.2.1:80", "192.0.2.2", "2001:db8::1", "[2001:db8:1::2]:1"):
            client = await net.connect(home, headers={"X-Forwarded-For": forwarded})
            reasons.append(await (await client.hello("join", name="", code="AAAA")).reason())
        assert reasons == ["no-room"] * 4 + ["too-many-tries"] * 4

    async def test_origins(self, net, serve):
        home, _ = await serve(origins=["https://Games.example.com:443/"])
        for origin in (home.url, "https://games.example.com"):
            assert (await (await net.connect(home, origin=origin)).hello("create", name="")).code
        for origin in ("https://other.example.com", "http://games.example.com", "null"):
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                await net.connect(home, origin=origin)

    async def test_a_connection_must_say_hello(self, net, serve):
        home, _ = await serve(hello_seconds=0.05)
        assert await (await net.connect(home)).reason() == "too-slow"

    async def test_a_slow_reader_is_dropped_and_holds_nobody_up(self, net, serve):
        class Bulky(Race):
            def view(self, seat):
                return {"filler": f"{self.tick:05}" * (20_000 * seat)}

        net.rules = Rules("race", "v1", Bulky)
        ana, beto = await net.playing_pair(*await serve())
        beto.socket.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        async with asyncio.timeout(30):
            while not ana.room["match"]["occupants"][1][1]:
                await asyncio.sleep(0.05)
                await ana.act("wait")
                await ana.send("ping")
                while (await ana.read())["type"] != "pong":
                    pass


async def test_garbage_closes_only_the_connection_that_sent_it(net, serve, caplog):
    home, away = await serve()
    ana, beto = await net.playing_pair(home, away)
    random = Random(1)
    for turn in range(20):
        client = await (net.resume(away, beto) if turn % 2 else net.connect(away))
        junk = random.randbytes(random.randrange(200))
        if turn % 3:
            await client.socket.send_str(junk.decode("latin-1"))
        else:
            await client.socket.send_bytes(junk)
        assert await client.reason() == "bad-message"
    await ana.act("count")
    await ana.until(lambda: ana.view["counts"][0] == 1)
    assert not [record for record in caplog.records if record.levelname == "ERROR"]

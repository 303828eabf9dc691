"""A room outlives its process, in each store."""

import asyncio
import random
import re
from dataclasses import replace
from types import SimpleNamespace

import aiohttp
import pytest

from playbridge.room import Rules
from playkit.match import Bot, Plan
from tests.support.fast_server import ServerProcess
from tests.support.masks import Masks
from tests.support.room_clients import LIMITS, MASKS, eventually
from tests.support.stored_rooms import everything_in, overwrite, stored_room, stored_state

PATIENT = replace(LIMITS, return_seconds=600)


async def draw(client, times=1):
    before = len(client.view["hand"])
    for _ in range(times):
        await client.act("draw")
    await client.until(lambda: len(client.view["hand"]) == before + times)


async def stop(server, *players):
    return (await asyncio.gather(server.stop(), *(player.reason() for player in players)))[1:]


async def stopped_mid_match(net, store):
    server = await net.serve(store)
    ana, beto = await net.playing_pair(server, server)
    await draw(ana, 2)
    await stop(server, ana, beto)
    return ana, beto


async def test_a_stop_loses_nothing_and_the_clock_waits_for_everybody(store, net):
    first = await net.serve(store)
    ana, beto = await net.playing_pair(first, first)
    await draw(ana, 3)
    await draw(beto)
    assert await stop(first, ana, beto) == ["draining"] * 2 and ana.closed["retry"]
    assert (await ana.socket.receive()).data == aiohttp.WSCloseCode.SERVICE_RESTART
    stopped_at = stored_room(store, ana.code).match.mark.tick

    second = await net.serve(store, limits=PATIENT)
    ana_again = await net.resume(second, ana)
    await ana_again.until(lambda: ana_again.view)
    assert (ana_again.view, ana_again.token) == (ana.view, ana.token)
    assert ana_again.room["match"] == ana.room["match"] | {"waiting": True}
    await asyncio.sleep(3 / Masks.ticks_per_second)
    beto_again = await net.come_back(second, beto)
    assert beto_again.view == beto.view and beto_again.tick == stopped_at >= beto.tick
    await ana_again.until(lambda: not ana_again.room["match"]["waiting"])
    await draw(beto_again)


async def test_a_kill_loses_no_token_no_deal_and_no_ending(store, net):
    """Each of these is stored before anybody is told of it."""
    with ServerProcess(store, MASKS, lease=1) as server:
        ana = await net.create(server)
    with ServerProcess(store, MASKS, lease=1) as server:
        ana = await net.come_back(server, ana)
        beto = await net.join(server, ana.code)
        await ana.send("start")
        await beto.until(lambda: beto.view)
    with ServerProcess(store, MASKS, lease=1) as server:
        role = beto.view["you"]
        ana, beto = [await net.come_back(server, player) for player in (ana, beto)]
        assert beto.view["you"] == role
        await draw(beto)
        await ana.act("unmask")
        await beto.until(lambda: beto.view["reveal"])
    again = await net.come_back(await net.serve(store, 1), beto)
    assert again.view == beto.view and again.room["match"]["over"]


async def test_a_lobby_comes_back_for_a_newcomer_too(store, net):
    first = await net.serve(store)
    ana = await net.create(first)
    await ana.send("seats", count=3)
    await ana.until(lambda: ana.room["seats"] == 3)
    await stop(first, ana)
    beto = await net.join(await net.serve(store), ana.code)
    assert [member[:3] for member in beto.room["members"]] == [[1, "Ana", False], [2, "Beto", True]]
    assert (beto.room["leader"], beto.room["seats"]) == (1, 3)


async def test_a_rematch_is_kept_in_place_of_the_match_before(store, net):
    server = await net.serve(store)
    ana, beto = await net.playing_pair(server, server)
    await draw(ana, 5)
    await ana.act("unmask")
    await ana.until(lambda: ana.room["match"]["over"])
    await ana.send("start")
    await ana.until(lambda: not ana.view["reveal"])
    await draw(ana)
    await stop(server, ana, beto)
    again = await net.come_back(await net.serve(store), ana)
    assert again.view == ana.view and again.room["match"]["number"] == 2


async def test_two_processes_that_are_asked_at_once_recover_a_room_once(store, net):
    players = await stopped_mid_match(net, store)
    servers = [await net.serve(store) for _ in players]
    ana, beto = await asyncio.gather(*map(net.come_back, servers, players))
    assert sorted(server.status()["rooms"] for server in servers) == [0, 1]
    await draw(beto)
    await ana.until(lambda: ana.view["drawn"] == beto.view["drawn"])


async def test_the_store_holds_no_token_and_nothing_in_it_opens_a_seat(store, net):
    ana, beto = await stopped_mid_match(net, store)
    contents = everything_in(store)
    assert b"Beto" in contents
    assert ana.token.encode() not in contents and beto.token.encode() not in contents
    server = await net.serve(store)
    for word in re.findall("[0-9a-f]{16,}", stored_state(store, ana.code)):
        thief = await net.resume(server, SimpleNamespace(code=ana.code, token=word))
        assert await thief.reason() == "room-lost"
    assert server.status()["rooms"] == 0


async def test_a_room_leaves_the_store_when_it_ends_or_its_time_is_up(store, net):
    server = await net.serve(store, limits=replace(LIMITS, idle_room_seconds=1))
    leaver = await net.create(server, "Leaver")
    await leaver.send("leave")
    await eventually(lambda: not stored_state(store, leaver.code))
    sleeper = await net.create(server, "Sleeper")
    await stop(server, sleeper)
    server = await net.serve(store)
    await eventually(lambda: not re.search(b"Leaver|Sleeper", everything_in(store)))
    assert await (await net.resume(server, sleeper)).reason() == "room-lost"


async def test_other_rules_are_named_to_members_only_and_a_rollback_still_works(store, net):
    ana, beto = await stopped_mid_match(net, store)
    new = await net.serve(store, games=[MASKS._replace(fingerprint="v2")])
    assert [await (await net.resume(new, p)).reason() for p in (ana, beto)] == ["rules-changed"] * 2
    stranger = SimpleNamespace(code=ana.code, token="0" * 32)
    assert await (await net.resume(new, stranger)).reason() == "room-lost"
    assert await (await net.join(new, ana.code)).reason() == "no-room"
    assert (await net.come_back(await net.serve(store), ana)).view == ana.view


class Unseeded(Masks):
    """No view shows the difference."""

    def __init__(self, seats, seed):
        super().__init__(seats, seed)
        self.fate = random.SystemRandom().random()


class Unreadable(Masks):
    def __getstate__(self):
        raise RuntimeError


class Unwritable(Masks):
    def act(self, seat, action):
        super().act(seat, action if isinstance(action, str) else "draw")

    @classmethod
    def bot(cls, seed):
        return Odd()


class Odd(Bot):
    def plan(self, view, tick):
        return Plan([(tick, object())])


@pytest.mark.parametrize(
    ("match", "logged"),
    [(Unseeded, "came out differently"), (Unreadable, "cannot be read"), (Unwritable, "not JSON")],
)
async def test_a_match_that_would_not_replay_is_played_but_never_resumed(
    store, net, caplog, match, logged
):
    net.rules = Rules("masks", "v1", match)
    server = await net.serve(store)
    ana = await net.create(server)
    beto = await net.join(server, ana.code)
    await ana.send("seats", count=3)
    await ana.send("start")
    await ana.until(lambda: ana.view and ana.view["drawn"][2])
    await stop(server, ana, beto)
    for player in (ana, beto):
        server = await net.serve(store)
        assert await (await net.resume(server, player)).reason() == "not-resumable"
    assert caplog.text.count(logged) == 1


async def test_after_such_a_match_the_room_itself_goes_on(store, net):
    net.rules = Rules("masks", "v1", Unseeded)
    server = await net.serve(store)
    ana, beto = await net.playing_pair(server, server)
    await ana.act("unmask")
    await ana.until(lambda: ana.room["match"]["over"])
    await stop(server, ana, beto)
    again = await net.come_back(await net.serve(store), ana)
    assert again.room["match"] is None and len(again.room["members"]) == 2


async def test_a_damaged_or_later_record_is_never_resumed(store, net, caplog):
    rooms = [(await stopped_mid_match(net, store))[0] for _ in range(4)]
    states = [stored_state(store, room.code) for room in rooms]
    log_bytes = stored_room(store, rooms[0].code).match.mark.log_bytes
    overwrite(store, rooms[0].code, log=b"x" * log_bytes)
    overwrite(store, rooms[1].code, log=b'[0,0,"draw"]\n')
    overwrite(store, rooms[2].code, state=states[2].replace("Beto", "Bexo"))
    overwrite(store, rooms[3].code, state=f"2{states[3][1:]}")
    server = await net.serve(store)
    reasons = [await (await net.resume(server, room)).reason() for room in rooms]
    assert reasons == ["not-resumable", "not-resumable", "room-lost", "room-lost"]
    assert "is damaged" in caplog.text and "later release" in caplog.text
    assert stored_state(store, rooms[3].code).startswith("2 ")


async def test_a_long_replay_holds_no_other_room_up(tmp_path, net):
    class Gated(Masks):
        """Its replay goes on for as long as another room has not been served."""

        def next_event(self):
            return self.tick + 1

        def step(self):
            steps.append(self.tick)

    steps, net.rules = [], Rules("masks", "v1", Gated)
    ana, _ = await stopped_mid_match(net, tmp_path)
    saved = stored_room(tmp_path, ana.code)
    endless = saved.match._replace(mark=saved.match.mark._replace(tick=10**12))
    overwrite(tmp_path, ana.code, state=saved._replace(match=endless).as_text())
    server = await net.serve(tmp_path)
    steps.clear()
    waiting = asyncio.create_task(net.resume(server, ana))
    await eventually(lambda: len(steps) > 1000)
    await draw((await net.playing_pair(server, server))[0])
    # However long it takes, the player who waits for it is not taken for a dead line.
    for link in list(server._links) * 20:
        link.beat()
    await eventually(lambda: server.status()["connections"] == 1)
    assert not waiting.done()
    await server.stop()
    assert (await waiting).closed["retry"]


async def test_the_longest_log_gives_way_when_all_together_are_too_long(tmp_path, net, caplog):
    server = await net.serve(tmp_path, limits=replace(LIMITS, log_bytes=300))
    long, short = [(await net.playing_pair(server, server))[0] for _ in range(2)]
    await draw(short)
    await draw(long, 30)
    await eventually(lambda: "too many actions" in caplog.text)
    await draw(long)
    await stop(server, long, short)
    server = await net.serve(tmp_path)
    assert await (await net.resume(server, long)).reason() == "not-resumable"
    assert (await net.come_back(server, short)).view == short.view

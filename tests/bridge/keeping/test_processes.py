"""Several server processes around one store, and what happens when one of them fails."""

import asyncio
from contextlib import suppress
from random import Random

import pytest

from playkit.match import NEVER
from tests.support.fast_server import FAST_BOMB, LEASE, ROOMY, ServerProcess
from tests.support.redis_server import free_port
from tests.support.room_clients import MASKS, PATIENCE, RACE, Network, eventually


async def play_like_a_bot(client, seed):
    """Act on the views that arrive, at once, in the order that a bot would."""
    bot, planned_for = FAST_BOMB.match.bot(seed), NEVER
    await client.until(lambda: client.view)
    while not client.view["reveal"]:
        if client.view["phase_ticks"][0] != planned_for:
            planned_for = client.view["phase_ticks"][0]
            for _, action in bot.plan(client.view, client.tick).actions:
                await client.act(action)
        await client.read()


async def test_five_clients_play_la_bomba_across_two_processes(redis, net):
    net.rules = FAST_BOMB
    with ServerProcess(redis.url) as first, ServerProcess(redis.url) as second:
        clients = [await net.create(first)]
        for server in (second, first, second, second):
            clients.append(await net.join(server, clients[0].code))
        await clients[0].send("start")
        await clients[2].until(lambda: clients[2].view)
        await clients[2].socket.close()
        clients[2] = await net.resume(second, clients[2])
        async with asyncio.timeout(2 * PATIENCE):
            await asyncio.gather(*map(play_like_a_bot, clients, range(5)))
    reveal = clients[0].view["reveal"]
    assert all(client.view["reveal"] == reveal for client in clients)
    yous = [client.view["you"] for client in clients]
    assert [you["seat"] for you in yous if you["saboteur"]] == reveal["saboteurs"]
    assert all(client.done for client in clients)
    assert any(attempt["holders"] for attempt in clients[0].view["attempts"])


async def test_when_a_process_dies_another_takes_its_rooms_and_its_players(store, net):
    with ServerProcess(store, MASKS) as doomed:
        survivor = await net.serve(store, LEASE)
        _, stranded = await net.playing_pair(doomed, survivor)
        ana, beto = await net.playing_pair(survivor, doomed)
    assert await stranded.reason() == "unavailable" and stranded.closed["retry"]
    await ana.until(lambda: ana.room["match"]["waiting"])
    for player in (beto, stranded):
        assert (await net.come_back(survivor, player)).view["you"] == player.view["you"]


@pytest.mark.posix
async def test_a_frozen_process_that_wakes_runs_no_room_that_was_taken_from_it(redis, net):
    with ServerProcess(redis.url, MASKS) as frozen:
        other = await net.serve(redis.url, LEASE)
        ana, beto = await net.playing_pair(frozen, other)
        unwanted, _ = await net.playing_pair(frozen, frozen)
        frozen.signal("SIGSTOP")
        assert await beto.reason() == "unavailable"
        beto = await net.come_back(other, beto)
        await ana.act("unmask")
        frozen.signal("SIGCONT")
        assert await ana.reason() == "unavailable" and not ana.done and not ana.view["reveal"]

        ana = await net.come_back(frozen, ana)
        await ana.act("draw")
        await beto.until(lambda: beto.room["members"][0][2] and beto.view["drawn"][0])
        assert not ana.view["reveal"]
        assert (await net.come_back(other, unwanted)).view["you"] == unwanted.view["you"]
        assert other.status()["rooms"] == 1


@pytest.mark.posix
async def test_on_one_machine_a_frozen_process_keeps_its_rooms(tmp_path, net):
    with ServerProcess(tmp_path, MASKS) as frozen:
        other = await net.serve(tmp_path)
        other._backend.relay._silence = 0.5
        _, beto = await net.playing_pair(frozen, other)
        frozen.signal("SIGSTOP")
        assert await beto.reason() == "unavailable"
        assert await (await net.resume(other, beto)).reason() == "unavailable"
        frozen.signal("SIGCONT")
        assert (await net.come_back(other, beto)).view["you"] == beto.view["you"]
        assert other.status()["rooms"] == 0


class Line:
    """A way to Redis that can go silent, as a cut cable does."""

    def __init__(self, redis):
        self.is_up, self._port = True, int(redis.url.rpartition(":")[2])

    async def open(self, net):
        server = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        net.callback(server.close)
        return f"redis://127.0.0.1:{server.sockets[0].getsockname()[1]}"

    async def _connect(self, *near):
        far = await asyncio.open_connection("127.0.0.1", self._port)
        await asyncio.gather(self._carry(near[0], far[1]), self._carry(far[0], near[1]))

    async def _carry(self, reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                writer.write(data * self.is_up)
        writer.close()


async def test_a_process_cut_off_from_redis_stops_its_rooms_before_another_takes_them(redis, net):
    other, line = await net.serve(redis.url, LEASE), Line(redis)
    cut_off = await net.serve(await line.open(net), LEASE)
    ana, beto = await net.playing_pair(cut_off, cut_off)
    line.is_up = False
    beto = await net.come_back(other, beto)
    await ana.act("unmask")
    assert await ana.reason() == "unavailable" and not ana.view["reveal"]
    assert await (await net.resume(cut_off, ana)).reason() == "unavailable"
    line.is_up = True
    assert (await net.come_back(cut_off, ana)).room["members"][1][2]
    assert (cut_off.status()["rooms"], other.status()["rooms"]) == (0, 1)


async def test_one_that_is_cut_off_with_no_other_about_plays_on(redis, net):
    line = Line(redis)
    alone = await net.serve(await line.open(net), LEASE)
    ana, _ = await net.playing_pair(alone, alone)
    line.is_up, cut_at = False, ana.tick
    while ana.tick < cut_at + 1.5 * LEASE * MASKS.match.ticks_per_second:
        done = ana.done
        await ana.act("draw")
        await ana.until(lambda done=done: ana.done > done)
    assert not alone.status()["backend"]
    line.is_up = True


async def test_stopping_the_relay_leaves_the_seat_waiting(store, net):
    home, away = await net.serve(store), await net.serve(store)
    ana, beto = await net.playing_pair(home, away)
    await asyncio.gather(away.stop(), beto.reason())
    assert beto.closed == {"type": "closed", "reason": "draining", "retry": True}
    await ana.until(lambda: ana.room["match"]["waiting"])
    assert (await net.resume(home, beto)).room["match"]["seat"] == 1


async def test_two_hundred_join_at_once_through_a_relay(store, net):
    home, away = [await net.serve(store, limits=ROOMY) for _ in range(2)]
    _, bystander = await net.playing_pair(home, away)
    hosts = await asyncio.gather(*(net.create(home) for _ in range(200)))
    guests = await asyncio.gather(*(net.connect(away) for _ in hosts))
    hellos = (g.hello("join", name="", code=h.code) for g, h in zip(guests, hosts, strict=True))
    assert [guest.closed for guest in await asyncio.gather(*hellos)] == [None] * 200
    await bystander.act("draw")
    await bystander.until(lambda: bystander.done)


async def test_the_relays_port_does_nothing_without_its_password(tmp_path, net):
    server = await net.serve(tmp_path)
    ana = await net.create(server)
    port, password = server._backend.relay.address.split()
    reader, writer = await asyncio.open_connection("127.0.0.1", int(port))
    letter = f'["1 x",[["enter",1,"join","masks","v1","Eve","{ana.code}",""]]]\n'
    writer.write(f"{'0' * len(password)}{letter}".encode())
    with suppress(ConnectionError):
        assert await reader.read() == b""
    writer.close()
    assert len((await net.join(server, ana.code)).room["members"]) == 2


async def test_a_redis_restart_is_survived(redis, net):
    net.rules = RACE
    home, away = await net.serve(redis.url, LEASE), await net.serve(redis.url, LEASE)
    ana, beto = await net.playing_pair(home, away)
    redis.kill()
    assert await beto.reason() == "unavailable"
    await eventually(lambda: not home.status()["backend"])
    assert await (await net.create(home)).reason() == "unavailable"
    assert (await net.resume(away, beto)).closed["retry"]
    ana = await net.resume(home, ana)
    await ana.act("count")
    await ana.until(lambda: ana.done)

    redis.start()
    beto = await net.come_back(away, beto)
    await beto.act("count")
    await beto.until(lambda: beto.done)
    assert beto.view["counts"][0] >= 1
    assert (await net.join(home, (await net.create(away)).code)).room


async def test_two_processes_never_give_out_the_same_code(store, net):
    twins = [await net.serve(store, random=Random(1)) for _ in range(2)]
    first, second = [await net.create(server) for server in twins]
    assert first.code != second.code


async def test_a_code_outlasts_its_lease(redis, net):
    net.rules = RACE
    home, away = await net.serve(redis.url, 1), await net.serve(redis.url, 1)
    ana, beto = await net.playing_pair(home, away)
    await ana.socket.close()
    await beto.until(lambda: beto.view["counts"][0] >= 2)
    assert (await net.resume(away, ana)).room


async def test_a_server_does_not_start_without_its_redis():
    with pytest.raises(ConnectionError):
        async with Network() as net:
            await net.serve(f"redis://127.0.0.1:{free_port()}")

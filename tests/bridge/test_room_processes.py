"""Several server processes around one real Redis, and what happens when one of them fails."""

import asyncio
import signal
from random import Random

import pytest

from playkit.match import NEVER
from tests.support.fast_server import FAST_BOMB, LEASE, ServerProcess
from tests.support.redis_server import RedisServer, free_port
from tests.support.room_clients import PATIENCE, Network, eventually


@pytest.fixture
def redis(tmp_path):
    with RedisServer(tmp_path) as server:
        yield server


@pytest.fixture
async def net(redis):
    async with Network() as network:
        yield network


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


async def test_five_clients_play_la_bomba_across_two_processes(net, redis):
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


@pytest.mark.posix
@pytest.mark.parametrize("fate", ["SIGKILL", "SIGSTOP"])
async def test_when_a_process_dies_its_players_are_told_and_the_rest_play_on(net, redis, fate):
    net.rules = FAST_BOMB
    with ServerProcess(redis.url) as doomed:
        survivor = await net.serve(redis.url, LEASE)
        stranded = await net.join(survivor, (await net.create(doomed)).code)
        ana = await net.create(survivor)
        beto = await net.join(doomed, ana.code)
        await ana.until(lambda: len(ana.room["members"]) == 2)
        doomed.process.send_signal(signal.Signals[fate])

        await asyncio.gather(stranded.reason(), ana.until(lambda: not ana.room["members"][1][2]))
        assert stranded.closed == {"type": "closed", "reason": "unavailable", "retry": True}
        assert (await net.resume(survivor, beto)).room["you"] == beto.room["you"]
        assert (await net.come_back(survivor, stranded)).room["you"] == stranded.room["you"]


@pytest.mark.posix
async def test_a_process_that_only_stalled_gets_its_rooms_back(net, redis):
    net.rules = FAST_BOMB
    with ServerProcess(redis.url) as stalled:
        away = await net.serve(redis.url, LEASE)
        beto = await net.join(away, (await net.create(stalled)).code)
        stalled.process.send_signal(signal.SIGSTOP)
        assert await beto.reason() == "unavailable"
        stalled.process.send_signal(signal.SIGCONT)
        async with asyncio.timeout(PATIENCE):
            while (await net.resume(away, beto)).closed:
                await asyncio.sleep(0.1)


async def test_stopping_the_relay_leaves_the_seat_to_resume(net, redis):
    home, away = await net.serve(redis.url), await net.serve(redis.url)
    ana, beto = await net.playing_pair(home, away)
    await asyncio.gather(away.stop(), beto.reason())
    assert beto.closed["retry"]
    await ana.until(lambda: ana.room["match"]["occupants"][1][1])
    assert (await net.resume(home, beto)).room["match"]["seat"] == 1


async def test_a_redis_restart_is_survived(net, redis):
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


async def test_two_processes_never_give_out_the_same_code(net, redis):
    twins = [await net.serve(redis.url, random=Random(1)) for _ in range(2)]
    first, second = [await net.create(server) for server in twins]
    assert first.code != second.code


async def test_a_code_outlasts_its_lease(net, redis):
    home, away = await net.serve(redis.url, 1), await net.serve(redis.url, 1)
    ana, beto = await net.playing_pair(home, away)
    await ana.socket.close()
    await beto.until(lambda: beto.view["counts"][0] >= 2)
    assert (await net.resume(away, ana)).room


async def test_a_server_does_not_start_without_its_redis():
    with pytest.raises(ConnectionError):
        async with Network() as net:
            await net.serve(f"redis://127.0.0.1:{free_port()}")

"""A store that is damaged, full or unwritable costs durability, and nothing else."""

import asyncio
import shutil
import sqlite3
import stat

import pytest
from redis import Redis

from tests.support.fast_server import ServerProcess
from tests.support.room_clients import MASKS, eventually
from tests.support.stored_rooms import sql, stored_room


async def play_a_little(player):
    before = player.view["drawn"]
    await player.act("draw")
    await player.until(lambda: player.view["drawn"] != before)


async def outlives(net, store, server, player):
    await asyncio.gather(server.stop(), player.reason())
    return (await net.come_back(await net.serve(store), player)).view == player.view


@pytest.mark.posix
async def test_only_its_owner_can_read_a_store(tmp_path, net):
    await net.create(await net.serve(tmp_path / "store"))
    files = [tmp_path / "store", *(tmp_path / "store").rglob("*")]
    assert len(files) > 5
    assert {stat.S_IMODE(file.stat().st_mode) & 0o077 for file in files} == {0}


@pytest.mark.posix
async def test_git_ignores_a_store_even_when_remade_but_no_folder_with_other_files(tmp_path, net):
    store = tmp_path / "store"
    await net.serve(store)
    store.rename(tmp_path / "removed")
    await eventually((store / "rooms.sqlite").exists)
    assert (store / ".gitignore").read_text() == "*\n"
    await net.serve(tmp_path)
    assert (tmp_path / "rooms.sqlite").exists() and not (tmp_path / ".gitignore").exists()


@pytest.mark.parametrize("kept_bytes", [0, 100, 4096])
async def test_a_damaged_file_is_made_anew(tmp_path, net, caplog, kept_bytes):
    server = await net.serve(tmp_path)
    ana = await net.create(server)
    await asyncio.gather(server.stop(), ana.reason())
    file = tmp_path / "rooms.sqlite"
    file.write_bytes(file.read_bytes()[:kept_bytes].ljust(file.stat().st_size, b"\xa5"))
    server = await net.serve(tmp_path)
    assert await (await net.resume(server, ana)).reason() == "room-lost"
    assert "is damaged" in caplog.text
    assert await outlives(net, tmp_path, server, (await net.playing_pair(server, server))[0])


@pytest.mark.posix
async def test_a_store_that_is_emptied_in_mid_match_is_filled_again(store, net):
    server = await net.serve(store)
    ana, _ = await net.playing_pair(server, server)
    await play_a_little(ana)
    await eventually(lambda: stored_room(store, ana.code).match.mark.log_bytes)
    if isinstance(store, str):
        with Redis.from_url(store) as redis:
            redis.flushall()
    else:
        shutil.rmtree(store.rename(store.with_name("removed")))
    await play_a_little(ana)
    assert await outlives(net, store, server, ana)


async def test_with_nowhere_to_write_play_goes_on_and_a_stop_is_final(tmp_path, net, caplog):
    (tmp_path / "file").touch()
    server = await net.serve(tmp_path / "file" / "store")
    ana, beto = await net.playing_pair(server, server)
    await play_a_little(ana)
    assert await (await net.join(server, "BBBB")).reason() == "no-room"
    assert not server.status()["backend"]
    assert caplog.text.count("Rooms are not being stored") == 1
    await asyncio.gather(server.stop(), ana.reason(), beto.reason())
    assert ana.closed == {"type": "closed", "reason": "stopping", "retry": False}


async def test_a_later_releases_file_is_left_alone(tmp_path, net, caplog):
    sql(tmp_path, "PRAGMA user_version = 2")
    before = (tmp_path / "rooms.sqlite").read_bytes()
    server = await net.serve(tmp_path)
    await play_a_little((await net.playing_pair(server, server))[0])
    assert "a later release's" in caplog.text
    assert (tmp_path / "rooms.sqlite").read_bytes() == before


async def test_a_full_disk_is_caught_up_with_once_there_is_space(tmp_path, net, caplog):
    server = await net.serve(tmp_path)
    ana, _ = await net.playing_pair(server, server)
    store, connect = server._backend.store, server._backend.store._connect

    def connect_with_no_space():
        connect()
        store._connection.execute("PRAGMA max_page_count = 1")

    store._connect, store._file_id = connect_with_no_space, None
    for _ in range(10):
        await ana.act("x" * 900)
    await eventually(lambda: "disk is full" in caplog.text)
    await play_a_little(ana)
    await play_a_little((await net.playing_pair(server, server))[0])
    store._connect = connect
    await eventually(lambda: server.status()["backend"])
    assert "being stored again" in caplog.text
    assert await outlives(net, tmp_path, server, ana)


async def test_a_file_that_another_program_has_locked_holds_no_match_up(
    tmp_path, net, caplog, monkeypatch
):
    monkeypatch.setattr("playbridge.stores.sqlite_store._BUSY_SECONDS", 0.6)
    server = await net.serve(tmp_path)
    ana, _ = await net.playing_pair(server, server)
    intruder = sqlite3.connect(tmp_path / "rooms.sqlite", 30, isolation_level=None)
    intruder.execute("BEGIN IMMEDIATE")
    await ana.act("unmask")
    await ana.until(lambda: ana.view["reveal"])
    await eventually(lambda: "locked by another program" in caplog.text)
    intruder.close()
    assert await outlives(net, tmp_path, server, ana)


async def test_a_full_redis_still_relays_and_is_caught_up_with(redis, net, caplog):
    home, away = await net.serve(redis.url, 2), await net.serve(redis.url, 2)
    ana, beto = await net.playing_pair(home, away)
    with Redis.from_url(redis.url) as client:
        client.config_set("maxmemory", 1)
        await eventually(lambda: not home.status()["backend"])
        await play_a_little(await net.come_back(away, beto))
        await play_a_little((await net.playing_pair(home, home))[0])
        client.config_set("maxmemory", 0)
    await eventually(lambda: home.status()["backend"])
    assert "maxmemory" in caplog.text
    assert await outlives(net, redis.url, home, ana)


async def test_a_match_that_went_on_unstored_is_not_resumed_from_long_ago(redis, net):
    with ServerProcess(redis.url, MASKS, lease=1) as server, Redis.from_url(redis.url) as client:
        ana, _ = await net.playing_pair(server, server)
        client.config_set("maxmemory", 1)
        await eventually(lambda: not client.keys("*:current:*"))
        server.kill()
        client.config_set("maxmemory", 0)
    assert (
        await (await net.come_back(await net.serve(redis.url, 1), ana)).reason() == "not-resumable"
    )


async def test_nor_is_it_from_a_file(tmp_path, net):
    with ServerProcess(tmp_path, MASKS) as server:
        ana, _ = await net.playing_pair(server, server)
        sql(
            tmp_path, "CREATE TRIGGER full BEFORE INSERT ON rooms BEGIN SELECT RAISE(FAIL, ''); END"
        )
        (flag,) = tmp_path.glob("processes/*.current")
        await eventually(lambda: not flag.stat().st_size)
    sql(tmp_path, "DROP TRIGGER full")
    assert await (await net.resume(await net.serve(tmp_path), ana)).reason() == "not-resumable"

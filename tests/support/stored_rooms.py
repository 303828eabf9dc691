"""Looks into a store behind the servers' backs."""

import sqlite3
from contextlib import closing
from pathlib import Path

from redis import Redis

from playbridge.room.saved import SavedRoom
from playbridge.stores.redis_store import PREFIX


def sql(folder, statement, *values):
    with closing(sqlite3.connect(folder / "rooms.sqlite", 30)) as db, db:
        return db.execute(statement, values).fetchall()


def stored_state(store, code):
    if isinstance(store, Path):
        return "".join(row[0] for row in sql(store, "SELECT state FROM rooms WHERE code = ?", code))
    with Redis.from_url(store) as redis:
        return (redis.hget(f"{PREFIX}room:{code}", "state") or b"").decode()


def stored_room(store, code):
    state = stored_state(store, code)
    return SavedRoom.from_text(state) if state else None


def stored_log(folder, code):
    rows = sql(folder, "SELECT actions FROM logs WHERE code = ? ORDER BY start", code)
    return b"".join(actions for (actions,) in rows)


def overwrite(store, code, *, state=None, log=None):
    if isinstance(store, Path):
        sql(store, "UPDATE rooms SET state = coalesce(?, state) WHERE code = ?", state, code)
        if log is not None:
            sql(store, "DELETE FROM logs WHERE code = ?", code)
            sql(store, "INSERT INTO logs VALUES (?, 0, ?)", code, log)
        return
    with Redis.from_url(store) as redis:
        if state is not None:
            redis.hset(f"{PREFIX}room:{code}", "state", state)
        if log is not None:
            redis.set(f"{PREFIX}log:{code}", log, keepttl=True)


def everything_in(store):
    """Every byte that somebody who got at the store could read."""
    if isinstance(store, Path):
        return b"".join(file.read_bytes() for file in store.glob("rooms.sqlite*"))
    with Redis.from_url(store) as redis:
        readers = {b"hash": redis.hgetall, b"set": redis.smembers, b"string": redis.get}
        return repr(
            [(key, readers.get(redis.type(key), str)(key)) for key in redis.scan_iter()]
        ).encode()

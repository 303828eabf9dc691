"""Rooms in a SQLite file, which the processes of one machine may share.

It is used from a thread of its own. Each statement there must win the interpreter back from a busy
event loop, so a batch of rooms takes a few long statements and not a short one for each.
"""

import asyncio
import json
import logging
import os
import sqlite3
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from math import inf
from pathlib import Path
from time import time
from typing import Any, TypeVar

from .presence import Presence
from .store import CLAIM_SECONDS, Card, Change, Entry, Standing, Store, StoreBusyError, StoreError

logger = logging.getLogger(__name__)

Result = TypeVar("Result")

FORMAT = 1
_SCHEMA = (
    """CREATE TABLE rooms (
        code TEXT PRIMARY KEY, owner TEXT, term INTEGER, expires REAL, log_bytes INTEGER, state TEXT
    )""",
    "CREATE TABLE logs (code TEXT, start INTEGER, actions BLOB, PRIMARY KEY (code, start))",
    "CREATE TABLE processes (id TEXT PRIMARY KEY, card TEXT)",
    f"PRAGMA user_version = {FORMAT}",
)
_BUSY_SECONDS = 2
_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_DAMAGE_WORDS = ("no such table", "no such column", "unsupported file format", "JSON cannot hold")
_Head = tuple[str, int, int]
"""A room's owner, its term, and the length of its log."""


class SqliteStore(Store):
    lease_seconds = inf

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self._path = folder / "rooms.sqlite"
        self._presence = Presence(folder / "processes", self.process)
        self._thread = ThreadPoolExecutor(1, "store")
        self._connection: sqlite3.Connection | None = None
        self._file_id: int | None = None

    async def renew(
        self, card: Card, terms: Mapping[str, int], is_current: bool
    ) -> tuple[list[Card], list[Standing]]:
        return await self._run(self._renew, card, terms, is_current)

    async def claim(self, code: str) -> bool:
        return await self._run(self._claim, code)

    async def read(self, code: str) -> Entry | None:
        return await self._run(self._read, code)

    async def take(self, code: str, term: int) -> tuple[str, bytes] | None:
        return await self._run(self._take, code, term)

    async def write(self, changes: Sequence[Change]) -> list[Standing]:
        return await self._run(self._write, changes)

    async def close(self) -> None:
        await asyncio.wrap_future(self._thread.submit(self._disconnect))
        self._thread.shutdown()
        self._presence.vanish()

    # The file

    async def _run(self, work: Callable[..., Result], *arguments: object) -> Result:
        return await asyncio.wrap_future(self._thread.submit(self._attempt, work, *arguments))

    def _attempt(self, work: Callable[..., Result], *arguments: object) -> Result:
        try:
            try:
                return work(*arguments)
            except sqlite3.Error as error:
                if not (_code_of(error) in _DAMAGE_CODES or str(error).startswith(_DAMAGE_WORDS)):
                    raise
                logger.error("%s is damaged (%s), and is being made anew.", self._path, error)
                self._discard()
                return work(*arguments)
        except (sqlite3.Error, OSError, ValueError, TypeError) as error:
            if _code_of(error) == sqlite3.SQLITE_BUSY:
                raise StoreBusyError(f"{self._path} is locked by another program.") from error
            self._disconnect()
            raise StoreError(f"{self._path}: {error}") from error

    @contextmanager
    def _transaction(self, kind: str = "IMMEDIATE") -> Iterator[sqlite3.Connection]:
        if self._connection is None or self._file_id != self._file_now():
            self._disconnect()
            self._connect()
        assert self._connection
        with self._connection:
            self._connection.execute(f"BEGIN {kind}")
            yield self._connection

    def _connect(self) -> None:
        _make_folder(self._folder)
        self._presence.appear()
        # SQLite gives its side files the mode of this one. Opening it would drop SQLite's locks.
        with suppress(FileExistsError):
            os.close(os.open(self._path, os.O_CREAT | os.O_EXCL, 0o600))
        with suppress(OSError):
            self._path.chmod(self._path.stat().st_mode & 0o700)
        self._file_id = self._file_now()
        self._connection = db = sqlite3.connect(self._path, _BUSY_SECONDS, isolation_level=None)
        try:
            if db.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
                raise StoreError(f"{self._path} is a later release's, and is left as it is.")
            for setting in ("journal_mode = WAL", "synchronous = NORMAL", "secure_delete = ON"):
                db.execute(f"PRAGMA {setting}").fetchall()
            with db:
                db.execute("BEGIN IMMEDIATE")
                if not db.execute("PRAGMA user_version").fetchone()[0]:
                    for statement in _SCHEMA:
                        db.execute(statement)
        except BaseException:
            self._disconnect()
            raise

    def _disconnect(self) -> None:
        if self._connection:
            with suppress(sqlite3.Error):
                self._connection.close()
        self._connection = None

    def _discard(self) -> None:
        """It holds secrets that nothing could expire, so it is not set aside."""
        self._disconnect()
        # Another process may have replaced it already.
        if self._file_id == self._file_now():
            for ending in ("-wal", "-shm", ""):
                Path(f"{self._path}{ending}").unlink(missing_ok=True)

    def _file_now(self) -> int | None:
        try:
            return self._path.stat().st_ino
        except FileNotFoundError:
            return None

    # The work

    def _renew(
        self, card: Card, terms: Mapping[str, int], is_current: bool
    ) -> tuple[list[Card], list[Standing]]:
        # First, since it works even when the rest does not.
        self._presence.set_current(is_current)
        with self._transaction() as db:
            self._presence.appear()
            self._presence.set_current(is_current)
            cards = dict(db.execute("SELECT id, card FROM processes").fetchall())
            if cards.pop(self.process, None) != json.dumps(card):
                _put(db, "processes", [(self.process, json.dumps(card))])
            gone = [process for process in cards if not self._presence.is_alive(process)]
            _delete(db, "processes", "id", gone)
            expired = db.execute("SELECT code FROM rooms WHERE expires < ?", [time()]).fetchall()
            for table in ("rooms", "logs"):
                _delete(db, table, "code", [code for (code,) in expired])
            heads = _heads(db)
        if expired or gone:
            # Until this, what was deleted is still in the write-ahead log.
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
        self._presence.sweep({owner for owner, *_ in heads.values()})
        others = [Card(*json.loads(text)) for process, text in cards.items() if process not in gone]
        return others, [self._standing(heads.get(code), term) for code, term in terms.items()]

    def _standing(self, head: _Head | None, term: int) -> Standing:
        if head is None or head[1] < term:
            return Standing.MISSING
        return Standing.KEPT if head[:2] == (self.process, term) else Standing.LOST

    def _claim(self, code: str) -> bool:
        with self._transaction() as db:
            row = (code, self.process, time() + CLAIM_SECONDS)
            return db.execute("INSERT OR IGNORE INTO rooms VALUES (?,?,1,?,0,'')", row).rowcount > 0

    def _read(self, code: str) -> Entry | None:
        with self._transaction("DEFERRED") as db:
            return self._entry(db, code)

    def _entry(self, db: sqlite3.Connection, code: str) -> Entry | None:
        query = """SELECT owner, term, CAST(state AS BLOB), card FROM rooms
            LEFT JOIN processes ON id = owner WHERE code = ? AND expires >= ?"""
        if not (row := db.execute(query, (code, time())).fetchone()):
            return None
        owner, term, state, card = row
        state = state.decode(errors="replace")
        if self._presence.is_alive(owner):
            return Entry(term, state, Card(*json.loads(card)) if card else Card("", ()), False)
        return Entry(term, state, None, bool(owner) and not self._presence.was_current(owner))

    def _take(self, code: str, term: int) -> tuple[str, bytes] | None:
        with self._transaction() as db:
            entry = self._entry(db, code)
            if entry is None or entry.term != term or entry.owner or not entry.state:
                return None
            row = (self.process, term + 1, code)
            db.execute("UPDATE rooms SET owner = ?, term = ? WHERE code = ?", row)
            query = "SELECT actions FROM logs WHERE code = ? ORDER BY start"
            log = b"".join(actions for (actions,) in db.execute(query, [code]))
            # In one piece, it is quick to read again.
            _delete(db, "logs", "code", [code])
            _put(db, "logs", [(code, 0, log)] if log else [])
            return entry.state, log

    def _write(self, changes: Sequence[Change]) -> list[Standing]:
        standings, rooms, logs, erased, restarted = [], [], [], [], []
        with self._transaction() as db:
            heads = _heads(db, [change.code for change in changes])
            for code, term, state, seconds, log_from, log_tail, release in changes:
                standing = self._standing(heads.get(code), term)
                if standing is not Standing.LOST:
                    fits = not log_from or (
                        standing is Standing.KEPT and heads[code][2] == log_from
                    )
                    standing = Standing.KEPT if fits else Standing.MISSING
                standings.append(standing)
                if standing is not Standing.KEPT:
                    continue
                if not log_from:
                    restarted.append(code)
                if log_tail:
                    logs.append((code, log_from, log_tail))
                if state or term > 1:
                    owner = self.process if state and not release else ""
                    length = log_from + len(log_tail)
                    rooms.append((code, owner, term, time() + seconds, length, state))
                else:
                    erased.append(code)
            _delete(db, "rooms", "code", erased)
            _delete(db, "logs", "code", restarted)
            _put(db, "rooms", rooms)
            _put(db, "logs", logs)
        return standings


def _make_folder(folder: Path) -> None:
    """Git is told to ignore it, unless it holds somebody's other files."""
    folder.mkdir(0o700, parents=True, exist_ok=True)
    if not any(folder.iterdir()):
        ignore = folder / ".gitignore"
        ignore.touch(0o600)
        ignore.write_text("*\n", encoding="utf-8")


def _heads(db: sqlite3.Connection, codes: Sequence[str] = ()) -> dict[str, _Head]:
    """Those of these rooms, or of all. They come as one row."""
    query = "SELECT json_group_array(json_array(code, owner, term, log_bytes)) FROM rooms"
    if codes:
        query += f" WHERE code IN {_blanks(codes)}"
    rows = json.loads(db.execute(query, codes).fetchone()[0])
    return {code: (owner, term, length) for code, owner, term, length in rows}


def _put(db: sqlite3.Connection, table: str, rows: Sequence[Sequence[Any]]) -> None:
    if rows:
        blanks = ",".join([_blanks(rows[0])] * len(rows))
        db.execute(f"REPLACE INTO {table} VALUES {blanks}", [cell for row in rows for cell in row])


def _delete(db: sqlite3.Connection, table: str, key: str, values: Sequence[str]) -> None:
    if values:
        query = f"DELETE FROM {table} WHERE {key} IN (SELECT value FROM json_each(?))"
        db.execute(query, [json.dumps(values)])


def _blanks(values: Collection[object]) -> str:
    return f"({','.join('?' * len(values))})"


def _code_of(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF

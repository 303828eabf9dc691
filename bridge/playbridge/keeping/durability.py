"""A store, and the parts that work with it, started and stopped as one."""

from collections.abc import Mapping
from pathlib import Path
from random import Random
from typing import NamedTuple, Self

from ..hub import Hub
from ..limits import Limits
from ..metrics import Metrics
from ..relay.loopback_relay import LoopbackRelay
from ..relay.peers import Relay
from ..room import Rules
from ..stores.sqlite_store import SqliteStore
from ..stores.store import Card, Store
from .directory import Directory
from .keeper import Keeper


class Backend(NamedTuple):
    """Where rooms are kept, and how the processes that keep them there reach each other."""

    store: Store
    relay: Relay

    @classmethod
    def in_folder(cls, folder: Path) -> Self:
        return cls(SqliteStore(folder), LoopbackRelay())

    @classmethod
    def in_redis(cls, url: str, lease_seconds: float = 5) -> Self:
        """Raises `ValueError` if `url` is no address of a Redis."""
        # Redis's client is slow to import.
        from ..relay.redis_relay import RedisRelay
        from ..stores.redis_store import RedisStore

        store = RedisStore(url, lease_seconds)
        return cls(store, RedisRelay(store))


class Durability:
    def __init__(
        self,
        backend: Backend,
        games: Mapping[str, Rules],
        hub: Hub,
        limits: Limits,
        random: Random,
        metrics: Metrics,
    ) -> None:
        self._store, self._relay = backend
        self._games = games
        self._hub = hub
        self.keeper = Keeper(hub, self._store, self._card, limits, metrics)
        self.directory = Directory(games, hub, *backend, self.keeper, limits, random, metrics)

    async def start(self) -> None:
        await self._relay.start(self._hub)
        await self.keeper.start()

    async def stop(self) -> None:
        await self.directory.stop()
        await self.keeper.hand_on(list(self._hub.rooms))
        await self.keeper.stop()
        await self._relay.stop()
        await self._store.close()

    def _card(self) -> Card:
        games = () if self._hub.draining else self._games.values()
        return Card(self._relay.address, [rules.fingerprint for rules in games])

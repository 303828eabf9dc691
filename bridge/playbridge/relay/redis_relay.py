"""Mail through Redis, on a channel for each process.

Publishing loses messages when a connection breaks, so a process takes a new address each time it
connects.
"""

import asyncio
from contextlib import suppress
from secrets import token_hex

from redis.asyncio.client import PubSub
from redis.exceptions import RedisError

from ..stores.redis_store import PREFIX, RedisStore
from .peers import Relay, cancel

_CHANNEL = f"{PREFIX}mail:"
_OUTAGES = (RedisError, OSError)


class RedisRelay(Relay):
    def __init__(self, store: RedisStore) -> None:
        super().__init__(store.lease_seconds)
        self._store = store
        self._redis = store.redis

    async def _open(self) -> None:
        """Raises `ConnectionError`: a Redis that is not there at the start is a mistake."""
        try:
            subscription = await self._subscribe()
        except _OUTAGES as error:
            await self._redis.aclose()
            raise ConnectionError(str(error)) from error
        self._listener = asyncio.create_task(self._stay_subscribed(subscription))

    async def _close(self) -> None:
        await cancel(self._listener)

    async def _send(self, letters: dict[str, str]) -> None:
        pipeline = self._redis.pipeline(transaction=False)
        for address, letter in letters.items():
            pipeline.publish(_CHANNEL + address, letter)
        try:
            listeners = await pipeline.execute()
        except _OUTAGES:
            self._lose_all()
            return
        for address, count in zip(letters, listeners, strict=True):
            if not count:
                self._lose(address)

    async def _subscribe(self) -> PubSub:
        address = token_hex(8)
        subscription = self._redis.pubsub()
        try:
            await subscription.subscribe(_CHANNEL + address)
            if not await subscription.get_message(timeout=self._silence):
                raise TimeoutError("Redis did not confirm the subscription.")
        except BaseException:
            await subscription.aclose()
            raise
        self.address = address
        return subscription

    async def _stay_subscribed(self, subscription: PubSub | None) -> None:
        while True:
            with suppress(*_OUTAGES):
                async with subscription or await self._subscribe() as listening:
                    await self._listen(listening)
            subscription = None
            self._store.note_outage()
            self._lose_all()
            await asyncio.sleep(self._silence / 20)

    async def _listen(self, subscription: PubSub) -> None:
        """Returns once the subscription cannot be trusted."""
        quiet = 0
        while self.address and quiet < 5:
            if message := await subscription.get_message(timeout=self._silence / 5):
                self._hear(message["data"])
                quiet = 0
            else:
                # Mail to oneself shows that it still works.
                self.post(self.address, "beat", 0)
                quiet += 1

"""What keeps a room in one process, as each store must do it."""

from contextlib import AsyncExitStack

import pytest

from playbridge.stores.store import Card, Change, Standing
from tests.support.room_clients import backend_at

CARD = Card("here", ["v1"])
KEPT, LOST, MISSING = Standing


@pytest.fixture
async def pair(store):
    """Two live processes. The first has the room BBBB, with a log."""
    async with AsyncExitStack() as closing:
        stores = [backend_at(store, 60).store for _ in range(2)]
        for each in stores:
            each._takes_from = 0
            closing.push_async_callback(each.close)
            await each.renew(CARD, {}, True)
        assert await stores[0].claim("BBBB")
        assert await stores[0].write([Change("BBBB", 1, "one", 60, 0, b"ab")]) == [KEPT]
        yield stores


async def test_a_live_owner_keeps_its_room(pair):
    _, other = pair
    assert (await other.read("BBBB")).owner == CARD
    assert not await other.claim("BBBB") and await other.take("BBBB", 1) is None
    assert await other.write([Change("BBBB", 1, "mine"), Change("BBBB", 1, "")]) == [LOST] * 2


async def test_a_former_owner_can_neither_write_nor_bring_an_ended_room_back(pair):
    first, second = pair
    await first.write([Change("BBBB", 1, "two", 60, 2, b"cd", release=True)])
    assert await second.take("BBBB", 1) == ("two", b"abcd")
    assert await first.take("BBBB", 1) is None
    assert await first.write([Change("BBBB", 1, "stale")]) == [LOST]
    assert await first.renew(CARD, {"BBBB": 1, "CCCC": 1}, True) == ([CARD], [LOST, MISSING])
    await second.write([Change("BBBB", 2, "")])
    assert await first.write([Change("BBBB", 1, "stale")]) == [LOST]
    assert (await first.read("BBBB")).state == "" and await first.take("BBBB", 2) is None


async def test_a_log_never_gets_a_gap_or_a_part_twice(pair):
    first, second = pair
    for start in (1, 3):
        assert await first.write([Change("BBBB", 1, "bad", 60, start, b"x")]) == [MISSING]
    await first.write([Change("BBBB", 1, "two", 60, 2, b"", release=True)])
    assert await second.take("BBBB", 1) == ("two", b"ab")

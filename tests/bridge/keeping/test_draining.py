"""A process that has been asked to stop, beside one with the same rules or with others."""

import asyncio
from dataclasses import replace

from tests.support.room_clients import LIMITS, MASKS

NEW_RULES = MASKS._replace(fingerprint="v2")


async def test_a_process_with_the_same_rules_gets_the_match_at_once(store, net):
    old, new = await net.serve(store), await net.serve(store)
    ana, beto = await net.playing_pair(old, new)
    await asyncio.gather(old.drain(600), ana.reason(), beto.reason())
    assert ana.closed == beto.closed == {"type": "closed", "reason": "draining", "retry": True}
    assert await (await net.resume(old, ana)).reason() == "draining"
    assert (await net.come_back(new, ana)).view == ana.view


async def test_beside_other_rules_it_finishes_its_matches_and_takes_nobody_new(store, net):
    old = await net.serve(store, limits=replace(LIMITS, ending_seconds=0.5))
    new = await net.serve(store, games=[NEW_RULES])
    ana, beto = await net.playing_pair(old, old)
    idler = await net.create(old)
    draining = asyncio.create_task(old.drain(600))
    assert await idler.reason() == "draining" and old.status()["status"] == "draining"
    assert await (await net.resume(new, idler)).reason() == "rules-changed"
    assert await (await net.create(old)).reason() == "draining"
    assert await (await net.join(old, ana.code)).reason() == "draining"

    # The proxy now sends everybody to the new process, and a dropped player still gets back.
    await beto.socket.close()
    beto = await net.come_back(new, beto)
    assert not draining.done()
    await beto.act("unmask")
    await ana.until(lambda: ana.room["match"]["over"])
    await ana.send("start")
    await asyncio.gather(draining, ana.reason(), beto.reason())
    assert ana.view["reveal"] and ana.view["reveal"] == beto.view["reveal"]


async def test_a_match_that_outlasts_the_time_is_told_why_it_ends(store, net):
    old, new = await net.serve(store), await net.serve(store, games=[NEW_RULES])
    ana, beto = await net.playing_pair(old, old)
    await old.drain(0.2)
    assert old.status()["rooms"] == 1
    await asyncio.gather(old.stop(), ana.reason(), beto.reason())
    assert await (await net.come_back(new, ana)).reason() == "rules-changed"

import asyncio
from math import inf
from time import monotonic

from playbridge.alarms import Alarms


async def test_those_due_together_wake_together_and_none_too_soon():
    rung = asyncio.Queue()
    alarms = Alarms(lambda sleepers: rung.put_nowait((list(sleepers), monotonic())))
    soon = monotonic() + 0.02
    alarms.wake_by("moved earlier", soon + 1000)
    for sleeper in ("a", "cancelled", "b", "moved earlier"):
        alarms.wake_by(sleeper, soon)
    alarms.wake_by("a", soon + 1000)
    alarms.wake_by("never", inf)
    alarms.wake_by("later", soon + 0.02)
    alarms.cancel("cancelled")

    sleepers, time = await rung.get()
    assert sleepers == ["a", "b", "moved earlier"]
    assert time >= soon
    assert (await rung.get())[0] == ["later"]
    assert not alarms._beats
    assert not alarms._beat_of

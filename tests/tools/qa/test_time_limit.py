from itertools import count
from types import SimpleNamespace

import pytest

from playtest.qa import time_limit as module
from playtest.qa.time_limit import OutOfTime, time_limit


@pytest.mark.parametrize(("share", "stopped_at"), [(1, 1), (1 / 4, 4), (0, 10)])
def test_a_loop_gets_longer_the_less_of_the_processor_it_has(monkeypatch, share, stopped_at):
    limit, ticks, now = 1 / 1024, count(), 0

    def process_time():
        nonlocal now
        now = next(ticks)
        return now * limit * share

    clock = SimpleNamespace(process_time=process_time, monotonic=lambda: now * limit)
    monkeypatch.setattr(module, "time", clock)

    def loop():
        with time_limit(limit):
            while True:
                pass

    with pytest.raises(OutOfTime):
        loop()
    assert now == stopped_at

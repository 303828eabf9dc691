"""Rules that exit or never return end their own room, and no other."""

import asyncio
import os
import re
import signal
import sys
import time
from contextlib import suppress

import pytest

from playbridge import watchdog as watchdog_module
from playbridge.room import Rules
from playbridge.watchdog import Hung, signalled_by_thread, watchdog
from playkit.match import Bot
from tests.support.race import Race
from tests.support.room_clients import Network


def throw(error):
    raise error


def spin():
    while True:
        with suppress(Exception):
            sum(range(100))


def spin_and_swallow():
    while True:
        try:  # noqa: SIM105
            spin()
        except BaseException:
            pass


MISDEEDS = {
    "exit": sys.exit,
    "os._exit": lambda: os._exit(0),
    "interrupt": lambda: throw(KeyboardInterrupt),
    "cancel": lambda: throw(asyncio.CancelledError),
    "spin": spin,
    "swallow": spin_and_swallow,
    "sleep": lambda: time.sleep(600),
    "backtrack": lambda: re.match("(a+)+$", "a" * 99 + "b"),
}
NEED_A_TIMER_SIGNAL = ("sleep", "backtrack")


@pytest.fixture(autouse=True)
def short_patience(monkeypatch):
    monkeypatch.setattr(watchdog_module, "_LOOK_SECONDS", 0.06)


async def fails_alone(match, set_off):
    async with Network(Rules("race", "v1", match)) as net:
        server = await net.serve()
        _, bystander = await net.playing_pair(server, server)
        doomed = await net.playing_pair(server, server)
        await set_off(*doomed)
        assert await doomed[0].reason() == "rules-failed"
        await bystander.act("count")
        await bystander.until(lambda: bystander.done)
        assert server.status()["rooms"] == 1


@pytest.mark.parametrize(
    "name",
    [pytest.param(n, marks=[pytest.mark.posix] * (n in NEED_A_TIMER_SIGNAL)) for n in MISDEEDS],
)
async def test_in_an_action(name, caplog):
    class Bad(Race):
        def act(self, seat, action):
            return MISDEEDS[action]() if action in MISDEEDS else super().act(seat, action)

    await fails_alone(Bad, lambda _, beto: beto.act(name))
    assert ", in act" in caplog.text and sys.gettrace() is None


@pytest.mark.parametrize("method", ["step", "view", "next_event", "plan"])
async def test_in_any_other_method(method):
    class Stuck(Bot):
        def plan(self, view, tick):
            spin()

    def hang_once_the_leader_counts(self, *arguments):
        return spin() if self.counts[0] else getattr(Race, method)(self, *arguments)

    if method == "plan":
        match = type("Bad", (Race,), {"bot": classmethod(lambda cls, seed: Stuck())})
        await fails_alone(match, lambda _, beto: beto.socket.close())
    else:
        match = type("Bad", (Race,), {method: hang_once_the_leader_counts})
        await fails_alone(match, lambda ana, _: ana.act("count"))


def test_many_short_calls_are_no_hang_and_neither_is_the_servers_own_work():
    with watchdog.watching():
        for _ in range(50):
            watchdog.call(time.sleep, 0.01)
        time.sleep(0.5)
        with pytest.raises(Hung):
            watchdog.call(spin)


def test_a_thread_stands_in_where_there_is_no_timer_signal():
    with signalled_by_thread(signal.SIGTERM, watchdog._look), pytest.raises(Hung):
        watchdog.call(spin)

"""Time from an action to the view that confirms it, with many rooms on one core."""

import sys
from collections.abc import Iterator
from time import perf_counter, process_time

import numpy as np

from playbridge.limits import Limits
from playbridge.messages import VERSION
from playbridge.room import Rules

from ... import progress
from ...errors import CheckError, ToolError
from ...python.matches import rules_of
from ...serve.lifetime import run_fast
from ...serve.rooms import allow_many_sockets
from ..figures import Figures, Rows
from ..job import Job, RoomLoad
from .clients import Clients, Tally
from .server import ServerProcess, on_one_core

_SLOWEST_P99_MS = 100
_MOST_GROWTH = 0.05
_MOST_SECONDS_LOST = 1


def measure(job: Job) -> Figures:
    if sys.platform == "win32":
        raise ToolError("The rooms benchmark needs Linux or macOS, to read the server's memory.")
    if not (online := [game for game in job.games if game.manifest.match]):
        raise ToolError("No chosen game has rooms. An online game names its `match` in game.toml.")
    allow_many_sockets(2 * Limits.connections)
    figures = {}
    for game in online:
        rules, load = rules_of(game), job.room_load
        progress.say(f"Playing {game.slug} in {load.rooms} rooms for {load.seconds} s…")
        try:
            # Left free, the system tends to put both ends of a socket on the same core.
            with ServerProcess(game) as server, on_one_core(max):
                figures[game.slug] = run_fast(_play(server, rules, load))
        except (ConnectionError, EOFError) as error:
            reason = str(error) or "Its process ended."
            raise CheckError(f"The room server failed under {game.slug}. {reason}") from None
    return figures


def rows(figures: Figures) -> Rows:
    traffic = ["Players", "Actions/s", "Messages/s", "MB/s"]
    cores = "Server's core (clients')"
    yield [
        "Rooms",
        *traffic,
        "Action to view (99%, longest)",
        cores,
        "Memory (growth)",
        "All back after a kill (play lost)",
    ]
    for name, load in figures.items():
        yield [
            name,
            f"{load['players']:,}",
            f"{load['actions'] / load['seconds']:,.0f}",
            f"{load['messages'] / load['seconds']:,.0f}",
            f"{load['message_bytes'] / load['seconds'] / 1e6:.1f}",
            "{median:.0f} ms ({p99:.0f}, {most:.0f})".format_map(load["latency_ms"]),
            f"{load['cpu_share']:.0%} busy ({load['clients_cpu_share']:.0%})",
            f"{load['peak_memory'] / 1e6:.0f} MB ({load['memory_growth']:.1%})",
            "{seconds:.1f} s ({seconds_lost:.2f} s)".format_map(load["after_a_kill"]),
        ]


def missed_aims(figures: Figures) -> Iterator[str]:
    for name, load in figures.items():
        if (p99 := load["latency_ms"]["p99"]) > _SLOWEST_P99_MS:
            yield f"{name}: the 99th percentile is {p99:g} ms, over {_SLOWEST_P99_MS}."
        if (growth := load["memory_growth"]) > _MOST_GROWTH:
            yield f"{name}: memory grew {growth:.1%} in the second half, over {_MOST_GROWTH:.0%}."
        if (lost := load["after_a_kill"]["seconds_lost"]) > _MOST_SECONDS_LOST:
            yield f"{name}: a kill lost {lost:g} s of a match, over {_MOST_SECONDS_LOST}."


async def _play(server: ServerProcess, rules: Rules, load: RoomLoad) -> Figures:
    greeting = {"version": VERSION, "game": rules.game, "rules": rules.fingerprint}
    clients = Clients(greeting, rules.match, load.pace)
    try:
        await clients.add_rooms(server.url, load.rooms)
        clients.start_playing()
        before = await server.usage()
        clients.tally, began, own_before = Tally(), perf_counter(), process_time()
        await clients.play_for(load.seconds / 2)
        halfway = await server.usage()
        await clients.play_for(load.seconds / 2)
        after, seconds = await server.usage(), perf_counter() - began
        own_seconds = process_time() - own_before
        tally, clients.tally = clients.tally, Tally()
        recovery = await _kill_and_resume(server, clients)
    finally:
        clients.hang_up()
    if not after.is_storing:
        raise CheckError("The server could not store its rooms, so its figures would flatter it.")
    if not tally.latencies:
        raise CheckError(f"No action of {rules.game} was confirmed. Its bot must plan some.")
    latencies = (1000 * np.percentile(tally.latencies, [50, 99, 100])).round(1).tolist()
    return {
        "rooms": load.rooms,
        "players": len(clients.players),
        "seconds": round(seconds, 2),
        "actions": len(tally.latencies),
        "messages": tally.messages,
        "message_bytes": tally.message_bytes,
        "matches_finished": tally.matches_finished,
        "latency_ms": dict(zip(("median", "p99", "most"), latencies, strict=True)),
        "cpu_share": round((after.cpu_seconds - before.cpu_seconds) / seconds, 3),
        "clients_cpu_share": round(own_seconds / seconds, 3),
        "after_a_kill": recovery,
        "peak_memory": after.peak_bytes,
        "memory_growth": round(after.peak_bytes / halfway.peak_bytes - 1, 4),
    }


async def _kill_and_resume(server: ServerProcess, clients: Clients) -> Figures:
    """Timed from when the new process listens."""
    server.kill()
    clients.hang_up()
    server.start()
    began = perf_counter()
    lost = await clients.resume_at(server.url)
    return {"seconds": round(perf_counter() - began, 2), "seconds_lost": round(lost, 2)}

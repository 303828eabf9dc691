"""`make-games serve` runs rooms for any game that names a match."""

import asyncio
import json
import logging
import os
import re
import signal
import socket
import subprocess
import sys
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import urlopen

import pytest
from click.testing import CliRunner
from prometheus_client.parser import text_string_to_metric_families

from make_games.cli import main
from make_games.project.folders import Project
from make_games.python.matches import rules_of
from make_games.serve.log import logging_to
from make_games.serve.rooms import online_games
from tests.support import race
from tests.support.processes import interrupt
from tests.support.projects import write_game
from tests.support.redis_server import RedisServer, free_port
from tests.support.room_clients import Network, eventually
from tests.support.serve_process import serve_process

PAGE = '<make-game src="x" rooms="wss://elsewhere.example/rooms"></make-game>'

CRASH = "    def act(self, seat, action):\n"
MISDEEDS = """        if action == "exit":
            raise SystemExit
        while action == "spin":
            pass
        if action == "spin in C":
            sum(range(10**15))
"""


@pytest.fixture
def game(tmp_path):
    (tmp_path / "dist/play").mkdir(parents=True)
    for name in ("index.html", "play/race.html"):
        (tmp_path / "dist" / name).write_text(PAGE)
    files = {
        "game.toml": 'title = "Race"\nmatch = "rules:Race"\n',
        "rules.py": Path(race.__file__).read_text().replace(CRASH, CRASH + MISDEEDS),
    }
    return write_game(tmp_path, files=files, name="race")


def fetch(url):
    with urlopen(url) as response:
        return response.read().decode()


def health(server):
    try:
        return 200, json.loads(fetch(f"{server.url}/healthz"))
    except HTTPError as error:
        return error.code, json.load(error)


async def test_with_no_set_up_a_match_outlives_ctrl_c_and_a_kill(game, tmp_path):
    async with Network(rules_of(game)) as net:
        with serve_process(tmp_path) as server:
            assert fetch(f"{server.url}/play/race.html") == PAGE
            ana, beto = await net.playing_pair(server, server)
            report = {"status": "ok", "rooms": 1, "connections": 2, "backend": True}
            assert health(server) == (200, report)
            await beto.act("count")
            await beto.until(lambda: beto.done)
            ending = await asyncio.gather(
                asyncio.to_thread(interrupt, server), ana.reason(), beto.reason()
            )
            assert ending == [0, "draining", "draining"]
        for _ in ("after Ctrl+C", "after a kill"):
            with serve_process(tmp_path, "--rooms-only", "--out", tmp_path) as server:
                assert (await net.come_back(server, beto)).view == beto.view
                with pytest.raises(HTTPError, match="404"):
                    fetch(f"{server.url}/.make-games/rooms.sqlite")
    assert (tmp_path / ".make-games/.gitignore").read_text() == "*\n"


@pytest.mark.posix
async def test_an_operator_sees_bad_rules_and_a_drain_and_no_secret(game, tmp_path):
    options = ("--drain", 600, "--metrics-port", 0, "--store", tmp_path / "elsewhere")
    with serve_process(tmp_path, *options, stderr=subprocess.PIPE) as server:
        metrics_url = re.search(r"http://127\.0\.0\.1:\S+", server.stdout.readline())[0]
        async with Network(rules_of(game)) as net:
            pairs = [await net.playing_pair(server, server) for _ in range(3)]
            (quitter, _), (spinner, _), (ana, _) = pairs
            await quitter.act("exit")
            await spinner.act("spin")
            server.terminate()
            assert [await each.reason() for each in (quitter, spinner)] == ["rules-failed"] * 2
            await eventually(lambda: health(server)[0] == 503)
            await ana.act("count")
            await ana.until(lambda: ana.done)
            metrics = fetch(metrics_url)
            with pytest.raises(HTTPError, match="404"):
                fetch(f"{server.url}/metrics")
            with socket.create_connection(("127.0.0.1", urlsplit(server.url).port)) as clumsy:
                clumsy.sendall(b"GET / HTTP/1.1\r\nCookie : Ana\r\n\r\n")
                assert b" 400 " in clumsy.recv(100)
            server.terminate()
            assert await ana.reason() == "draining"
        log = server.communicate(timeout=60)[1]
    assert server.returncode == 0 and not (tmp_path / ".make-games").exists()

    samples = {
        (sample.name.removeprefix("make_games_"), *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(metrics)
        for sample in family.samples
    }
    assert samples["rooms_started_total", "race", "created"] == 3
    assert samples["rooms_ended_total", "race", "rules-failed"] == 2
    assert [samples[name,] for name in ("rooms", "matches", "draining", "store_up")] == [1] * 4
    assert samples["messages_total", "in"] == 6
    started = re.findall(r"Room (\w+) of race started: created", log)
    ended = dict(re.findall(r"Room (\w+) of race ended: (\S+)\.", log))
    assert [ended[room] for room in started] == ["rules-failed", "rules-failed", "handed-on"]
    secrets = [word for pair in pairs for each in pair for word in (each.code, each.token)]
    assert not re.search(
        rf"\b({'|'.join(secrets)}|Ana|Beto|127.0.0.1)\b", re.sub(r" [\d.e+-]+\n", "", log + metrics)
    )


@pytest.mark.posix
async def test_a_process_stuck_in_c_code_ends_so_that_its_rooms_can_go_on(
    game, tmp_path, monkeypatch
):
    impatient = "import playbridge.watchdog\nplaybridge.watchdog._LAST_RESORT_SECONDS = 1\n"
    (tmp_path / "sitecustomize.py").write_text(impatient)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    async with Network(rules_of(game)) as net:
        with serve_process(tmp_path, stderr=subprocess.PIPE) as server:
            (ana, _), (culprit, _) = [await net.playing_pair(server, server) for _ in range(2)]
            await culprit.act("spin in C")
            assert " in act" in server.communicate(timeout=60)[1]
        assert server.returncode == -signal.SIGVTALRM
        with serve_process(tmp_path) as server:
            assert (await net.come_back(server, ana)).view == ana.view


def test_a_log_that_nobody_reads_holds_nothing_up():
    reading, writing = os.pipe()
    with open(reading) as pipe:
        with logging_to(writing):
            for number in range(2000):
                logging.getLogger("playbridge.hub").info("%d %s", number, "x" * 200)
            lines = [pipe.readline() for _ in range(2000)]
        os.close(writing)
    assert " INFO 1999 xx" in lines[-1]


def test_a_fault_in_a_handler_is_logged_without_the_clients_address(capfd):
    with logging_to(2):
        logging.getLogger("aiohttp.server").error("From %s", "192.0.2.1", exc_info=KeyError("bug"))
    log = capfd.readouterr().err
    assert "KeyError: 'bug'" in log and "192.0.2.1" not in log


async def test_two_of_them_share_rooms_through_redis(game, tmp_path):
    with RedisServer(tmp_path) as redis:
        options = ("--redis", redis.url, "--rooms-only", "--out", tmp_path / "nothing")
        with serve_process(tmp_path, *options) as home, serve_process(tmp_path, *options) as away:
            async with Network(rules_of(game)) as net:
                ana, beto = await net.playing_pair(home, away)
                await beto.act("count")
                await ana.until(lambda: ana.view["counts"] == [0, 1])


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        (["--redis", "localhost"], "redis://127.0.0.1:6379"),
        (["--allow-origin", "example.com/games"], "https://games.example.com"),
        (["--store", "dist/rooms"], "served to everybody"),
        (["--metrics-port", "0", "--metrics-host", ".."], "another --metrics-port"),
    ],
)
def test_a_bad_option_names_its_mend(game, tmp_path, monkeypatch, options, advice):
    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(main, ["serve", "--port", "0", *options])
    assert result.exit_code == 2 and advice in result.stderr


def test_a_redis_that_is_down_stops_the_start(game, tmp_path):
    command = [sys.executable, "-m", "make_games", "serve", "--port", "0", "--redis"]
    url = f"redis://:hunter2@127.0.0.1:{free_port()}"
    result = subprocess.run([*command, url], cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 2 and "check --redis" in result.stderr
    assert "hunter2" not in result.stderr and "Traceback" not in result.stderr


def test_a_broken_game_and_a_stale_build_are_warned_of(game, tmp_path, capsys):
    write_game(tmp_path, files={"game.toml": 'title = "B"\nmatch = "no:Such"\n'}, name="broken")
    (tmp_path / "dist/games").mkdir()
    (tmp_path / "dist/games/race.html").write_text("built long ago")
    assert [rules.game for rules in online_games(Project(tmp_path), tmp_path / "dist")] == ["race"]
    warnings = capsys.readouterr().err
    assert "broken will have no rooms" in warnings and "make-games build race" in warnings

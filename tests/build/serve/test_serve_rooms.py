"""`make-games serve` runs rooms for any game that names a match."""

import json
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

import pytest
from click.testing import CliRunner

from make_games.cli import main
from make_games.project.folders import Project
from make_games.python.matches import rules_of
from make_games.serve.rooms import online_games
from tests.support import race
from tests.support.projects import write_game
from tests.support.redis_server import RedisServer, free_port
from tests.support.room_clients import Network
from tests.support.serve_process import serve_process

PAGE = '<make-game src="x" rooms="wss://elsewhere.example/rooms"></make-game>'


@pytest.fixture
def game(tmp_path):
    (tmp_path / "dist/play").mkdir(parents=True)
    for name in ("index.html", "play/race.html"):
        (tmp_path / "dist" / name).write_text(PAGE)
    files = {
        "game.toml": 'title = "Race"\nmatch = "rules:Race"\n',
        "rules.py": Path(race.__file__).read_text(),
    }
    return write_game(tmp_path, files=files, name="race")


def fetch(url):
    with urlopen(url) as response:
        return response.read().decode()


async def test_it_needs_no_set_up_and_says_goodbye(game, tmp_path):
    with serve_process(tmp_path) as server:
        assert fetch(f"{server.url}/play/race.html") == PAGE
        async with Network(rules_of(game)) as net:
            players = await net.playing_pair(server, server)
            health = json.loads(fetch(f"{server.url}/healthz"))
            assert (health["rooms"], health["connections"]) == (1, 2)
            server.terminate()
            assert [await player.reason() for player in players] == ["draining"] * 2
        assert server.wait(30) == 0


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

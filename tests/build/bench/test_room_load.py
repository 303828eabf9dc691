"""`bench --only rooms`, on loopback and briefly. No test here depends on how fast it goes."""

import json
from pathlib import Path

import pytest

from make_games.bench.report import as_tables, missed_aims
from make_games.bench.rooms import load
from tests.support import race
from tests.support.command_line import make_games
from tests.support.projects import write_game


def test_full_rooms_are_played_and_a_missed_aim_fails_after_the_report(tmp_path, monkeypatch):
    monkeypatch.setattr(load, "_SLOWEST_P99_MS", 0)
    files = {
        "game.toml": 'title = "Race"\nmatch = "rules:Race"\n',
        "rules.py": Path(race.__file__).read_text(),
    }
    write_game(tmp_path, files=files, name="race")
    write_game(tmp_path, name="solo")
    knobs = ("--rooms", 5, "--seconds", 3, "--pace", 5)
    result = make_games(tmp_path, "bench", "--only", "rooms", *knobs, "--json")
    report = json.loads(result.stdout)
    assert list(report["rooms"]) == ["race"]
    figures = report["rooms"]["race"]
    assert figures["players"] == 15
    assert figures["actions"] > 0 and figures["peak_memory"] > 0
    assert 0 < figures["latency_ms"]["median"] <= figures["latency_ms"]["most"]
    assert figures["after_a_kill"]["seconds"] > 0 and figures["clients_cpu_share"] > 0
    assert as_tables(report).splitlines()[-1].split()[:4] == ["|", "race", "|", "15"]
    assert result.exit_code == 1
    assert "race: the 99th percentile is" in result.stderr


@pytest.mark.parametrize(
    ("p99", "growth", "lost", "missed"),
    [
        (100, 0.05, 1, []),
        (100.1, 0, 0, ["the 99th"]),
        (20, 0.051, 0, ["memory g"]),
        (20, 0, 1.01, ["a kill l"]),
    ],
)
def test_the_aims_are_100_ms_5_percent_and_a_second(p99, growth, lost, missed):
    figures = {"latency_ms": {"p99": p99}, "memory_growth": growth}
    report = {"rooms": {"race": figures | {"after_a_kill": {"seconds_lost": lost}}}}
    assert [aim.removeprefix("race: ")[:8] for aim in missed_aims(report)] == missed

"""That `bench` measures and reports. How fast anything is, is not a test's business."""

import json
from random import Random

import pytest

from make_games.bench import start, stock
from make_games.bench.figures import Samples
from make_games.bench.report import PARTS, as_tables
from make_games.commands import bench
from tests.support.command_line import make_games
from tests.support.projects import write_game
from tests.support.repositories import commit_all

IS_READY_AT_ONCE = b"""<p>Stock<script>
performance.mark("ready");
setInterval(() => parent.postMessage("stock is ready", "*"), 50);
</script>"""


@pytest.mark.browser
def test_it_reports_a_games_size_and_frames_beside_stock_pyodide(tmp_path):
    main = """
        from playkit import Game
        class Sample(Game):
            def draw(self, canvas):
                canvas.text(self.time, 20, 20)
    """
    write_game(tmp_path, main)
    result = make_games(tmp_path, "bench", "--only", "size", "--only", "frames", "--json")
    report = json.loads(result.stdout)
    size = report["size"]["sample"]
    assert size["disk"] == (tmp_path / "dist" / "games" / "sample.html").stat().st_size
    assert size["gzip"] < size["disk"] < report["size"]["stock Pyodide"]["disk"]
    assert report["frames"]["sample"]["frames"] > 0
    assert "start" not in report
    assert "Canvas 2D" in as_tables(report)


@pytest.mark.browser
def test_an_earlier_revision_is_measured_in_the_same_run(tmp_path, monkeypatch):
    # Stock Pyodide takes half a minute on the slowed devices.
    monkeypatch.setattr(stock, "PAGE", IS_READY_AT_ONCE)
    monkeypatch.setattr(stock, "files", dict)
    # A slowed processor alone would take as long as the line does.
    monkeypatch.setattr(start, "_PHONE", start.Device(megabits=4))
    game = write_game(tmp_path)
    commit_all(tmp_path)
    (game.path / "assets").mkdir()
    (game.path / "assets" / "noise.bin").write_bytes(Random(1).randbytes(80_000))
    parts = ("--only", "size", "--only", "start")
    result = make_games(tmp_path, "bench", *parts, "--against", "HEAD", "--runs", 1, "--json")
    size, times = map(json.loads(result.stdout).get, ("size", "start"))
    assert size["sample"]["disk"] - size["sample in HEAD"]["disk"] == pytest.approx(1e5, rel=0.05)
    for name in ("sample", "sample in HEAD"):
        # No start can be quicker than the line.
        assert times[name]["phone_ready_ms"]["median"] > 8 * size[name]["gzip"] / 4400


def test_a_revision_that_gives_nothing_to_compare_with_is_named(tmp_path):
    (tmp_path / "README.md").write_text("No game yet.", encoding="utf-8")
    commit_all(tmp_path)
    write_game(tmp_path)
    result = make_games(tmp_path, "bench", "--only", "size", "--against", "HEAD")
    assert result.exit_code == 0
    assert "HEAD has no sample to measure" in result.stderr
    result = make_games(tmp_path, "bench", "--only", "size", "--against", "")
    assert result.exit_code == 2
    assert "There is no revision ''" in result.stderr


def test_start_times_are_given_as_shares_of_stock_pyodides():
    def times(*milliseconds):
        names = ("first_paint_ms", "ready_ms", "slowed_ready_ms", "phone_ready_ms")
        return {
            name: Samples.of([2 * value, value, value / 2])
            for name, value in zip(names, milliseconds, strict=True)
        }

    report = {
        "machine": dict.fromkeys(("system", "cores", "python", "browser"), "?"),
        "runs": 3,
        "start": {
            "stock Pyodide": times(50, 4000, 9000, 14000),
            "game": times(100, 1000, 3000, 5000),
        },
    }
    cells = [cell.strip() for cell in as_tables(report).splitlines()[-1].split("|")]
    assert cells[1:6] == ["game", "100 ms (50–200)", "0.025", "1000 ms (500–2000)", "0.250"]


def test_the_command_offers_each_part():
    assert tuple(PARTS) == bench.PARTS


def test_comparing_needs_no_browser_and_no_build(tmp_path, monkeypatch):
    monkeypatch.setenv("MAKE_GAMES_CHROMIUM", "/no/chromium")
    write_game(tmp_path)
    result = make_games(tmp_path, "bench", "--only", "compare", "--runs", 1, "--json")
    times = json.loads(result.stdout)["compare"]
    assert {"identical", "all different"} < times.keys()
    assert min(times.values()) > 0
    assert not (tmp_path / "dist").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--only", "start"], "MAKE_GAMES_CHROMIUM is /no/chromium"),
        (["--only", "rooms"], "No chosen game has rooms"),
        (["--only", "custom"], "a folder named benchmarks"),
        (["--only", "jam", "--against", "HEAD"], "--against needs --only size or --only start"),
        (["--seconds", "10"], "--seconds needs --only rooms"),
    ],
)
def test_what_cannot_be_measured_is_named(tmp_path, monkeypatch, arguments, message):
    monkeypatch.setenv("MAKE_GAMES_CHROMIUM", "/no/chromium")
    write_game(tmp_path)
    result = make_games(tmp_path, "bench", *arguments)
    assert result.exit_code == 2
    assert message in result.stderr

"""`bench --only custom`: the benchmarks in a game's own folder."""

import json

import pytest

from make_games.bench.report import as_tables
from make_games.places import SHIPPED
from tests.support.command_line import make_games
from tests.support.projects import write_game

IN_PYTHON = """
import sys
import playkit.scenes
from ..numbers import TIMES
def measure():
    print("Chatter")
    return {sys.platform: TIMES}
"""
IN_TYPESCRIPT = """
export async function measure(): Promise<object> {
  console.log("Chatter");
  return { script: [4] };
}
"""


def bench(root, files, runs=1):
    write_game(root, files=files)
    return make_games(root, "bench", "--only", "custom", "--runs", runs, "--json")


def test_python_runs_in_pyodide(tmp_path):
    files = {
        "numbers.py": "TIMES = [1, 2, 9]",
        "benchmarks/steps.py": IN_PYTHON,
        "benchmarks/_helper.py": "",
    }
    report = json.loads(bench(tmp_path, files).stdout)
    times = {"median_ms": 2, "p99_ms": 8.86, "most_ms": 9, "samples": 3}
    assert report["custom"] == {"sample": {"emscripten": times}}
    assert "| sample | emscripten | 2.00 ms | 8.86 ms | 9.00 ms | 3 " in as_tables(report)


@pytest.mark.extras
def test_the_shipped_games_benchmarks_run():
    result = make_games(SHIPPED, "bench", "--only", "custom", "--runs", 1, "--json")
    assert all(
        times["samples"] for times in json.loads(result.stdout)["custom"]["cyclops-island"].values()
    )


def test_the_samples_of_all_runs_are_pooled(tmp_path):
    report = json.loads(bench(tmp_path, {"benchmarks/draw.ts": IN_TYPESCRIPT}, runs=2).stdout)
    assert report["custom"]["sample"]["script"]["samples"] == 2


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("export const measure = () => ({ step: 3 })", "must return lists of milliseconds"),
        ("export const other = 1", "measure is not a function"),
        ('export const measure = () => { throw new Error("Planted") }', "Planted"),
    ],
)
def test_a_benchmark_that_fails_is_named(tmp_path, source, message):
    result = bench(tmp_path, {"benchmarks/bad.js": source})
    assert result.exit_code == 2
    assert "benchmarks/bad.js" in result.stderr and message in result.stderr

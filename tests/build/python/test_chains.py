"""The graph of imports says who brought each module."""

import pytest

from make_games.python.imports.graph import ImportGraph
from make_games.python.modules import engine_modules, game_modules, standard_modules
from make_games.python.scanner import Scanner
from make_games.runtime.pyodide import Pyodide
from tests.support.projects import write_game


@pytest.fixture(scope="module")
def graph(builder, tmp_path_factory):
    files = {
        "game.toml": 'title = "Sample"\ninclude = ["colorsys"]\n',
        "scores.py": "import json\n\ndef load():\n    import sqlite3\n",
    }
    game = write_game(tmp_path_factory.mktemp("project"), "from . import scores\n", files)
    pyodide = Pyodide(builder.worker)
    available = standard_modules(pyodide) | engine_modules() | game_modules(game)
    graph = ImportGraph(game, available, pyodide.built_in_modules, Scanner(pyodide))
    graph.follow()
    return graph


def places(chain):
    return [(link.name, link.path and link.path.name, link.line) for link in chain]


def test_a_chain_runs_from_main_with_each_line(graph):
    assert places(graph.chain_to("sqlite3")) == [
        ("games.sample.main", None, None),
        ("games.sample.scores", "main.py", 1),
        ("sqlite3", "scores.py", 4),
    ]
    assert places(graph.chain_to("colorsys")) == [("colorsys", "game.toml", 2)]
    assert graph.chain_to("wave") == []


def test_a_feature_has_the_chain_of_its_module(graph):
    names = [link.name for link in graph.chain_to_feature("sqlite")]
    assert names[2:] == ["sqlite3", "sqlite3.dbapi2", "_sqlite3"]
    assert graph.chain_to_feature("xml") == []


def test_what_the_engine_needs_is_told_apart(graph):
    assert "json" in graph.in_every_game
    assert "sqlite3" not in graph.in_every_game
    assert all(graph.chain_to(name) for name in graph.reached)

"""A scene that goes wrong in CPython, before any browser sees it."""

import pytest

from playkit.scenes import scene
from playtest.browser.screens import DESKTOP
from playtest.qa.playing import play_in_cpython
from playtest.qa.results import Problem
from tests.support.projects import write_game

MAIN = """import sys
from playkit import Game
class Mine(Game):
    def {method}:
        {line}
"""


@pytest.mark.parametrize(
    ("method", "line", "headline"),
    [
        ("update(self)", "sys.exit()", "SystemExit"),
        ("update(self)", "self.score += 1", "AttributeError: 'Mine' object has no attribute"),
        ("draw(self, canvas)", "canvas.clear('bleu')", "playkit.errors.GameError: 'bleu' is not"),
    ],
)
def test_the_headline_has_the_games_line_and_the_exception(tmp_path, method, line, headline):
    game = write_game(tmp_path, MAIN.format(method=method, line=line), name="mine")
    stepped = scene(name="stepped")(lambda player: player.step())
    problem = play_in_cpython(stepped, game.import_module("main").Mine, DESKTOP, "en").failure
    assert problem.kind == "exception"
    assert problem.headline.startswith(f"games/mine/main.py:5: {headline}")


def test_a_timeout_ends_at_the_games_own_line(tmp_path):
    line = "while True: self.random.shuffle([0] * 9999)"
    game = write_game(tmp_path, MAIN.format(method="update(self)", line=line), name="mine")
    stepped = scene(name="stepped")(lambda player: player.step())
    problem = play_in_cpython(stepped, game.import_module("main").Mine, DESKTOP, "en", 0.3).failure
    assert problem.headline == "games/mine/main.py:5: The scene was still running after 0.3 s."
    assert "random.py" not in problem.text


def test_what_follows_an_exceptions_first_line_is_its_advice():
    text = 'Traceback:\n  File "games/a/main.py", line 4\n    go()\nImportError: No.\nAdd it.\n'
    problem = Problem("exception", text)
    assert (problem.headline, problem.advice) == (
        "games/a/main.py:4: ImportError: No.",
        ["Add it."],
    )
    assert not Problem("browser", "It crashed.\nThe driver's stack.").advice


def test_any_other_problem_is_headed_by_its_first_line():
    assert Problem("browser", "It crashed.\nThe details.").headline == "It crashed."

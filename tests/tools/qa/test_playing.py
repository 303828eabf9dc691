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


def test_any_other_problem_is_headed_by_its_first_line():
    assert Problem("browser", "It crashed.\nThe details.").headline == "It crashed."

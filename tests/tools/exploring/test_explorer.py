"""What exploring makes of a page's answers, with a stand-in for the browser."""

from itertools import islice
from types import SimpleNamespace

import pytest
from selenium.common.exceptions import WebDriverException

from playkit.runtime.runner import find_game
from playtest.browser.screens import DESKTOP
from playtest.exploring import explorer
from playtest.exploring.explorer import Explorer, Exploring
from playtest.exploring.faults import Fault
from playtest.exploring.page import FaultError, Page
from playtest.exploring.plays import STEP, Play, Start
from playtest.exploring.shrinking import shrink
from playtest.qa.built_game import BuiltGame, ScenesFile
from tests.support.projects import write_game
from tests.support.qa_games import QaRun

MAZE = """
    from playkit import Game

    from .rules import walk


    class Maze(Game):
        def update(self):
            walk()

        def secret_room(self):
            pass
"""


class StandIn:
    """Stops answering at the moves with these numbers."""

    controls, save, has_ended = (), None, False

    def __init__(self, *silent):
        self.silent, self.moves = silent, []

    def begin(self, *_):
        self.actions = []

    def make(self, move):
        self.moves.append(move)
        self.actions.append((STEP, move.steps))
        if len(self.moves) in self.silent:
            raise FaultError(Fault("hang", "No answer."))

    def picture(self):
        return None

    def unload(self):
        pass


@pytest.fixture(scope="module")
def explore(tmp_path_factory):
    files = {"rules.py": "def walk(): pass", "players.py": "def not_shipped(): pass"}
    folder = write_game(tmp_path_factory.mktemp("maze"), MAZE, files, name="maze")
    folder.import_module("players")
    maze = find_game(folder.import_module("main"))
    game = BuiltGame("maze", maze, b"", False, ("en",), ScenesFile.read(None), folder.path)
    return lambda page, **settings: Explorer(Exploring(**settings), game, page).run()


def test_a_seed_makes_the_same_moves_each_time(explore):
    pages = StandIn(), StandIn(), StandIn()
    for page, seed in zip(pages, (1, 1, 2), strict=True):
        list(explore(page, seed=seed))
    assert len(pages[0].moves) == 120
    assert pages[0].moves == pages[1].moves != pages[2].moves


def test_the_last_result_says_how_much_of_the_shipped_code_ran(explore):
    (result,) = explore(StandIn())
    assert "ran 2 of the game's 3 functions" in result.message


def test_the_time_for_exploring_starts_once_the_game_has(explore, monkeypatch):
    page = StandIn()
    starts = []
    page.begin = lambda *_: starts.append(1000)
    clock = SimpleNamespace(monotonic=lambda: sum(starts) + len(page.moves))
    monkeypatch.setattr(explorer, "time", clock)
    list(explore(page, minutes=0.5))
    assert len(page.moves) == 31


def test_a_stall_is_a_hang_only_if_the_same_moves_bring_it_again(explore):
    (result,) = explore(page := StandIn(5))
    assert page.moves[:5] == page.moves[5:10]
    assert not result.failed
    assert "1 stalled, but not when played again" in result.message

    (hang,) = islice(explore(StandIn(5, 10)), 1)
    assert (hang.failed, hang.kind) == (True, "hang")
    assert hang.paste.startswith("# No scene repeats this.")


def test_a_browser_that_dies_as_the_page_opens_is_a_finding(explore, monkeypatch):
    def launch(*_, **__):
        raise WebDriverException("tab crashed")

    monkeypatch.setattr("playtest.exploring.page.launch", launch)
    game = SimpleNamespace(webgl=False, recorder=None)
    crash, _ = explore(Page(game, "chromium", "", brief=True))
    assert (crash.failed, crash.kind, crash.message) == (True, "browser", "tab crashed")


def test_a_long_play_shrinks_to_what_its_fault_needs():
    def fails(play):
        """The door is opened at least 25 steps after the key is taken."""
        waited = None
        for kind, *count in play.actions:
            if kind == "key" and waited is None:
                waited = 0
            elif kind == STEP and waited is not None:
                waited += count[0]
            elif kind == "door" and (waited or 0) >= 25:
                return play
        return None

    noise = (("jump",), (STEP, 7)) * 100
    play = Play(Start(DESKTOP, "en", 5, "saved"), (*noise, ("key",), *noise, ("door",), *noise))
    assert shrink(play, fails) == Play(Start(DESKTOP, "en", 0), (("key",), (STEP, 25), ("door",)))


@pytest.mark.parametrize("own", [("--explore", "1"), ("--visit",)])
def test_a_flag_for_pictures_is_refused_and_not_ignored(tmp_path, own):
    write_game(tmp_path)
    run = QaRun(tmp_path, *own, "--approve")
    assert run.exit_code == 2
    assert f"{own[0]} takes no picture of a scene. Leave out --approve." in run.output

"""A browser that dies, with stand-ins for the browser and its pictures."""

from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from PIL import Image
from selenium.common.exceptions import WebDriverException

from playkit import Game
from playkit.scenes import scene
from playtest.browser.screens import DESKTOP
from playtest.qa import tester, window_check
from playtest.qa.built_game import BuiltGame, ScenesFile
from playtest.qa.capture import Capture
from playtest.qa.game_window import GameWindow
from playtest.qa.planning import Choices, plan_windows

CRASH = WebDriverException("tab crashed")
PICTURE = Capture(Image.new("RGB", (8, 8)), {}, [])


@pytest.mark.parametrize(
    ("tries", "status"),
    [
        ([CRASH, PICTURE], "checked"),
        ([CRASH, CRASH], "failed"),
        ([WebDriverException("script timeout")], "failed"),
    ],
)
def test_only_a_crash_gets_a_second_try(tmp_path, monkeypatch, tries, status):
    def viewport(window):
        window.game_is_open = True
        return SimpleNamespace(embedding=Mock(), take_errors=list)

    monkeypatch.setattr(GameWindow, "viewport", property(viewport))
    monkeypatch.setattr(GameWindow, "environment", Mock())
    monkeypatch.setattr(window_check, "capture", capture := Mock(side_effect=tries))
    scenes = ScenesFile((scene(name="still", baseline=False)(lambda _: None),), {})
    game = BuiltGame("plain", Game, b"", False, ("en",), scenes, tmp_path)
    choices = Choices(screens=[DESKTOP], frame_rate_seconds=0)
    (result,) = tester.Tester(choices, "", tmp_path).run(plan_windows([game], choices)).results
    assert (result.status, capture.call_count) == (status, len(tries))

from pathlib import Path

import pytest

from playkit import Game
from playkit.scenes import scene
from playtest.browser.screens import screen_called
from playtest.errors import UnknownSizeError
from playtest.pictures.baselines import baseline_folder
from playtest.qa.built_game import BuiltGame, ScenesFile
from playtest.qa.planning import Choices, plan_windows, unused_baselines


@pytest.mark.parametrize(
    "text, size, touch",
    [
        (" Sideways", "844x390", True),
        ("tablet", "820x1180", True),
        ("640 × 400", "640x400", True),
        ("1920X1080", "1920x1080", False),
        ("1024x768-touch", "1024x768-touch", True),
        ("390x844-mouse", "390x844-mouse", False),
        ("390x844-touch", "390x844", True),
    ],
)
def test_a_size_is_read_as_people_type_it_and_reads_back(text, size, touch):
    screen = screen_called(text)
    assert (screen.size, screen.touch, screen_called(size)) == (size, touch, screen)


@pytest.mark.parametrize(
    "text, message", [("ipad", "Choose from phone"), ("640", "such as"), ("9x9", "from 100 to")]
)
def test_a_bad_size_is_named(text, message):
    with pytest.raises(UnknownSizeError, match=message):
        screen_called(text)


def test_a_scenes_own_sizes_are_added_unless_a_size_is_chosen():
    scenes = (scene(name="usual")(print), scene(name="wide", sizes=["sideways", "phone"])(print))
    game = BuiltGame("a", Game, b"", False, ("en",), ScenesFile(scenes, {}), Path())

    def planned(**choices):
        plans = plan_windows([game], Choices(**choices))
        return {plan.screen.name: [one.name for one, _ in plan.shots] for plan in plans}

    both = ["usual", "wide"]
    assert planned() == {"phone": both, "desktop": both, "sideways": ["wide"]}
    assert planned(screens=[screen_called("tablet")]) == {"tablet": both}


@pytest.mark.parametrize(
    "baseline, kept, unused",
    [
        (True, ["phone", "desktop"], []),
        (False, [], ["1280x720", "390x844"]),
        (["phone", "tablet"], ["phone", "tablet"], ["1280x720"]),
    ],
)
def test_a_scene_says_at_which_sizes_it_keeps_a_baseline(tmp_path, baseline, kept, unused):
    title = scene(name="title", baseline=baseline, sizes=["sideways"])(print)
    game = BuiltGame("a", Game, b"", False, ("en",), ScenesFile((title,), {}), tmp_path)
    (folder := baseline_folder(tmp_path, "chromium")).mkdir()
    for size in ("390x844", "1280x720"):
        (folder / f"title.{size}.en.webp").touch()
    plans = plan_windows([game], Choices())
    assert [one.screen.name for one in plans if one.keeps_baseline(title, "en", Choices())] == kept
    assert sorted(path.name.split(".")[1] for path in unused_baselines(plans[0])) == unused

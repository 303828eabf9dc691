from pathlib import Path

import pytest

from make_games.project.folders import Project
from playkit.runtime.runner import find_game
from playtest.browser.screens import PHONE
from playtest.pictures.baselines import read_baseline
from playtest.qa.built_game import ScenesFile
from playtest.qa.playing import PlayedScene, play_in_cpython

GAMES = Project(Path(__file__).resolve().parents[3]).games()


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.slug)
def test_each_game_has_a_cover_scene_that_repeats_exactly(game):
    cover = ScenesFile.read(game.import_module("scenes")).cover
    assert cover
    game_class, language = find_game(game.import_module("main")), game.manifest.languages[-1]
    first, second = (play_in_cpython(cover, game_class, PHONE, language) for _ in range(2))
    assert isinstance(first, PlayedScene), first.text
    assert not first.failure, first.failure.text
    assert first == second


def test_each_game_commits_baselines_that_open_and_all_fit_in_10_mb():
    kept = [sorted(game.path.glob("baselines/*/*.webp")) for game in GAMES]
    assert all(kept)
    paths = [path for own in kept for path in own]
    assert sum(path.stat().st_size for path in paths) <= 10_000_000
    # Without that record, a newcomer's fonts would fail them.
    assert all(read_baseline(path).environment.glyphs for path in paths)

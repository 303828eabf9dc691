"""A pygame game's planted faults are found, and the scene that is printed fails in `qa`."""

from contextlib import closing
from itertools import islice

import pytest

from make_games.project.folders import Project
from make_games.qa import load_built_games
from playtest.exploring.explorer import Exploring
from pygamekit.key_names import codes_named_in
from tests.support.projects import write_game
from tests.support.qa_games import QaRun

CAVE = """
    from pathlib import Path

    import pygame

    VISITS = Path("visits.txt")
    visits = int(VISITS.read_text()) if VISITS.exists() else 0
    VISITS.write_text(f"{visits + 1} visits")
    screen = pygame.display.set_mode((64, 48))
    clock, frames = pygame.time.Clock(), 0
    while True:
        frames += 1
        for event in pygame.event.get():
            if event.type == pygame.KEYDOWN and event.key == pygame.K_j and not frames % 5:
                pygame.image.load("".join(reversed("gnp.tab")))
        pygame.display.flip()
        clock.tick(60)
"""
SETTINGS = 'title = "Cave"\npygame = "main.py"\n[touch]\nbuttons = { j = "Jump" }\n'


def test_the_keys_are_those_that_the_source_names():
    source = "keys[pygame.K_LEFT], K_a, K_RETURN, keyboard.space, keys.K_1, keys.append, MARK_b"
    assert codes_named_in(source) == {"ArrowLeft", "KeyA", "Enter", "Space", "Digit1"}


@pytest.mark.browser
def test_a_misspelt_file_gets_a_scene_and_a_bad_save_is_met_after_a_reload(tmp_path, monkeypatch):
    monkeypatch.setattr("make_games.page.parts._THOROUGH", 3)
    folder = write_game(tmp_path, CAVE, {"game.toml": SETTINGS})
    (game,), host_kit = load_built_games(Project(tmp_path), [folder], tmp_path / "dist")
    with closing(Exploring(minutes=5)(game, host_kit)) as found:
        picture, save = sorted(islice(found, 2), key=lambda one: "ValueError" in one.message)

    # The keys on the screen, which come and go on a phone, add no error of their own.
    assert [picture.kind, save.kind] == ["exception", "exception"], picture.message
    assert "ValueError" in save.message
    assert "after a reload, with this save" in save.paste
    assert picture.paste.count("player.hold") == 1, picture.paste
    scenes = f"from pygamekit.scenes import scene\n{picture.paste}"
    (folder.path / "scenes.py").write_text(scenes, encoding="utf-8")
    run = QaRun(tmp_path, "--size", "desktop")
    assert "game/main.py:14: FileNotFoundError" in run.output

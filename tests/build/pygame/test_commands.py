"""The commands, on pygame-ce's own example and on the starter."""

import asyncio
import os
import shutil
import subprocess
import sys
import zipfile
from importlib.util import find_spec
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from make_games.project.folders import LoneScript
from make_games.serve.watching import Watcher
from tests.support.built_files import files_in
from tests.support.command_line import make_games

EXAMPLES = Path(find_spec("pygame").origin).with_name("examples")

PLAYS_ON_THE_DESKTOP = """
import itertools, runpy, sys, pygame
frames = itertools.count()
def flip():
    kind = {1: pygame.KEYDOWN, 20: pygame.QUIT}.get(frame := next(frames), pygame.USEREVENT)
    pygame.event.post(pygame.event.Event(kind, key=pygame.K_SPACE))
    print("frame", frame)
pygame.display.flip = flip
runpy.run_path("main.py", run_name="__main__")
"""


def test_aliens_builds_small_with_its_notices_and_alike_however_it_is_saved(tmp_path):
    result = make_games(tmp_path, "build", EXAMPLES / "aliens.py")
    assert (result.exit_code, "warning" in result.stderr) == (0, False), result.output
    assert "data/  alien1.gif, alien2.gif, alien3.gif, background.gif" in result.stdout
    assert [path.name for path in tmp_path.rglob("*.*")] == ["aliens.html"]
    page = (tmp_path / "dist/games/aliens.html").read_bytes()
    assert len(page) <= 4_000_000
    assert all(words in page for words in (b"pygame-ce 2.5.9", b"LESSER GENERAL", b"FreeSans"))
    assert len([name for name in files_in(page) if name.startswith("/app/game/")]) == 12

    shutil.copytree(EXAMPLES / "data", (folder := tmp_path / "Mis juegos ñ") / "data")
    source = (EXAMPLES / "aliens.py").read_text(encoding="utf-8")
    (folder / "aliens.py").write_text(source, encoding="utf-8-sig", newline="\r\n")
    assert make_games(folder, "build", "aliens.py", "--out", "web").exit_code == 0
    assert (folder / "web/games/aliens.html").read_bytes() == page


def test_other_games_carry_nothing_of_pygame(built):
    page = built("reintegro")
    assert not [name for name in files_in(page) if "pygame" in name]
    assert b"pygame" not in page


@pytest.fixture
def starter(tmp_path):
    assert make_games(tmp_path, "new", "Sky", "--starter", "pygame").exit_code == 0
    return tmp_path / "games" / "sky"


def test_the_starter_plays_on_real_pygame(starter):
    quiet = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    command = [sys.executable, "-c", PLAYS_ON_THE_DESKTOP]
    said = subprocess.check_output(command, cwd=starter, env=quiet, encoding="utf-8", timeout=60)
    assert said.endswith("frame 20\n")


@pytest.mark.browser
def test_the_starter_is_on_the_site_and_portals_and_its_scenes_repeat(starter, tmp_path):
    result = make_games(tmp_path, "build", "--for", "poki")
    assert (result.exit_code, "warning" in result.stderr) == (0, False), result.output
    assert "play/sky.html" in (tmp_path / "dist/index.html").read_text(encoding="utf-8")
    assert "game.html" in zipfile.ZipFile(tmp_path / "dist/portals/poki/sky.zip").namelist()

    qa = ("qa", "--size", "phone", "--frame-rate", "0")
    result = make_games(tmp_path, *qa, "--approve")
    assert result.exit_code == 0, result.output
    flying, title = (Image.open(p).convert("RGB") for p in sorted(starter.rglob("*.webp")))
    assert ImageChops.difference(flying, title).getbbox()
    result = make_games(tmp_path, *qa, "--scene", "flying")
    assert (result.exit_code, "1 passed" in result.stdout) == (0, True), result.output


async def test_dev_hears_of_a_lone_scripts_files_wherever_they_are(write, tmp_path):
    game = LoneScript.at(write({"code/main.py": ""}, "graphics/a.png"))
    with Watcher(game, game.path / "dist") as watcher:
        watcher.add([picture := tmp_path / "graphics/a.png"])
        change = asyncio.create_task(watcher.change())
        async with asyncio.timeout(30):
            while not change.done():  # Until the watch has begun.
                picture.write_bytes(b"new")
                await asyncio.wait([change], timeout=0.2)
        change.result()

"""What stops a pygame game's build, and what it asks for from outside."""

import pytest

from make_games.errors import ToolError, as_tool_errors
from make_games.project.folders import LoneScript, Project
from make_games.project.screen_keys import ScreenKeys
from make_games.pygame.reading.disk import Disk
from make_games.pygame.reading.sources import Sources
from make_games.pygame.recipe import PygameRecipe
from make_games.pygame.requirements import packages_for


@pytest.mark.parametrize(
    ("files", "place", "said"),
    [
        ({"play.py": "\nfrom OpenGL.GL import *"}, "play.py:1", "OpenGL needs OpenGL"),
        ({"play.py": "import os\nfrom pygame import midi"}, "play.py:2", "MIDI"),
        ({"play.py": "import hud", "hud.py": "import pygame.camera"}, "hud.py:1", "camera"),
        ({"play.py": "import tkinter"}, "play.py:1", "desktop window"),
        ({"play.py": "import pygame.drwa"}, "play.py:1", "Did you mean 'draw'?"),
        ({"play.py": "import noise"}, "play.py:1", "requirements.txt"),
        ({"play.py": "import Hud", "hud.py": ""}, "play.py:1", "Did you mean 'hud'?"),
        ({"play.py": "x = 1\nprint 'hello'"}, "play.py:2", "print"),
        ({"play.py": b"x = 1\ny = 'ni\xf1o'"}, "play.py:2", "Save the file as UTF-8"),
        ({"play.py": "from playkit import Game"}, "play.py:1", "make-games new"),
        ({"play.py": "", "game.toml": 'match = "a:B"'}, "game.toml:1", "not for a pygame game"),
        ({"play.py": "", "game.toml": '[touch]\nstik = "wasd"'}, "game.toml:2", "'stick'?"),
        ({"play.py": "", "game.toml": '[touch]\nstick = ["a"]'}, "game.toml:2", "left, right"),
        ({"play.py": "", "game.toml": '[touch]\nmenu = ["spcae"]'}, "game.toml:2", "'space'?"),
        ({"play.py": "", "game.toml": '[touch]\nbuttons = "z"'}, "game.toml:2", "its label"),
        ({"play.py": "", "game.toml": "touch = true"}, "game.toml:1", "a line [touch]"),
    ],
)
def test_a_mistake_is_told_by_file_and_line(files, place, said, tools, write, tmp_path):
    game = LoneScript.at(write(files))
    with pytest.raises(ToolError) as caught, as_tool_errors():
        PygameRecipe(game, tools, tmp_path / "dist").embed()
    assert f"{caught.value.path.name}:{caught.value.line}" == place
    assert said in caught.value.problem


def test_keys_on_the_screen_may_be_named_in_any_of_three_ways(write):
    settings = """
        [touch]
        stick = "WASD"
        right_stick = ["ArrowLeft", "K_RIGHT"]
        buttons = { K_LSHIFT = "Run", Enter = "Go" }
        menu = ["p"]
    """
    assert LoneScript.at(
        write({"play.py": "", "game.toml": settings})
    ).manifest.touch == ScreenKeys(
        ["a", "d", "w", "s"],
        ["left", "right"],
        [("left shift", "Run"), ("return", "Go")],
        [("p", "P")],
    )


@pytest.mark.parametrize(
    ("script", "slug"),
    [("Mi Juego ñ.py", "mi-juego-n"), ("zelda/main.py", "zelda"), ("zelda/code/main.py", "zelda")],
)
def test_the_file_is_named_for_the_script_or_else_its_folder(script, slug, write, tmp_path):
    (game,) = Project(tmp_path).games([str(write({script: ""}))])
    assert game.slug == slug


def test_a_game_toml_outside_a_project_is_found_from_its_script_its_folder_or_inside(write):
    settings = write({"zelda/game.toml": "title = 'Z'\npygame = 'code/go.py'"}, "zelda/code/go.py")
    folder, script = settings.parent, settings.parent / "code/go.py"
    around = Project(folder.parent)
    found = [*around.games([str(script)]), *around.games([str(folder)]), *Project(folder).games()]
    assert [(game.manifest.title, game.main) for game in found] == [("Z", script)] * 3


@pytest.mark.parametrize(
    ("files", "entries"),
    [
        ({"play.py": "import pytmx, numpy as np, os"}, ["numpy", "pytmx"]),
        ({"play.py": "try: import numpy\nexcept ImportError: pass"}, []),
        ({"play.py": "import pytmx", "pytmx/__init__.py": ""}, []),
        ({"play.py": "import noise"}, []),
        (
            {
                "play.py": "import pytmx",
                "requirements.txt": "pygame==2.1\nPyTMX==3.31  # maps\nflask\n".encode("utf-16"),
            },
            ["PyTMX==3.31"],
        ),
        ({"play.py": "import attr", "requirements.txt": "attrs\npyinstaller"}, ["attrs"]),
        ({"play.py": '# /// script\n# dependencies = ["ecs>1"]\n# ///\nimport ecs'}, ["ecs>1"]),
        ({"play.py": "import ecs", "pyproject.toml": 'project.dependencies = ["ecs"]'}, ["ecs"]),
    ],
)
def test_only_well_known_packages_and_those_that_the_author_names_are_asked_for(
    files, entries, tools, write, tmp_path
):
    game = LoneScript.at(write(files))
    sources = Sources(game, Disk(game.path, tmp_path / "dist"), tools.scanner, ["pygame"])
    assert packages_for(game, sources, []).entries == entries

"""What the build learns by running a pygame game, and by looking up the names that it uses."""

import socket

import pytest

from make_games.errors import ToolError
from make_games.project.folders import LoneScript
from make_games.pygame.recipe import PygameRecipe

WINDOW = "import pygame\npygame.init()\npygame.display.set_mode((64, 64))\n"


@pytest.fixture
def warnings_of(tools, write, tmp_path):
    def warnings_of(files):
        recipe = PygameRecipe(LoneScript.at(write(files)), tools, tmp_path / "dist")
        program, _ = recipe.compile(recipe.embed())
        recipe.try_out(program)
        return [(w.path.name, w.line, w.problem) for w in recipe.late_failures(program)]

    return warnings_of


def test_what_would_fail_in_play_is_warned_of_by_line(warnings_of):
    later = """
        import socket, threading
        import pygame as pg
        def online():
            threading.Thread(target=print).start()
            socket.socket()
            pg.display.set_mode((1, 1), pg.OPENGL)
            pg.draw.cirle()
            import pygame.midi
            try:
                import OpenGL
            except ImportError:
                pg.draw.circle, pg.mixer.music.play, pg.Vector2, pg.K_a, input()
        if pg.ver < "1":
            import old_fonts
    """
    found = warnings_of({"play.py": f"{WINDOW}import later\nint(input())", "later.py": later})
    found.sort()
    assert [place for *place, _ in found] == [["later.py", line] for line in (4, 5, 6, 7, 8, 14)]
    words = ("threads", "network", "OpenGL", "Did you mean 'circle'?", "MIDI", "old_fonts")
    assert all(word in problem for word, (*_, problem) in zip(words, found, strict=True))


def test_an_exception_in_the_first_second_stops_the_build_at_its_line(warnings_of):
    files = {
        "play.py": f"{WINDOW}import parts.hud\npygame.time.wait(500)\nparts.hud.show()",
        "parts/hud.py": b"# coding: latin-1\r\ndef show():\r\n    return {}['a\xf1o']\r\n",
    }
    with pytest.raises(ToolError) as caught:
        warnings_of(files)
    assert (caught.value.path.name, caught.value.line) == ("hud.py", 3)
    assert caught.value.problem == "KeyError: 'año'"


def test_a_script_that_opens_no_window_is_warned_of_and_gets_no_shell(warnings_of, tmp_path):
    command = f"echo > {tmp_path / 'ran'}"
    ((_, _, problem),) = warnings_of({"play.py": f"import os, pygame\nos.system({command!r})"})
    assert "ends without opening a window" in problem
    assert not (tmp_path / "ran").exists()


def test_a_script_reaches_no_server_while_it_is_tried(warnings_of):
    with socket.create_server(("127.0.0.1", 0)) as server:
        connect = f"import socket\nsocket.socket().connect({server.getsockname()})"
        with pytest.raises(ToolError, match="Network unreachable"):
            warnings_of({"play.py": WINDOW + connect})


ZERO_GAME = """
import pygame
from paint import AREA
storage["scores"] = []
def update():
    storage["scores"][:] = [screen.surface.get_at((0, 0)).r]
    screen.draw.filled_rect(AREA, "red")
    if pygame.time.get_ticks() > 800:
        raise OSError(open(storage.path).read())
"""


@pytest.mark.parametrize("around", ["{}", "import pgzrun\n{}\npgzrun.go()"])
def test_pygame_zero_runs_with_or_without_pgzrun_and_keeps_its_storage(around, warnings_of):
    files = {"play.py": around.format(ZERO_GAME), "paint.py": "AREA = Rect(0, 0, 9, 9)"}
    with pytest.raises(ToolError, match=r'OSError: \{"scores": \[255\]\}'):
        warnings_of(files)


def test_a_game_with_no_clock_is_tried_for_sixty_frames(warnings_of):
    loop = "for _ in range({}):\n    pygame.event.get()\n    pygame.display.flip()\n1 / 0"
    with pytest.raises(ToolError, match="ZeroDivisionError"):
        warnings_of({"play.py": WINDOW + loop.format(55)})
    assert not warnings_of({"play.py": WINDOW + loop.format(70)})


def test_a_pool_of_threads_ships_with_a_game_that_reaches_it_through_asyncio(warnings_of):
    play = f"{WINDOW}import asyncio\nraise OSError(asyncio.run(asyncio.to_thread(sum, [1, 2])))"
    with pytest.raises(ToolError, match="OSError: 3"):
        warnings_of({"play.py": play})

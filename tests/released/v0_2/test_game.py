"""The forms of a call, and the named choices, that no signature shows."""

import pytest

from playkit import Actions, Assets, Game, Sound
from playkit.easing import ease_in, ease_in_out
from playkit.geometry import Body, Rect, Vector
from playkit.menu import PauseMenu
from playkit.scenes import Tolerance
from playkit.testing import Player
from playkit.timers import Timers
from pygamekit import scenes
from tests.released.v0_2.projects import HERE, NAMES

ASSETS = Assets(str(HERE / "project/games/lantern/main.py"))


class Blank(Game):
    actions = Actions(any=NAMES["engine"]["controls"])

    def draw(self, canvas):
        pass


def test_a_point_or_a_box_stands_for_its_numbers():
    class Shapes(Game):
        def draw(self, canvas):
            at = Vector(1, 2)
            canvas.rect(Rect(1, 2, 3, 4), "red")
            canvas.circle(at, 3, "red")
            canvas.ellipse(at, 3, 4, "red")
            canvas.line(at, (3, 4), "red", 2)
            for origin in ("center", "bottom"):
                canvas.sprite(ASSETS.sprite("tiles.png", origin=origin), at)
            with canvas.transform(at):
                canvas.text("Drawn", at, "red")

    assert Player(Shapes).text == "Drawn"


def test_a_tween_takes_its_ease_and_what_comes_then():
    player, timers, ended = Player(Blank), Timers(), []
    boxes = [Rect(0, 0, 1, 1) for _ in range(3)]
    player.game.tween(boxes[0], 1, x=100, ease=None, then=lambda: ended.append(True))
    timers.tween(boxes[1], 1, x=100, ease=ease_in)
    timers.tween(boxes[2], 1, x=100)
    for _ in range(15):
        player.step()
        timers.update()
    assert [box.x for box in boxes] == pytest.approx(
        [25, 100 * ease_in(0.25), 100 * ease_in_out(0.25)]
    )
    player.wait(1)
    assert ended == [True]


def test_a_body_lands_on_a_map():
    level = ASSETS.tilemap("yard.tmx")
    body = Body(*level.object("start"))
    body.move_and_slide(level.solids("Walls"), 1, gravity=100)
    assert (body.on_floor, tuple(body), body.feet) == (True, (2, 4, 4, 4), (4, 8))
    assert (level.layer("Walls")[2, 1].id, level.layer("Things").kind) == (1, "objects")


def test_a_tune_takes_each_kind_of_word():
    tune = Sound.from_notes("C F# Bb3 - | square 50% C+E+G*3/2 -/2 noise C9*2", tempo=60)
    assert tune.duration == pytest.approx(8)


def test_the_pause_menu_hides_each_part():
    class Bare(Blank):
        def start(self):
            self.menu = PauseMenu(self, hide="button sound music effects language back")

    player = Player(Bare)
    player.game.menu.open()
    assert (player.html.count("<button"), player.html.count("<input")) == (1, 0)


def test_a_pygame_scene_takes_each_option():
    options = {"seed": 3, "masks": [(0, 0, 8, 8)], "tolerance": Tolerance(pixels=1), "cover": True}
    made = scenes.scene(name="first", baseline=["phone"], sizes=["tablet"], **options)(print)
    assert made.name == "first"

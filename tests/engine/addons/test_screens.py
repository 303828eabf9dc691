"""Screens, switched and stacked."""

import pytest

from playkit import Actions, Game, GameError, Sound, Tone, h
from playkit.camera import Camera
from playkit.runtime.runner import Launch, Runner
from playkit.screens import Screen, Screens
from playkit.testing import Player
from tests.support.projects import write_game


class Title(Screen):
    playing = False

    def update(self):
        if self.input.pressed("action"):
            self.switch(Play(level=2))

    def view(self):
        return h("h1", "Title")


class Play(Screen):
    playing = True

    def __init__(self, level):
        self.level = level

    def start(self):
        self.jumps = self.ticks = self.returns = 0
        self.every(1, self.tick)

    def tick(self):
        self.ticks += 1

    def update(self):
        self.jumps += self.input.pressed("action")

    def on_return(self):
        self.returns += 1

    def draw(self, canvas):
        canvas.text(f"Level {self.level}", 0, 0)

    def view(self):
        return h("button", "Open bag", on_click=lambda: self.push(Bag()))


class Bag(Screen):
    def draw(self, canvas):
        canvas.text("Rope", 0, 0)

    def view(self):
        return h("button", "Shut", on_click=self.close)


class Quest(Game):
    def start(self):
        self.screens = Screens(self, Title())

    def draw(self, canvas):
        canvas.text("Sky", 0, 0)


@pytest.fixture
def player():
    player = Player(Quest)
    player.press("action")
    return player


def test_the_press_that_switches_does_not_also_work_the_new_screen(player):
    player.step()
    assert (player.text, player.game.screens.current.jumps) == ("Sky Level 2 Open bag", 0)


def test_a_covered_screen_shows_but_stands_still_with_its_timers_and_controls(player):
    play = player.game.screens.current
    player.wait(1.5)
    player.click("Open bag")
    player.press("action")
    player.wait(5)
    assert player.text == "Sky Level 2 Rope Open bag Shut"
    with pytest.raises(GameError, match="No usable control"):
        player.click("Open bag")
    player.click("Shut")
    assert (play.ticks, play.jumps, play.returns) == (1, 0, 1)
    assert play.time == pytest.approx(1.5, abs=0.04)
    player.wait(0.5)
    assert play.ticks == 2


def test_a_screens_timers_end_with_it_also_when_the_game_starts_again(player):
    play = player.game.screens.current
    player.game.start()
    player.wait(3)
    assert (play.ticks, player.text) == (0, "Sky Title")


def test_a_timer_does_not_ring_after_another_in_the_same_step_has_left_its_screen(player):
    play = player.game.screens.current
    play.after(0.5, lambda: play.switch(Title()))
    play.after(0.5, lambda: play.push(Bag()))
    player.wait(1)
    assert player.text == "Sky Title"


def test_a_screens_looping_effects_end_with_it_and_its_music_does_not(player):
    motor, rain, theme = (Sound(Tone(hertz, 1)) for hertz in (80, 900, 440))

    class Storm(Screen):
        def start(self):
            self.play(motor, loop=True)
            self.play(rain, loop=True)

    def heard():
        player.step()
        return [voice.sound for voice in player.voices]

    screens = player.game.screens
    play = screens.current
    play.loop(theme)
    play.play(motor, loop=True)
    play.push(storm := Storm())
    assert heard() == [motor, rain]
    storm.close()
    assert heard() == [motor]
    screens.switch(Title())
    play.play(rain, loop=True)
    assert (heard(), player.music.sound) == ([], theme)
    screens.switch(storm)
    screens.switch(storm)
    assert heard() == [motor, rain]


def test_the_host_is_told_which_screens_are_play(player):
    player.game.screens.switch(Title())
    player.step()
    told = [sent["params"]["playing"] for sent in player.sent if sent["method"] == "play"]
    assert told == [True, False]


PAGE = """
from playkit import Game, h
from playkit.screens import Screen, Screens

class First(Screen):
    def view(self):
        return h("p", "First")

class Later(Screen):
    METHOD

class Pages(Game):
    def start(self):
        self.screens = Screens(self, First())
"""


def game_with(tmp_path, method):
    return write_game(tmp_path, PAGE.replace("METHOD", method)).import_module("main").Pages


@pytest.mark.parametrize("hook", ["draw", "update"])
def test_a_game_has_a_canvas_or_moves_only_if_a_screen_does(tmp_path, hook):
    game = game_with(tmp_path, f"def {hook}(self, *canvas): pass")
    runner = Runner(game, {"en": {}}, Launch())
    assert [name for name in ("draw", "update") if runner.overrides(name)] == [hook]


@pytest.mark.parametrize(
    ("method", "message"),
    [
        ("def updat(self): pass", "Did you mean 'update'"),
        ("def draw(self): pass", r"def draw\(self, canvas\)"),
        ("def update(self, dt): pass", r"def update\(self\)"),
        ("def view(self): h('p')", "never returns"),
        ("def on_key_down(self, key): pass", "Read self.input"),
        ("def on_pause(self): pass", "Move it from Later to Pages"),
    ],
)
def test_a_slip_is_found_at_the_start_in_a_screen_that_has_not_shown(tmp_path, method, message):
    with pytest.raises(GameError, match=message):
        Player(game_with(tmp_path, method))


def test_misuse_names_the_mend(player):
    class Early(Screen):
        def __init__(self):
            self.x = self.width

    class Bound(Screen):
        actions = Actions(jump="Space")

    screens = player.game.screens
    for slip, message in [
        (lambda: screens.switch(Title), r"Write Title\(\)"),
        (Early, "from __init__ to start"),
        (lambda: Camera(screens.current), r"Play is not the game. Write Camera\(self.game\)"),
        (screens.current.close, "No screen is under Play"),
        (lambda: screens.push(screens.current), "again and again"),
        (lambda: screens.push(Bound()), "reads actions only on the game"),
    ]:
        with pytest.raises(GameError, match=message):
            slip()


def test_a_screen_that_draws_too_late_for_a_canvas_is_refused(tmp_path):
    with pytest.raises(GameError, match="Import Bag at the top"):
        Player(game_with(tmp_path, "pass")).game.screens.push(Bag())

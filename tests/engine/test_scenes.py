import pytest

from playkit import Game, GameError
from playkit.scenes import Subjects, Tolerance, scene


class Walk(Game):
    def start(self):
        self.x, self.luck = 0, self.random.random()

    def update(self):
        self.x += self.input.axis("left", "right")


@scene
def walking_right(player):
    player.hold("right")
    player.step(10)


@scene(seed=7)
def further(player):
    walking_right(player)
    player.step(5)


def test_a_scene_is_named_after_its_function():
    assert walking_right.name == "walking-right"


def test_a_scene_can_carry_on_from_another_with_its_own_seed():
    player = further.play(Walk, screen=(390, 844), touch=True)
    assert (player.game.x, player.game.width, player.game.input.device) == (15, 390, "touch")
    assert player.game.luck == further.play(Walk).game.luck != walking_right.play(Walk).game.luck


@pytest.mark.parametrize(
    "mistake, named",
    [
        (lambda: scene(masks=".clock"), "masks is a list"),
        (lambda: scene(masks=(0, 0, 10, 10)), "masks is a list"),
        (lambda: scene(masks=[(0, 0, 0, 10)]), "masks is a list"),
        (lambda: scene(name="../title")(print), "letters, digits and dashes"),
        (lambda: scene("title"), "name="),
        (lambda: Tolerance(gray=300), "0 to 255"),
        (lambda: Subjects({"alone": print}, (10, 10)), "at least two"),
        (lambda: Subjects({"a": print, "b": print}, (0, 10)), "1 to 2048"),
    ],
)
def test_mistakes_are_named(mistake, named):
    with pytest.raises(GameError, match=named):
        mistake()

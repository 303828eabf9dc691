"""Every name in python.txt is still there, and takes what it took."""

from playkit import Assets, Canvas, Game, Sound
from playkit.animation import Animation
from playkit.audio import Volumes
from playkit.camera import Camera
from playkit.geometry import Body, FlowField, Solids, SpatialGrid, Vector
from playkit.gestures import Gestures
from playkit.menu import PauseMenu
from playkit.notices import Notices
from playkit.particles import Particles
from playkit.rooms import Rooms
from playkit.screens import Screen, Screens
from playkit.stored import Stored
from playkit.testing import Player
from playkit.text import Font
from playkit.timers import Timers
from pygamekit import scenes
from tests.released.python_names import all_breaks, read_names
from tests.released.v0_2.projects import HERE

ASSETS = Assets(str(HERE / "project/games/lantern/main.py"))


class Everything(Game):
    def start(self):
        atlas, level, tune = (
            ASSETS.atlas("moth.json"),
            ASSETS.tilemap("yard.tmx"),
            Sound.from_notes("C"),
        )
        self.gestures, screen, walls = Gestures(self), Screen(), Solids.from_rows("#.", 8)
        self.made = [
            *(self, self.host, ASSETS, Canvas(8, 8), Font.pixel(), Rooms(self.host)),
            *(atlas, atlas.clips["fly"], Animation(self, atlas, "fly"), Particles(self, "red")),
            *(level, level.layer("Walls"), level.object("start"), level.tile(0), Camera(self)),
            *(Body(0, 0, 1, 1), walls, FlowField(walls), SpatialGrid([]), Vector(1, 2)),
            *(tune, self.play(tune), Volumes(self), Timers(), self.after(1, print)),
            *(screen, Screens(self, screen), PauseMenu(self), Notices(self), self.gestures),
            Stored(self, "best", 0),
        ]

    def update(self):
        self.made += filter(None, (self.gestures.drag, self.gestures.pinch))

    def draw(self, canvas):
        pass


def test_each_name_is_kept():
    player = Player(Everything, touch=True)
    player.drag((100, 100), (200, 100))
    player.pinch(300, 200, 2)
    names = read_names((HERE / "python.txt").read_text(encoding="utf-8"))
    assert all_breaks(names, [player, scenes.Player(), *player.game.made]) == []

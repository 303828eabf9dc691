"""Shows its state as JSON in `#state`."""

import json

from playkit import Game, h
from playkit.audio import Volumes
from playkit.lobby import Lobby
from playkit.menu import PauseMenu
from playkit.notices import Notices
from playkit.stored import Stored
from playkit.touch import touch_controls


class Lantern(Game):
    size = (320, 180)
    pixel_art = True
    save_version = 3

    def start(self):
        self.best = Stored(self, "best", 0, merge=max, upgrade=lambda old, version: old * 10)
        self.options = Stored(self, "options", {"name": "", "shake": True})
        self.bag = None
        self.breaks = 0
        self.volumes = Volumes(self)
        self.menu = PauseMenu(self, restart=lambda: None, when_away=False)
        self.notices = Notices(self)
        self.lobby = Lobby(self, styled=True)

    def update(self):
        self.lobby.update()

    def open_bag(self):
        """Until this is called, the bag stays in the save at the version that wrote it."""
        self.bag = Stored(self, "bag", [], upgrade=lambda old, version: [*old, f"from {version}"])

    def play_round(self):
        self.host.play_started()
        self.notices.show("Lit", 600, kind="good")

    def score(self):
        self.best.offer(self.best.value + 1)
        self.options.value["name"] = "Íñigo «ß»"

    def rest(self):
        self.host.play_stopped()
        self.host.ad_break(self.count_break)

    def count_break(self):
        self.breaks += 1

    def draw(self, canvas):
        canvas.clear("#123")

    def snapshot(self):
        return {
            "status": self.best.status,
            "best": self.best.value,
            "options": self.options.value,
            "bag": self.bag and self.bag.value,
            "volumes": [self.volumes.music, self.volumes.effects],
            "language": self.language,
            "muted": self.muted,
            "breaks": self.breaks,
        }

    def view(self):
        return h(
            "main",
            h("p#state", json.dumps(self.snapshot()), hidden=True),
            h("button#bag", "Bag", on_click=self.open_bag, data_back=True),
            h("button#score", "Score", on_click=self.score, data_single=True, data_gamepad="off"),
            h("button#play", "Play", on_click=self.play_round),
            h("button#rest", "Rest", on_click=self.rest),
            self.lobby.banner() if self.lobby.seat else self.lobby.is_open and self.lobby.view(),
            touch_controls(self, "action", right_stick="left right"),
            data_gamepad="take",
        )

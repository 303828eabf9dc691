"""La Bomba's whole game, joined to a room on a stepped clock."""

import json

from games.la_bomba.main import LaBomba
from games.la_bomba.rules import Bomb
from playbridge.messages import parse_command
from playbridge.room import Rules
from playkit.testing import Player
from tests.support.stepped_room import SteppedRoom


class InARoom(Player):
    """Plays as Ana, who leads the room unless others are `already_in` it."""

    def __init__(self, already_in=(), language="en", **settings):
        super().__init__(LaBomba, language=language, capabilities=("rooms",), **settings)
        self.room, self._heard = SteppedRoom(Rules("la-bomba", "v1", Bomb)), 0
        for control in ("#online", "#lobby-create"):
            self.click(control)
            super().step()
        self.sent.clear()
        for name in (*already_in, "Ana"):
            self.room.join(name)

    def hear(self, **message):
        self.send("notice", "room.message", {"link": ""} | message)

    def step(self, count=1):
        for _ in range(count):
            self.game.view()
            for message in self.sent:
                if message["method"] == "room.send":
                    self.room.send("Ana", *parse_command(json.dumps(message["params"])))
            self.sent.clear()
            self.room.wait(1 / 60)
            for _, text in self.room.heard["Ana"][self._heard :]:
                self.hear(**json.loads(text))
            self._heard = len(self.room.heard["Ana"])
            super().step()

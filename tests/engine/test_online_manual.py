"""The examples of docs/online.md, run as a reader would copy them."""

from playbridge.room import Rules
from playkit.folder import import_from_game
from playkit.testing import Player
from tests.support.frames import example
from tests.support.projects import write_game
from tests.support.stepped_room import SteppedRoom


def test_the_duel_is_won_by_the_bot_if_nobody_draws(tmp_path):
    files = {"rules.py": example("online.md", "python", 0)}
    game = write_game(tmp_path, example("online.md", "python", 1), files, name="duel")
    room = SteppedRoom(Rules("duel", "", import_from_game(game.path, "rules").Duel))
    room.join("Ana")
    room.send("Ana", "start")
    room.wait(6)
    assert [view["changes"] for view in room.all("Ana", "view")[1:]] == [
        {"signal": True},
        {"won": False},
    ]

    player = Player(import_from_game(game.path, "main").Saloon, capabilities=("rooms",))
    player.click("Play online")
    assert "Create a room" in player.text

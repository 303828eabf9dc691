"""The lobby's screens for QA, with the script standing in for the room server."""

from playkit.scenes import scene
from playkit.testing import Player

from .main import LaBomba

online_scene = scene(capabilities=("save", "back", "rooms"))


def _hear(player: Player[LaBomba], **message: object) -> None:
    player.send("notice", "room.message", message)
    player.step()


def _seated(player: Player[LaBomba], you: int) -> None:
    online(player)
    player.click("#lobby-create")
    _hear(player, type="welcome", code="K7MX", link="https://example.org/play/la-bomba#room=K7MX")
    members = [[1, "Marisol", True, True], [2, "Teo", True, True], [3, "Guadalupe", False, True]]
    table = {"seats": 5, "seat_counts": [3, 4, 5], "match": None}
    _hear(player, type="room", members=members, you=you, leader=1, **table)


@online_scene
def online(player: Player[LaBomba]) -> None:
    player.click("#online")
    player.fill("#lobby-name", "Marisol")
    player.step()


@online_scene
def wrong_code(player: Player[LaBomba]) -> None:
    online(player)
    player.fill("#lobby-code", "k7mz")
    player.click("#lobby-join")
    _hear(player, type="closed", reason="no-room")


@online_scene
def leading_a_room(player: Player[LaBomba]) -> None:
    _seated(player, you=1)


@online_scene
def waiting_in_a_room(player: Player[LaBomba]) -> None:
    _seated(player, you=2)


@scene
def no_room_server(player: Player[LaBomba]) -> None:
    player.click("#online")
    player.step()


SCENES = [online, wrong_code, leading_a_room, waiting_in_a_room, no_room_server]

"""Online play, from a game's side. The host page holds the connection and the secret token."""

import sys
from typing import Any, Generic, Literal, NamedTuple, cast, get_args

from .clock import STEP
from .hosting.host import Host, HostControl
from .hosting.link import HostLink
from .match import View
from .seat import Occupant, Seat, as_received

__all__ = ["Member", "Room", "Rooms"]

CODE_LENGTH = 4

Problem = Literal[
    "no-room",
    "full",
    "under-way",
    "other-rules",
    "too-many-tries",
    "busy",
    "unavailable",
    "removed",
    "replaced",
    "expired",
    "room-lost",
    "room-failed",
    "stopping",
    "draining",
    "rules-changed",
    "not-resumable",
    "rules-failed",
    "unknown",
]
"""Why the player is not in a room. docs/online.md explains each."""

Outage = Literal["offline", "no-answer", "restarting"]
"""Why the server cannot be reached: this device has no network; silence; or it said so."""

Status = Literal["outside", "connecting", "inside", "reconnecting"]


class Member(NamedTuple):
    """A person in a room, as `Room.members` lists them."""

    number: int
    """What `Room.you`, `Room.leader` and `Rooms.remove` know them by. It is not a seat's number."""
    name: str
    """Empty if they gave none."""
    present: bool
    """False while their connection is down or their tab is hidden."""
    ready: bool
    """False from the start of a match until they ask for a rematch."""


class Room(NamedTuple):
    """The room that the player is in, as of the server's last message: `Rooms.room`."""

    code: str
    """The four characters that friends type to join."""
    link: str
    """The address of this page that invites to this room."""
    members: list[Member]
    """The people in it, longest-standing first. Bots are not members."""
    you: int
    """The `number` of this player's own member."""
    leader: int
    """The `number` of the member who may choose the size, remove others and start."""
    seats: int
    """The size of the next match. Bots take the seats that no member does."""
    seat_counts: list[int]
    """The sizes that the game can be played at, for `Rooms.set_seats`."""


def code_in(text: str) -> str:
    """The code of the share link in `text`, or else `text` itself."""
    _, is_link, code = text.partition("#room=")
    return code[:CODE_LENGTH] if is_link and len(code) >= CODE_LENGTH else text


class OnlineSeat(Seat[View]):
    """A seat at a match that the server runs."""

    def __init__(self, feed: "SeatFeed[View]") -> None:
        self._feed = feed

    def act(self, action: object) -> None:
        self._feed.send(action)

    def update(self) -> None:
        self._feed.run_clock()


class SeatFeed(Generic[View]):
    """The engine's side of an `OnlineSeat`: it keeps the seat in step with the server."""

    _SNAP_SECONDS = 0.25
    _STAND_STILL_SECONDS = 0.5
    _MOST_SECONDS_AHEAD = 1.5
    _CORRECTION_PER_UPDATE = 0.05

    def __init__(self, link: HostLink, match: dict[str, Any], view: View, tick: float) -> None:
        self.seat = seat = OnlineSeat(self)
        seat.number, seat.view, seat.tick = match["seat"], view, tick
        self.is_connected = True
        self._link = link
        self._ticks_per_second: int = match["ticks_per_second"]
        self._sent = 0
        self._clock_error = 0.0
        self.hear_match(match)

    def send(self, action: object) -> None:
        if not self._over:
            action = as_received(action)
            self._sent += 1
            self.seat.unconfirmed += 1
            self._link.notify("room.send", type="act", id=self._sent, action=action)

    def run_clock(self) -> None:
        if self.is_waiting or not self.is_connected:
            # A match waits for its server and its players, and this clock cannot go back.
            return
        # The clock runs a little fast or slow until it agrees, so that nothing drawn by it jumps.
        step = self._ticks_per_second * STEP
        correction = max(-step / 2, self._clock_error * self._CORRECTION_PER_UPDATE)
        if self._clock_error < -self._STAND_STILL_SECONDS * self._ticks_per_second:
            correction = -step
        self._clock_error -= correction
        self.seat.tick += step + correction

    def hear_match(self, match: dict[str, Any]) -> None:
        self._over = match["over"]
        self.is_waiting: bool = match.get("waiting", False)
        self.seat.occupants = [Occupant(*occupant) for occupant in match["occupants"]]

    def can_wait_for(self, tick: float) -> bool:
        """After a long silence and a crash, the match may be too far behind this clock."""
        return self.seat.tick - tick <= self._MOST_SECONDS_AHEAD * self._ticks_per_second

    def hear_view(self, message: dict[str, Any]) -> None:
        seat = self.seat
        if "view" in message:
            seat.view = message["view"]
        elif message["changes"]:
            seat.view = cast(View, {**cast(dict[str, Any], seat.view), **message["changes"]})
        if "done" in message:
            seat.unconfirmed = max(0, min(seat.unconfirmed, self._sent - message["done"]))
        self._hear_clock(message["tick"])

    def hear_pong(self, tick: float, seconds: float) -> None:
        self._hear_clock(tick)
        ticks = min(seconds, 0.5) * self._ticks_per_second
        self.seat.lag = (self.seat.lag + ticks) / 2 if self.seat.lag else ticks

    def _hear_clock(self, tick: float) -> None:
        self._clock_error = tick - self.seat.tick
        if self._clock_error > self._SNAP_SECONDS * self._ticks_per_second:
            self.seat.tick, self._clock_error = tick, 0.0


class Rooms(Generic[View]):
    """Online play, for a lobby of your own. `playkit.lobby.Lobby` is a ready-made one.

    Make one in `start`, with `Rooms(self.host)`, call `update` every step, and draw what it holds.
    Its methods only ask the server: the answer shows in its attributes some steps later.
    """

    def __init__(self, host: Host) -> None:
        self.status: Status = "outside"
        """"outside", "connecting", "inside" or "reconnecting"."""
        self.problem: Problem | None = None
        """Why the player is outside, such as "no-room" or "full". None if nothing went wrong."""
        self.outage: Outage | None = None
        """While waiting to get in or back: "offline", "no-answer", "restarting" or None."""
        self.room: Room | None = None
        """The room's code and members. None until the server has let the player in."""
        self.seat: Seat[View] | None = None
        """Set from the start of a match until `rematch` or `leave`. Call its `update` too."""
        self.name = ""
        """The name that the player last gave on this site."""
        self.invitation: str | None = None
        """The code in a share link that was opened on this page, even while in another room."""
        self.copied = False
        """Whether `share` put the link on the clipboard."""
        self._link = HostControl(host).link
        self._greeted: int | None = None
        """Which of the hosts that the game has met was sent the hello."""
        self._welcome: dict[str, Any] = {}
        self._match: dict[str, Any] | None = None
        self._feed: SeatFeed[View] | None = None
        self._awaits_first_view = False
        self._link.listen("room.message", self._hear)
        self._link.is_in_room = lambda: self.status != "outside"

    @property
    def available(self) -> bool:
        """Whether the page around the game knows of a room server."""
        return "rooms" in self._link.capabilities

    @property
    def waiting(self) -> bool:
        """Whether the match stands still after a restart, for players who are not back yet."""
        return bool(self._feed and self._feed.is_waiting)

    def update(self) -> None:
        """Call it every step. Once a host is there, it takes back the seat from before a reload."""
        if self._greeted not in (None, self._link.meetings):
            # The connection went with the last host. The new one may offer to resume it.
            self._greeted = None
            if self.status != "outside":
                self._go_outside("unavailable")
        if self.available and self._greeted is None:
            self._greeted = self._link.meetings
            self._link.notify("room.hello")

    def create(self, name: str) -> None:
        """Make a new room and enter it as its leader, under this name. Only while "outside"."""
        self._enter(type="create", name=name)

    def join(self, code: str, name: str) -> None:
        """Enter the room with this code, whose case, spaces and dashes do not count.

        A whole share link will do. Only while "outside". If it fails, `problem` says why.
        """
        self._enter(type="join", name=name, code=code_in(code)[:32])

    def share(self) -> None:
        """Open the device's share sheet with the link, or else copy it."""
        self._link.notify("room.share")

    def set_seats(self, count: int) -> None:
        """For the leader: choose the size of the next match, from `room.seat_counts`."""
        self._send(type="seats", count=count)

    def remove(self, number: int) -> None:
        """For the leader: put the member with this `number` out of the room."""
        self._send(type="remove", member=number)

    def start(self) -> None:
        """For the leader: start a match, with a bot in each seat that no member takes."""
        self._send(type="start")

    def rematch(self) -> None:
        """Go back to the lobby from a match that is over."""
        self._send(type="rematch")

    def leave(self) -> None:
        """Give up the seat for good, or stop trying to get one, or turn an invitation down."""
        if self.status != "outside" or self.invitation:
            self._send(type="leave")
        self._go_outside(None)

    def _enter(self, name: str, **hello: str) -> None:
        if not self.available:
            self.problem = "unavailable"
        elif self.status == "outside":
            self.status, self.problem, self.name = "connecting", None, name[:32]
            self._send(name=self.name, **hello)

    def _send(self, **message: object) -> None:
        self._link.notify("room.send", **message)

    def _go_outside(self, problem: Problem | None) -> None:
        self.status, self.problem = "outside", problem
        self.room = self.seat = self.outage = self._feed = self._match = None

    def _hear(self, message: dict[str, Any]) -> None:
        kind = message["type"]
        if kind == "offer":
            self.invitation = message["invitation"]
            if self.status == "outside":
                self.name, self.problem = message["name"], None if self.invitation else self.problem
            if message["resuming"]:
                self.status, self.problem = "reconnecting", None
        elif self.status == "outside":
            return
        elif kind == "welcome":
            self._hear_welcome(message)
        elif kind == "reconnecting":
            self.status = "reconnecting"
            if self._feed:
                self._feed.is_connected = False
        elif kind == "outage":
            self.outage = message["cause"] if message["cause"] in get_args(Outage) else None
        elif kind == "closed":
            known = message["reason"] in get_args(Problem)
            self._go_outside(message["reason"] if known else "unknown")
        elif kind == "room":
            self._hear_room(message)
        elif kind == "view":
            self._hear_view(message)
        elif kind == "pong" and self._feed and message["tick"] is not None:
            self._feed.hear_pong(message["tick"], message["seconds"])
        elif kind == "copied":
            self.copied = True
        elif kind == "rejected":
            print(f"The server refused an action: {message['message']}", file=sys.stderr)

    def _hear_welcome(self, message: dict[str, Any]) -> None:
        if self.room is None or self.invitation == message["code"]:
            self.invitation = None
        self.status, self.outage, self.copied, self._welcome = "inside", None, False, message
        self._awaits_first_view = True
        if self._feed:
            self._feed.is_connected = True
            # What was on its way over the old connection is lost.
            self._feed.seat.unconfirmed = 0

    def _hear_room(self, message: dict[str, Any]) -> None:
        self.room = Room(
            self._welcome["code"],
            self._welcome["link"],
            [Member(*member) for member in message["members"]],
            message["you"],
            message["leader"],
            message["seats"],
            message["seat_counts"],
        )
        before, self._match = self._match, message["match"]
        if not (before and self._match and before["number"] == self._match["number"]):
            self.seat = self._feed = None
        elif self._feed:
            self._feed.hear_match(self._match)

    def _hear_view(self, message: dict[str, Any]) -> None:
        is_first, self._awaits_first_view = self._awaits_first_view, False
        if self._feed and (not is_first or self._feed.can_wait_for(message["tick"])):
            self._feed.hear_view(message)
        elif self._match and "view" in message:
            self._feed = SeatFeed(self._link, self._match, message["view"], message["tick"])
            self.seat = self._feed.seat

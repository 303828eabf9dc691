"""A match as one player's screens need it, in practice and online alike.

It turns the seat's view into positions and clocks for this very frame, and the player's wishes
into actions. The player's own walk is predicted, so it starts at once however slow the network.
"""

from math import hypot

from playkit.easing import clamp
from playkit.motion import Glide, Path, Point
from playkit.seat import Seat

from ..art.endings import ENDING_SECONDS
from ..numbers import BY_SEATS, SECOND
from ..rules import floor
from ..rules.seat_view import Player, SeatView
from ..views.cues import Order, order_for

_STRIDE_TICKS = 12
"""How far ahead a held direction sets its goal. It is renewed halfway."""
_TURN_TICKS = 2
"""The least time between two changes of direction, which keeps a thumb within the rate limit."""


class MatchClient:
    def __init__(self, seat: Seat[SeatView]) -> None:
        self.seat = seat
        numbers = BY_SEATS[len(seat.view["players"])]
        self.risky_from = numbers.shock_window[0] / numbers.hold
        """The part of a hold after which letting go can pass for a shock."""
        self._glides = [Glide(player["path"], seat.tick) for player in seat.view["players"]]
        self._predicted: Path | None = None
        self._pressing = False
        self._calls_answered = -1
        self._heading: Point = (0.0, 0.0)
        self._steered_at = -float(_STRIDE_TICKS)

    def update(self) -> None:
        """Call once from the game's `update`, after this step's `hold` and `steer`."""
        seat = self.seat
        seat.update()
        if not seat.unconfirmed:
            if self._predicted and self._predicted[-1][1:] != self.me["path"][-1][1:]:
                self._predicted = None
            self._restate_hand()
        for number, glide in enumerate(self._glides):
            glide.follow(self._path(number), seat.tick)

    def _restate_hand(self) -> None:
        """A bot may have played this seat meanwhile. Each attempt is this player's own again."""
        view = self.view
        new_call = view["phase"] == "call" and self._calls_answered < len(view["attempts"])
        if self.can_hold and (new_call or view["you"]["pressing"] != self._pressing):
            self._calls_answered = len(view["attempts"]) - (view["phase"] != "call")
            self.seat.act({"hold": self._pressing})

    # What to show

    @property
    def view(self) -> SeatView:
        return self.seat.view

    @property
    def me(self) -> Player:
        return self.seat.view["players"][self.seat.number]

    @property
    def can_hold(self) -> bool:
        me = self.me
        return bool(me["switch"]) and not me["out"] and self.seat.view["phase"] != "over"

    @property
    def phase_seconds(self) -> float:
        """Seconds since the phase began. It goes on counting once the match is over."""
        return max(0.0, self.seat.tick - self.seat.view["phase_ticks"][0]) / SECOND

    @property
    def phase_seconds_left(self) -> float:
        return max(0.0, self.seat.view["phase_ticks"][1] - self.seat.tick) / SECOND

    @property
    def phase_progress(self) -> float:
        """From 0 to 1. A hold runs ahead by the lag, so that its last moment is not too late."""
        lead = self.seat.lag if self.view["phase"] == "hold" else 0.0
        return self._progress(self.seat.tick + lead)

    @property
    def bomb_seconds(self) -> float:
        """What the countdown shows. It races through a penalty and stands still in a vote."""
        first, last = self.view["fuse"]
        return (first + (last - first) * self._progress(self.seat.tick)) / SECOND

    @property
    def order(self) -> Order | None:
        return order_for(self.view, self.seat.tick, self.seat.lag)

    @property
    def must_keep_pressing(self) -> bool:
        return self._pressing and self.view["phase"] in ("call", "hold")

    @property
    def is_revealing(self) -> bool:
        """Whether the ending has played out, and the line-up and the timeline are due."""
        return self.seat.view["phase"] == "over" and self.phase_seconds >= ENDING_SECONDS

    def position(self, number: int) -> Point:
        return self._glides[number].point

    def velocity(self, number: int) -> Point:
        """Centimetres moved in the last update."""
        return self._glides[number].velocity

    def is_holding(self, number: int) -> bool:
        seat = self.seat
        calling = seat.view["phase"] == "call"
        if calling and number == seat.number:
            return self._pressing and self.can_hold and self._path(number)[-1][0] <= seat.tick
        since = seat.view["players"][number]["holds_from"]
        return since is not None and (since <= seat.tick or not calling)

    # What to do

    def hold(self, down: bool) -> None:
        """Say whether the hold button is down. Pressing walks to the switch and takes it."""
        down = down and self.can_hold
        if down == self._pressing:
            return
        self._pressing = down
        if down and (switch := self.me["switch"]):
            self._predict((switch[0], switch[1]))
        self.seat.act({"hold": down})

    def walk_to(self, x: float, y: float) -> None:
        """Walk to a spot on the floor, or as near to it as the walls and the chain allow."""
        in_hold = self.view["phase"] == "hold" and self.me["holds_from"] is not None
        if self._pressing or in_hold or self.me["out"] or self.view["phase"] == "over":
            return
        reach = 2 * floor.WALL
        goal = [round(clamp(value, -reach, reach)) for value in (x, y)]
        self._predict((goal[0], goal[1]))
        self.seat.act({"walk": goal})

    def steer(self, x: float, y: float) -> None:
        """Say which way the keys or the stick point, every update. (0, 0) stops."""
        length = hypot(x, y)
        heading = (x / length, y / length) if length else (0.0, 0.0)
        waited = self.seat.tick - self._steered_at
        turned = hypot(heading[0] - self._heading[0], heading[1] - self._heading[1]) > 0.2
        if (turned and waited >= _TURN_TICKS) or (length and waited >= _STRIDE_TICKS / 2):
            self._heading, self._steered_at = heading, self.seat.tick
            speed = floor.CHAINED_SPEED if self._chained_to() else floor.FREE_SPEED
            stride = speed * _STRIDE_TICKS
            here_x, here_y = self.position(self.seat.number)
            self.walk_to(here_x + heading[0] * stride, here_y + heading[1] * stride)

    def accuse(self, number: int | None) -> None:
        """Open a vote, with a ballot against `number`. `None` passes."""
        self.seat.act({"accuse": number})

    def vote(self, number: int | None) -> None:
        """Cast or change the ballot. `None` votes for nobody."""
        self.seat.act({"vote": number})

    def _progress(self, tick: float) -> float:
        start, end = self.seat.view["phase_ticks"]
        return clamp((tick - start) / max(1, end - start))

    def _path(self, number: int) -> Path:
        if number == self.seat.number and self._predicted:
            return self._predicted
        return self.seat.view["players"][number]["path"]

    def _chained_to(self) -> list[int] | None:
        return None if self.seat.number == self.view["free"] else self.me["switch"]

    def _predict(self, goal: Point) -> None:
        path = self._path(self.seat.number)
        self._predicted = floor.walk(path, int(self.seat.tick), goal, self._chained_to())

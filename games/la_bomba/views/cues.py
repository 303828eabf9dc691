"""What a saboteur is told during a hold, and when."""

from typing import Literal

from ..numbers import SECOND
from ..rules.seat_view import SeatView

Order = Literal["await_shock", "get_ready", "let_go"]

_REACTION = 0.29 * SECOND
"""From the screen's word until the release shows."""


def let_go_shows_at(view: SeatView, lag: float) -> float | None:
    """By the seat's clock. It is early by a reaction and by the round trip, so neither counts."""
    cue = view["you"]["cue"]
    return None if cue is None else cue - _REACTION - lag


def order_for(view: SeatView, tick: float, lag: float) -> Order | None:
    """`None` for anyone but a saboteur whose hand is in a hold."""
    you = view["you"]
    in_hold = view["phase"] == "hold" and view["players"][you["seat"]]["holds_from"] is not None
    if not (you["saboteur"] and in_hold):
        return None
    if (due := let_go_shows_at(view, lag)) is None:
        return "await_shock"
    return "let_go" if tick >= due else "get_ready"

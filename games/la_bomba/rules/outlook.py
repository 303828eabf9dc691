"""What can still happen. It reads public facts alone, or it would give secrets away."""

from ..numbers import Numbers
from .seat_view import Outlook


def judge(
    numbers: Numbers,
    *,
    fuse: int,
    failures_to_vote: int,
    caught: int,
    able: int,
    free_is_suspect: bool,
) -> Outlook:
    """Between two attempts, with `fuse` ticks left and `able` players who can hold."""
    quickest_failure = numbers.call + numbers.failure_cost
    attempts = max(0, (fuse - numbers.call - numbers.hold) // quickest_failure + 1)
    # A vote is held only if an attempt can follow it.
    votes = len(range(failures_to_vote, attempts, numbers.failures_per_vote))
    at_large, hands = numbers.saboteurs - caught, numbers.hands - caught
    catches = min(votes, at_large)
    # Every saboteur with a switch must be caught, and the innocent hands must then be enough.
    with_a_switch = at_large - (free_is_suspect and at_large > 0)
    if with_a_switch <= catches and able - with_a_switch >= hands - catches:
        return {"attempts": attempts, "votes": votes if at_large else 0, "decided": False}
    return {"attempts": min(attempts, int(able >= hands)), "votes": 0, "decided": True}

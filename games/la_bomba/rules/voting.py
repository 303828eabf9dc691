"""Counting a vote."""

from .seat_view import Accusation, Ballot, Vote


def tally(
    ballots: list[Ballot],
    accusation: Accusation,
    *,
    after_attempts: int,
    seats: int,
    free: int,
    saboteurs: list[int],
) -> Vote:
    out = _chosen(ballots, tie_breaker=free)
    return {
        "after_attempts": after_attempts,
        "accusation": accusation,
        "counts": [_count(ballots, seat) for seat in range(seats)],
        "for_nobody": _count(ballots, None),
        "out": out,
        "right": out in saboteurs,
    }


def was_tied(vote: Vote) -> bool:
    totals = [*vote["counts"], vote["for_nobody"]]
    return totals.count(max(totals)) > 1


def _count(ballots: list[Ballot], against: int | None) -> int:
    return sum(ballot["against"] == against for ballot in ballots)


def _chosen(ballots: list[Ballot], tie_breaker: int) -> int | None:
    """The seat with the most ballots, where "nobody" is a choice like any other.

    A tie goes to the tied choice that `tie_breaker` voted for, and failing that to nobody.
    """
    counts = {ballot["against"]: _count(ballots, ballot["against"]) for ballot in ballots}
    leaders = [choice for choice, total in counts.items() if total == max(counts.values())]
    if len(leaders) == 1:
        return leaders[0]
    for ballot in ballots:
        if ballot["by"] == tie_breaker and ballot["against"] in leaders:
            return ballot["against"]
    return None

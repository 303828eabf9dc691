"""What really happened, kept for the reveal. No rule reads it, so it decides nothing."""

from .seat_view import Ballot, Cause, Ending, Reveal


class SecretRecord:
    def __init__(self, seats: int) -> None:
        self.hand_by_bot = [False] * seats
        self.ballot_by_bot = [False] * seats
        """For each seat, whether its latest such action came from a bot."""
        self._causes: list[Cause | None] = []
        self._ballots: list[list[Ballot]] = []
        self._bots_in_attempts: list[list[int]] = []
        self._bots_in_votes: list[list[int]] = []

    def add_attempt(self, cause: Cause | None, able: list[int]) -> None:
        self._causes.append(cause)
        self._bots_in_attempts.append([seat for seat in able if self.hand_by_bot[seat]])

    def add_vote(self, ballots: list[Ballot]) -> None:
        self._ballots.append(ballots)
        voters = [ballot["by"] for ballot in ballots]
        self._bots_in_votes.append([seat for seat in voters if self.ballot_by_bot[seat]])

    def reveal(self, ending: Ending, saboteurs: list[int]) -> Reveal:
        return {
            "ending": ending,
            "saboteurs": saboteurs,
            "causes": self._causes,
            "ballots": self._ballots,
            "bots_in_attempts": self._bots_in_attempts,
            "bots_in_votes": self._bots_in_votes,
        }

"""A tiny match, to test what must work for any game: count to a secret target first."""

from random import Random

from playkit.match import BadActionError, Bot, Match, Outcome, Plan


class Race(Match):
    seat_counts = (2, 3)
    ticks_per_second = 50

    def __init__(self, seats, seed):
        super().__init__(seats, seed)
        random = Random(seed)
        self.targets = [random.randint(20, 30) for _ in range(seats)]
        self.counts = [0] * seats

    def act(self, seat, action):
        if action == "crash":
            raise ZeroDivisionError("a bug in the rules")
        if action != "count":
            raise BadActionError('The only action is "count".')
        self.counts[seat] += 1

    def step(self):
        winners = tuple(s for s in range(self.seats) if self.counts[s] >= self.targets[s])
        if winners:
            self.outcome = Outcome(winners, "counted")

    def view(self, seat):
        return {
            "counts": list(self.counts),
            "target": self.targets[seat],
            "over": bool(self.outcome),
        }

    @classmethod
    def bot(cls, seed):
        return Counter()


class Counter(Bot):
    """Counts once a second."""

    def plan(self, view, tick):
        return Plan([(tick + 50, "count")], look_again=tick + 50)

"""A match of secrets, which nothing but its seed and its actions could bring back."""

from random import Random

from playkit.match import BadActionError, Bot, Match, Outcome, Plan


class Masks(Match):
    """One seat is the spy. Each draws from a hidden deck of its own, until the time is up."""

    seat_counts = (2, 3)
    ticks_per_second = 20
    ticks = 10**6

    def __init__(self, seats, seed):
        super().__init__(seats, seed)
        self.random = Random(seed)
        self.spy = self.random.randrange(seats)
        self.decks = [self.random.sample(range(1000), 60) for _ in range(seats)]
        self.drawn = [0] * seats

    def act(self, seat, action):
        if action == "unmask":
            self.outcome = Outcome((seat,), "unmasked")
        elif action == "draw":
            self.drawn[seat] += 1
        else:
            raise BadActionError("Draw or unmask.")

    def next_event(self):
        return self.ticks

    def step(self):
        if self.tick >= self.ticks:
            self.outcome = Outcome((self.spy,), "time")

    def view(self, seat):
        reveal = {"spy": self.spy, "decks": self.decks, "drawn": self.drawn}
        return {
            "you": {"seat": seat, "spy": seat == self.spy},
            "hand": self.decks[seat][: self.drawn[seat]],
            "drawn": list(self.drawn),
            "reveal": reveal if self.outcome else None,
        }

    @classmethod
    def bot(cls, seed):
        return Drawer()


class Drawer(Bot):
    """Draws twice a second."""

    def plan(self, view, tick):
        return Plan([(tick + 10, "draw")], look_again=tick + 10)

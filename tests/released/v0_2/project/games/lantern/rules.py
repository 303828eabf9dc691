"""Each catch brings some fireflies, by chance. Nobody ever wins."""

from random import Random

from playkit.match import NEVER, Bot, Match, Plan


class Fireflies(Match[dict]):
    seat_counts = (2, 3)

    def __init__(self, seats, seed):
        super().__init__(seats, seed)
        self.random = Random(seed)
        self.jars = [[] for _ in range(seats)]
        self.places = set()

    def act(self, seat, action):
        self.jars[seat].append([action, self.random.randrange(1000)])
        self.places.add(action)
        self.cue += 1

    def next_event(self):
        return NEVER

    def step(self):
        pass

    def view(self, seat):
        return {"jars": [list(jar) for jar in self.jars], "places": sorted(self.places)}

    @classmethod
    def bot(cls, seed):
        return Sleeper()


class Sleeper(Bot[dict]):
    def plan(self, view, tick):
        return Plan()

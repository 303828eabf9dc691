"""A room on a stepped clock, with the timers that a server would keep for it."""

import json
from collections import defaultdict
from random import Random

from playbridge.limits import Limits
from playbridge.messages import Command, Hello
from playbridge.room import Room
from playbridge.room.saved import SavedRoom
from playkit.replays.recording import Recording


class SteppedRoom:
    """Each link is a name. `heard[link]` is every text sent to it, with the time."""

    def __init__(self, rules, seed=0):
        self.now = 0.0
        self.rules = rules
        self._random = Random(seed)
        self.room = Room("BCDF", rules, Limits(), self._random, self.now)
        self.heard = defaultdict(list)

    def join(self, link, name=None, token=""):
        self._enter(link, "join", name=link if name is None else name, token=token)

    def resume(self, link, token=None):
        self._enter(link, "resume", token=token or self.last(link, "welcome")["token"])

    def send(self, link, type, number=0, action=None):
        self.room.receive(link, Command(type, number, action), self.now)
        self._collect()

    def drop(self, link):
        self.room.drop(link, self.now)
        self._collect()

    def restart(self, seconds=0):
        """The room goes on, that much later, from what a store would hold. Nobody is back yet."""
        old = self.room
        old.advance(self.now)
        self._collect()
        saved, recording = SavedRoom.from_text(old.saved().as_text()), None
        if saved.match:
            recording = Recording(self.rules.match, saved.match.seats, int(saved.match.seed, 16))
            for _ in recording.replay(bytes(old.recording.log), saved.match.mark.tick):
                pass
            assert recording.mark() == saved.match.mark
        self.now += seconds
        self.room = Room("BCDF", self.rules, Limits(), self._random, self.now)
        self.room.restore(saved, recording, self.now)

    def wait(self, seconds):
        end = self.now + seconds
        while not self.room.closed and self.room.wake_at <= end:
            self.now = max(self.now, self.room.wake_at)
            self.room.advance(self.now)
            self._collect()
        self.now = end

    def all(self, link, type):
        messages = [json.loads(text) for _, text in self.heard[link]]
        return [message for message in messages if message["type"] == type]

    def last(self, link, type):
        return self.all(link, type)[-1]

    def _enter(self, link, type, **fields):
        hello = Hello(type, self.rules.game, self.rules.fingerprint, **fields)
        self.room.enter(link, hello, self.now)
        self._collect()

    def _collect(self):
        for link, text, _ in self.room.outbox:
            self.heard[link].append((self.now, text))
        self.room.outbox.clear()

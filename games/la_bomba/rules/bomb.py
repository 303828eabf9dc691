"""The rules of La Bomba.

1. Hold together for two seconds, with at least the hands the bomb asks for; whoever lets go is
   named and costs time.
2. A hidden saboteur lets go on purpose, but shocks throw innocents off too.
3. After three failures, vote someone out: if right you need one hand fewer, if wrong the bomb
   speeds up.
"""

from random import Random

from playkit.match import Bot, Match, Outcome
from playkit.motion import Point

from ..numbers import BY_SEATS, SECOND, Numbers
from . import actions, chance, floor, outlook, voting
from .bots import TableBot
from .seat_view import (
    Accusation,
    Attempt,
    Ballot,
    Cause,
    Doom,
    Ending,
    Outlook,
    Phase,
    Player,
    Reveal,
    SeatView,
    Vote,
)
from .secret_record import SecretRecord


class Bomb(Match[SeatView]):
    seat_counts = tuple(BY_SEATS)
    ticks_per_second = SECOND

    def __init__(self, seats: int, seed: int, numbers: Numbers | None = None) -> None:
        super().__init__(seats, seed)
        self.numbers = numbers or BY_SEATS[seats]
        self._random = Random(seed)
        self.free, self.saboteurs = chance.deal(seats, self.numbers, self._random)

        # Public. Views share these, so each is replaced and never changed.
        self.players = floor.starting_players(seats, self.free, self.numbers.free_holds)
        self.suspects = [
            seat for seat in range(seats) if seat != self.free or self.numbers.free_may_sabotage
        ]
        self.attempts: list[Attempt] = []
        self.votes: list[Vote] = []
        self.accusation: Accusation | None = None
        self.caught = 0
        self.doom: Doom | None = None
        self._vote_after = self.numbers.failures_per_vote

        # Secret.
        self._pressing = [False] * seats
        self._holders: list[int] = []
        self._release: tuple[int, int, Cause] | None = None
        self._cue: int | None = None
        self._shocked_in: list[list[int]] = [[] for _ in range(seats)]
        self._ballots: dict[int, Ballot] = {}
        self._record = SecretRecord(seats)
        self._reveal: Reveal | None = None

        self.phase: Phase = "briefing"
        self._ticks = [0, self.numbers.briefing]
        self._fuse = [self.numbers.fuse] * 2
        self.outlook = self._look_ahead()

    @classmethod
    def bot(cls, seed: int) -> Bot[SeatView]:
        return TableBot(seed)

    @property
    def hands(self) -> int:
        return self.numbers.hands - self.caught

    @property
    def fuse(self) -> int:
        """Ticks left on the bomb."""
        (start, end), (first, last) = self._ticks, self._fuse
        return first - (first - last) * (self.tick - start) // max(1, end - start)

    # The beat

    def next_event(self) -> int:
        return self._release[0] if self._release else self._ticks[1]

    def step(self) -> None:
        if self.outcome or self.tick < self.next_event():
            return
        if self._release:
            self._fail(*self._release[1:])
        elif self.phase == "call":
            self._start_hold()
        elif self.phase == "hold":
            self._record_attempt(None, None)
            self._end("defused")
        elif self.phase == "vote":
            self._count_vote()
        elif not self.fuse:
            self._end("exploded")
        else:
            self._between_attempts()

    def _between_attempts(self) -> None:
        if self.phase == "accuse":
            self._close_vote()
            self.outlook = self._look_ahead()
        if not self.outlook["attempts"]:
            self._run_down("no_hands" if len(self._able()) < self.hands else "no_time")
        elif self.outlook["votes"] and len(self.attempts) == self._vote_after:
            someone_waits = any(player["out"] for player in self.players)
            self._enter("accuse", self.numbers.patience if someone_waits else self.numbers.accuse)
        else:
            self._call_for_hands()

    def _look_ahead(self) -> Outlook:
        return outlook.judge(
            self.numbers,
            fuse=self._fuse[1],
            failures_to_vote=self._vote_after - len(self.attempts),
            caught=self.caught,
            able=len(self._able()),
            free_is_suspect=self.free in self.suspects,
        )

    def _enter(self, phase: Phase, ticks: int, burn: int = 0) -> None:
        """Begin a phase, in the course of which the bomb loses `burn` ticks."""
        fuse = self.fuse
        self._fuse = [fuse, max(0, fuse - burn)]
        self._ticks = [self.tick, self.tick + ticks]
        self.phase = phase
        self.cue += 1

    def _end(self, ending: Ending) -> None:
        self._enter("over", 0)
        exploded = ending == "exploded"
        winners = tuple(seat for seat in range(self.seats) if (seat in self.saboteurs) == exploded)
        self.outcome = Outcome(winners, ending)
        self._reveal = self._record.reveal(ending, self.saboteurs)

    def _run_down(self, doom: Doom) -> None:
        self.doom = doom
        self._enter("rundown", self.numbers.rundown, burn=self.fuse)

    # 1. Hold together

    def _call_for_hands(self) -> None:
        burn = self.numbers.call
        if self.outlook["decided"]:
            # The bomb races to one last attempt, in which no shock helps the saboteur.
            self.doom, burn = "no_votes", self.fuse - self.numbers.hold
        self._enter("call", self.numbers.call, burn=burn)
        for seat in self._able():
            if self._pressing[seat]:
                self._reach_for_switch(seat)

    def _press(self, seat: int, down: bool) -> None:
        if not self.players[seat]["switch"] or down == self._pressing[seat]:
            return
        self._pressing[seat] = down
        if self.phase == "hold" and seat in self._holders:
            self._let_go(seat)
        elif down:
            self._reach_for_switch(seat)
        elif self.phase == "call":
            self._edit(seat)["holds_from"] = None

    def _reach_for_switch(self, seat: int) -> None:
        switch = self.players[seat]["switch"]
        assert switch
        player = self._walk(seat, (switch[0], switch[1]))
        if self.phase == "call":
            player["holds_from"] = player["path"][-1][0]

    def _start_hold(self) -> None:
        self._holders = []
        for seat, player in enumerate(self.players):
            if player["holds_from"] is None:
                continue
            if player["holds_from"] <= self.tick:
                self._holders.append(seat)
            else:
                self._edit(seat)["holds_from"] = None
        if len(self._holders) < self.hands:
            self._fail(None, None)
            return
        self._enter("hold", self.numbers.hold, burn=self.numbers.hold)
        shock = chance.shock(self._holders, self.caught, self.numbers, self._random)
        if shock and not self.outlook["decided"]:
            self._release = (self.tick + shock.after, shock.victim, "shock")
        else:
            self._cue = self.tick + chance.cue(self.numbers, self._random)

    # 2. Whoever lets go is named, be it on purpose or by a shock

    def _let_go(self, seat: int) -> None:
        # It takes effect in the next step, as a shock does, so that the two look exactly alike.
        if not self._release or self._release[0] > self.tick + 1:
            self._release = (self.tick + 1, seat, "deliberate")

    def _fail(self, seat: int | None, cause: Cause | None) -> None:
        if seat is not None and cause == "shock":
            self._shocked_in[seat] = [*self._shocked_in[seat], len(self.attempts)]
        self._record_attempt(seat, cause)
        self._release = None
        for holder in self._holders:
            self._edit(holder)["holds_from"] = None
        self._enter("failed", self.numbers.failed, burn=self.numbers.failure_cost)
        self.outlook = self._look_ahead()

    def _record_attempt(self, released_by: int | None, cause: Cause | None) -> None:
        held = self.phase == "hold"
        attempt: Attempt = {
            "result": "released" if cause else "defused" if held else "too_few",
            "holders": self._holders,
            "absent": [seat for seat in self._able() if seat not in self._holders],
            "released_by": released_by,
            "held_for": self.tick - self._ticks[0] if held else 0,
            "fuse": self.fuse,
        }
        self.attempts = [*self.attempts, attempt]
        self._record.add_attempt(cause, self._able())
        self._cue = None

    # 3. After three failures, vote someone out

    def _accuse(self, seat: int, against: int | None) -> None:
        if against is None:
            self._decide(seat)
            return
        self.accusation = {"by": seat, "against": against}
        self._clear_decisions()
        self._enter("vote", self.numbers.patience)
        self._vote(seat, against)

    def _vote(self, seat: int, against: int | None) -> None:
        self._ballots[seat] = {"by": seat, "against": against}
        self._decide(seat)

    def _decide(self, seat: int) -> None:
        if self.players[seat]["decided"]:
            return
        self._edit(seat)["decided"] = True
        all_in = all(player["decided"] or player["out"] for player in self.players)
        self._ticks = [self._ticks[0], self.tick + (1 if all_in else self.numbers.patience)]

    def _close_vote(self) -> None:
        self._vote_after += self.numbers.failures_per_vote
        self.accusation, self._ballots = None, {}
        self._clear_decisions()

    def _clear_decisions(self) -> None:
        for seat, player in enumerate(self.players):
            if player["decided"]:
                self._edit(seat)["decided"] = False

    def _count_vote(self) -> None:
        assert self.accusation
        ballots = [self._ballots[seat] for seat in sorted(self._ballots)]
        vote = voting.tally(
            ballots,
            self.accusation,
            after_attempts=len(self.attempts),
            seats=self.seats,
            free=self.free,
            saboteurs=self.saboteurs,
        )
        self.votes = [*self.votes, vote]
        self._record.add_vote(ballots)
        self._close_vote()
        if vote["out"] is not None:
            self._immobilise(vote["out"], vote["right"])
        wrong = vote["out"] is not None and not vote["right"]
        self._enter("verdict", self.numbers.verdict, burn=wrong * self.numbers.wrong_vote_cost)
        self.outlook = self._look_ahead()

    def _immobilise(self, seat: int, is_saboteur: bool) -> None:
        self.caught += is_saboteur
        self.suspects = [suspect for suspect in self.suspects if suspect != seat]
        self._pressing[seat] = False
        player = self._edit(seat)
        player["out"] = "saboteur" if is_saboteur else "innocent"
        player["path"] = floor.halt(player["path"], self.tick)

    # The players

    def act(self, seat: int, action: object) -> None:
        kind, value, by_bot = actions.read(action)
        if self.players[seat]["out"] or self.outcome:
            return
        if kind == "walk":
            if not self._pressing[seat] and self.players[seat]["holds_from"] is None:
                self._walk(seat, value)
        elif kind == "hold":
            self._record.hand_by_bot[seat] = by_bot
            self._press(seat, value)
        elif kind == self.phase and (value is None or (value != seat and value in self.suspects)):
            self._record.ballot_by_bot[seat] = by_bot
            (self._accuse if kind == "accuse" else self._vote)(seat, value)

    def _walk(self, seat: int, goal: Point) -> Player:
        player = self._edit(seat)
        chained_to = None if seat == self.free else player["switch"]
        player["path"] = floor.walk(player["path"], self.tick, goal, chained_to)
        return player

    def _able(self) -> list[int]:
        """The seats that can hold a switch."""
        return [
            seat for seat, each in enumerate(self.players) if each["switch"] and not each["out"]
        ]

    def _edit(self, seat: int) -> Player:
        """A fresh copy of the player's public record, to change before anyone views it."""
        self.players = self.players.copy()
        self.players[seat] = player = self.players[seat].copy()
        return player

    def view(self, seat: int) -> SeatView:
        saboteur = seat in self.saboteurs
        return {
            "phase": self.phase,
            "phase_ticks": self._ticks,
            "fuse": self._fuse,
            "hands": self.hands,
            "failures_to_vote": max(0, self._vote_after - len(self.attempts)),
            "outlook": self.outlook,
            "saboteurs_left": self.numbers.saboteurs - self.caught,
            "free": self.free,
            "suspects": self.suspects,
            "players": self.players,
            "attempts": self.attempts,
            "accusation": self.accusation,
            "votes": self.votes,
            "doom": self.doom,
            "you": {
                "seat": seat,
                "saboteur": saboteur,
                "partners": [other for other in self.saboteurs if other != seat]
                if saboteur
                else [],
                "pressing": self._pressing[seat],
                "cue": self._cue if saboteur and seat in self._holders else None,
                "shocked_in": self._shocked_in[seat],
                "ballot": self._ballots.get(seat),
            },
            "reveal": self._reveal,
        }

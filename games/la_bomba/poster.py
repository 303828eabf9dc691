"""The scene behind the start screen and the lobby: four chained, one free, and one who lies."""

from playkit import Game

from .art import figure
from .art.cast import CAST
from .art.tableau import Actor, Tableau
from .pulse import Pulse

_FUSE = 48


class Poster:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._pulse = Pulse(game)
        docker, fisherman, detective, doctor, singer = CAST
        holders = [
            Actor(who, spot, spot, chained=True)
            for who, spot in ((docker, (-205, 143)), (fisherman, (160, 192)))
        ]
        for holder in holders:
            holder.pose, holder.mood, holder.holding, holder.lever = figure.HOLD, "strain", True, 1
        suspect = Actor(singer, (180, -174), (180, -174), chained=True)
        suspect.pose, suspect.mood = figure.SMUG, "sly"
        accuser = Actor(detective, (316, 60), None, chained=False)
        accuser.pose, accuser.mood = figure.POINT, "angry"
        victim = Actor(doctor, (-192, -160), (-192, -160), chained=True)
        victim.pose, victim.mood = figure.RECOIL, "startled"
        self.tableau = Tableau([*holders, suspect, accuser, victim])
        self.tableau.hands, self.tableau.seconds = 3, _FUSE

    def update(self) -> None:
        tableau = self.tableau
        tableau.time += self._game.dt
        tableau.seconds = _FUSE - tableau.time % _FUSE
        self._pulse.update(tableau.seconds, volume=0.4)
        tableau.pulse = self._pulse.glow

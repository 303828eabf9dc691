"""One match on this player's screen, from the role card to the reveal, in practice or online."""

from math import ceil
from typing import TYPE_CHECKING

from playkit import Canvas, Child
from playkit.seat import PracticeSeat, Seat

from .art.camera import match_camera
from .art.endings import ENDING_SECONDS
from .art.lineup import Suspect, draw_lineup
from .art.stage import draw_stage
from .company import Company
from .director import Director
from .playing import Playing
from .rules import Bomb
from .seat_view import SeatView
from .views.hud import hud
from .views.reveal import reveal_screen

if TYPE_CHECKING:
    from .main import LaBomba

_READY_SECONDS = 1.5
"""The end of the briefing, which shows the hold button in place of the role card."""
_SETTLE_SECONDS = 0.4
"""The ballot appears under the thumb. A tap this soon was meant for the hold button."""
_DRAG_STEPS = 8
"""A dragging finger sends a new goal this often, which stays within the server's rate limit."""
_UNDER_BUTTON = (240, 220)
"""On a wide screen, the hold button covers the floor beyond this spot."""


class Session:
    def __init__(self, game: "LaBomba", online: Seat[SeatView] | None) -> None:
        """With no seat `online`, it deals a match against bots."""
        random = game.random
        self.game = game
        self.practice = online is None
        self.playing = Playing(
            online or PracticeSeat(Bomb(game.seats, random.getrandbits(64)), random.getrandbits(64))
        )
        # Online, everyone has to see the same faces.
        self.company = Company(game, self.playing, 0 if online else random.randrange(5))
        self.director = Director(self.company)
        self._reading_role = self.practice
        self._drag_rest = 0

    @property
    def shows_role(self) -> bool:
        playing = self.playing
        return playing.view["phase"] == "briefing" and playing.phase_seconds_left > _READY_SECONDS

    @property
    def shows_ballot(self) -> bool:
        return self.playing.view["phase"] in ("accuse", "vote") and not self.playing.me["out"]

    @property
    def can_skip(self) -> bool:
        """A player who has been immobilised in practice has nothing left to do."""
        return self.practice and bool(self.playing.me["out"])

    @property
    def is_button_in_the_way(self) -> bool:
        x, y = self.director.tableau.actors[self.playing.view["free"]].spot
        return x > _UNDER_BUTTON[0] and y > _UNDER_BUTTON[1]

    def update(self, *, listening: bool) -> None:
        """An online match goes on behind the pause menu, without `listening`."""
        if listening:
            self._listen()
        self.playing.hold(self.game.input.held("hold"))
        if not self._reading_role:
            self.playing.update()
        self.director.update(panel_open=self.shows_role or self.shows_ballot)

    def _listen(self) -> None:
        controls = self.game.input
        if self._reading_role:
            if controls.pressed("confirm") or controls.pressed("hold"):
                self.begin()
            return
        self._walk()
        if self.shows_ballot:
            for digit, seat in enumerate([None, *self.company.choices]):
                if controls.pressed(f"choice_{digit}"):
                    self.choose(seat)
        elif controls.pressed("confirm") and self.can_skip:
            self.skip_to_end()

    def _walk(self) -> None:
        """With the keys or a stick, to a tap, or after a dragging finger."""
        game, controls = self.game, self.game.input
        self.playing.steer(controls.axis("left", "right"), controls.axis("up", "down"))
        self._drag_rest -= 1
        if controls.pointers:
            pointer = controls.pointers[-1]
            if pointer.pressed or self._drag_rest <= 0:
                self._drag_rest = _DRAG_STEPS
                camera = match_camera(game.width, game.height).slid(self.director.tableau.aside)
                self.playing.walk_to(*camera.floor_at(pointer.x, pointer.y))

    def begin(self) -> None:
        """A practice match waits until the player has read their role."""
        self._reading_role = False
        while self.shows_role:
            self.playing.update()

    def choose(self, seat: int | None) -> None:
        if self.playing.view["phase"] == "vote":
            self.playing.vote(seat)
        elif self.playing.phase_seconds >= _SETTLE_SECONDS:
            self.playing.accuse(seat)

    def skip_to_end(self) -> None:
        while self.playing.view["phase"] != "over":
            self.playing.update()

    @property
    def shown(self) -> object:
        """All that `view` depends on, besides the game's settings."""
        playing = self.playing
        return (
            (self, playing.news, ceil(playing.phase_seconds_left)),
            (self.shows_role, self.director.is_revealing, self.is_button_in_the_way),
            (self.game.input.held("hold"), playing.is_holding(playing.seat.number)),
            self.company.should_betray,
        )

    def view(self) -> Child:
        return reveal_screen(self) if self.director.is_revealing else hud(self)

    def draw(self, canvas: Canvas, behind: float) -> None:
        if self.director.is_revealing:
            draw_lineup(canvas, self._suspects(), self.playing.phase_seconds - ENDING_SECONDS)
        else:
            camera = match_camera(canvas.width, canvas.height)
            draw_stage(canvas, camera, self.director.tableau, behind)

    def _suspects(self) -> list[Suspect]:
        company, reveal = self.company, self.playing.view["reveal"]
        assert reveal
        suspects = []
        for seat in company.seats:
            guilty = seat in reveal["saboteurs"]
            role = self.game.text("role.saboteur" if guilty else "role.innocent")
            won = guilty == (reveal["ending"] == "exploded")
            suspects.append(Suspect(company.character(seat), company.name(seat), role, guilty, won))
        return suspects

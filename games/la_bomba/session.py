"""One match on this player's screen, from the role card to the reveal, in practice or online."""

from playkit import Canvas, Element, Game

from .art.camera import match_camera
from .art.endings import ENDING_SECONDS
from .art.lineup import Suspect, draw_lineup
from .art.stage import draw_stage
from .company import Company
from .controls import Walker
from .director import Director
from .playing import Playing

_READY_SECONDS = 1.5
"""The end of the briefing, which shows the hold button in place of the role card."""
_SETTLE_SECONDS = 0.4
"""The ballot appears under the thumb. A tap this soon was meant for the hold button."""


class Session:
    def __init__(self, game: Game, playing: Playing, *, practice: bool) -> None:
        self.game = game
        self.playing = playing
        self.practice = practice
        # Online, everyone has to see the same faces.
        self.company = Company(game, playing, game.random.randrange(5) if practice else 0)
        self.director = Director(self.company)
        self.last_hud: tuple[object, Element] | None = None
        self._walker = Walker(playing)
        self._reading_role = practice

    @property
    def shows_role(self) -> bool:
        playing = self.playing
        return playing.view["phase"] == "briefing" and playing.phase_seconds_left > _READY_SECONDS

    @property
    def shows_ballot(self) -> bool:
        return self.playing.view["phase"] in ("accuse", "vote") and not self.playing.me["out"]

    @property
    def ballot_is_settling(self) -> bool:
        playing = self.playing
        return playing.view["phase"] == "accuse" and playing.phase_seconds < _SETTLE_SECONDS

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
        camera = match_camera(self.game.width, self.game.height)
        self._walker.update(controls, camera.slid(self.director.tableau.aside))
        if self.shows_ballot:
            for digit, seat in enumerate([None, *self.company.choices]):
                if controls.pressed(f"choice_{digit}"):
                    self.choose(seat)

    def begin(self) -> None:
        """A practice match waits until the player has read their role."""
        self._reading_role = False
        while self.shows_role:
            self.playing.update()

    def choose(self, seat: int | None) -> None:
        if self.playing.view["phase"] == "vote":
            self.playing.vote(seat)
        elif not self.ballot_is_settling:
            self.playing.accuse(seat)

    def skip_to_end(self) -> None:
        """For a player who has been immobilised in practice, and has nothing left to do."""
        while self.playing.view["phase"] != "over":
            self.playing.update()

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

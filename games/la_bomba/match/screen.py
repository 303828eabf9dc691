"""One match on this player's screen, from the role card to the reveal, in practice or online."""

from math import ceil

from playkit import Canvas, Element, Game
from playkit.seat import PracticeSeat, Seat

from ..art.camera import match_camera
from ..art.endings import ENDING_SECONDS
from ..art.lineup import Suspect, draw_lineup
from ..art.stage import draw_stage
from ..rules import Bomb
from ..rules.seat_view import SeatView
from ..views.facts import Facts, Moment, without_movement
from ..views.hud import HudHandlers, hud
from ..views.reveal import reveal_screen
from ..views.values import MenuHandlers, Settings
from .client import MatchClient
from .sound_effects import SoundEffects
from .stage_animator import StageAnimator

_READY_SECONDS = 1.5
"""The end of the briefing, which shows the hold button in place of the role card."""
_SETTLE_SECONDS = 0.4
"""The ballot appears under the thumb. A tap this soon was meant for the hold button."""
_REGRIP_STEPS = 30
"""After a pause, the hand is back for this long before play goes on. A tap does not count."""
_DRAG_STEPS = 8
"""A dragging finger sends a new goal this often, which stays within the server's rate limit."""
_UNDER_BUTTON = (240, 220)
"""On a wide screen, the hold button covers the floor beyond this spot."""


class MatchScreen:
    def __init__(
        self, game: Game, handlers: MenuHandlers, online: Seat[SeatView] | None, seats: int
    ) -> None:
        """With no seat `online`, it deals a match of that many `seats` against bots."""
        random = game.random
        self.game = game
        self.practice = online is None
        self.client = MatchClient(
            online or PracticeSeat(Bomb(seats, random.getrandbits(64)), random.getrandbits(64))
        )
        # Online, everyone has to see the same faces.
        self._first_character = 0 if online else random.randrange(5)
        self._seen = self.client.view
        self._facts = self._new_facts(without_movement(self._seen))
        self._animator = StageAnimator(game, self.client, self._facts)
        self.stage = self._animator.stage
        self._sound_effects = SoundEffects(game, self.client, self.stage)
        self._menu_handlers = handlers
        self._hud_handlers = HudHandlers(
            handlers.toggle_pause, self.begin, self.choose, self.skip_to_end
        )
        self._reading_role = self.practice
        self._drag_rest = 0
        self._regrip_left = 0
        self._animate(panel_open=False)

    @property
    def facts(self) -> Facts:
        """The same object until something happens."""
        seat, facts = self.client.seat, self._facts
        view = facts.view
        if seat.view is not self._seen:
            self._seen, view = seat.view, without_movement(seat.view)
        now = view, seat.occupants, self.game.language
        if now != (facts.view, facts.occupants, facts.language):
            self._facts = self._new_facts(view)
        return self._facts

    def _new_facts(self, view: SeatView) -> Facts:
        game, occupants = self.game, list(self.client.seat.occupants)
        return Facts(view, occupants, self._first_character, game.text, game.language)

    @property
    def moment(self) -> Moment:
        client, facts = self.client, self.facts
        x, y = self.stage.actors[facts.view["free"]].spot
        return Moment(
            facts,
            practice=self.practice,
            seconds_left=ceil(client.phase_seconds_left),
            shows_role=self.shows_role,
            shows_ballot=self.shows_ballot,
            shows_evidence=self.shows_evidence,
            can_skip=self.can_skip,
            awaits_hand=bool(self._regrip_left),
            can_hold=client.can_hold,
            is_pressing=self.game.input.held("hold"),
            is_holding=client.is_holding(facts.you),
            order=None if self._regrip_left else client.order,
            is_button_in_the_way=x > _UNDER_BUTTON[0] and y > _UNDER_BUTTON[1],
        )

    @property
    def shows_role(self) -> bool:
        client = self.client
        briefing = client.seat.view["phase"] == "briefing"
        return briefing and client.phase_seconds_left > _READY_SECONDS

    @property
    def shows_ballot(self) -> bool:
        return self.client.view["phase"] in ("accuse", "vote") and not self.client.me["out"]

    @property
    def shows_evidence(self) -> bool:
        view = self.client.view
        watching = not (self.client.can_hold or self.shows_role or self.shows_ballot)
        return watching and view["phase"] not in ("rundown", "over") and view["saboteurs_left"] > 0

    @property
    def can_skip(self) -> bool:
        """In practice, once nothing that this player does can matter."""
        client, facts = self.client, self.facts
        view = facts.view
        if not self.practice or view["phase"] in ("rundown", "over"):
            return False
        has_lost = facts.is_lost and not view["you"]["saboteur"]
        has_a_part = client.can_hold or (view["outlook"]["votes"] and not facts.me["out"])
        return has_lost or not has_a_part

    def update(self, *, listening: bool) -> None:
        """An online match goes on behind the pause menu, without `listening`."""
        held = self.game.input.held("hold")
        if self._regrip_left:
            self._regrip_left = self._regrip_left - 1 if held else _REGRIP_STEPS
            return
        if listening:
            self._listen()
        self.client.hold(held)
        if not self._reading_role:
            self.client.update()
        self._animate(panel_open=self.shows_role or self.shows_ballot or self.shows_evidence)

    def update_paused(self) -> None:
        """Pausing takes the hand off the button, so play will wait for it to come back."""
        self._regrip_left = _REGRIP_STEPS * self.client.must_keep_pressing
        # The pause menu can change the language of the tags behind it.
        self._animator.actor_animator.choose_poses(self.facts)

    def _animate(self, *, panel_open: bool) -> None:
        facts = self.facts
        self._animator.update(facts, panel_open=panel_open)
        self._sound_effects.update(facts)

    def _listen(self) -> None:
        controls = self.game.input
        if self._reading_role:
            if controls.pressed("confirm") or controls.pressed("hold"):
                self.begin()
            return
        self._walk()
        if self.shows_ballot:
            for digit, seat in enumerate([None, *self.facts.choices]):
                if controls.pressed(f"choice_{digit}"):
                    self.choose(seat)
        elif self.can_skip and controls.pressed("skip"):
            self.skip_to_end()

    def _walk(self) -> None:
        """With the keys or a stick, to a tap, or after a dragging finger."""
        game, controls = self.game, self.game.input
        self.client.steer(controls.axis("left", "right"), controls.axis("up", "down"))
        self._drag_rest -= 1
        if controls.pointers:
            pointer = controls.pointers[-1]
            if pointer.pressed or self._drag_rest <= 0:
                self._drag_rest = _DRAG_STEPS
                camera = match_camera(game.width, game.height).slid(self.stage.aside)
                self.client.walk_to(*camera.floor_at(pointer.x, pointer.y))

    def begin(self) -> None:
        """A practice match waits until the player has read their role."""
        self._reading_role = False
        while self.shows_role:
            self.client.update()

    def choose(self, seat: int | None) -> None:
        if self.client.view["phase"] == "vote":
            self.client.vote(seat)
        elif self.client.phase_seconds >= _SETTLE_SECONDS:
            self.client.accuse(seat)

    def skip_to_end(self) -> None:
        """The rest is played out with this player's hand on the switch."""
        self._regrip_left = 0
        self.client.hold(True)
        while self.client.view["phase"] != "over":
            self.client.update()

    def view(self, settings: Settings, paused: bool, closes_in: int | None = None) -> Element:
        if self.client.is_revealing:
            online = not self.practice
            return reveal_screen(settings, self._menu_handlers, self.facts, online, closes_in)
        return hud(settings, self._hud_handlers, self.moment, paused)

    def draw(self, canvas: Canvas, behind: float) -> None:
        if self.client.is_revealing:
            draw_lineup(canvas, self._suspects(), self.client.phase_seconds - ENDING_SECONDS)
        else:
            camera = match_camera(canvas.width, canvas.height)
            draw_stage(canvas, camera, self.stage, behind)

    def _suspects(self) -> list[Suspect]:
        facts, reveal = self.facts, self.client.view["reveal"]
        assert reveal
        suspects = []
        for seat in facts.seats:
            guilty = seat in reveal["saboteurs"]
            role = self.game.text("role.saboteur" if guilty else "role.innocent")
            won = guilty == (reveal["ending"] == "exploded")
            suspects.append(Suspect(facts.character(seat), facts.name(seat), role, guilty, won))
        return suspects

"""La Bomba: the start screen, the lobby and the pause menu, round one match at a time."""

from typing import Any

from playkit import Canvas, Element, Game, h

from . import sounds
from .art.camera import title_camera
from .art.stage import draw_stage
from .controls import ACTIONS
from .lobby import Lobby
from .playing import Playing
from .poster import Poster
from .session import Session
from .views.hud import hud
from .views.menus import pause_menu, start_screen
from .views.reveal import reveal_screen


class LaBomba(Game):
    actions = ACTIONS

    def start(self) -> None:
        self.seats = 4
        self.session: Session | None = None
        self.paused = False
        self.lobby = Lobby(self)
        self._poster = Poster(self)

    # What the buttons do

    def choose_seats(self, seats: int) -> None:
        self.seats = seats
        self.play(sounds.CLICK)

    def practise(self) -> None:
        self._show(Session(self, Playing.practice(self.seats, self.random), practice=True))

    def play_again(self) -> None:
        if self.session and self.session.practice:
            self.practise()
        else:
            self.lobby.rematch()

    def leave_match(self) -> None:
        if self.session and not self.session.practice:
            self.lobby.leave()
        self._show(None)

    def toggle_pause(self) -> None:
        self.paused = not self.paused
        self.play(sounds.CLICK)

    def switch_language(self) -> None:
        self.language = "en" if self.language == "es" else "es"
        self.play(sounds.CLICK)

    def toggle_sound(self) -> None:
        self.muted = not self.muted
        self.play(sounds.CLICK)

    def _show(self, session: Session | None) -> None:
        self.session, self.paused = session, False
        self.play(sounds.FREEZE if session else sounds.CLICK)

    # The frame

    def on_pause(self) -> None:
        if self.session and self.session.practice and not self.session.director.is_revealing:
            self.paused = True

    def update(self) -> None:
        self._follow_lobby()
        session = self.session
        if session is None:
            self._poster.update()
            if self.input.pressed("confirm") and not self.lobby.is_open:
                self.practise()
        elif session.director.is_revealing:
            self.paused = False
            session.update(listening=False)
            if self.input.pressed("confirm"):
                self.play_again()
        else:
            if self.input.pressed("pause"):
                self.toggle_pause()
            if not (self.paused and session.practice):
                session.update(listening=not self.paused)
        self.loop(None if self.paused else sounds.ROOM_TONE)

    def _follow_lobby(self) -> None:
        self.lobby.update()
        online, session = self.lobby.playing, self.session
        if online and not (session and session.playing is online):
            self._show(Session(self, online, practice=False))
        elif session and not session.practice and not online:
            self._show(None)

    def draw(self, canvas: Canvas) -> None:
        if self.session:
            self.session.draw(canvas, 0 if self.paused else self.between(1, 0))
        else:
            draw_stage(canvas, title_camera(self.width, self.height), self._poster.tableau)

    def view(self) -> Element:
        session = self.session
        if session is None:
            return (
                h("main.in-lobby", self.lobby.view()) if self.lobby.is_open else start_screen(self)
            )
        if session.director.is_revealing:
            return h("main", reveal_screen(self, session, self.language), self.lobby.banner())
        return h("main", hud(self, session), self.paused and pause_menu(self), self.lobby.banner())

    def snapshot(self) -> dict[str, Any]:
        state: dict[str, Any] = {"screen": "lobby" if self.lobby.is_open else "start"}
        if session := self.session:
            playing = session.playing
            state = {
                "screen": "reveal" if session.director.is_revealing else "match",
                "view": playing.view,
                "tick": playing.seat.tick,
                "position": playing.position(playing.seat.number),
            }
        return state | {"paused": self.paused, "language": self.language, "muted": self.muted}

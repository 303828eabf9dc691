"""La Bomba: the start screen, the lobby and the pause menu, round one match at a time."""

from math import ceil
from typing import TYPE_CHECKING, Any

from playkit import Canvas, Element, Game, h
from playkit.seat import Seat

from . import sounds
from .art.camera import title_camera
from .art.stage import draw_stage
from .art.title import TitleStage
from .controls import ACTIONS
from .numbers import BY_SEATS
from .views.lobby import Lobby
from .views.menus import match_page, pause_menu, start_screen
from .views.values import MenuHandlers, Settings

if TYPE_CHECKING:
    from .match.screen import MatchScreen
    from .rules.seat_view import SeatView

_NOTICE_SECONDS = 3.0
"""A reveal stays this long into a match that someone else has started."""


class LaBomba(Game):
    actions = ACTIONS

    def start(self) -> None:
        self.seats = 4
        self.match_screen: MatchScreen | None = None
        self.paused = False
        self._unread: MatchScreen | None = None
        self._unread_for = 0.0
        self._wants_rematch = False
        self.lobby = Lobby(self)
        self._title = TitleStage(self)
        self._kept_lobby: tuple[object, Element] | None = None
        self._handlers = MenuHandlers(
            choose_seats=self.choose_seats,
            practise=self.practise,
            open_lobby=self.lobby.open,
            toggle_pause=self.toggle_pause,
            play_again=self.play_again,
            leave_match=self.leave_match,
            switch_language=self.switch_language,
            toggle_sound=self.toggle_sound,
            back=self.host.back,
        )

    # What the buttons do

    def choose_seats(self, seats: int) -> None:
        self.seats = seats
        self.play(sounds.CLICK)

    def practise(self) -> None:
        self._open_match(None)

    def play_again(self) -> None:
        if self.match_screen and self.match_screen.practice:
            self.host.ad_break(self.practise)
        elif self._unread:
            self._unread = None
        else:
            self._wants_rematch = True
            self.lobby.rematch()

    def leave_match(self) -> None:
        if self.match_screen and not self.match_screen.practice:
            self.lobby.leave()
        self._unread = None
        self._close_match()

    def toggle_pause(self) -> None:
        self.paused = not self.paused
        self.play(sounds.CLICK)

    def switch_language(self) -> None:
        self.language = "en" if self.language == "es" else "es"
        self.play(sounds.CLICK)

    def toggle_sound(self) -> None:
        self.muted = not self.muted
        self.play(sounds.CLICK)

    def _open_match(self, online: "Seat[SeatView] | None") -> None:
        # Half of the game's code is for matches, and the start screen need not wait for it.
        from .match.screen import MatchScreen

        self.match_screen = MatchScreen(self, self._handlers, online, self.seats)
        self.paused = self._wants_rematch = False
        self.play(sounds.FREEZE)

    def _close_match(self) -> None:
        self.match_screen, self.paused = None, False
        self.play(sounds.CLICK)

    # The frame

    def on_pause(self) -> None:
        screen = self.match_screen
        if screen and screen.practice and not screen.client.is_revealing:
            self.paused = True

    def on_focus_lost(self) -> None:
        self.on_pause()

    def update(self) -> None:
        self._follow_lobby()
        screen = self.match_screen
        if screen is None:
            self._title.update()
            if not self.lobby.is_open:
                self._listen_at_start()
        elif self._unread:
            screen.update(listening=False)
            self._unread.update(listening=False)
            if self.input.pressed("confirm"):
                self.play_again()
        elif self.input.pressed("leave") and (self.paused or screen.client.is_revealing):
            self.leave_match()
        elif screen.client.is_revealing:
            self.paused = False
            screen.update(listening=False)
            if self.input.pressed("confirm"):
                self.play_again()
        else:
            if self.input.pressed("pause"):
                self.toggle_pause()
            if self.paused and screen.practice:
                screen.update_paused()
            else:
                screen.update(listening=not self.paused)
        self.loop(None if self.paused else sounds.ROOM_TONE)
        if self.match_screen and not (self.paused or self.match_screen.client.is_revealing):
            self.host.play_started()
        else:
            self.host.play_stopped()

    def _listen_at_start(self) -> None:
        seats = self.seats + self.input.pressed("right") - self.input.pressed("left")
        if seats != self.seats and seats in BY_SEATS:
            self.choose_seats(seats)
        if self.input.pressed("confirm"):
            self.practise()

    def _follow_lobby(self) -> None:
        self.lobby.update()
        online, screen = self.lobby.seat, self.match_screen
        self._keep_an_unread_reveal()
        if online and not (screen and screen.client.seat is online):
            self._open_match(online)
        elif screen and not online and (self.lobby.is_open or not screen.practice):
            self._close_match()

    def _keep_an_unread_reveal(self) -> None:
        screen = self.match_screen
        is_reading = screen and not screen.practice and screen.client.is_revealing
        if screen and is_reading and screen.client.seat is not self.lobby.seat:
            self._unread = None if self._wants_rematch else screen
            self._unread_for = _NOTICE_SECONDS
        elif self._unread:
            self._unread_for -= self.dt
            if self._unread_for <= 0 or (screen and screen.practice):
                self._unread = None

    def draw(self, canvas: Canvas) -> None:
        if self.match_screen:
            (self._unread or self.match_screen).draw(
                canvas, 0 if self.paused else self.between(1, 0)
            )
        else:
            draw_stage(canvas, title_camera(self.width, self.height), self._title.state)

    def view(self) -> Element:
        if not self.match_screen and self.lobby.is_open:
            return self._lobby_view()
        can_go_back = self.host.can("back")
        settings = Settings(self.text, self.language, self.muted, self.input.device, can_go_back)
        if self.match_screen and self._unread:
            reveal = self._unread.view(settings, False, ceil(self._unread_for))
            return match_page(reveal, None, self.lobby.banner())
        if screen := self.match_screen:
            menu = pause_menu(settings, self._handlers, screen.practice) if self.paused else None
            return match_page(screen.view(settings, self.paused), menu, self.lobby.banner())
        return start_screen(settings, self._handlers, self.seats)

    def _lobby_view(self) -> Element:
        shown = self.lobby.shown, self.language
        if self._kept_lobby is None or self._kept_lobby[0] != shown:
            self._kept_lobby = shown, h("main.in-lobby", self.lobby.view())
        return self._kept_lobby[1]

    def snapshot(self) -> dict[str, Any]:
        state: dict[str, Any] = {"screen": "lobby" if self.lobby.is_open else "start"}
        if screen := self.match_screen:
            client = screen.client
            state = {
                "screen": "reveal" if client.is_revealing else "match",
                "view": client.view,
                "tick": client.seat.tick,
                "position": client.position(client.seat.number),
            }
        return state | {"paused": self.paused, "language": self.language, "muted": self.muted}

"""Joins the board to the page, the toasts and the host's save."""

from collections.abc import Callable
from typing import Any

from playkit import Element, Game, Loaded
from playkit.notices import Notices

from .deck import HEROES, HEROES_BY_NAME, Universe
from .page import Handlers, page
from .rules import Board, from_data, to_data

TOAST_SECONDS = 1.8

Move = Callable[[Board], Board]


class HeroeOculto(Game):
    def start(self) -> None:
        self.board = Board()
        self.notices = Notices(self, at_most=1)
        self._handlers = Handlers(self.pick, self.reset, self.filter, self.tap_card, self.toast)
        self._saving = False
        self._unsaved_moves: list[Move] = []
        self.on_host()

    def view(self) -> Element:
        return page(self.text, self._handlers, self.board)

    def snapshot(self) -> dict[str, Any]:
        return {**to_data(self.board), "toast": next(iter(self.notices.showing), None)}

    def toast(self, words: str) -> None:
        self.notices.show(words, TOAST_SECONDS)

    def pick(self) -> None:
        hero = self.random.choice(HEROES)
        self._make(lambda board: board.pick(hero))
        self.notices.clear()

    def tap_card(self, name: str) -> None:
        hero = HEROES_BY_NAME[name]
        if self.board.secret is None:
            self.toast(self.text("toast.pick_first"))
        elif self.board.secret == hero:
            self.toast(self.text("toast.secret"))
        else:
            self._make(lambda board: board.toggle(hero))

    def filter(self, universe: Universe | None) -> None:
        self._make(lambda board: board.filter(universe))

    def reset(self) -> None:
        self._make(Board.reset)

    def on_host(self) -> None:
        self._saving = False
        if self.host.can("save"):
            self.host.load(self._restore)

    def _make(self, move: Move) -> None:
        self.board = move(self.board)
        if self.board.secret is None:
            self.host.play_stopped()
        else:
            self.host.play_started()
        if self._saving:
            self.host.save(to_data(self.board))
        else:
            self._unsaved_moves.append(move)

    def _restore(self, loaded: Loaded) -> None:
        """Moves made before a late host's save arrived are made again on top of it."""
        saved = from_data(loaded.data)
        if saved is None and loaded.status != "empty":
            return
        moves, self._unsaved_moves = self._unsaved_moves, []
        if saved is not None:
            # A draw made in ignorance of a round under way must not end it, unless it was played.
            if saved.secret and not self.board.crossed:
                moves = []
            for move in moves:
                saved = move(saved)
            self.board = saved
        self._saving = True
        if moves:
            self.host.save(to_data(self.board))

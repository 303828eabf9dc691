"""The engine's lobby, handing each match to the screens as a `Playing`."""

from playkit import lobby

from .playing import Playing
from .seat_view import SeatView


class Lobby(lobby.Lobby[SeatView]):
    _playing: Playing | None = None

    @property
    def playing(self) -> Playing | None:
        return self._playing if self._playing and self._playing.seat is self.seat else None

    def update(self) -> None:
        super().update()
        if self.seat and not self.playing:
            self._playing = Playing(self.seat)

"""The engine's lobby, handing each match to the screens as a `Playing`."""

from playkit import Child, h, lobby

from .art.cast import CAST
from .playing import Playing
from .seat_view import SeatView
from .views.pictures import portrait, portrait_sheet


class Lobby(lobby.Lobby[SeatView]):
    _playing: Playing | None = None

    @property
    def playing(self) -> Playing | None:
        return self._playing if self._playing and self._playing.seat is self.seat else None

    def update(self) -> None:
        super().update()
        if self.seat and not self.playing:
            self._playing = Playing(self.seat)

    def portrait(self, seat: int) -> Child:
        return seat == 0 and portrait_sheet(), portrait(CAST[seat])

    def for_guests(self) -> Child:
        """Whoever came by a share link has not seen the start screen."""
        sentences = (self.game.text(f"rules.{key}") for key in ("hold", "doubt", "vote"))
        return h("ol.lobby-rules", (h("li", sentence) for sentence in sentences))

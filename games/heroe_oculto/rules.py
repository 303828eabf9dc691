"""The organiser's board. Each move returns a new one."""

from typing import Any, NamedTuple

from .deck import HEROES, HEROES_BY_NAME, UNIVERSES, Hero, Universe


class Board(NamedTuple):
    secret: Hero | None = None
    crossed: frozenset[Hero] = frozenset()
    picks: int = 0
    universe: Universe | None = None
    """The filter. None shows every card."""

    @property
    def round(self) -> int:
        return max(self.picks, 1)

    @property
    def available(self) -> int:
        return len(HEROES) - len(self.crossed)

    @property
    def shown(self) -> list[Hero]:
        return [hero for hero in HEROES if self.universe in (None, hero.universe)]

    def pick(self, hero: Hero) -> "Board":
        return self._replace(secret=hero, crossed=frozenset(), picks=self.picks + 1)

    def toggle(self, hero: Hero) -> "Board":
        """Crosses a card out or back in, unless it is the secret or there is no secret yet."""
        if self.secret in (None, hero):
            return self
        return self._replace(crossed=self.crossed ^ {hero})

    def filter(self, universe: Universe | None) -> "Board":
        return self._replace(universe=universe)

    def reset(self) -> "Board":
        return self._replace(secret=None, crossed=frozenset())


def to_data(board: Board) -> dict[str, Any]:
    return {
        "secret": board.secret.name if board.secret else None,
        "crossed": sorted(hero.name for hero in board.crossed),
        "picks": board.picks,
        "universe": board.universe,
    }


def from_data(data: Any) -> Board | None:
    """None unless play could have led to this board."""
    try:
        secret = None if data["secret"] is None else HEROES_BY_NAME[data["secret"]]
        crossed = frozenset(HEROES_BY_NAME[name] for name in data["crossed"])
        board = Board(secret, crossed, data["picks"], data["universe"])
    except (KeyError, TypeError):
        return None
    counted = type(board.picks) is int and board.picks >= 0
    lawful = secret not in crossed if secret else not crossed
    return board if counted and lawful and board.universe in (None, *UNIVERSES) else None

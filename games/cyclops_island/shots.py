"""What the camera should show at each moment of an escape."""

from typing import NamedTuple

from .rules.encounter import Encounter, Phase
from .rules.geometry import Point
from .rules.island import DOCK, GANGPLANK, GIANT_BED, MOORING, SUPPLIES, beside_pier
from .rules.tuning import TUNING


class Extent(NamedTuple):
    """The room that something takes: an upright cylinder on the ground."""

    at: Point
    radius: float
    height: float = 0.0


class Shot(NamedTuple):
    vital: tuple[Extent, ...]  # Kept in view, at whatever zoom the player chooses.
    wanted: tuple[Extent, ...]  # Also in view, unless the player zooms in.
    moving: bool = False  # Something vital may leave the view of a camera that stands still.
    tense: bool = False  # The player's zoom gives way to what is vital.
    strict: bool = False  # There is no time to ease: what is vital is in view in every frame.
    close_up: bool = False


_CAVE_MOUTH = Extent(SUPPLIES, TUNING.collect_range, 3.8)
_DOCK = Extent(DOCK, TUNING.dock_radius)
_GANGPLANK = Extent(beside_pier(GANGPLANK), 0.5)
_SHIP = Extent(MOORING, 3.4, 3.0)
LANDMARKS = (_CAVE_MOUTH, _DOCK, _SHIP, Extent(GIANT_BED, 2.0, 4.5))


def shot_of(encounter: Encounter) -> Shot:
    hero, giant = encounter.hero, encounter.giant
    man, monster = Extent(hero.at, 0.8, 2.0), Extent(giant.at, 1.8, 5.4)
    if encounter.phase is Phase.ESCAPED:
        return Shot((man,), (_SHIP._replace(at=MOORING + encounter.sailed),), moving=True)
    # Room for the next circle and for the raised club, so that a blow does not jolt the view.
    wanted = [Extent(hero.at, TUNING.strike_radius + 0.5), Extent(giant.at, 2.2, 6.6)]
    if encounter.over:
        return Shot((man, monster), tuple(wanted), moving=True)
    wanted.append(_DOCK if encounter.has_supplies else _CAVE_MOUTH)
    if encounter.boarded:
        wanted.append(_GANGPLANK)
    if giant.asleep:
        return Shot((man,), tuple(wanted), moving=hero.state != "idle" and not encounter.paused)
    vital = [man, monster]
    if giant.strike and (giant.state in ("windup", "impact") or encounter.shockwave):
        # A ring outgrows any screen. The part that matters lies between here and the hero.
        vital.append(Extent(giant.strike.target, TUNING.strike_radius + 0.3))
    live = not encounter.paused
    return Shot(tuple(vital), tuple(wanted), live, live, strict=live and giant.state != "wake")


def portrait_of(encounter: Encounter) -> Shot:
    return Shot((Extent(encounter.hero.at, 1.0, 3.2),), (), moving=True, tense=True, close_up=True)

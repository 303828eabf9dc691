"""A compass with the island inside it. It turns with the camera, so its up is the screen's."""

import math
from collections.abc import Iterable
from functools import cache, lru_cache

from playkit import Element, h

from ..camera import Camera
from ..rules import island
from ..rules.encounter import Encounter
from ..rules.geometry import Point, direction_of
from ..rules.tuning import TUNING
from .values import Text

_ROSE = 18.4  # The radius of the ring of ticks, in world units.


def _line(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{at.real:.1f} {at.imag:.1f}" for at in points)


def _dots(places: Iterable[Point]) -> str:
    """Strokes of no length, which round caps turn into dots."""
    return "".join(f"M{at.real:.1f} {at.imag:.1f}h0" for at in places)


@cache
def _chart() -> Element:
    turn = math.tau / len(island.COAST)
    coast = [direction_of(turn * step) * reach for step, reach in enumerate(island.COAST)]
    trees = (prop.at for prop in island.PROPS if prop.kind in ("olive", "cypress"))
    rocks = (prop.at for prop in island.PROPS if prop.kind in ("crag", "den", "cave wall"))
    dock = island.DOCK
    return h(
        "g",
        h("circle.ticks", r=_ROSE, pathLength=48),
        h("path.land", d=_line(coast[::2]) + "z"),
        h("path.trail", d=_line([island.beside_pier(island.PIER_LENGTH), *island.PATH[::3]])),
        h("path.trees", d=_dots(trees)),
        h("path.rocks", d=_dots(rocks)),
        h("circle.dock", cx=dock.real, cy=dock.imag, r=TUNING.dock_radius),
        h("path.ship", d=_line([island.beside_pier(3, 2.6), island.beside_pier(6.5, 2.6)])),
        h("circle.north", cy=-_ROSE, r=3.2),
        h("text", "N", y=1.5 - _ROSE),
    )


def minimap(text: Text, encounter: Encounter, camera: Camera) -> Element:
    # Half a unit is about a pixel here, so finer changes are not worth a redraw.
    places = tuple(
        complex(round(body.at.real * 2), round(body.at.imag * 2)) / 2 for body in encounter.bodies
    )
    return _minimap(text, places, round(math.degrees(camera.yaw)), encounter.has_supplies)


@lru_cache(1)
def _minimap(text: Text, places: tuple[Point, ...], degrees: int, has_supplies: bool) -> Element:
    hero, giant, *crew = places
    marks = h(
        "g",
        _chart(),
        h("path.goal", d=_dots([island.DOCK if has_supplies else island.SUPPLIES])),
        h("path.giant", d=_dots([giant])),
        h("path.crew", d=_dots(crew)),
        h("circle.hero", cx=hero.real, cy=hero.imag, r=1.3),
        transform=f"rotate({degrees})",
    )
    label = text("minimap")
    return h("svg.minimap", marks, viewBox="-22 -22 44 44", role="img", aria_label=label)

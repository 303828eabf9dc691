"""What must not touch, and what must not be a plain ball or square, judged from triangles."""

import numpy as np
import pytest
from PIL import Image, ImageDraw

from games.cyclops_island.rules import island
from games.cyclops_island.rules.crew import voyage
from games.cyclops_island.rules.geometry import direction_of
from tests.games.cyclops_island.looks.shots import Shot

pytestmark = pytest.mark.browser

WORLDS = ["tripo", "original"]
PIER_HALF_WIDTH = 0.85  # With its piles.


def by_pier(triangles):
    """Corners and centres, as distance along the pier, height, and distance toward the ship."""
    x, y, z = np.concatenate([triangles.reshape(-1, 3), triangles.mean(axis=1)]).T
    place = (x + 1j * z - island.PIER_FOOT) / direction_of(island.PIER_HEADING)
    return np.stack([place.real, y, place.imag], axis=1)


def on_pier(points):
    along, _, aside = points.T
    return (along > -0.4) & (along < island.PIER_LENGTH + 0.1) & (abs(aside) < PIER_HALF_WIDTH)


def test_nothing_grows_through_the_pier(studio):
    assert not on_pier(by_pier(studio.triangles("meadow", Shot()))).any()


@pytest.mark.parametrize("world", WORLDS)
def test_neither_oar_nor_hull_crosses_the_pier_or_the_gangplank(studio, world):
    built = by_pier(studio.triangles("landmarks", Shot()))
    plank = built[
        (abs(built[:, 0] - island.GANGPLANK) < 0.4) & (built[:, 2] > PIER_HALF_WIDTH + 0.05)
    ]
    reach, height = plank[:, 2].max(), plank[:, 1].min()
    for seconds in np.arange(0, 6.5, 0.4):
        at = island.MOORING + voyage(seconds)
        ship = {"x": at.real, "z": at.imag, "rowing": seconds}
        points = by_pier(studio.triangles("ship", Shot(world=world, clock=seconds, ship=ship)))
        along, y, aside = points[points[:, 1] < 1.1].T
        assert not on_pier(points[points[:, 1] < 1.1]).any(), seconds
        assert not (
            (abs(along - island.GANGPLANK) < 0.25) & (aside < reach) & (y > height - 0.15)
        ).any()


def test_a_flower_has_five_petals_and_a_stem(studio):
    triangles = studio.triangles("flowers", Shot())
    corners = triangles.reshape(-1, 3)
    assert corners[:, 1].min() < 0.01
    top = corners[corners[:, 1].argmax()]
    head = triangles[np.linalg.norm(triangles - top, axis=2).max(axis=1) < 0.15]
    seen = Image.new("1", (400, 400))
    for triangle in head:
        ImageDraw.Draw(seen).polygon([tuple(200 + 1200 * (at - top)[::2]) for at in triangle], 1)
    rows, columns = np.nonzero(np.array(seen))
    bearings = np.arctan2(rows - rows.mean(), columns - columns.mean())
    lobes = abs(np.fft.rfft(np.histogram(bearings, 60)[0]))
    assert 3 + lobes[3:9].argmax() == 5


def height_at(triangles, x, below):
    """The highest surface under `below` in the slice of a figure at `x`."""
    start, end = triangles.reshape(-1, 3), np.roll(triangles, 1, axis=1).reshape(-1, 3)
    cut = (start[:, 0] < x) != (end[:, 0] < x)
    start, end = start[cut], end[cut]
    _, y, _ = (start + (end - start) * ((x - start[:, :1]) / (end[:, :1] - start[:, :1]))).T
    return y[y < below].max()


@pytest.mark.parametrize("world", WORLDS)
@pytest.mark.parametrize(
    ("figure", "neck", "arm", "chin"),
    [("odysseus", 0.15, 0.33, 1.21), ("polyphemus", 0.85, 1.6, 4.1)],
)
def test_shoulders_slope_from_the_neck_and_are_no_balls(studio, world, figure, neck, arm, chin):
    triangles = studio.triangles(figure, Shot(world=world))
    line = np.array([height_at(triangles, -x, chin) for x in np.linspace(neck, arm, 30)])
    assert (line - np.minimum.accumulate(line)).max() < 0.004 * chin

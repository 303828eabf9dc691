"""Overlap tests and the spatial grid agree with slower, plainer ways to the same answers."""

from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playkit import GameError
from playkit.geometry import (
    Rect,
    SpatialGrid,
    Vector,
    boxes_overlap,
    circle_overlaps_box,
    circles_overlap,
    polygon_contains,
    segment_hits_box,
    segment_hits_circle,
    segments_cross,
)

seeded = settings(derandomize=True, deadline=None, max_examples=60)
whole = st.integers(-40, 40)
points = st.tuples(whole, whole)
boxes = st.tuples(whole, whole, st.integers(1, 30), st.integers(1, 30))


def test_shapes_that_only_touch_do_not_overlap():
    assert circles_overlap((0, 0), 2, (3, 4), 3.1) and not circles_overlap((0, 0), 2, (3, 4), 3)
    box = (3, 4, 9, 9)
    assert circle_overlaps_box((0, 0), 5.1, box) and not circle_overlaps_box((0, 0), 5, box)
    assert boxes_overlap(box, (0, 0, 4, 5)) and not boxes_overlap(box, (0, 0, 3, 5))


def test_segments_cross_and_a_notch_is_outside_its_polygon():
    assert segments_cross((0, 0), (4, 4), (0, 4), (4, 0)) == (2, 2)
    assert segments_cross((0, 0), (1, 1), (0, 4), (4, 0)) is None
    assert segments_cross((0, 0), (4, 4), (0, 4), (1, 3)) is None
    assert segments_cross((0, 0), (4, 0), (0, 1), (4, 1)) is None
    notched = [(0, 0), (5, 5), (10, 0), (10, 10), (0, 10)]
    assert [polygon_contains(notched, p) for p in [(5, 2), (1, 2), (5, 7), (-1, 5)]] == [0, 1, 1, 0]


@seeded
@given(points, points, boxes)
def test_a_segment_hits_where_a_walk_along_it_first_does(start, end, box):
    rect, radius = Rect(*box), box[2]
    for hit, inside in [
        (segment_hits_box(start, end, box), lambda p, slack: rect.grown(slack).contains(p)),
        (
            segment_hits_circle(start, end, box[:2], radius),
            lambda p, slack: p.distance_to(box[:2]) < radius + slack,
        ),
    ]:
        assert hit is None or inside(hit, 1e-6)
        if hit != start:
            walk = (Vector(*start).mix(end if hit is None else hit, n / 99) for n in range(100))
            assert not any(inside(point, -1e-6) for point in walk)


@seeded
@given(st.lists(boxes, max_size=25), boxes, st.sampled_from([3, 16, 31, 200]))
def test_the_grid_finds_what_trying_everything_finds(things, area, cell_size):
    grid = SpatialGrid(range(len(things)), cell_size, box=things.__getitem__)
    every = range(len(things))
    # It answers its first few questions without its cells.
    for _ in range(10):
        assert grid.overlapping(area) == [n for n in every if boxes_overlap(things[n], area)]
    circle = area[:2], area[2]
    assert grid.near(*circle) == [n for n in every if circle_overlaps_box(*circle, things[n])]
    far = [Rect(*box).center.distance_to(area[:2]) for box in things]
    assert grid.nearest(area[:2]) == min(every, key=far.__getitem__, default=None)
    pairs = [(a, b) for a, b in combinations(every, 2) if boxes_overlap(things[a], things[b])]
    assert grid.pairs() == pairs
    assert SpatialGrid(every, cell_size, box=things.__getitem__).pairs() == pairs


def test_a_thing_that_is_no_box_names_the_mend():
    with pytest.raises(GameError, match="box=lambda"):
        SpatialGrid([object()])

import numpy as np
import pytest

from games.cyclops_island.scenes import BUILT_IN_MODELS

WORLDS = ["tripo", "original"]
# The axis and length of each slot, then the most draw calls and triangles it may cost.
SLOTS = {
    "odysseus": (1, 1.75, 1, 9_000),
    "polyphemus": (1, 5, 1, 40_000),
    "ship": (2, 7, 2, 13_000),
    "olive": (1, 2.7, 2, 2_500),
    "cave": (0, 8, 2, 20_000),
    "cypress": (1, 3.6, 2, 1_500),
    "boulder": (0, 2, 1, 400),
}


@pytest.mark.parametrize("world", WORLDS)
@pytest.mark.parametrize("slot", SLOTS)
def test_each_slot_has_a_model_of_its_size_within_budget(probe, world, slot):
    axis, length, draws, triangles = SLOTS[slot]
    probe.call("show", {"world": world})
    model = probe.call("describe", slot)
    assert model["finite"]
    assert model["high"][axis] - model["low"][axis] == pytest.approx(length, rel=0.12)
    assert -0.8 < model["low"][1] <= 0.02
    assert 0 < model["draws"] <= draws
    assert model["triangles"] <= triangles


def test_status_lists_the_slots_in_order_and_calls_only_the_figures_animated(probe):
    status = probe.call("status")
    assert [row["slot"] for row in status] == list(SLOTS)
    assert [row["slot"] for row in status if row["animated"]] == ["odysseus", "polyphemus"]
    assert {row["source"] for row in status} == {"built-in"}


def test_the_slot_panels_scene_says_what_the_script_would(probe):
    slots = [{key: row[key] for key in row if key != "clips"} for row in probe.call("status")]
    assert {"heroes": probe.call("heroNames"), "slots": slots} == BUILT_IN_MODELS


@pytest.mark.parametrize("figure", ["odysseus", "polyphemus"])
def test_tripo_figures_are_skinned_and_original_figures_are_jointed(probe, figure):
    assert probe.call("describe", figure)["softSkin"]
    probe.call("show", {"world": "original"})
    assert not probe.call("describe", figure)["softSkin"]


@pytest.mark.parametrize("world", WORLDS)
def test_the_cave_is_open_right_through(probe, world):
    probe.call("show", {"world": world})
    for x, y in [(0, 0.3), (-1.3, 1), (1.3, 1), (0, 2), (0, 3), (0, 4)]:
        assert not probe.call("blocks", "cave", x, y)
    for x, y in [(-2.8, 1), (2.8, 1), (0, 5)]:
        assert probe.call("blocks", "cave", x, y)


def test_a_grove_costs_the_draw_calls_of_one_tree(probe):
    tree, grove = probe.call("describe", "olive"), probe.call("describe", "grove")
    assert grove["draws"] == tree["draws"]
    assert grove["triangles"] == 25 * tree["triangles"]
    assert grove["high"][0] == pytest.approx(tree["high"][0] + 24)


@pytest.mark.parametrize("world", WORLDS)
def test_each_hero_looks_different(probe, world):
    shapes = set()
    for hero in range(3):
        probe.call("show", {"world": world, "hero": hero})
        shapes.add(probe.vertices("odysseus").tobytes())
    assert len(shapes) == 3


def test_the_oars_follow_the_clock_alone(probe):
    def ship_at(time):
        probe.call("show", {"time": time, "rowing": time})
        return probe.vertices("ship")

    first, later, again = ship_at(1), ship_at(1.4), ship_at(1)
    assert np.abs(later - first).max() > 0.3
    assert np.array_equal(again, first)


def test_the_oars_take_up_the_stroke_without_a_jump(probe):
    ships = []
    for step in range(-1, 3):
        probe.call("show", {"time": 20 + step / 60, "rowing": max(0, step / 60)})
        ships.append(probe.vertices("ship"))
    assert np.abs(np.diff(ships, axis=0)).max() < 0.01

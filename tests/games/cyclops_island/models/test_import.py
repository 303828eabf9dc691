import base64

import numpy as np
import pytest

from tests.games.cyclops_island.models.glb import BODY, FOOT, HEIGHT, Glb

STILL = (0, 0, 0)
HERO_SCALE = 1.75 / HEIGHT
# The foot is planted for half the cycle and goes back 60, so a whole cycle covers 120.
STEP = {FOOT: [(0, 0, 30), STILL, (0, 0, -30), (0, 8, 0), (0, 0, 30)]}


def posed(probe, name, state, **pose):
    probe.pose(name, state, **pose)
    return probe.vertices(name)


@pytest.mark.parametrize("skinned", [False, True])
@pytest.mark.parametrize(
    ("slot", "height"), [("odysseus", 1.75), ("polyphemus", 5), ("olive", 2.7), ("cypress", 3.6)]
)
def test_an_import_is_scaled_centred_and_stood_on_the_ground(probe, slot, height, skinned):
    status = probe.pick(slot, bytes(Glb(skinned=skinned)))
    model = probe.call("describe", slot)
    half = height / 10
    assert (status["source"], status["file"], status["error"]) == ("imported", "mine.glb", "")
    assert model["low"] == pytest.approx([-half, 0, -half], abs=1e-3)
    assert model["high"] == pytest.approx([half, height, half], abs=1e-3)


@pytest.mark.parametrize(
    ("slot", "axis", "length"), [("ship", 2, 7), ("cave", 0, 8), ("boulder", 0, 2)]
)
def test_a_wide_import_lies_along_its_slots_long_axis(probe, slot, axis, length):
    probe.pick(slot, bytes(Glb(width=300)))
    assert np.ptp(probe.vertices(slot), axis=0)[axis] == pytest.approx(length)


def test_footing_is_taken_from_the_idle_pose(probe):
    floating = {0: [(0, 40, 0), (0, 44, 0), (0, 40, 0)]}
    probe.pick("odysseus", bytes(Glb().clip("Idle", floating)))
    assert posed(probe, "odysseus", "idle")[:, 1].min() == pytest.approx(0, abs=1e-4)


@pytest.mark.parametrize("skinned", [False, True])
def test_clips_are_mapped_by_their_real_names(probe, skinned):
    glb = Glb(skinned=skinned)
    for name in ["Soldier|Run_Backward", "Soldier|Idle", "Soldier|Run", "slowWalk", "HitReact"]:
        glb.clip(name)
    status = probe.pick("odysseus", bytes(glb))
    assert status["animated"]
    assert status["summary"].startswith("Skinned" if skinned else "Jointed")
    assert status["clips"] == {
        **dict.fromkeys(["idle", "cower", "dodge", "fallen", "cheer"], "Soldier|Idle"),
        **dict.fromkeys(["run", "carry"], "Soldier|Run"),
        "walk": "slowWalk",
        "hurt": "HitReact",
    }


@pytest.mark.parametrize(
    ("slot", "state", "wanted", "rivals"),
    [
        ("polyphemus", "impact", "2H_Melee_Attack_Chop", ["Block_Attack", "Attack_Kick", "Punch"]),
        ("polyphemus", "impact", "Overhead Smash", ["Parry Attack", "Ranged Attack"]),
        ("polyphemus", "impact", "Blocky|Attack", ["Blocky|Block"]),
        ("polyphemus", "idle", "Breathing", ["Sit Idle", "Jump_Idle"]),
        ("polyphemus", "sleep", "Sleep Idle", ["Sit"]),
        ("odysseus", "walk", "Walking_Forward", ["Walk_Back", "Walk Left"]),
        ("odysseus", "dodge", "Dodge_Forward", ["Dodge_Left", "Jump"]),
        ("odysseus", "hurt", "Receive Hit", ["Block_Hit"]),
    ],
)
def test_of_many_clips_the_one_that_means_the_state_wins(probe, slot, state, wanted, rivals):
    glb = Glb()
    for name in [*rivals, wanted]:
        glb.clip(name)
    assert probe.pick(slot, bytes(glb))["clips"][state] == wanted


def test_a_block_never_plays_as_the_attack(probe):
    status = probe.pick("polyphemus", bytes(Glb().clip("Idle").clip("Block_Attack")))
    assert status["clips"]["impact"] == "Idle"


def test_a_clip_of_unknown_name_still_plays(probe):
    status = probe.pick("polyphemus", bytes(Glb().clip("Take 001")))
    assert status["clips"]["idle"] == "Take 001"
    assert posed(probe, "polyphemus", "idle", time=0.5)[:, 1].max() == pytest.approx(5.25)


@pytest.mark.parametrize(
    ("slot", "glb"),
    [
        ("odysseus", Glb()),
        ("odysseus", Glb(skinned=True)),
        ("odysseus", Glb().clip("Idle", {BODY: [STILL, STILL]})),
        ("odysseus", Glb().clip("Walk", {0: [STILL, (0, 0, 90)]})),
        ("olive", Glb().clip("Idle")),
    ],
    ids=["no clips", "rig alone", "a held pose", "root motion alone", "scenery"],
)
def test_a_model_that_does_not_move_is_never_called_animated(probe, slot, glb):
    status = probe.pick(slot, bytes(glb))
    assert (status["source"], status["animated"], status["clips"]) == ("imported", False, {})
    assert status["summary"].startswith("Static")


def test_a_static_giant_still_shows_his_wind_up_and_blow(probe):
    probe.pick("polyphemus", bytes(Glb()))
    assert posed(probe, "polyphemus", "windup", phase=0.8)[:, 2].min() < -1.5
    assert posed(probe, "polyphemus", "windup", phase=1)[:, 2].max() > 3


@pytest.mark.parametrize(
    "root_motion", [{}, {0: [STILL, (0, 0, 120)]}], ids=["on the spot", "travelling"]
)
def test_an_imported_walk_neither_travels_nor_slides(probe, root_motion):
    probe.pick("odysseus", bytes(Glb(skinned=True).clip("Walk", STEP | root_motion)))
    start = posed(probe, "odysseus", "walk")
    distance = 50 * HERO_SCALE
    moved = posed(probe, "odysseus", "walk", distance=distance) - start
    np.testing.assert_allclose(moved[:8], 0, atol=1e-3)
    np.testing.assert_allclose(moved[8:, 2], -distance, atol=1e-3)


def test_an_imported_attack_lands_as_the_wind_up_ends(probe):
    heights = [0, 20, 40, -10, -8, -4, 0]
    glb = Glb().clip("Idle").clip("Attack", {BODY: [(0, y, 0) for y in heights]})
    probe.pick("polyphemus", bytes(glb))
    for state, phase in [("windup", 1), ("impact", 0.5), ("recover", 0)]:
        assert posed(probe, "polyphemus", state, phase=phase)[:, 1].max() == pytest.approx(4.5)


def test_an_imported_crew_move_independently(probe):
    probe.pick("odysseus", bytes(Glb(skinned=True).clip("Walk", STEP)))
    first = posed(probe, "crew1", "walk")
    assert np.abs(posed(probe, "crew2", "walk") - first).max() > 0.1
    assert np.array_equal(probe.vertices("crew1"), first)


def test_change_hero_leads_on_from_an_imported_hero_to_the_built_in_ones(probe):
    probe.pick("odysseus", bytes(Glb()))
    imported = len(probe.vertices("odysseus"))
    probe.call("show", {"hero": 1})
    assert len(probe.vertices("odysseus")) > imported == len(probe.vertices("crew1"))


def test_an_import_fills_tripo_world_only_until_it_is_restored(probe):
    def triangles(world):
        probe.call("show", {"world": world})
        return probe.call("describe", "olive")["triangles"]

    built_in = [triangles("original"), triangles("tripo")]
    probe.pick("olive", bytes(Glb()))
    assert [triangles("original"), triangles("tripo")] == [built_in[0], 24]
    probe.call("restore", "olive")
    assert triangles("tripo") == built_in[1]


def needing(extension):
    return bytes(Glb().having(extensionsUsed=[extension], extensionsRequired=[extension]))


GOOD = bytes(Glb())
CROWDED = Glb().having(nodes=[{"mesh": 0}] * 65, scenes=[{"nodes": list(range(65))}])
REFUSED = {
    "is empty": b"",
    "is not a GLB": b'{"asset": {"version": "2.0"}}',
    "is cut short": GOOD[:-40],
    "is glTF 1": GOOD[:4] + b"\1\0\0\0" + GOOD[8:],
    "is damaged": GOOD[:20] + b"?" + GOOD[21:],
    "Draco": needing("KHR_draco_mesh_compression"),
    "Meshopt": needing("EXT_meshopt_compression"),
    "KTX2": needing("KHR_texture_basisu"),
    "the extension ACME_hair": needing("ACME_hair"),
    'texture file "skin.png"': bytes(Glb().having(images=[{"uri": "skin.png"}])),
    'data file "mesh.bin"': bytes(Glb().having(buffers=[{"uri": "mesh.bin", "byteLength": 4}])),
    "holds no mesh": bytes(Glb().having(nodes=[{}])),
    "has no size": bytes(Glb().having(nodes=[{"mesh": 0, "scale": [0, 0, 0]}])),
    "24,000 triangles": bytes(Glb(repeats=1000)),
    "65 meshes": bytes(CROWDED),
    "too much geometry": bytes(Glb().having(accessors=[{"count": 10**9, "type": "VEC3"}])),
    "could not be read": bytes(Glb().having(bufferViews=[])),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_file_names_its_cause_and_keeps_the_working_model(probe, cause):
    probe.pick("boulder", bytes(Glb(width=150)))
    working = probe.vertices("boulder")
    status = probe.pick("boulder", REFUSED[cause])
    assert status["error"].startswith("mine.glb ")
    assert cause in status["error"]
    assert status["source"] == "imported"
    assert np.array_equal(probe.vertices("boulder"), working)
    assert probe.pick("boulder", GOOD)["error"] == ""


def test_an_oversized_file_is_refused(probe):
    status = probe.pick("ship", GOOD, padding=33 * 2**20)
    assert "33.0 MB; the limit is 32 MB" in status["error"]
    assert status["source"] == "built-in"


def test_a_slow_file_does_not_replace_a_later_one(probe):
    assert probe.call("importRace", "cave", base64.b64encode(GOOD).decode())["file"] == "quick.glb"


def test_embedded_files_fill_their_slots_and_a_bad_one_does_not_stop_the_game(probe):
    files = {"models/cypress.glb": GOOD, "models/ship.glb": b"nonsense"}
    probe.call("start", {path: base64.b64encode(data).decode() for path, data in files.items()})
    status = {row["slot"]: row for row in probe.call("status")}
    assert status["cypress"]["source"] == "embedded"
    assert probe.call("describe", "cypress")["triangles"] == 24
    assert status["ship"]["source"] == "built-in"
    assert status["ship"]["error"].startswith("models/ship.glb is not a GLB")

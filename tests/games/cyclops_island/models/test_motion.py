import itertools

import numpy as np
import pytest

STATES = {
    "odysseus": ["idle", "walk", "run", "carry", "cower", "dodge", "hurt", "fallen", "cheer"],
    "polyphemus": ["sleep", "wake", "idle", "chase", "windup", "impact", "recover", "roar"],
}


def skeleton(probe, name, state=None, **pose):
    if state:
        probe.pose(name, state, **pose)
    return np.array(list(probe.joints(name).values()))


@pytest.mark.parametrize(
    ("name", "state"), [(name, state) for name, states in STATES.items() for state in states]
)
def test_every_clip_moves_the_figure_on_the_spot(probe, name, state):
    frames = [
        skeleton(probe, name, state, time=share, phase=share, distance=share)
        for share in np.linspace(0, 1, 9)
    ]
    assert np.isfinite(frames).all()
    assert np.ptp(frames, axis=0).max() > 0.03
    hips = np.array(frames)[:, 0, :3, 3]
    assert np.abs(hips[:, [0, 2]]).max() < 0.6


@pytest.mark.parametrize("name", STATES)
def test_a_pose_does_not_depend_on_the_poses_before_it(probe, name):
    pose = {"time": 0.4, "phase": 0.3, "distance": 7.1, "previous": "idle", "blend": 0.6}
    first = [skeleton(probe, name, state, **pose) for state in STATES[name]]
    again = [skeleton(probe, name, state, **pose) for state in reversed(STATES[name])]
    np.testing.assert_allclose(again[::-1], first, atol=1e-5)


def test_a_fade_runs_from_one_state_to_the_other(probe):
    def hips_height(state, **pose):
        return skeleton(probe, "polyphemus", state, **pose)[0, 1, 3]

    asleep, standing = hips_height("sleep"), hips_height("idle")
    assert standing - asleep > 1
    for blend in (0, 0.25, 1):
        fading = hips_height("idle", previous="sleep", blend=blend)
        assert fading == pytest.approx(asleep + blend * (standing - asleep), abs=1e-4)


@pytest.mark.parametrize("name", STATES)
def test_switching_worlds_keeps_the_pose(probe, name):
    before = skeleton(probe, name, STATES[name][4], phase=0.45, previous="idle", blend=0.8)
    mesh = probe.vertices(name)
    probe.call("show", {"world": "original"})
    assert len(probe.vertices(name)) < len(mesh)
    np.testing.assert_allclose(skeleton(probe, name), before, atol=1e-5)


def test_the_crew_have_their_own_skeletons_and_phases(probe):
    crew = {name: skeleton(probe, name, "walk", distance=2) for name in ("crew1", "crew2", "crew3")}
    for one, other in itertools.combinations(crew.values(), 2):
        assert np.abs(one - other).max() > 0.1
    probe.pose("crew1", "fallen", phase=1)
    assert np.array_equal(skeleton(probe, "crew2"), crew["crew2"])


@pytest.mark.parametrize("state", ["idle", "walk", "carry", "cower", "hurt"])
def test_the_load_shows_on_a_laden_sailor_whatever_he_does(probe, state):
    for laden, draws in [(True, 2), (False, 1)]:
        probe.pose("crew1", state, laden=laden)
        assert probe.call("describe", "crew1")["draws"] == draws


@pytest.mark.parametrize(
    ("name", "state", "ankle", "toe", "reach"),
    [
        ("odysseus", "walk", 0.08, 0.16, 1.3),
        ("odysseus", "run", 0.08, 0.16, 2),
        ("crew2", "carry", 0.08, 0.16, 2),
        ("polyphemus", "chase", 0.3, 0.8, 3.3),
    ],
)
def test_a_planted_foot_does_not_slide(probe, name, state, ankle, toe, reach):
    distances = np.linspace(0, reach, 81)
    toes = []
    for distance in distances:
        probe.pose(name, state, distance=distance)
        toes.append(probe.joints(name)["leftFoot"] @ [0, -ankle, toe, 1] + [0, 0, distance, 0])
    toes = np.array(toes)
    down = toes[:, 1] < 0.002 * reach
    planted = down[1:] & down[:-1]
    slides = np.abs(np.diff(toes[:, 2]))[planted]
    assert planted.mean() > 0.2
    assert slides.mean() < 0.05 * distances[1]


@pytest.mark.parametrize("world", ["tripo", "original"])
def test_the_club_meets_the_ground_as_the_wind_up_ends(probe, world):
    probe.call("show", {"world": world})
    probe.pose("polyphemus", "windup", phase=1)
    landed = probe.vertices("polyphemus")
    head = landed[:, 2] > 2.9
    assert landed[head, 1].min() == pytest.approx(0, abs=0.15)
    assert landed[head].mean(axis=0)[[0, 2]] == pytest.approx([0, 3.2], abs=0.3)

    for phase, lowest in [(0.7, 5), (0.88, 4.5), (0.98, 1)]:
        probe.pose("polyphemus", "windup", phase=phase)
        assert probe.vertices("polyphemus")[head, 1].min() > lowest


@pytest.mark.parametrize("world", ["tripo", "original"])
@pytest.mark.parametrize("reach", [1.4, 2, 2.6, 3.2])
def test_the_club_lands_on_a_near_target(probe, world, reach):
    probe.call("show", {"world": world})
    probe.pose("polyphemus", "impact", reach=reach)
    landed = probe.vertices("polyphemus")
    club = landed[landed[:, 2] > landed[landed[:, 1] < 0.5, 2].max() - 0.7]
    club = club[club[:, 1] < 1]
    assert club[:, 1].min() == pytest.approx(0, abs=0.2)
    assert club.mean(axis=0)[[0, 2]] == pytest.approx([0, reach], abs=0.35)


@pytest.mark.parametrize(
    ("first", "second"), [("sleep", "wake"), ("windup", "impact"), ("impact", "recover")]
)
def test_the_giants_clips_join_without_a_jump(probe, first, second):
    ending = skeleton(probe, "polyphemus", first, phase=1, time=0.9)
    np.testing.assert_allclose(skeleton(probe, "polyphemus", second), ending, atol=0.06)

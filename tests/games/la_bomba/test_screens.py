"""La Bomba as a player meets it, with no browser."""

import re
from itertools import pairwise
from math import dist
from unittest.mock import MagicMock

import pytest

from games.la_bomba import scenes, sounds
from games.la_bomba.art.camera import match_camera
from games.la_bomba.art.digits import clock_text
from games.la_bomba.art.pulse import beat_length
from games.la_bomba.art.stage import draw_stage
from games.la_bomba.art.tags import tag_sprite
from games.la_bomba.main import LaBomba
from games.la_bomba.rules.floor import LEASH, RING, behind
from games.la_bomba.scenes import deal, during, play_until, screen_of
from games.la_bomba.views.prompts import prompt_for
from playkit.scenes import Scene
from playkit.seat import Occupant
from playkit.testing import Player

PHONE, DESKTOP = (390, 844), (1280, 720)

WHAT_EACH_SCENE_SAYS = {
    "title": "La Bomba",
    "start": "Practise against bots",
    "role-innocent": "You are innocent",
    "role-saboteur": "is your partner",
    "call": "Hold your switch!",
    "hold": "Hold on!",
    "free-player": "Watch who lets go",
    "release": "Sabotage or a shock?",
    "shock": "You got a shock!",
    "too-few-hands": "Not holding: You",
    "accuse": "Accuse nobody",
    "vote": "Lock nobody up",
    "verdict": "One saboteur is still at large",
    "saboteur-waits": "Wait for the shock",
    "last-attempt": "Last attempt",
    "risk-at-three": "shocks go on: 25% risk",
    "resuming-a-hold": "Hold to go on",
    "saboteur-gets-ready": "No shock: get ready",
    "saboteur-cue": "Let go now!",
    "immobilised": "Skip to the end",
    "pause": "Keep playing",
    "explosion": "The bomb went off",
    "defusal": "Bomb defused",
    "reveal-exploded": "the saboteurs win",
    "reveal-defused": "the innocents win",
    "online": "Create a room",
    "wrong-code": "No room has that code",
    "leading-a-room": "Start the match",
    "waiting-in-a-room": "Waiting for Marisol",
    "no-room-server": "no room server",
}


def english(seed=0, **settings):
    return Player(LaBomba, seed=seed, language="en", **settings)


@pytest.mark.parametrize(
    "scene",
    [each for each in vars(scenes).values() if isinstance(each, Scene)],
    ids=lambda each: each.name,
)
def test_each_scene_reaches_its_screen_and_drawing_it_changes_nothing(scene):
    player = scene.play(LaBomba, language="en", screen=PHONE, touch=True)
    before, shown = repr(player.game.snapshot()), player.text
    assert WHAT_EACH_SCENE_SAYS[scene.name] in shown
    assert (repr(player.game.snapshot()), player.text) == (before, shown)


@pytest.mark.parametrize("screen", [(667, 331), DESKTOP])
def test_the_votes_of_the_player_in_front_stay_on_a_low_screen(screen):
    match_screen = screen_of(scenes.risk_at_three.play(LaBomba, screen=screen))
    (front,) = (actor for actor in match_screen.stage.actors if actor.switch == (0, RING))
    assert front.tag.note
    front.spot, front.velocity = (0, RING + 2 * LEASH), (0, 0)
    canvas = MagicMock()
    draw_stage(canvas, match_camera(*screen), match_screen.stage)
    sprite = tag_sprite(front.tag, front.who.colour, True, True)
    (top,) = (call.args[2] for call in canvas.sprite.call_args_list if call.args[0] is sprite)
    size = canvas.transform.call_args.kwargs["scale"]
    foot_of_the_note = top + 50
    assert foot_of_the_note * size <= screen[1]


@pytest.mark.parametrize("language", ["es", "en"])
def test_the_start_screen_gives_the_rules_in_three_sentences(language):
    rules = re.findall(r"</svg>([^<]+)</li>", Player(LaBomba, language=language).html)
    assert [len(re.findall(r"[.!?]", rule)) for rule in rules] == [1, 1, 1]


@pytest.mark.parametrize(
    ("seats", "saboteur", "free", "language"),
    [
        (3, False, True, "es"),
        (3, True, False, "en"),
        (4, False, False, "es"),
        (4, False, True, "en"),
        (5, True, False, "es"),
        (5, True, True, "en"),
    ],
)
def test_every_moment_of_every_role_says_what_to_do(seats, saboteur, free, language):
    player = Player(LaBomba, seed=seats, language=language)
    deal(player, seats, saboteur=saboteur, free=free)
    screen, seen = screen_of(player), set()

    def check(client):
        if screen.client.is_revealing:
            return True
        view = client.view
        if (prompt := prompt_for(screen.moment)) not in seen and not screen.shows_role:
            seen.add(prompt)
            shown, html = player.text, player.html
            assert prompt.headline in shown and prompt.advice in shown
            if view["phase"] in ("call", "hold"):
                assert ('id="hold"' in html) == client.can_hold
            if view["phase"] in ("accuse", "vote"):
                assert ('id="choice-1"' in html) == (not client.me["out"])
        return False

    play_until(player, check, betray=saboteur)
    assert len(seen) >= 5
    assert player.game.text("reveal.again") in player.text


def test_practice_waits_until_the_role_has_been_read():
    player = english()
    client = deal(player, 4)
    player.wait(20)
    assert client.seat.tick == 0
    player.press("confirm")
    player.wait(2)
    assert client.view["phase"] == "call"


def test_only_the_victim_sees_or_hears_a_shock():
    player = scenes.reveal_defused.play(LaBomba, language="en")
    view = screen_of(player).client.view
    mine = len(view["you"]["shocked_in"])
    assert 0 < mine < view["reveal"]["causes"].count("shock")
    assert player.sounds.count(sounds.SHOCK) == mine
    assert player.sounds.count(sounds.RELEASE) == len(view["attempts"]) - 1

    for scene, victims in ((scenes.shock, [0]), (scenes.release, [])):
        actors = screen_of(scene.play(LaBomba)).stage.actors
        assert [seat for seat, actor in enumerate(actors) if actor.shocked] == victims


def test_the_reveal_tells_every_attempt_and_vote_in_order():
    player = scenes.reveal_exploded.play(LaBomba, language="en")
    view = screen_of(player).client.view
    rows = re.findall(r'<tr class="([\w-]+)', player.html)
    truths = [{"shock": "shock", "deliberate": "sabotage"}[c] for c in view["reveal"]["causes"]]
    for vote in reversed(view["votes"]):
        truths.insert(vote["after_attempts"], "vote")
    assert rows == [*truths, "exploded"]
    assert player.text.count(": Saboteur") == 2 and player.text.count(": Innocent") == 3


def test_a_name_stays_text_and_a_stand_in_bot_is_marked():
    player = scenes.accuse.play(LaBomba, language="en")
    screen = screen_of(player)
    screen.client.seat.occupants[2] = Occupant("<b>{name}", is_bot=True)
    player.step()
    assert "&lt;b&gt;{name}" in player.html
    assert screen.stage.actors[2].tag.note == "A bot is playing"


class TestThePulse:
    def test_quickens_but_never_to_three_a_second(self):
        lengths = [beat_length(seconds) for seconds in range(240, -1, -1)]
        assert all(later < earlier for earlier, later in pairwise(lengths))
        assert lengths[0] > 3 * lengths[-1] > 1

    def test_beats_while_the_bomb_burns_and_stops_for_a_vote(self):
        player = scenes.accuse.play(LaBomba)
        beats = player.sounds.count(sounds.PULSE)
        player.wait(2)
        assert player.sounds.count(sounds.PULSE) == beats > 15

    def test_swells_in_place_of_flashing(self):
        player = scenes.call.play(LaBomba)
        stage, glows = screen_of(player).stage, []
        for _ in range(200):
            player.step()
            glows.append(stage.pulse)
        assert max(glows) - min(glows) > 0.7
        assert max(abs(after - before) for before, after in pairwise(glows)) < 0.3

    @pytest.mark.parametrize(("seconds", "shown"), [(210, "3:30"), (59.2, "1:00"), (0, "0:00")])
    def test_the_countdown_rounds_up(self, seconds, shown):
        assert clock_text(seconds) == shown


class TestWalking:
    @pytest.mark.parametrize("screen", [PHONE, DESKTOP])
    def test_the_free_player_walks_to_the_spot_under_the_finger(self, screen):
        player = english(screen=screen, touch=True)
        client = deal(player, 4, free=True)
        play_until(player, during("call", 0))
        player.tap(*match_camera(*screen).slid(screen_of(player).stage.aside).project(200, 330))
        player.wait(4)
        assert dist(client.position(0), (200, 330)) < 3

    def test_the_chained_reach_the_end_of_the_chain_and_no_farther(self):
        player = english()
        client = deal(player, 4)
        player.click("#begin")
        post = behind(client.me["switch"], LEASH)
        player.hold("left")
        player.wait(3)
        assert LEASH - 3 < post[0] - client.position(0)[0] < LEASH + 3


class TestTheBallot:
    def test_a_number_key_accuses_that_suspect(self):
        player = scenes.accuse.play(LaBomba)
        screen = screen_of(player)
        player.key("Digit3")
        player.step()
        assert screen.client.view["accusation"] == {
            "by": 0,
            "against": screen.facts.choices[2],
        }

    def test_ignores_a_tap_that_was_meant_for_the_hold_button(self):
        player = english(seed=1)
        client = deal(player, 5)
        play_until(player, during("accuse", 0))
        player.click("#choice-1")
        assert client.view["accusation"] is None
        player.wait(0.5)
        player.click("#choice-1")
        assert client.view["accusation"]

    def test_the_immobilised_may_skip_to_the_end(self):
        player = scenes.immobilised.play(LaBomba)
        player.click("#skip")
        player.wait(4)
        assert player.game.snapshot()["screen"] == "reveal"


class TestTheMenus:
    @pytest.mark.parametrize("pause", [("control", "Escape", 1), ("pause", True)])
    def test_pausing_stops_the_bomb_until_play_resumes(self, pause):
        player = scenes.call.play(LaBomba, language="en")
        client = screen_of(player).client
        seconds = client.bomb_seconds
        player.send(*pause)
        player.send("pause", False)
        player.wait(5)
        assert client.bomb_seconds == seconds
        player.click("Keep playing")
        player.wait(1)
        assert client.bomb_seconds == pytest.approx(seconds - 1)

    def test_language_sound_and_back_go_to_the_host(self):
        player = scenes.pause.play(LaBomba, language="es")
        for label in ("English", "Mute", "Back to the site"):
            player.click(label)
        assert [(message["method"], message["params"]) for message in player.sent[-3:]] == [
            ("language", {"language": "en"}),
            ("mute", {"muted": True}),
            ("back", {}),
        ]

    def test_there_is_no_back_button_with_nowhere_to_go(self):
        assert 'id="back"' in english().html
        assert 'id="back"' not in english(capabilities=()).html

    def test_playing_again_deals_a_new_match_of_the_same_size(self):
        player = scenes.reveal_defused.play(LaBomba, language="en")
        player.click("Play again")
        view = screen_of(player).client.view
        assert (view["phase"], len(view["players"]), view["attempts"]) == ("briefing", 4, [])


@pytest.mark.parametrize("scene", [scenes.title, scenes.hold], ids=lambda each: each.name)
def test_a_frame_that_its_page_has_collapsed_is_still_drawn(scene):
    player = scene.play(LaBomba, language="en")
    shown = player.text
    for size in ((1, 1), (2, 1), DESKTOP):
        player.resize(*size)
        assert player.text
    assert player.text == shown

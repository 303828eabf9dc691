"""The whole game through the engine, without a browser."""

import json

import pytest

from games.cyclops_island import players, scenes, sounds
from games.cyclops_island.main import CyclopsIsland
from games.cyclops_island.model_choice import SLOTS
from games.cyclops_island.rules.encounter import Encounter, Phase
from games.cyclops_island.rules.island import DOCK, START, SUPPLIES
from games.cyclops_island.snapshot import describe_encounter
from playkit.testing import Player


@pytest.fixture
def player():
    return Player(CyclopsIsland)


def drag(player, start, end, button=0):
    player.pointer_down(*start, button=button)
    player.step()
    player.pointer_move(*end)
    player.step()
    player.pointer_up(*end)
    player.wait(1)


def tap_on(player, place, height=0):
    pixel = player.game.camera.project(place, height)
    player.tap(pixel.real, pixel.imag)


def report_models(player, **changes):
    plain = {"source": "built-in", "file": "", "animated": False, "summary": "", "error": ""}
    slots = [{"slot": slot, **plain, **changes.get(slot, {})} for slot in SLOTS]
    player.send("script", "models", {"slots": slots, "heroes": ["First", "Second"]})


def test_the_opening_shows_its_words(player):
    for words in (
        *("ODYSSEY", "AN INTERACTIVE MYTH", "BOOK IX", "The Cyclops’ Island"),
        *("One island. Two worlds.", "Tripo World", "Original", "Change hero"),
        *("Phase I of III", "Stamina 100", "Crew 3", "Polyphemus Asleep", "Dodge"),
        *("Jared", "Jason Chew"),
    ):
        assert words in player.text


class TestControls:
    @pytest.mark.parametrize("turn_time", [0, 1.1])
    @pytest.mark.parametrize(
        ("key", "direction"),
        [("KeyW", -1j), ("KeyA", -1), ("ArrowDown", 1j), ("ArrowRight", 1)],
    )
    def test_keys_move_relative_to_the_camera(self, player, key, direction, turn_time):
        player.key("KeyQ")
        player.key("KeyQ", False)
        player.hold("turn_right")
        player.wait(turn_time)
        player.release("turn_right")
        player.wait(1)
        player.key(key)
        player.wait(0.3)
        camera = player.game.camera
        moved = camera.project(player.game.encounter.hero.at) - camera.project(START)
        assert moved / abs(moved) == pytest.approx(direction, abs=0.3)

    def test_shift_sprints_and_space_dodges(self, player):
        for key, state in [("KeyS", "walk"), ("ShiftLeft", "run"), ("Space", "dodge")]:
            player.key(key)
            player.step(2)
            assert player.game.encounter.hero.state == state

    def test_q_and_r_turn_opposite_ways_and_r_does_not_restart(self, player):
        encounter, yaws = player.game.encounter, [player.game.camera.yaw]
        for key in ("KeyQ", "KeyR"):
            player.key(key)
            player.wait(0.5)
            player.key(key, False)
            player.wait(1)
            yaws.append(player.game.camera.yaw)
        assert abs(yaws[1] - yaws[0]) > 0.5
        assert yaws[2] == pytest.approx(yaws[0], abs=0.01)
        assert player.game.encounter is encounter

    def test_a_tap_walks_there_and_the_camera_starts_to_follow(self, player):
        tap_on(player, DOCK)
        player.wait(3)
        assert player.game.encounter.hero.at == pytest.approx(DOCK, abs=0.1)
        assert player.game.camera.following

    def test_a_tap_on_the_supplies_leads_within_reach_of_them(self, player):
        tap_on(player, SUPPLIES, height=2)
        player.until(lambda: "Collect supplies" in player.text, seconds=8)
        player.key("KeyE")
        player.step()
        assert "Run for the ship" in player.text

    @pytest.mark.parametrize(("slip", "steps"), [(14, 40), (35, 6)])
    def test_a_tap_that_slips_is_still_a_tap(self, slip, steps):
        player = Player(CyclopsIsland, screen=(390, 844), touch=True)
        pixel = player.game.camera.project(DOCK)
        player.pointer_down(pixel.real, pixel.imag)
        player.pointer_move(pixel.real + slip, pixel.imag)
        player.step(steps)
        player.pointer_up(pixel.real + slip, pixel.imag)
        player.wait(3)
        assert player.game.encounter.hero.at == pytest.approx(DOCK, abs=0.1)
        assert player.game.camera.following

    def test_a_short_slow_drag_pans(self, player):
        before = player.game.camera.project(DOCK)
        player.pointer_down(600, 300)
        player.pointer_move(630, 300)
        player.wait(0.4)
        player.pointer_up(630, 300)
        player.wait(1)
        assert player.game.camera.project(DOCK) - before == pytest.approx(30)
        assert player.game.encounter.hero.at == START

    def test_a_drag_pans_without_walking_and_f_follows_again(self, player):
        camera = player.game.camera
        before = camera.project(DOCK)
        drag(player, (600, 300), (700, 340))
        assert camera.project(DOCK) - before == pytest.approx(100 + 40j)
        assert player.game.encounter.hero.at == START
        drag(player, (600, 300), (1100, 340))
        assert not camera.clear.holds(camera.project(START))
        player.key("KeyF")
        player.wait(3)
        assert camera.clear.inset(100, 50).holds(camera.project(START))

    def test_a_right_drag_rotates_and_a_right_click_does_nothing(self, player):
        camera = player.game.camera
        yaw, turned = camera.yaw, Player(CyclopsIsland)
        turned.game.camera.turn(-0.7)
        turned.wait(2)
        drag(player, (600, 300), (700, 300), button=2)
        drag(player, (600, 300), (600, 300), button=2)
        assert camera.yaw == pytest.approx(yaw - 0.7, abs=0.01)
        assert camera.focus == pytest.approx(turned.game.camera.focus, abs=0.02)
        assert player.game.encounter.hero.at == START

    def test_the_wheel_zooms(self, player):
        player.send("wheel", -300)
        player.wait(1)
        assert player.game.camera.zoom > 1.3

    def test_a_pinch_zooms_and_is_neither_a_tap_nor_a_pan(self):
        player = Player(CyclopsIsland, screen=(390, 844), touch=True)
        focus = player.game.camera.focus
        player.pointer_down(150, 400, id=1)
        player.pointer_down(250, 400, id=2)
        player.step()
        player.pointer_move(350, 400, id=2)
        player.step()
        player.pointer_up(350, 400, id=2)
        player.step()
        player.pointer_up(154, 400, id=1)
        player.wait(1)
        assert player.game.camera.zoom == pytest.approx(2, abs=0.01)
        assert (player.game.camera.focus, player.game.encounter.hero.at) == (focus, START)


class TestScreens:
    def test_p_freezes_the_picture_and_silences_the_island(self):
        player = scenes.ring.play(CyclopsIsland)
        player.press("pause")
        before, heard = describe_encounter(player.game.encounter), len(player.sounds)
        player.wait(2)
        assert (describe_encounter(player.game.encounter), len(player.sounds)) == (before, heard)
        player.click("Resume")
        player.step()
        assert player.game.encounter.clock > before["clock"]

    def test_coming_back_to_the_tab_finds_the_game_paused(self):
        player = scenes.wind_up.play(CyclopsIsland)
        player.send("pause", True)
        player.send("pause", False)
        player.wait(2)
        assert "Resume" in player.text
        assert player.game.encounter.hero.hearts == 3

    def test_the_advice_drops_stealth_once_he_has_woken_early(self):
        text = scenes.point_blank.play(CyclopsIsland).text
        assert "Phase I of III Snatch the supplies He is awake" in text

    def test_the_advice_calls_him_back_to_the_dock_only_after_the_blow(self):
        player = scenes.wind_up.play(CyclopsIsland)
        player.game.encounter.hero.at = DOCK + 3.5
        assert "Let the blow fall" in player.text
        player.until(lambda: player.game.encounter.giant.state == "impact")
        assert "Back to the dock" in player.text

    def test_the_end_of_sprinting_is_foretold_and_still_shown_off_the_dock(self):
        player = scenes.waking.play(CyclopsIsland)
        assert "Polyphemus Waking" in player.text
        assert "From then on you can dodge, but not sprint" in player.text
        assert "no more sprint" not in player.text
        scenes.wind_up(player)
        assert "Stamina · no more sprint" in player.text
        player.game.encounter.hero.at = DOCK + 3.5
        assert "Boarding is paused" in player.text
        assert "Stamina · no more sprint" in player.text

    def test_the_pause_card_gives_the_rules_of_the_fight(self):
        text = scenes.paused.play(CyclopsIsland).text
        for words in ("costs 24 stamina", "Every third blow", "cannot sprint, even off the dock"):
            assert words in text

    def test_trying_again_after_defeat_resets_everything(self):
        player = scenes.defeat.play(CyclopsIsland)
        assert "The giant prevails" in player.text
        player.click("Try again")
        assert describe_encounter(player.game.encounter) == describe_encounter(Encounter())
        assert "Phase I of III" in player.text
        assert "Stamina 100" in player.text

    def test_nobody_cheers_a_defeat(self):
        crew = scenes.defeat.play(CyclopsIsland).game.encounter.crew
        assert {sailor.state for sailor in crew if sailor.aboard} == {"idle"}

    def test_the_summary_waits_until_the_player_has_let_go_of_dodge(self, player):
        scenes.perform(player, players.stander, lambda now: now.over)
        assert "Try again" not in player.text
        player.until(lambda: "Try again" in player.text, seconds=1.5)

    def test_escape_opens_a_summary_and_remembers_the_best_time(self):
        player = scenes.escape.play(CyclopsIsland, screen=(390, 844), touch=True)
        summary = player.game.encounter.summary
        assert player.game.encounter.phase is Phase.ESCAPED
        assert f"Crew aboard 3/3 Dodges {summary.dodges}" in player.text
        assert Player(CyclopsIsland, save=player.save).game.best_time.value == summary.seconds
        player.press("confirm")
        assert player.game.encounter.phase is Phase.APPROACH

    def test_a_save_of_the_wrong_shape_is_ignored_and_left_alone(self):
        save = json.dumps({"format": 1, "version": 1, "data": {"best_time": "fast"}})
        player = Player(CyclopsIsland, save=save)
        scenes.escape(player)
        assert player.game.best_time.value == player.game.encounter.summary.seconds
        assert player.save == save

    @pytest.mark.parametrize(("seconds", "stands"), [(12.016666666666698, True), (300.5, False)])
    def test_a_best_time_saved_by_0_1_0_stands_until_it_is_beaten(self, seconds, stands):
        save = f'{{"format":1,"version":1,"data":{{"best_time":{seconds}}}}}'
        player = Player(CyclopsIsland, save=save)
        assert player.game.best_time.value == seconds
        scenes.escape(player)
        best = seconds if stands else player.game.encounter.summary.seconds
        assert json.loads(player.save) == {"format": 1, "version": 1, "data": {"best_time": best}}
        assert f"{best:.1f}" in player.text

    def test_an_escape_plays_every_sound_but_those_of_failure(self):
        heard = scenes.escape.play(CyclopsIsland).sounds
        unheard = {name for name, sound in sounds.EVENT_SOUNDS.items() if sound not in heard}
        assert unheard == {"hurt", "defeated"}

    def test_lost_graphics_stop_play_and_return_to_the_pause_card(self):
        player = scenes.wind_up.play(CyclopsIsland)
        player.send("script", "graphics", "lost")
        player.wait(3)
        assert "Graphics interrupted" in player.text
        player.send("script", "graphics", "working")
        player.wait(3)
        assert "Resume" in player.text
        assert player.game.encounter.hero.hearts == 3


class TestModels:
    def test_switching_worlds_changes_nothing_else(self):
        player = scenes.ring.play(CyclopsIsland)
        before = player.game.snapshot()
        player.click("Original")
        assert player.game.snapshot() == {**before, "world": "original"}

    def test_change_hero_goes_round_the_heroes_and_names_each(self, player):
        report_models(player)
        for hero, name in [(1, "Second"), (0, "First")]:
            player.click("Change hero")
            assert player.game.script_state()["hero"] == hero
            assert name in player.text

    def test_an_imported_hero_is_shown_at_once_and_named_by_his_file(self, player):
        report_models(player, odysseus={"source": "imported", "file": "mine.glb"})
        player.click("Change hero")
        player.send("script", "imported", "odysseus")
        assert (player.game.models.hero, player.game.models.hero_name) == (0, "mine.glb")
        player.click("Original")
        assert player.game.models.hero_name == "First"

    @pytest.mark.parametrize("close", ["Close", "pause"])
    def test_closing_the_panel_returns_to_the_pause_card_that_opened_it(self, close):
        player = scenes.wind_up.play(CyclopsIsland)
        player.press("pause")
        clock = player.game.encounter.clock
        player.game.open_menu("models")
        player.click(close) if close == "Close" else player.press(close)
        player.wait(1)
        assert ("Resume" in player.text, player.game.encounter.clock) == (True, clock)
        player.press("pause")
        assert player.game.menu is None

    @pytest.mark.parametrize(("picked_a_file", "menu"), [(False, None), (True, "pause")])
    def test_a_panel_opened_in_play_returns_there_unless_the_player_left(self, picked_a_file, menu):
        player = scenes.wind_up.play(CyclopsIsland)
        player.click("Import models")
        if picked_a_file:
            player.lose_focus()
        player.click("Close")
        assert player.game.menu == menu

    @pytest.mark.parametrize("screen", [(390, 844), (667, 331), (1366, 640)])
    def test_change_hero_on_the_pause_card_shows_him_beside_it(self, screen):
        player = scenes.wind_up.play(CyclopsIsland, screen=screen)
        report_models(player)
        player.press("pause")
        game, scale = player.game, player.game.camera.scale
        player.click("Change hero First")
        player.wait(2)
        assert "Change hero Second" in player.text
        assert 'id="name-tag"' in player.html
        assert game.camera.scale > scale * 1.5
        for height in (0, 1.75):
            assert game.layout.beside_card.holds(
                game.camera.project(game.encounter.hero.at, height)
            )

    def test_an_error_stays_dismissed_until_another_file_is_refused(self, player):
        player.click("Import models")
        refusal = {"boulder": {"error": "rock.glb is empty."}}
        report_models(player, **refusal)
        player.click("Dismiss the error for Boulder")
        report_models(player, **refusal)
        assert "is empty" not in player.text
        player.send("script", "importing", "boulder")
        report_models(player, **refusal)
        assert "is empty" in player.text

    def test_the_file_pickers_name_no_type_since_ios_would_grey_out_every_glb(self, player):
        player.click("Import models")
        assert player.html.count('type="file"') == len(SLOTS)
        assert "accept" not in player.html

    def test_the_panel_shows_each_slots_status(self, player):
        player.click("Import models")
        player.send("script", "importing", "cave")
        report_models(player, ship={"source": "imported"}, olive={"error": "Not a GLB file."})
        for words in ("Cave Loading…", "Ship Imported", "Not a GLB file.", "not Tripo’s"):
            assert words in player.text
        assert "Animated" not in player.text

    @pytest.mark.parametrize(("error", "world"), [("", "tripo"), ("Too large.", "original")])
    def test_only_a_successful_import_switches_to_the_world_it_is_in(self, player, error, world):
        player.click("Original")
        report_models(player, ship={"error": error})
        player.send("script", "imported", "ship")
        assert player.game.models.world == world


class TestQuality:
    def level_after(self, player, *frame_times):
        for milliseconds in frame_times:
            player.send("script", "frame", {"milliseconds": milliseconds, "calls": 70})
        return player.game.script_state()["quality"]

    def test_it_steps_down_on_a_slow_renderer_and_stays_down(self, player):
        assert self.level_after(player, 16.7, 33.4, 33.4, 60, 16.7) == "high"
        assert self.level_after(player, 60, 60) == "medium"
        assert self.level_after(player, 60, 60) == "low"
        assert self.level_after(player, 60, 60, 8, 8) == "low"

    def test_a_hopeless_renderer_goes_straight_to_low(self, player):
        assert self.level_after(player, 400) == "low"

    def test_a_renderer_with_no_gpu_starts_at_low(self, player):
        player.send("script", "no-gpu", None)
        assert self.level_after(player) == "low"

    def test_a_choice_by_hand_holds(self, player):
        player.press("pause")
        player.click("Medium")
        assert self.level_after(player, 400, 400) == "medium"
        assert "400 ms a frame · 70 draw calls" in player.text

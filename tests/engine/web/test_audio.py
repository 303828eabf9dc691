"""What reaches the audio device, measured with an analyser."""

from pathlib import Path

import pytest

from playtest.browser.embedding import Embedding
from tests.support.listening import LISTEN, Listener, sine

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def jukebox_file(build_source):
    files = {f"assets/long/{hertz}.wav": sine(hertz, 70) for hertz in (500, 700)}
    source = Path(__file__).with_name("jukebox_game.py").read_text(encoding="utf-8")
    return build_source(source, {**files, "assets/300.wav": sine(300, 1)})


@pytest.fixture
def listener(embedding, jukebox_file):
    listener = Listener(embedding, jukebox_file)
    listener.click()
    listener.hears(300, 500)
    return listener


# Firefox runs no audio at all on a machine without a sound device.
@pytest.mark.parametrize(
    "any_driver", ["chromium", pytest.param("webkit", marks=pytest.mark.extras)], indirect=True
)
def test_loops_start_with_a_gesture_and_long_tracks_stream_and_cross_fade(
    any_driver, server, builder, jukebox_file
):
    listener = Listener(Embedding(any_driver, server, builder.host_kit()), jukebox_file)
    assert listener.run("return contexts.length") == 0
    listener.click()
    listener.hears(300, 500)
    listener.run(
        "setInterval(() => { window.both ||= Math.min(...levels([500, 700])) > 0.01 }, 50)"
    )
    listener.press("t")
    listener.hears(300, 700)
    assert listener.run("return both")
    listener.press("h")
    listener.hears(900, 700)
    listener.press("s")
    listener.press("n")
    listener.hears(988)
    assert listener.run("return decoded") == [1]
    assert listener.game.errors() == []


def test_in_a_crowd_the_oldest_gives_way_and_nothing_clips(listener):
    listener.press("b")
    listener.hears(300, 500, 2000)
    listener.press("c")
    levels = listener.until(lambda levels: levels[1500] > 0.02 and levels[2000] < 0.0005)
    assert levels[1200] / levels[1500] == pytest.approx(31 * 0.5, rel=0.2)
    assert min(levels[300], levels[500]) > 0.002
    listener.until(lambda _: listener.run("return peak") > 0.5)
    assert listener.run("return peak") < 0.95


def test_loops_come_back_after_each_kind_of_silence_and_effects_do_not(listener):
    request = listener.game.request
    for method, name in (("mute", "muted"), ("silence", "silent")):
        request(method, **{name: True})
        listener.hears()
        listener.press("b")
        listener.game.step()
        request("qa.run")
        request(method, **{name: False})
        listener.hears(300, 500)
    request("pause")
    listener.hears()
    request("resume")
    listener.hears(300, 500)

    # As when a telephone call takes the device away.
    listener.run("return contexts[0].suspend()")
    listener.click()
    listener.press("b")
    listener.hears(300, 500, 2000)
    assert listener.run("return contexts.length") == 1


def test_looping_effects_wait_in_the_pause_menu_and_music_plays_on(listener):
    listener.press("p")
    listener.hears(500)
    listener.press("p")
    listener.hears(300, 500)


def test_the_music_volume_leaves_effects_alone_and_is_there_after_a_reload(listener):
    def is_quiet(levels):
        return levels[300] > 0.1 and levels[500] == pytest.approx(levels[300] / 4, rel=0.05)

    listener.press("q")
    listener.until(is_quiet)
    listener.game.driver.execute_script(
        "window.settled = new Promise((resolve) => { settle = resolve });"
        "document.querySelector('iframe').src += ''"
    )
    listener.game.wait_until_ready()
    listener.run(LISTEN)
    listener.click()
    listener.until(is_quiet)


def test_after_a_replay_only_what_was_looping_at_its_end_is_heard(listener):
    log = [[step, ["button", key, key]] for step, key in enumerate(["track", "hum", "beep"])]
    listener.game.replay({"launch": {}, "log": log, "steps": 120})
    listener.hears(700, 900)


def test_music_plays_where_the_host_forbids_media(embedding, jukebox_file):
    policy = b'<meta http-equiv="Content-Security-Policy" content="media-src \'none\'">'
    listener = Listener(embedding, jukebox_file.replace(b"<title>", policy + b"<title>", 1))
    listener.click()
    listener.hears(300, 500)
    assert sorted(listener.run("return decoded")) == [1, 70]


def test_a_game_that_plays_nothing_carries_no_speaker(build_source, jukebox_file):
    source = "from playkit import Game\nfrom playkit.audio import Volumes\nclass Quiet(Game): pass"
    assert b"AudioContext" not in build_source(source)
    assert b"AudioContext" in jukebox_file

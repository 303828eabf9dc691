"""What a pygame game sends to the audio device."""

import io

import pytest
import soundfile

from tests.pygamekit.support.pages import SETTINGS, until
from tests.support.listening import Listener, sine

pytestmark = pytest.mark.browser

MAIN = """
    import array, math, pygame
    from pygame import mixer

    pygame.init()
    pygame.display.set_mode((64, 64))
    wave = [int(6553 * math.sin(n // 2 * 2 * math.pi * 900 / 44100)) for n in range(98 * 45)]
    made, hum = mixer.Sound(array.array("h", wave)), mixer.Sound("300.ogg")
    channel = hum.play(-1)
    mixer.music.load("500.wav")
    mixer.music.set_endevent(pygame.USEREVENT)
    mixer.music.play()
    ends = 0

    def to_next_piece():
        mixer.music.queue("700.mp3", loops=-1)
        mixer.music.set_pos(69.5)

    ORDERS = {
        "l": lambda: channel.set_volume(1, 0),
        "p": lambda: (mixer.pause(), mixer.music.pause()),
        "u": lambda: (mixer.unpause(), mixer.music.unpause()),
        "n": to_next_piece,
        "f": lambda: (hum.fadeout(200), made.play(-1, fade_ms=200)),
        "q": pygame.mixer.quit,
    }
    while True:
        event = pygame.event.wait()
        ends += event.type == pygame.USEREVENT
        if event.type == pygame.KEYDOWN:
            ORDERS[event.unicode]()
"""


def packed(wav, container):
    soundfile.write(file := io.BytesIO(), *soundfile.read(io.BytesIO(wav)), format=container)
    return file.getvalue()


def test_sounds_and_streamed_music_reach_the_device_as_ordered(embedding, build_source):
    files = {"500.wav": sine(500, 70)}
    files |= {"300.ogg": packed(sine(300, 10), "OGG"), "700.mp3": packed(sine(700, 10), "MP3")}
    listener = Listener(embedding, build_source(MAIN, SETTINGS | files))
    assert listener.run("return contexts.length") == 0
    listener.click()
    listener.until(lambda levels: levels[500] > 0.1 and 0.95 < levels[300] / levels[500] < 1.05)
    assert 70 not in listener.run("return decoded")
    listener.press("l")
    listener.until(lambda levels: 0.45 < levels[300] / max(levels[500], 0.1) < 0.55)
    for key, pitches in {"p": (), "u": (300, 500), "n": (300, 700), "f": (700, 900)}.items():
        listener.press(key)
        listener.hears(*pitches)
    until(embedding, lambda state: state["ends"] == 1)
    embedding.request("pause")
    listener.hears()
    embedding.request("resume")
    listener.hears(700, 900)
    embedding.request("mute", muted=True)
    listener.hears()
    embedding.request("mute", muted=False)
    listener.hears(700, 900)
    listener.press("q")
    listener.hears()
    assert embedding.errors() == []

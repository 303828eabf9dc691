"""The mixer under Node, where nothing sounds and the clock is stepped."""

import io
import json
import struct

import numpy as np
import pytest
import soundfile

from tests.pygamekit.support.runs import REAL, assert_same, ours

DATA = REAL / "examples" / "data"


def tone(seconds, container="WAV", coding=None, rate=22050, channels=1):
    wave = 0.5 * np.sin(np.arange(int(seconds * rate)) * 2 * np.pi * 440 / rate)
    samples = np.column_stack([wave / (side + 1) for side in range(channels)])
    soundfile.write(file := io.BytesIO(), samples, rate, coding, format=container)
    return file.getvalue()


def test_calls_give_what_pygame_gives():
    program = """
        import array, io, pathlib, pygame
        from pygame import mixer
        music, END = mixer.music, pygame.USEREVENT
        # The builder looks for the words get_raw and get_metadata.
        def ends():
            return [event.dict for event in pygame.event.get(END)]
        for line in open("calls.txt").read().replace("\\n", ";").split(";"):
            try:
                print(line, repr(eval(line.strip() or "0")).partition(" object at")[0])
            except Exception as error:
                print(line, type(error).__name__, str(error).partition(" in working")[0])
    """
    calls = """
        mixer.Sound("a.wav"); mixer.get_busy(); music.get_busy(); mixer.Channel(0); mixer.get_init()
        mixer.init(size=3); mixer.init(channels=3, allowedchanges=0)
        mixer.init(22050, 8, 1); mixer.get_init(); mixer.quit()
        mixer.pre_init(22050); pygame.init(); mixer.get_init(); mixer.get_num_channels()
        mixer.Sound(); mixer.Sound(1); mixer.Sound("none.wav"); mixer.Sound("calls.txt")
        mixer.Sound(buffer="a"); mixer.Sound(other=1); mixer.Sound(array=array.array("h", [1]))
        mixer.Sound(b"abcdabcd").get_raw(); mixer.Sound(buffer=b"").play()
        mixer.Sound(array=memoryview(bytes(range(16))).cast("i", (2, 2))).get_raw()
        (sound := mixer.Sound(pathlib.Path("a.wav"))); sound.get_length()
        sound.get_raw()[:400].hex()
        mixer.Sound(io.BytesIO(open("a.wav", "rb").read())).get_length(); memoryview(sound).shape
        sound.set_volume(0.3); sound.get_volume(); sound.set_volume(-1); sound.copy().get_volume()
        sound.set_volume(4); sound.get_volume(); sound.play(1.0); mixer.Channel(8)
        (first := mixer.Channel(0)); first.play(1); first.set_volume(0.5); first.play(sound, -1)
        first.get_volume(); first.set_volume(0.2, 0.7); first.get_volume()
        first.get_sound() is sound
        first.pause(); first.get_busy(); first.unpause(); first.set_endevent(END)
        first.queue(sound); first.get_queue() is sound; first.stop(); first.get_busy(); first.stop()
        first.get_sound(); ends(); first.set_volume(0.5); sound.play(-1).get_volume()
        first.play(sound, -1); ends(); [sound.play(-1) is None for _ in range(8)]
        sound.get_num_channels(); mixer.find_channel(); mixer.set_num_channels(10)
        sound.play(-1).id
        sound.stop(); mixer.get_busy(); ends(); mixer.set_reserved(3); sound.play().id
        music.play(); music.get_pos(); music.set_pos(1); music.load("none.ogg")
        music.set_volume(0.3); music.load("a.wav"); music.get_volume(); music.set_endevent(END)
        music.play(-1); music.get_busy(); music.pause(); music.get_busy(); music.unpause()
        music.play(-1); ends(); music.queue("a.wav"); music.stop(); music.get_busy(); ends()
        music.get_metadata("tagged.mp3"); music.load("tagged.mp3"); music.get_metadata()
        music.unload(); music.play(); pygame.quit(); mixer.get_init()
    """
    files = {"a.wav": tone(30), "calls.txt": calls.encode()}
    files["tagged.mp3"] = (DATA / "metadata.mp3").read_bytes()
    assert_same(program, files)


def test_what_plays_follows_the_games_clock():
    program = """
        import pygame
        from pygame import mixer, time
        pygame.init()
        music, END = mixer.music, pygame.USEREVENT
        sound, channel = mixer.Sound("second.wav"), mixer.Channel(0)
        channel.set_endevent(END)
        music.set_endevent(END)

        def ends_after(*expected):
            start, seen = time.get_ticks(), []
            while len(seen) < len(expected):
                time.wait(10)
                seen += [time.get_ticks() - start for _ in pygame.event.get(END)]
            assert all(abs(a - b) <= 11 for a, b in zip(seen, expected)), (seen, expected)
            assert not mixer.get_busy() and not music.get_busy()

        sound.play(); ends_after(1000)
        sound.play(2); ends_after(3000)
        sound.play(-1, maxtime=2500, fade_ms=100); ends_after(2500)
        sound.play(-1); time.wait(4000); sound.fadeout(300); ends_after(300)
        sound.play(); channel.queue(sound); ends_after(1000, 2000)
        sound.play(); time.wait(400); mixer.pause(); time.wait(5000)
        mixer.unpause(); ends_after(600)

        music.load("second.wav")
        music.play(1); ends_after(1000)
        music.play(start=9); ends_after(0)
        music.play(2, start=0.25); ends_after(1750)
        music.play(); music.queue("two.ogg", loops=2); ends_after(1000, 5000)
        music.play(); ends_after(2000)
        music.play(); time.wait(500); music.rewind(); ends_after(2000)
        music.play(); music.set_pos(1.5); ends_after(500)
        music.play(-1); time.wait(2500); music.pause(); time.wait(900); music.unpause()
        assert abs(music.get_pos() - 2500) <= 1
        music.fadeout(700); ends_after(700)

        start = time.get_ticks()
        sound.play()
        while mixer.get_busy():
            pass
        print(round(time.get_ticks() - start, -1))
        pygame.event.clear()
        music.play()
        print(pygame.event.wait().type == END, round(time.get_ticks() - start, -2))
    """
    files = {"second.wav": tone(1), "two.ogg": tone(2, "OGG")}
    assert ours(program, files).split() == ["1000", "True", "3000"]


def test_each_kind_of_file_has_its_length_or_a_warning(capsys):
    note = bytes.fromhex("00903c40 8300803c00 00ff2f00")
    plain = tone(1.5)
    files = {
        "stereo.mp3": tone(1.5, "MP3", rate=44100, channels=2),
        "tagged.mp3": b"ID3\3\0\0\0\0\1\0" + bytes(128) + tone(1.5, "MP3") + b"TAG" + bytes(125),
        "vorbis.ogg": tone(1.5, "OGG"),
        "opus.ogg": tone(1.5, "OGG", "OPUS", rate=48000),
        "flac.ogg": in_ogg(tone(1.5, "FLAC"), 33075),
        "lossless.flac": tone(1.5, "FLAC"),
        "really_ogg.wav": tone(1.5, "OGG"),
        "u8.wav": tone(1.5, coding="PCM_U8"),
        "deep.wav": tone(1.5, "WAVEX", "PCM_24", channels=2),
        "float.wav": tone(1.5, coding="FLOAT"),
        "long.wav": tone(1.5, rate=96000, channels=2),
        "law.wav": tone(1.5, coding="ULAW"),
        "unfinished.wav": plain[:40] + b"\xff" * 4 + plain[44:],
        "apple.aiff": tone(1.5, "AIFF"),
        "tune.mid": b"MThd" + struct.pack(">IHHH4sI", 6, 0, 1, 133, b"MTrk", len(note)) + note,
        "tune.mod": module(),
        "damaged.ogg": b"OggS and no more",
        "damaged.xm": b"Extended Module: ",
    }
    program = f"""
        import json, pygame
        pygame.mixer.init()
        print(json.dumps({{name: pygame.mixer.Sound(name).get_length() for name in {list(files)}}}))
    """
    lengths = json.loads(ours(program, files))
    assert lengths.pop("damaged.ogg") == lengths.pop("damaged.xm") == 1
    assert lengths.pop("tune.mod") == pytest.approx(64 * 0.12, abs=0.15)
    assert lengths == pytest.approx(dict.fromkeys(lengths, 1.5), abs=0.005)
    warnings = [line for line in capsys.readouterr().err.splitlines() if "will be silent" in line]
    assert [line.split()[1] for line in warnings] == ["damaged.ogg:", "damaged.xm:"]


def in_ogg(flac, frames):
    """With the length only on the pages, as ffmpeg writes it."""
    flac = b"\x7fFLAC\1\0\0\1" + flac[:22] + bytes(4) + flac[26:]
    parts = [flac[at : at + 200] for at in range(0, len(flac), 200)]
    return b"".join(struct.pack("<6sq12xBB", b"OggS", frames, 1, len(p)) + p for p in parts)


def module():
    """One pattern of 64 rows, with one note of a square wave."""
    sample = struct.pack(">22xHBBHH", 16, 0, 64, 0, 16)
    head = bytes(20) + sample + bytes(30 * 30) + b"\1\x7f" + bytes(128) + b"M.K."
    return head + b"\1\xac\x10\0".ljust(1024, b"\0") + b"\x40" * 16 + b"\xc0" * 16

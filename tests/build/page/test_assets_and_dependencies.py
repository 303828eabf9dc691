import io
import math
import struct
import wave

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from PIL import Image
from selenium.webdriver.support.wait import WebDriverWait

from playkit import Assets, GameError
from playkit.runtime.runner import find_game
from playkit.testing import Player
from tests.support.built_files import files_in
from tests.support.packages import depending_on
from tests.support.projects import MINIMAL_GAME, write_game
from tests.support.real_input import click, tap_key


def red_and_blue_sheet():
    image = Image.new("RGB", (16, 8), "red")
    image.paste("blue", (8, 0, 16, 8))
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def quarter_second_of_sound():
    with wave.open(file := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(struct.pack("2000h", *(int(9000 * math.sin(n)) for n in range(2000))))
    return file.getvalue()


def font_of_squares(characters):
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in [(0, 1000), (1000, 1000), (1000, 0)]:
        pen.lineTo(corner)
    pen.closePath()
    names = {ord(character): f"u{ord(character):04X}" for character in characters}
    order = [".notdef", *names.values()]
    font = FontBuilder(1000)
    font.setupGlyphOrder(order)
    font.setupCharacterMap(names)
    font.setupGlyf(dict.fromkeys(order, pen.glyph()))
    font.setupHorizontalMetrics(dict.fromkeys(order, (1000, 0)))
    font.setupHorizontalHeader(ascent=1000, descent=0)
    font.setupNameTable({"familyName": "Squares", "styleName": "Regular"})
    font.setupOS2(sTypoAscender=1000, usWinAscent=1000, usWinDescent=0)
    font.setupPost()
    font.save(file := io.BytesIO())
    return file.getvalue()


ASSETS = {
    "assets/art/sheet.png": red_and_blue_sheet(),
    "assets/beep.wav": quarter_second_of_sound(),
    "assets/squares.ttf": font_of_squares("Añ語犬"),
    "assets/level.json": '{"name": "語"}'.encode("utf-8-sig"),
}
MEDIA_GAME = """
import numpy
from playkit import Assets, Game

assets = Assets(__file__)
RED, BLUE = assets.sheet("art/sheet.png", 8, 8, scale=10)
BEEP = assets.sound("beep.wav")

class Media(Game):
    def update(self):
        if self.input.pressed("action"):
            self.play(BEEP)

    def draw(self, canvas):
        canvas.sprite(RED, 0, 0)
        canvas.sprite(BLUE, 100, 0)
        name = assets.json("level.json")["name"]
        canvas.text(name, 200, 80, "#00ff00", font=assets.font("squares.ttf", 80))

    def snapshot(self):
        solved = numpy.linalg.solve([[2, 0], [0, 4]], [2, 2]).tolist()
        drawn = int(numpy.random.default_rng(1).integers(1000))
        waves = numpy.fft.fft([1, 1]).real.tolist()
        return [solved, drawn, waves, RED.width, assets.url("beep.wav")]
"""


@pytest.mark.browser
def test_a_game_with_an_image_a_sound_a_font_and_numpy_runs_offline(
    tmp_path, builder, embedding, monkeypatch
):
    game = write_game(tmp_path, MEDIA_GAME, ASSETS | depending_on("numpy"))
    monkeypatch.setattr("make_games.page.parts._THOROUGH", 3)
    embedding.open(builder.build(game).path.read_bytes())
    embedding.step(0)
    assert embedding.snapshot() == Player(find_game(game.import_module("main"))).game.snapshot()

    picture = Image.open(io.BytesIO(embedding.driver.get_screenshot_as_png())).convert("RGB")
    seen = [picture.getpixel(place) for place in [(78, 40), (101, 40), (205, 75)]]
    assert seen == [(255, 0, 0), (0, 0, 255), (0, 255, 0)]

    with embedding.inside() as frame:
        frame.execute_script(
            "AudioBufferSourceNode.prototype.start = function () { window.heard = this.buffer }"
        )
    click(embedding.driver, 640, 400)
    tap_key(embedding.driver, "Space")
    embedding.step()
    with embedding.inside() as frame:
        seconds = WebDriverWait(frame, 30, 0.05).until(
            lambda _: frame.execute_script("return window.heard?.duration")
        )
    assert seconds == pytest.approx(0.25, abs=0.01)
    assert embedding.errors() == []
    assert set(embedding.server.requests) == {"/host.html", "/host-kit.js", "/game.html"}
    lock = (game.path / "game.lock").read_text()
    assert "numpy==" in lock
    assert "--hash=sha256:" in lock
    assert "://" not in lock


def test_a_font_keeps_what_the_game_can_show(build_source):
    font = files_in(build_source(MINIMAL_GAME, ASSETS))["/app/games/sample/assets/squares.ttf"]
    assert set(map(chr, TTFont(io.BytesIO(font)).getBestCmap())) == set("Añ語")


@pytest.mark.parametrize(
    ("load", "message"),
    [
        (lambda assets: assets.sprite("art/Sheet.PNG"), "Did you mean 'art/sheet.png'"),
        (lambda assets: assets.sound("bep.wav"), "Did you mean 'beep.wav'"),
        (lambda assets: assets.sprite("beep.wav"), "cannot be loaded as image"),
        (lambda assets: assets.sheet("art/sheet.png", 5, 8), "16 × 8 pixels"),
        (lambda assets: assets.bytes("../game.toml"), "There is no asset"),
    ],
)
def test_a_wrong_asset_is_named_in_pytest_too(tmp_path, load, message):
    game = write_game(tmp_path, files=ASSETS)
    with pytest.raises(GameError, match=message):
        load(Assets(str(game.path / "art" / "module.py")))

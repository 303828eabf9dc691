"""Sprites, tiles and text in a game that is not pixel art. Each step of the game is one scene."""

import json
from itertools import groupby

import pytest
from PIL import ImageChops
from selenium.webdriver.support.wait import WebDriverWait

from playkit.text import Font
from playtest.browser.embedding import Embedding
from tests.engine.web.test_picture import resize, screenshot
from tests.support.built_files import modules_in
from tests.support.pictures import COLOURS, aseprite_export, block_font, png

pytestmark = pytest.mark.browser

MAIN = """
from playkit import Assets, Game, Sprite
from playkit.animation import Animation
from playkit.text import Font

assets = Assets(__file__)
HERO, PACKED = assets.atlas("hero.json"), assets.atlas("packed.json")
QUARTERS = assets.sprite("quarters.png", origin="center")
WHITE = assets.sprite("hero.png", crop=(48, 0, 16, 16))
PAINTED = Sprite(16, 16, lambda canvas: canvas.rect(0, 0, 16, 16, "#fff"))
CENTRED = Sprite(16, 16, lambda canvas: canvas.clear("#fff"), origin=(8, 8))
LETTERED = Sprite.from_pixels("ab ba", {"a": "#fff", "b": "white"}, scale=8, origin=(8, 8))
STRIPES = Sprite(6400, 6400, lambda c: [c.rect(x, 0, 1, 6400, "#fff") for x in range(0, 6400, 2)])
DOT = Sprite(6, 6, lambda canvas: canvas.circle(3, 3, 3, "#fc38"))
FIGURE = Sprite(6, 6, lambda canvas: canvas.circle(0, 0, 3, "#3cf8"), origin=(3, 3))
BLOCKS, SYSTEM = assets.font("blocks.ttf", 20), Font.system("12px sans-serif")

def tiles(canvas):
    canvas.clear("#f00")
    with canvas.transform(-3.3, -1.7, scale=1.1):
        for y in range(0, 208, 16):
            for x in range(0, 336, 16):
                [
                    lambda: canvas.rect(x, y, 16, 16, "#fff"),
                    lambda: canvas.sprite(WHITE, x, y),
                    lambda: canvas.sprite(PAINTED, x + 16, y, flip=True),
                    lambda: canvas.sprites(WHITE, [(x, y)]),
                    lambda: canvas.sprite(CENTRED, x + 8, y + 8, rotate=1.5707963),
                    lambda: canvas.sprite(LETTERED, x + 8, y + 8),
                    lambda: canvas.sprite(WHITE, x, y + 16, scale=(1, -1)),
                ][(x + 3 * y) // 16 % 7]()

def effects(canvas):
    options = {
        "flip": [True, False, False, False, False, False, False],
        "rotate": [0, 1.5707963, 0, 0, 0, 0, 0],
        "scale": [(1, 1), (1, 1), (1, -1), (1, 1), (1, 1), (1, 1), (1, 1)],
        "opacity": [1, 1, 1, 0.5, 1, 1, 1],
        "tint": [None, None, None, None, "#80ff00", None, "blue"],
        "flash": [0, 0, 0, 0, 0, 0.5, True],
    }
    canvas.sprites(QUARTERS, [(20 + 30 * n, 20) for n in range(7)], **options)
    for n in range(7):
        canvas.sprite(QUARTERS, 20 + 30 * n, 50, **{key: each[n] for key, each in options.items()})
    canvas.sprites(PACKED.frames, [(0, 100), (40, 100)])

def large(canvas):
    canvas.sprite(STRIPES, -5000, -6000)

def text(canvas):
    BLOCKS.draw(canvas, "ab a bb aaa", (100, 10), "#f00", width=30, align="right")
    Font.pixel(2).draw(canvas, "ÑH gH", (200, 100), "#0f0", width=30, baseline="bottom")
    SYSTEM.draw(canvas, "HH HH HH HH HH HH", (20, 110), "#00f", width=50, line_height=20)

def crowds(canvas):
    points = [(n * 7.31 % 150, n * 3.77 % 90) for n in range(600)]
    for place, sprite in enumerate([DOT, FIGURE, QUARTERS, HERO.frames[1]]):
        with canvas.transform(place % 2 * 160, place // 2 * 96, scale=0.9, rotate=place % 3 / 9):
            canvas.sprites(sprite, points)

class Pictures(Game):
    size = (320, 192)

    def start(self):
        self.hero = Animation(self, HERO)

    def draw(self, canvas):
        canvas.clear("#000")
        scenes = [tiles, effects, large, text, lambda canvas: canvas.sprite(self.hero.sprite)]
        (crowds if self.time > 1 else scenes[min(round(self.time * 60), 4)])(canvas)

    def snapshot(self):
        return [BLOCKS.measure("ab a bb aaa", 30), Font.pixel(2).measure("ÑH gH", 30)]
"""
TILES, EFFECTS, LARGE, TEXT, ANIMATION = range(5)
CROWDS = 70
# "rg" over "by" over "ww", in a frame of 30 × 40. The second is stored a quarter turn clockwise.
TRIM = {"spriteSourceSize": {"x": 10, "y": 10, "w": 20, "h": 30}, "sourceSize": {"w": 30, "h": 40}}
PACKED = [
    {"filename": "plain", "frame": {"x": 0, "y": 0, "w": 20, "h": 30}, **TRIM},
    {"filename": "turned", "frame": {"x": 20, "y": 0, "w": 20, "h": 30}, "rotated": True, **TRIM},
]


@pytest.fixture(scope="module")
def page(build_source):
    files = {
        "hero.png": png("rgbw", 16),
        "hero.json": aseprite_export([50, 100, 150, 50], wave=(0, 2, "pingpong")),
        "packed.png": png("rgwbr bywyg wwooo", 10),
        "packed.json": json.dumps({"frames": PACKED}),
        "quarters.png": png("og by", 10),
        "blocks.ttf": block_font({"a": 500, "b": 250, " ": 250}),
    }
    return build_source(MAIN, {f"assets/{name}": data for name, data in files.items()})


def show(embedding, scene, size=(320, 192, 1)):
    embedding.replay({"launch": {}, "log": [], "steps": scene})
    resize(embedding, *size)
    return screenshot(embedding.driver)


def box_of(picture, channel):
    return picture.getchannel(channel).point(lambda value: 255 * (value > 127)).getbbox()


def test_tiles_leave_no_seam_and_a_huge_sprite_is_sharp(embedding, page):
    embedding.open(page)
    for size in [(390, 234, 1), (1111, 667, 1), (390, 234, 3), (700, 420, 1.25)]:
        picture = show(embedding, TILES, size)
        assert picture.getchannel("G").getextrema()[0] >= 254, size
    picture = show(embedding, LARGE, (960, 576, 1))
    assert [picture.getpixel((x, 300))[0] for x in range(960)] == [255, 255, 255, 0, 0, 0] * 160


def test_effects_and_packed_frames_show_as_they_should(any_driver, server, builder, page):
    embedding = Embedding(any_driver, server, builder.host_kit())
    embedding.open(page, style="width: 320px; height: 192px")
    embedding.replay({"launch": {}, "log": [], "steps": EFFECTS})
    picture = screenshot(any_driver)
    top_left = [
        *map(COLOURS.get, "gbb"),
        (100, 50, 25),
        (100, 100, 0),
        (228, 178, 152),
        (0, 0, 255),
    ]
    for y in (15, 45):
        for place, colour in enumerate(top_left):
            assert picture.getpixel((15 + 30 * place, y)) == pytest.approx(colour, abs=2), place
    for left in (0, 40):
        cells = [picture.getpixel((left + x, y)) for y in range(105, 140, 10) for x in (5, 15, 25)]
        assert cells == [*map(COLOURS.get, "kkk" + "krg" + "kby" + "kww")]
    assert embedding.errors() == []


def test_a_crowd_looks_the_same_once_it_is_drawn_the_quick_way(any_driver, server, builder, page):
    embedding = Embedding(any_driver, server, builder.host_kit())
    embedding.open(page, style="width: 416px; height: 250px")
    embedding.replay({"launch": {}, "log": [], "steps": CROWDS})
    first = screenshot(any_driver)
    with embedding.inside() as frame:
        frame.execute_script("""
            const kind = CanvasRenderingContext2D.prototype, draw = kind.drawImage;
            kind.drawImage = function (image, ...place) {
              (window.sources ??= new Set()).add(image.constructor.name);
              draw.call(this, image, ...place);
            };""")

    def draws_only_bitmaps(_):
        embedding.step(1)
        with embedding.inside() as frame:
            taken = "const seen = [...sources]; sources.clear(); return seen"
            return frame.execute_script(taken) == ["ImageBitmap"]

    WebDriverWait(any_driver, 10, 0.01).until(draws_only_bitmaps)
    assert len(first.getcolors(1 << 24)) > 100
    assert ImageChops.difference(first, screenshot(any_driver)).getbbox() is None


def test_text_fills_its_measure_and_frames_keep_their_time(embedding, page):
    embedding.open(page)
    picture = show(embedding, TEXT)
    assert embedding.snapshot() == [[30, 60], list(Font.pixel(2).measure("ÑH gH", 30))]
    # The blocks stand on the baseline, which is 4 above the bottom of a line.
    assert box_of(picture, "R") == (70, 10, 100, 66)
    assert box_of(picture, "G") == (200, 52, 222, 100)
    left, top, right, bottom = box_of(picture, "B")
    assert 20 <= left < right <= 70 and 110 <= top < 115 and 158 < bottom < 165
    show(embedding, 24)
    seen = []
    for _ in range(8):
        seen.append(screenshot(embedding.driver).getpixel((8, 8)))
        embedding.step(3)
    runs = [(colour, len([*run])) for colour, run in groupby(seen)]
    assert runs == [
        (COLOURS[name], count) for name, count in zip("rgbg", (1, 2, 3, 2), strict=True)
    ]


def test_a_game_carries_only_the_parts_that_it_uses(page, build_source):
    bare = build_source("""
        from playkit import Game
        class Bare(Game):
            def draw(self, canvas):
                canvas.text("Hi", 0, 0)
    """)
    parts = {
        *(f"playkit.graphics.{name}" for name in ("clips", "font", "pixel_font", "pixel_rows")),
        *(
            "playkit.graphics.sprite_effects",
            "playkit.content.atlas_file",
            "playkit.content.images",
        ),
    }
    assert parts <= modules_in(page)
    assert parts.isdisjoint(modules_in(bare))
    assert (b"putImageData" in page, b"putImageData" in bare) == (True, False)
    assert b"--canvas-fit" not in page

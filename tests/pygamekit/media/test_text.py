"""Text may differ from pygame's in its pixels, but games lay out by its sizes."""

import json

import numpy as np
import pytest

from tests.pygamekit.support.runs import REAL, ours, real

PROGRAM = """
    import json, pygame, pygame.freetype
    pygame.init()
    TEXTS = ("Score: 12345", "Press a key to play.", "GAME OVER, AVATAR Toy")
    lines, sizes, boxes, inks = [], [], [], []
    for file in (None, "sans.ttf"):
        for size in (14, 20, 36, 72):
            font, other = pygame.font.Font(file, size), pygame.freetype.Font(file, size)
            lines += font.get_linesize(), font.get_ascent(), font.get_descent(), font.get_height()
            lines += other.get_sized_ascender(), other.get_sized_height()
            lines += font.render("one two three\\nfour", True, "red", None, 4 * size).get_size()
            for text in TEXTS:
                sizes += font.size(text)
                for smooth in (True, False):
                    made = font.render(text, smooth, "white", "black")
                    sizes += made.get_size()
                    inks.append(sum(pygame.image.tobytes(made, "RGB")))
                sheet = pygame.Surface((1100, 100))
                boxes += other.render_to(sheet, (5, 6), text, "white")
                inks.append(sum(pygame.image.tobytes(sheet, "RGB")))
    print(json.dumps([lines, sizes, boxes, inks]))
"""


def test_text_has_pygames_measures_and_about_its_ink():
    files = {"sans.ttf": (REAL / "examples" / "data" / "sans.ttf").read_bytes()}
    lines, sizes, boxes, inks = json.loads(ours(PROGRAM, files))
    expected = json.loads(real(PROGRAM, files))
    assert lines == expected[0]
    assert sizes == pytest.approx(expected[1], abs=1)
    assert boxes == pytest.approx(expected[2], abs=2)
    weights = np.divide(inks, expected[3])
    assert 0.95 < np.median(weights) < 1.05
    assert weights == pytest.approx(1, abs=0.3)


def test_a_system_font_is_stood_in_for_by_one_as_wide():
    program = """
        import pygame
        pygame.init()
        for name in ("Arial", "Courier New", "no such font"):
            font = pygame.font.SysFont(name, 100)
            print(font.name, font.size("0000000000")[0])
        assert font.render("0", True, "red", background="blue").get_at((0, 0)) == (0, 0, 255)
    """
    default = real("import pygame; pygame.init(); print(pygame.Font(None, 100).size('0' * 10)[0])")
    assert ours(program).splitlines() == ["Arimo 560", "Cousine 600", f"FreeSans {default.strip()}"]

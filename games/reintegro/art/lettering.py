"""Capitals five pixels tall, for stencils, signs and the words that rise from a garment."""

from functools import cache

from playkit import Canvas, Sprite

from .pixels import Layer, outlined, stack

GLYPHS = {
    "A": ".#. #.# ### #.# #.#",
    "B": "##. #.# ##. #.# ##.",
    "C": ".## #.. #.. #.. .##",
    "D": "##. #.# #.# #.# ##.",
    "E": "### #.. ##. #.. ###",
    "F": "### #.. ##. #.. #..",
    "G": ".### #... #.## #..# .###",
    "H": "#.# #.# ### #.# #.#",
    "I": "### .#. .#. .#. ###",
    "L": "#.. #.. #.. #.. ###",
    "M": "#...# ##.## #.#.# #...# #...#",
    "N": "#..# ##.# #.## #..# #..#",
    "O": ".##. #..# #..# #..# .##.",
    "P": "##. #.# ##. #.. #..",
    "Q": ".##. #..# #..# #.#. .#.#",
    "R": "##. #.# ##. #.# #.#",
    "S": ".## #.. .#. ..# ##.",
    "T": "### .#. .#. .#. .#.",
    "U": "#.# #.# #.# #.# ###",
    "V": "#.# #.# #.# #.# .#.",
    "0": "### #.# #.# #.# ###",
    "1": ".#. ##. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# .## ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# .#. .#. .#.",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
    "+": "... .#. ### .#. ...",
    "-": "... ... ### ... ...",
    ">": "..#.. ...#. ##### ...#. ..#..",
    "*": "..#.. ##### .###. .###. .#.#.",
    " ": ".",
}
ACCENTED = dict(zip("ÁÉÍÓÚ", "AEIOU", strict=True))
ACUTE = "..# .#."
HEADROOM = 3


def stencil(canvas: Canvas, text: str, centre_x: int, y: int, colour: str) -> None:
    """Paints a line with the top of its capitals at `y`."""
    word = _plain(text, colour)
    canvas.sprite(word, centre_x - word.width // 2, y - HEADROOM)


@cache
def caption(text: str, colour: str) -> Sprite:
    """An outlined line that reads over anything, with its origin at the top centre."""
    rows = _rows(text)
    return outlined(rows, {"#": colour}, origin=(len(rows.split()[0]) // 2, HEADROOM))


@cache
def _plain(text: str, colour: str) -> Sprite:
    return Sprite.from_pixels(_rows(text), {"#": colour})


def _rows(text: str) -> str:
    layers: list[Layer] = []
    x = 0
    for letter in text:
        glyph = GLYPHS[ACCENTED.get(letter, letter)]
        layers.append((glyph, x, HEADROOM))
        if letter in ACCENTED:
            layers.append((ACUTE, x, 0))
        x += len(glyph.split()[0]) + 1
    return stack(*layers)

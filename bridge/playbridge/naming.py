"""Room codes and player names."""

import unicodedata
from random import Random

from playkit.rooms import CODE_LENGTH
from playkit.seat import NAME_LENGTH

CODE_ALPHABET = "BCDFGHJKMNPRSTVWXYZ3479"
"""No two look alike, and without vowels they spell no words."""

_MISREADINGS = str.maketrans("8652U", "BGSZV")
_EMOJI_JOINER = "\u200d"


def new_code(random: Random) -> str:
    return "".join(random.choices(CODE_ALPHABET, k=CODE_LENGTH))


def is_code(text: str) -> bool:
    return len(text) == CODE_LENGTH and all(letter in CODE_ALPHABET for letter in text)


def read_code(typed: str) -> str:
    """The code that a person meant: case, spaces, dashes and an 8 for a B are forgiven."""
    plain = unicodedata.normalize("NFKC", typed).upper().translate(_MISREADINGS)
    return "".join(letter for letter in plain if letter.isalnum())


def read_name(typed: str) -> str:
    """One short line, without the invisible characters that could reorder or hide other text."""
    line = " ".join(unicodedata.normalize("NFC", typed).split())
    visible = "".join(
        letter
        for letter in line
        if unicodedata.category(letter) not in ("Cc", "Cf", "Cs") or letter == _EMOJI_JOINER
    )
    return visible.strip(" " + _EMOJI_JOINER)[:NAME_LENGTH].strip(" " + _EMOJI_JOINER)

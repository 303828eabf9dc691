"""A sound's samples as a numpy array, in the mixer's format."""

from typing import Any

import numpy as np

from .mixer import Sound


def array(sound: Sound) -> Any:
    return samples(sound).copy()


def samples(sound: Sound) -> Any:
    """A change to these is heard from the sound's next `play`."""
    return np.asarray(sound.__buffer__(0))


def make_sound(array: Any) -> Sound:
    return Sound(array=array)


def use_arraytype(arraytype: str) -> None:
    if arraytype.lower() != "numpy":
        raise ValueError("invalid array type")


def get_arraytype() -> str:
    return "numpy"


def get_arraytypes() -> tuple[str]:
    return ("numpy",)

"""Any state as text, which is the same in every process that holds an equal state.

Pickle will not do: its bytes depend on the order of sets and on which strings are one object.
"""

import copyreg
import json
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum
from random import Random, SystemRandom
from types import FunctionType, GeneratorType, MethodType, ModuleType

import orjson

LEAVE_OBJECTS = orjson.OPT_PASSTHROUGH_DATACLASS | orjson.OPT_PASSTHROUGH_DATETIME


def state_text(state: object) -> bytes:
    """A tuple counts as a list, as it does in an action. Each way is far faster than the next."""
    with suppress(TypeError):
        return orjson.dumps(state, _Describer({}).describe, LEAVE_OBJECTS | orjson.OPT_NON_STR_KEYS)
    # A number has over 64 bits.
    with suppress(TypeError, ValueError):
        return json.dumps(state, default=_Describer({}).describe).encode()
    # A dict has keys that JSON lacks, or a container holds itself.
    return json.dumps(_Describer({}).as_json(state, [])).encode()


class _Describer:
    def __init__(self, met: dict[int, tuple[int, object]]) -> None:
        # Each object is kept beside its number, or a temporary one's `id` could come up again.
        self._met = met

    def as_json(self, value: object, within: list[int]) -> object:
        if value is None or isinstance(value, str | int | float):
            return value
        if not isinstance(value, dict | list | tuple):
            return self.as_json(self.describe(value), within)
        if id(value) in within:
            return {"around": within.index(id(value))}
        items = list(value.items()) if isinstance(value, dict) else value
        within.append(id(value))
        converted = [self.as_json(item, within) for item in items]
        within.pop()
        return converted

    def describe(self, value: object) -> object:
        """One level of something that JSON lacks. What is returned gets described in turn."""
        if isinstance(value, tuple):
            return list(value)
        if isinstance(value, set | frozenset):
            return sorted(map(self._member_text, value))
        if isinstance(value, SystemRandom):
            return None
        if isinstance(value, Random):
            version, words, gauss = value.getstate()
            # Whole numbers hash alike everywhere, and far faster than they print.
            return [version, hash(words), gauss]
        if isinstance(value, bytes | bytearray):
            return value.hex()
        if isinstance(value, Enum):
            return [type(value).__qualname__, value.name]
        if isinstance(value, type | FunctionType | ModuleType):
            return value.__name__
        if id(value) in self._met:
            return {"same as": self._met[id(value)][0]}
        self._met[id(value)] = len(self._met), value
        if isinstance(value, MethodType):
            return [value.__name__, value.__self__]
        if isinstance(value, GeneratorType):
            frame = value.gi_frame
            return [value.__name__, frame and [frame.f_lineno, dict(frame.f_locals)]]
        return [type(value).__qualname__, _parts_of(value)]

    def _member_text(self, member: object) -> str:
        """On a copy, so that the order in which a set is walked leaves no trace."""
        if isinstance(member, str | int):
            return repr(member)
        return json.dumps(_Describer(self._met.copy()).as_json(member, []))


def _parts_of(value: object) -> object:
    """What `copy` would carry over, so `__getstate__` can leave a cache out."""
    if type(value).__module__ == "itertools":
        # Python 3.14 no longer takes these apart, and 3.12 warns.
        return repr(value) if type(value).__name__ == "count" else None
    try:
        reducer = copyreg.dispatch_table.get(type(value))
        parts = reducer(value) if reducer else value.__reduce_ex__(4)
    except TypeError:
        return None
    if isinstance(parts, str):
        return parts
    return [list(part) if isinstance(part, Iterator) else part for part in parts[1:]]

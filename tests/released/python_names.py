"""Reads a release's `python.txt`, and says how today's code would break a caller of it."""

import importlib
import inspect
import pkgutil
import re
from inspect import Parameter
from typing import NamedTuple

_LINE = re.compile(r"( *)([\w.]+)(?:(\(.*\))| = (.+))?")
_BY_POSITION = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
_BY_KEYWORD = (Parameter.POSITIONAL_OR_KEYWORD, Parameter.KEYWORD_ONLY)
_VARIADIC = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)


class Name(NamedTuple):
    owner: str
    """A module, or for a member its class."""
    name: str
    is_member: bool
    signature: str | None
    value: str | None


def read_names(text):
    names, above = [], None
    for line in text.splitlines():
        if not line or line.startswith("#"):
            continue
        indent, dotted, signature, value = _LINE.fullmatch(line).groups()
        if indent:
            names.append(Name(above, dotted, True, signature, value))
        else:
            above = dotted
            names.append(Name(*dotted.rsplit(".", 1), False, signature, value))
    return names


def all_breaks(names, instances):
    """A member is looked for on the first of `instances` that is of its class."""
    found = []
    for name in names:
        if name.is_member:
            kind = pkgutil.resolve_name(name.owner)
            owner = next(instance for instance in instances if isinstance(instance, kind))
        else:
            owner = importlib.import_module(name.owner)
        found += [f"{name.owner}.{name.name} {fault}" for fault in breaks(name, owner)]
    return found


def breaks(released, owner):
    """Each way in which `owner`, a module or an instance, no longer offers the released name."""
    if not hasattr(owner, released.name):
        return ["is gone"]
    today = getattr(owner, released.name)
    if released.value and today != eval(released.value):
        return [f"is {today!r}, not {released.value}"]
    if not released.signature:
        return ["must now be called"] if inspect.isroutine(today) else []
    if not callable(today):
        return ["cannot be called"]
    before = inspect.signature(eval(f"lambda {released.signature[1:-1]}: None"))
    return list(_signature_breaks(before.parameters, inspect.signature(today).parameters))


def _signature_breaks(before, today):
    positional = [p for p in today.values() if p.kind in _BY_POSITION]
    kept = []
    for place, old in enumerate(before.values()):
        if old.kind in _VARIADIC:
            if old.kind not in [p.kind for p in today.values()]:
                yield f"no longer takes {old}"
            elif old.kind is Parameter.VAR_POSITIONAL and len(positional) != place:
                yield f"starts {old} at another place"
            continue
        at_place = positional[place] if place < len(positional) else None
        new = at_place if old.kind is Parameter.POSITIONAL_ONLY else today.get(old.name)
        if new is None:
            yield f"no longer takes {old.name}"
            continue
        kept.append(new)
        if old.kind in _BY_POSITION and new is not at_place:
            yield f"takes {old.name} at another place"
        if old.kind in _BY_KEYWORD and new.kind not in _BY_KEYWORD:
            yield f"no longer takes {old.name} as a keyword"
        if old.default is not Parameter.empty and new.default != old.default:
            yield f"changed the default of {old.name}"
    for new in today.values():
        if new not in kept and new.kind not in _VARIADIC and new.default is Parameter.empty:
            yield f"now requires {new.name}"

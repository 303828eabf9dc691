"""The parts of the engine that a game carries only if it uses them."""

import re
from collections.abc import Sequence
from pathlib import Path

from ...places import package_folder
from ..modules import SourceModule
from ..scanner import Import

_ALWAYS_WHOLE = ("playkit.runtime", "playkit.diagnosis", "playkit.errors")


def method_behind(statement: Import, importer: SourceModule) -> str | None:
    """An import inside a public method of the engine counts only for a game that names it.

    `Assets.tilemap` imports the maps' code like this, so a game with no map goes without.
    """
    method = statement.function
    if importer.origin != "engine" or importer.name.startswith(_ALWAYS_WHOLE):
        return None
    return method if method and not method.startswith("_") else None


def methods_named_in(source: str) -> set[str]:
    """After a dot, or in quotes as for `getattr`."""
    return set(re.findall(r"""(?:\.[\s\\]*|["'])(\w+)""", source))


def browser_halves(modules: Sequence[SourceModule], suffix: str) -> list[Path]:
    """`playkit/web/optional/a/b.ts` and `b.css` ship when the module `playkit.a.b` does.

    `pixel_art.ts` has no module. It ships when a game's code has that word. Nor has `view.ts`.
    """
    folder = package_folder("playkit") / "web" / "optional"
    names = [module.name.split(".")[1:] for module in modules if module.origin == "engine"]
    if any(m.origin in ("game", "wheel") and "pixel_art" in m.source for m in modules):
        names.append(["pixel_art"])
    if any(map(_may_give_a_view, modules)):
        names.append(["view"])
    paths = (folder.joinpath(*parts).with_suffix(suffix) for parts in names if parts)
    return [path for path in paths if path.is_file()]


def _may_give_a_view(module: SourceModule) -> bool:
    """A game may assign its view or inherit it, so the bare word counts."""
    if module.origin == "engine":
        makes_html = re.search(r"markup import .*\bh\b", module.source)
        return bool(makes_html) and module.name != "playkit"
    return module.origin != "standard" and bool(re.search(r"\bview\b", module.source))

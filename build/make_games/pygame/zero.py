"""Tells a Pygame Zero game, which may import nothing, and what it needs."""

import ast
from dataclasses import replace

from playkit.authoring.files import list_files

from ..python.modules import SourceModule, modules_in
from .borrowed import ZERO
from .reading.bindings import last_name
from .reading.sources import Sources

_HOOKS = {"draw", "update", "on_key_down", "on_key_up", "on_mouse_down", "on_mouse_move"}
_BUILT_INS = {"screen", "Actor", "keyboard", "keys", "sounds", "images", "animate", "clock", "Rect"}
_FOLDERS = {
    "images": ("", "png gif jpg jpeg bmp"),
    "sounds": ("sounds", "wav ogg oga"),
    "music": ("music", "mp3 ogg oga"),
    "fonts": ("font", "ttf"),
}
"""Each with a word that any game which loads from it has, and the endings that are looked for."""


def uses_zero(sources: Sources) -> bool:
    tops = {statement.module.partition(".")[0] for _, statement in sources.imports()}
    return not tops.isdisjoint({"pgzrun", "pgzero"}) or needs_its_runner(sources)


def needs_its_runner(sources: Sources) -> bool:
    """On a desktop it is started as `pgzrun game.py`: it has hooks, and no loop to call them."""
    statements = [statement for _, statement in sources.imports()]
    calls = {last_name(call.func) for _, call in sources.calls()}
    if "go" in calls and any(statement.module == "pgzrun" for statement in statements):
        return False
    tree = sources.trees[sources.modules[sources.main]]
    body = getattr(tree, "body", [])
    has_hooks = any(isinstance(node, ast.FunctionDef) and node.name in _HOOKS for node in body)
    if not any(statement.module.partition(".")[0] == "pygame" for statement in statements):
        return has_hooks and not any(statement.module == "playkit" for statement in statements)
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    bound = {node.id for node in names if isinstance(node.ctx, ast.Store)}
    is_given_names = bool(_BUILT_INS.intersection(node.id for node in names) - bound)
    return has_hooks and is_given_names and not _asks_for_events(sources)


def zero_files(sources: Sources) -> list[str]:
    """As patterns from the script's folder, since any text may name one."""
    code = "\n".join(module.source for module in sources.modules.values())
    used = {folder: endings.split() for folder, (word, endings) in _FOLDERS.items() if word in code}
    return [f"{folder}/*.{ending}" for folder, endings in used.items() for ending in endings]


def line_that_needs_numpy(sources: Sources) -> tuple[SourceModule, int] | None:
    """Pygame Zero fades and shades text with arrays."""
    for module, call in sources.calls():
        draws_text = last_name(call.func) in ("text", "textbox", "getsurf", "drawbox")
        if draws_text and any(keyword.arg in ("alpha", "gcolor") for keyword in call.keywords):
            return module, call.lineno
    return None


def zero_modules(own: dict[str, SourceModule]) -> dict[str, SourceModule]:
    tone = replace(own["pygamekit.zero.tone"], name="pgzero.tone", filename="pgzero/tone.py")
    return modules_in("", list_files(ZERO.folder), "wheel") | {tone.name: tone}


def zero_data() -> dict[str, bytes]:
    return {"pgzero/data/icon.png": (ZERO.folder / "pgzero/data/icon.png").read_bytes()}


def _asks_for_events(sources: Sources) -> bool:
    functions = (call.func for _, call in sources.calls() if isinstance(call.func, ast.Attribute))
    return any(
        last_name(getattr(each, "value", each)) == "event" and last_name(each) != "post"
        for each in functions
    )

"""The places where a game's code, or a file of its data, may be naming a file."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ...python.modules import SourceModule
from .bindings import last_name
from .sources import Sources
from .texts import GLOBS, JOINS, LISTS_A_FOLDER, Patterns

IMAGES = (
    *(".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tga", ".tif", ".tiff", ".svg", ".pcx"),
    *(".ppm", ".pgm", ".pbm", ".pnm", ".qoi", ".xpm", ".lbm"),
)
SOUNDS = (
    *(".wav", ".ogg", ".oga", ".mp3", ".flac", ".opus", ".aiff", ".aif", ".m4a"),
    *(".mid", ".midi", ".xm", ".mod", ".it", ".s3m"),
)
FONTS = (".ttf", ".otf", ".ttc", ".fon", ".woff", ".woff2")
MAPS = (".tmx", ".tsx", ".tx", ".tmj", ".tsj", ".ldtk")
DATA = (*MAPS, ".json", ".xml", ".txt", ".csv", ".yaml", ".yml", ".toml", ".ini", ".cfg", ".fnt")

_LOADERS = {
    **dict.fromkeys(("image.load", "image.load_extended", "image.load_basic"), IMAGES),
    **dict.fromkeys(("Sound", "music.load", "music.queue"), SOUNDS),
    "Font": FONTS,
    **dict.fromkeys(("load_pygame", "TiledMap"), MAPS),
    **dict.fromkeys(("open", "read_text", "read_bytes", "spec_from_file_location", "run_path"), ()),
    **dict.fromkeys(("loadtxt", "genfromtxt", "np.load", "numpy.load"), ()),
}
_NAME_IN_DATA = re.compile(r"""(?<![^"'<>=,;:|\n\t])[^"'<>=,;:|\n\t]{1,200}\.[A-Za-z]\w{1,4}\b""")
_LARGEST_DATA = 20_000_000


class Mention(NamedTuple):
    patterns: Patterns
    module: SourceModule
    line: int
    loads: tuple[str, ...] | None = None
    """For the argument of a call that opens a file: the endings that it takes, if only some."""
    lists: bool = False


def mentions_in_code(sources: Sources) -> Iterator[Mention]:
    for module, tree in sources.trees.items():
        pending = [(tree, False)]
        while pending:
            node, is_a_part = pending.pop()
            builds = _builds_a_text(node)
            is_text = isinstance(node, ast.Constant) and isinstance(node.value, str)
            line = getattr(node, "lineno", 0)
            if is_text or (builds and not is_a_part):
                yield Mention(sources.texts.of(node), module, line)
            if isinstance(node, ast.Call):
                if last_name(node.func) in (*LISTS_A_FOLDER, *GLOBS):
                    yield Mention(sources.texts.of(node), module, line, lists=True)
                elif loaded := _loaded_by(node):
                    yield Mention(sources.texts.of(loaded[0]), module, line, loaded[1])
            pending += ((child, builds) for child in ast.iter_child_nodes(node))


def names_in_data(path: Path) -> set[str]:
    """As a map names its tilesets, and those their images."""
    if path.suffix.lower() not in DATA or path.stat().st_size > _LARGEST_DATA:
        return set()
    text = path.read_text(encoding="utf-8", errors="replace").replace("&amp;", "&")
    names = {re.sub(r"[\\/]+", "/", name).strip() for name in _NAME_IN_DATA.findall(text)}
    names |= {word for name in names for word in name.split()}
    return {name for name in names if name.lower().endswith((*IMAGES, *SOUNDS, *FONTS, *DATA))}


def _builds_a_text(node: ast.AST) -> bool:
    match node:
        case ast.JoinedStr():
            return True
        case ast.Call(func=function):
            return last_name(function) in (*JOINS, "format", "with_name")
        case ast.BinOp(left, ast.Add() | ast.Div() | ast.Mod(), right):
            return any(map(_has_a_text, (left, right)))
    return False


def _has_a_text(node: ast.AST) -> bool:
    return any(isinstance(getattr(part, "value", None), str) for part in ast.walk(node))


def _loaded_by(call: ast.Call) -> tuple[ast.expr, tuple[str, ...]] | None:
    name, owner = last_name(call.func), getattr(call.func, "value", None)
    endings = _LOADERS.get(f"{last_name(owner or call)}.{name}", _LOADERS.get(name))
    arguments = [
        *call.args,
        *(keyword.value for keyword in call.keywords if keyword.arg != "buffer"),
    ]
    if name == "spec_from_file_location":
        arguments = arguments[1:]
    if owner and name.startswith("read_"):
        arguments = [owner]
    return (arguments[0], endings) if endings is not None and arguments else None

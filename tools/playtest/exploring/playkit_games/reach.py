"""How far exploring has got: which of the game's own functions its moves have run."""

import ast
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from cProfile import Profile
from importlib.util import resolve_name
from pathlib import Path
from types import CodeType

from playkit import Game

_MOST_NAMED = 40

Place = tuple[str, int]
"""A function's file, and its first line."""


class Reach:
    def __init__(self, game: type[Game]) -> None:
        self._functions = _functions_from(game.__module__)
        self._run: set[Place] = set()
        self._run_unaided: set[Place] = set()

    @contextmanager
    def watching(self, *, unaided: bool) -> Iterator[None]:
        """`unaided` is for a play that no scene opened."""
        with Profile(subcalls=False, builtins=False) as profile:
            yield
        codes = (entry.code for entry in profile.getstats() if isinstance(entry.code, CodeType))
        run = {(code.co_filename, code.co_firstlineno) for code in codes} & self._functions.keys()
        self._run |= run
        self._run_unaided |= run if unaided else set()

    def summary(self) -> str:
        return (
            f"Its moves ran {len(self._run):,} of the game's {len(self._functions):,} functions, "
            f"{len(self._run_unaided):,} of them with no scene to start from."
        )

    def missed(self) -> str:
        names = sorted(name for place, name in self._functions.items() if place not in self._run)
        more = f", and {len(names) - _MOST_NAMED:,} more" if len(names) > _MOST_NAMED else ""
        return f"Not run: {', '.join(names[:_MOST_NAMED])}{more}." if names else ""


def _functions_from(main: str) -> dict[Place, str]:
    """Those of `main`, and of the modules beside it that it leads to. That leaves out scenes."""
    package = f"{main.rpartition('.')[0]}."
    functions: dict[Place, str] = {}
    to_read, seen = [main], {main}
    for name in to_read:
        module = sys.modules.get(name)
        if not module or not module.__file__:
            continue
        for node in ast.walk(ast.parse(Path(module.__file__).read_bytes())):
            if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
                line = min(one.lineno for one in (node, *node.decorator_list))
                functions[module.__file__, line] = f"{name.removeprefix(package)}.{node.name}"
            new = {one for one in _imported(node, module.__package__) if one.startswith(package)}
            to_read += new - seen
            seen |= new
    return functions


def _imported(node: ast.AST, package: str | None) -> list[str]:
    if isinstance(node, ast.ImportFrom):
        source = resolve_name("." * node.level + (node.module or ""), package)
        return [source, *(f"{source}.{alias.name}" for alias in node.names)]
    return [alias.name for alias in node.names] if isinstance(node, ast.Import) else []

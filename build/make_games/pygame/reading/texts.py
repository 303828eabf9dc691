"""The texts that an expression may come to, as patterns. In any doubt, it may be anything."""

import ast
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import reduce

from .bindings import Bindings, last_name

ANY, NUMBER, HOME = "*", "\1", "\2"
"""What stands in a pattern for any text, for a number, and for the script's folder."""

Patterns = frozenset[str]

LISTS_A_FOLDER = ("listdir", "scandir", "walk", "iterdir")
GLOBS = ("glob", "iglob", "rglob")
JOINS = ("join", "joinpath", "Path", "PurePath")

_ANYTHING = frozenset([ANY])
_KEEPS_ITS_ARGUMENTS = frozenset(
    (
        *("str", "fspath", "abspath", "realpath", "normpath", "normcase", "expanduser", "cycle"),
        *("list", "tuple", "set", "sorted", "reversed", "iter", "next", "choice", "sample"),
        *("enumerate", "zip"),
    )
)
_KEEPS_ITS_OWNER = frozenset(
    (
        *("resolve", "absolute", "as_posix", "lower", "upper", "title", "capitalize", "strip"),
        *("items", "keys", "values", "get", "pop", "copy", "zfill"),
    )
)
_GIVES_A_NUMBER = frozenset(("range", "int", "len", "randint", "randrange", "round"))
_PLACEHOLDER = re.compile(r"\{[^{}]*\}|%(?:\(\w+\))?[-\d.]*[sdir]")
_MOST_PATTERNS = 2000
_DEEPEST = 80


class Texts:
    def __init__(self, trees: Mapping[ast.AST, str], script: str) -> None:
        """Each module's tree with its path from the script's folder, where `script` lies."""
        self._bindings = Bindings(trees)
        self._script = f"{HOME}/{script}"
        self._files = {
            node: f"{HOME}/{name}"
            for tree, name in trees.items()
            for node in ast.walk(tree)
            if isinstance(node, ast.Name) and node.id == "__file__"
        }
        self._known: dict[ast.AST, Patterns] = {}
        self._open: set[ast.AST] = set()

    def of(self, node: ast.AST) -> Patterns:
        """For a collection, those of all that it holds."""
        if node in self._known:
            return self._known[node]
        if node in self._open:  # As in `name = join("data", name)`, which is taken to run once.
            return frozenset()
        if len(self._open) > _DEEPEST:
            return _ANYTHING
        self._open.add(node)
        found = frozenset(self._evaluate(node))
        self._open.remove(node)
        self._known[node] = found
        return found

    def _any_of(self, nodes: Iterable[ast.AST | None]) -> Patterns:
        return frozenset().union(*(self.of(node) for node in nodes if node))

    def _evaluate(self, node: ast.AST) -> Iterable[str]:
        match node:
            case ast.Constant(value=str(text)):
                return [text.replace("\\", "/")]
            case ast.Constant(value=value):
                return [] if value is None else [NUMBER]
            case ast.Name(id="__file__"):
                return [self._files[node]]
            case ast.Attribute(attr="argv"):
                return [self._script]
            case ast.Attribute(attr="sep"):
                return ["/"]
            case ast.Attribute(attr="pardir"):
                return [".."]
            case ast.Attribute(attr="parent", value=path):
                return map(_above, self.of(path))
            case ast.Subscript(ast.Attribute(path, "parents"), ast.Constant(int(count))):
                return (_above(each + "/.." * count) for each in self.of(path))
            case ast.Name() | ast.Attribute():
                return self._any_of(self._bindings.given_to(node))
            case ast.Subscript(slice=ast.Slice()):
                return _ANYTHING
            case ast.Subscript(value=inner) | ast.Starred(inner) | ast.FormattedValue(inner):
                return self.of(inner)
            case ast.ListComp(inner) | ast.SetComp(inner) | ast.GeneratorExp(inner):
                return self.of(inner)
            case ast.List(items) | ast.Tuple(items) | ast.Set(items) | ast.BoolOp(_, items) if (
                items
            ):
                return self._any_of(items)
            case ast.Dict(keys, values) if keys:
                return self._any_of([*keys, *values])
            case ast.IfExp(_, first, second) | ast.DictComp(first, second):
                return self._any_of([first, second])
            case ast.JoinedStr(parts):
                return _joined("", map(self.of, parts))
            case ast.BinOp(left, ast.Add() | ast.Div() as operator, right):
                sides = self.of(left), self.of(right)
                joined = _joined("/" if isinstance(operator, ast.Div) else "", sides)
                has_a_list = any(isinstance(side, ast.List | ast.Tuple) for side in (left, right))
                return joined.union(*sides) if has_a_list else joined
            case ast.BinOp(template, ast.Mod(), value):
                return self._filled(
                    template, value.elts if isinstance(value, ast.Tuple) else [value]
                )
            case ast.Call():
                return self._of_call(node)
        return _ANYTHING

    def _of_call(self, call: ast.Call) -> Iterable[str]:
        name, arguments = last_name(call.func), call.args
        owner = call.func.value if isinstance(call.func, ast.Attribute) else None
        is_method = owner is not None and last_name(owner) not in ("os", "path", "glob", "pathlib")
        if name == "join" and isinstance(owner, ast.Constant):
            items = getattr(arguments[0], "elts", None) if arguments else None
            return _joined(str(owner.value), map(self.of, items)) if items else _ANYTHING
        if name in (*JOINS, *GLOBS, *LISTS_A_FOLDER):
            parts = [*([owner] if owner and is_method and name != "join" else []), *arguments]
            return self._path(name, parts)
        if name == "dirname" or (name == "split" and owner and not is_method):
            return map(_above, self._any_of(arguments))
        if name in ("getcwd", "cwd"):
            return ["."]
        if name == "format" and owner:
            return self._filled(owner, arguments)
        if name == "with_name" and owner:
            return _joined("/", [frozenset(map(_above, self.of(owner))), self._any_of(arguments)])
        if name in _GIVES_A_NUMBER:
            return [NUMBER]
        if name in _KEEPS_ITS_ARGUMENTS and arguments:
            return self._any_of(arguments) | ({NUMBER} if name == "enumerate" else set())
        if name in _KEEPS_ITS_OWNER and owner:
            return self._any_of([owner, *arguments[1:]])
        return self._any_of(self._bindings.returned_by(name))

    def _path(self, function: str, parts: list[ast.expr]) -> Iterable[str]:
        pieces = [_ANYTHING if isinstance(p, ast.Starred) else self.of(p) for p in parts]
        if function in LISTS_A_FOLDER:
            return _joined("/", [*(pieces[:1] or [frozenset(".")]), _ANYTHING])
        paths = _joined("/", pieces) if pieces else frozenset(".")
        if function in GLOBS:
            return (re.sub(r"\*\*/|\?|\[[^]]*\]", ANY, each) for each in paths)
        return paths

    def _filled(self, template: ast.expr, values: list[ast.expr]) -> Iterator[str]:
        for text in self.of(template):
            holes, (first, *rest) = _PLACEHOLDER.findall(text), _PLACEHOLDER.split(text)
            in_order = len(holes) == len(values) and not any(re.match(r"\{\w", h) for h in holes)
            pieces = [frozenset([first])]
            for index, after in enumerate(rest):
                pieces += self.of(values[index]) if in_order else _ANYTHING, frozenset([after])
            yield from _joined("", pieces)


def as_regex(pattern: str) -> re.Pattern[str]:
    escaped = re.escape(pattern).replace(r"\*", ".*").replace(NUMBER, r"[-\d.]+")
    return re.compile(escaped, re.IGNORECASE)


def is_literal(pattern: str) -> bool:
    return ANY not in pattern and NUMBER not in pattern


def _above(path: str) -> str:
    return f"{path}/.." if path != ANY else ANY


def _joined(separator: str, pieces: Iterable[Patterns]) -> Patterns:
    def join(starts: Patterns, ends: Patterns) -> Patterns:
        if len(starts) * len(ends) > _MOST_PATTERNS:
            starts, ends = (_ANYTHING, ends) if len(starts) > len(ends) else (starts, _ANYTHING)
        pairs = ((start, end) for start in starts for end in ends)
        whole = (b if b.startswith(HOME) else a + separator + b for a, b in pairs)
        return frozenset(re.sub(rf"([*{NUMBER}])\1+", r"\1", each) for each in whole)

    return reduce(join, list(pieces) or [frozenset([""])])

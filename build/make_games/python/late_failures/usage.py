"""What one of the game's modules refers to and calls, whether or not a first frame gets there."""

import ast
import json
import re
from typing import NamedTuple

from ...cache import Cache
from ..imports.standard_library import COMMAND_LINE_FUNCTIONS
from ..modules import SourceModule
from ..scanner import Scanner

_EXPECTS_A_FAILURE = frozenset(
    (
        *("BaseException", "Exception", "AttributeError", "ImportError", "ModuleNotFoundError"),
        *("GameError", "OSError", "EOFError"),
    )
)
_ASKS_FIRST = frozenset(("hasattr", "getattr", "version_info", "system", "find_spec"))
_PLACEHOLDER = re.compile(r"\{[^{}]*\}|%[-\d.]*[sdr]")
_DEEPEST_TEXT = 20


class Use(NamedTuple):
    name: str
    """Dotted, and as its import has it: "hashlib.md5", or "builtins.input". A name that the module
    binds by itself starts with a dot: ".self.assets.sprite"."""
    line: int
    is_guarded: bool
    """A `try` or an `if` around it allows for its failure."""
    arguments: list[str] | None = None
    """For a call: each as text, with a star for what is computed."""
    is_import: bool = False


class Usage(NamedTuple):
    uses: list[Use]
    """In the order of their lines."""
    texts: list[tuple[str, int]]
    """Each string, with its line."""
    assigned: list[tuple[str, str]]
    """Each target's name, with the name of what was called to give it its value, if any."""


def usage_of(module: SourceModule, scanner: Scanner) -> Usage:
    """Kept, so that a rebuild walks the trees of the edited modules alone."""

    def read() -> bytes:
        return json.dumps(usage_in(scanner.tree_of(module))).encode()

    uses, texts, assigned = json.loads(Cache("usages").fetch(read, module.filename, module.source))
    return Usage([*map(Use._make, uses)], [*map(tuple, texts)], [*map(tuple, assigned)])


def usage_in(tree: ast.AST) -> Usage:
    walk = _Walk(tree)
    return Usage(walk.uses, walk.texts, walk.assigned)


class _Walk:
    def __init__(self, tree: ast.AST) -> None:
        nodes = list(ast.walk(tree))
        self._meanings = {name: f".{name}" for node in nodes for name in _bound_by(node)}
        # Scopes are not told apart, so a name that is imported and also bound counts as unknown.
        imported = {name: full for node in nodes for name, full in _imported_by(node).items()}
        self._meanings = imported | self._meanings
        self._never_called = COMMAND_LINE_FUNCTIONS - {
            node.id for node in nodes if isinstance(node, ast.Name)
        }
        self._after_a_folder = {part for node in nodes for part in _later_parts_of_a_path(node)}
        self.uses: list[Use] = []
        self.texts = [
            (node.value, node.lineno)
            for node in nodes
            if isinstance(node, ast.Constant) and isinstance(node.value, str)
        ]
        self.assigned: list[tuple[str, str]] = []
        pending = [(tree, False)]
        while pending:
            pending += self._visit(*pending.pop())
        self.uses.sort(key=lambda use: use.line)

    def _visit(self, node: ast.AST, is_guarded: bool) -> list[tuple[ast.AST, bool]]:
        """Gives the children that are still to be visited."""
        children = list(ast.iter_child_nodes(node))
        guarded: list[ast.AST] = []
        match node:
            case ast.FunctionDef(name=name) if name in self._never_called and not node.args.args:
                return []
            case ast.Import() | ast.ImportFrom(level=0):
                self.uses += (Use(n, node.lineno, is_guarded, None, True) for n in _modules(node))
            case ast.Call(func=function) if name := self._name_of(function):
                modes = [keyword.value for keyword in node.keywords if keyword.arg == "mode"]
                texts = [_text_of(argument) for argument in (*node.args, *modes)]
                if node in self._after_a_folder and name.endswith((".Path", ".join")):
                    texts[:0] = ["*"]
                self.uses.append(Use(name, node.lineno, is_guarded, texts))
                children.remove(function)
                while isinstance(function, ast.Attribute):
                    function = function.value
                children.append(function)
            case ast.Attribute(ctx=ast.Load()) if name := self._name_of(node):
                self.uses.append(Use(name, node.lineno, is_guarded))
            case ast.Assign(targets=[target, *_]) | ast.AnnAssign(target=target):
                maker = self._name_of(node.value.func) if isinstance(node.value, ast.Call) else ""
                self.assigned.append((self._name_of(target), maker))
            case ast.Try() if any(_mentions(h.type, _EXPECTS_A_FAILURE) for h in node.handlers):
                guarded = list(node.body)
            case ast.With() if any(_mentions(item, _EXPECTS_A_FAILURE) for item in node.items):
                guarded = children
            case ast.If() | ast.IfExp() if _mentions(node.test, _ASKS_FIRST):
                guarded = children
        annotations = (getattr(node, "annotation", None), getattr(node, "returns", None))
        return [(c, is_guarded or c in guarded) for c in children if c not in annotations]

    def _name_of(self, node: ast.AST) -> str:
        """What a call gives is named as what was called: `Assets(…).text` is "Assets.().text"."""
        parts: list[str] = []
        while isinstance(node, ast.Attribute | ast.Call):
            parts[:0] = [node.attr if isinstance(node, ast.Attribute) else "()"]
            node = node.value if isinstance(node, ast.Attribute) else node.func
        if not isinstance(node, ast.Name):
            return ""
        return ".".join([self._meanings.get(node.id, f"builtins.{node.id}"), *parts])


def _bound_by(node: ast.AST) -> list[str]:
    match node:
        case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name):
            return [name]
        # Not a method: a class's `open` or `quit` hides nothing from the code in it.
        case ast.ClassDef():
            return []
    children = ast.iter_child_nodes(node)
    return [each.name for each in children if isinstance(each, ast.FunctionDef | ast.ClassDef)]


def _later_parts_of_a_path(node: ast.AST) -> list[ast.expr]:
    match node:
        case ast.BinOp(op=ast.Div(), right=part):
            return [part]
        case ast.Call(func=ast.Attribute(attr="join"), args=[_, *parts]):
            return parts
        case ast.Call(func=ast.Attribute(attr="joinpath"), args=parts):
            return parts
    return []


def _imported_by(node: ast.AST) -> dict[str, str]:
    match node:
        case ast.Import(names=aliases):
            tops = {a.name.partition(".")[0] for a in aliases if not a.asname}
            return {top: top for top in tops} | {a.asname: a.name for a in aliases if a.asname}
        case ast.ImportFrom(module=module, names=aliases, level=level):
            return {a.asname or a.name: f"{'.' * level}{module or ''}.{a.name}" for a in aliases}
    return {}


def _modules(node: ast.Import | ast.ImportFrom) -> list[str]:
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    return [f"{node.module}.{alias.name}".removesuffix(".*") for alias in node.names]


def _mentions(node: ast.AST | None, names: frozenset[str]) -> bool:
    """A bare `except`, which has no node, catches them all."""
    if node is None:
        return True
    return any(getattr(part, "id", getattr(part, "attr", "")) in names for part in ast.walk(node))


def _text_of(node: ast.AST, depth: int = 0) -> str:
    match node:
        case _ if depth > _DEEPEST_TEXT:
            return "*"
        case ast.Constant(value=str(text)):
            return text
        case ast.Name(id="__package__"):
            return "__package__"
        case ast.FormattedValue(value=value):
            return _text_of(value, depth + 1)
        case ast.JoinedStr(values=parts):
            return "".join(_text_of(part, depth + 1) for part in parts)
        case ast.BinOp(left=left, op=ast.Add(), right=right):
            return _text_of(left, depth + 1) + _text_of(right, depth + 1)
        case (
            ast.BinOp(left=template, op=ast.Mod())
            | ast.Call(func=ast.Attribute(value=template, attr="format"))
        ):
            return _PLACEHOLDER.sub("*", _text_of(template, depth + 1))
    return "*"

"""Every expression that each variable of a game is ever given, in any order."""

import ast
from collections import defaultdict
from collections.abc import Iterable, Iterator

Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
Variable = tuple[Function | None, str]
"""Globals and attributes have no function, and are told apart by their names alone."""

UNKNOWN = ast.expr()
_ADDS_TO_A_COLLECTION = ("append", "add", "extend", "insert", "update", "setdefault")


class Bindings:
    def __init__(self, trees: Iterable[ast.AST]) -> None:
        self._given: defaultdict[Variable, list[ast.expr]] = defaultdict(list)
        self._returned: defaultdict[str, list[ast.expr]] = defaultdict(list)
        self._scopes: dict[ast.AST, tuple[Function, ...]] = {}
        self._locals: dict[Function, set[str]] = {}
        self._calls: defaultdict[str, list[ast.Call]] = defaultdict(list)
        self._owners = {"self", "cls"}
        """Names whose attributes only the game sets."""
        for tree in trees:
            self._note_scopes(tree)
        for node in self._scopes:
            self._bind(node)
        self._bind_parameters()

    def given_to(self, node: ast.Name | ast.Attribute) -> list[ast.expr]:
        given = self._given.get(self._variable(node), [UNKNOWN])
        is_ours = isinstance(node, ast.Name) or last_name(node.value) in self._owners
        return given if is_ours else [*given, UNKNOWN]

    def returned_by(self, function: str) -> list[ast.expr]:
        return self._returned.get(function, [UNKNOWN])

    def _note_scopes(self, tree: ast.AST) -> None:
        pending: list[tuple[ast.AST, tuple[Function, ...]]] = [(tree, ())]
        while pending:
            node, scopes = pending.pop()
            self._scopes[node] = scopes
            if isinstance(node, Function):
                self._locals[node] = _locals_of(node)
                scopes = (node, *scopes)
            pending += ((child, scopes) for child in ast.iter_child_nodes(node))

    def _variable(self, node: ast.Name | ast.Attribute) -> Variable:
        if isinstance(node, ast.Attribute):
            return None, node.attr
        return next((f for f in self._scopes[node] if node.id in self._locals[f]), None), node.id

    def _bind(self, node: ast.AST) -> None:
        match node:
            case ast.Assign(targets=targets, value=value):
                for target in targets:
                    self._assign(target, value)
            case (
                ast.AnnAssign(target=target, value=ast.expr() as value)
                | ast.NamedExpr(target=target, value=value)
                | ast.For(target=target, iter=value)
                | ast.comprehension(target=target, iter=value)
                | ast.withitem(optional_vars=ast.expr() as target, context_expr=value)
            ):
                self._assign(target, value)
            case ast.AugAssign(target=target, op=operator, value=value):
                self._assign(target, ast.BinOp(target, operator, value))
                self._assign(target, value)
            case ast.Return(value=ast.expr() as value) | ast.Yield(value=ast.expr() as value):
                self._returned[getattr(self._scopes[node][0], "name", "")].append(value)
            case ast.ClassDef(name=name):
                self._owners.add(name)
            case ast.alias(name=name, asname=alias):
                self._owners.add(alias or name)
            case ast.Call(func=function, args=arguments):
                self._calls[last_name(function)].append(node)
                if isinstance(function, ast.Attribute) and function.attr in _ADDS_TO_A_COLLECTION:
                    self._assign(function.value, ast.Tuple(arguments))

    def _assign(self, target: ast.expr, value: ast.expr) -> None:
        """A collection stands for all that it holds."""
        match target:
            case ast.Name() | ast.Attribute():
                self._given[self._variable(target)].append(value)
            case ast.Subscript(value=inner) | ast.Starred(value=inner):
                self._assign(inner, value)
            case ast.Tuple(elts=items) | ast.List(elts=items):
                for item in items:
                    self._assign(item, value)

    def _bind_parameters(self) -> None:
        called = {call.func for calls in self._calls.values() for call in calls}
        passed_on = {
            last_name(node)
            for node in self._scopes
            if isinstance(node, ast.Name | ast.Attribute) and node not in called
        }
        classes = {
            child: node
            for node in self._scopes
            if isinstance(node, ast.ClassDef)
            for child in node.body
        }
        for function in self._locals:
            names = [getattr(function, "name", "")]
            if names == ["__init__"] and isinstance(function, ast.stmt) and function in classes:
                names.append(classes[function].name)
            calls = [call for name in names if name for call in self._calls[name]]
            # Whoever is handed the function, or inherits it, may call it with anything.
            is_open = not calls or not passed_on.isdisjoint(names)
            for name, value in _arguments(function, calls, is_open):
                self._given[function, name].append(value)


def last_name(node: ast.AST) -> str:
    """`load` for both `load` and `pygame.image.load`."""
    return str(getattr(node, "id", getattr(node, "attr", "")))


def _locals_of(function: Function) -> set[str]:
    own, declared = set(), set()
    for node in ast.walk(function):
        match node:
            case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name):
                own.add(name)
            case ast.Global(names=names) | ast.Nonlocal(names=names):
                declared.update(names)
    return own - declared


def _arguments(
    function: Function, calls: list[ast.Call], is_open: bool
) -> Iterator[tuple[str, ast.expr]]:
    signature = function.args
    ordered = [each.arg for each in (*signature.posonlyargs, *signature.args)]
    by_keyword = [each.arg for each in signature.kwonlyargs]
    rest = [each.arg for each in (signature.vararg, signature.kwarg) if each]
    every = [*ordered, *by_keyword, *rest]
    yield from zip(reversed(ordered), reversed(signature.defaults), strict=False)
    yield from ((n, v) for n, v in zip(by_keyword, signature.kw_defaults, strict=True) if v)
    yield from ((name, UNKNOWN) for name in (every if is_open else rest))
    takes_self = ordered[:1] in (["self"], ["cls"])
    for call in calls:
        is_given_self = bool(call.args) and last_name(call.args[0]) == "self"
        is_bound = takes_self and not (is_given_self and last_name(call.func) == "__init__")
        yield from zip(ordered[is_bound:], call.args, strict=False)
        yield from ((each.arg, each.value) for each in call.keywords if each.arg)
        spread = [each.value for each in call.keywords if not each.arg]
        spread += (each for each in call.args if isinstance(each, ast.Starred))
        yield from ((name, value) for name in every for value in spread)

"""A module's syntax tree, in a form that the tool's own Python can read."""

import _ast

from .branches import outcome_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def parse(filename: str, source: str) -> "Any":
    return compile(source, filename, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)


def syntax_tree(filename: str, source: str, is_main: bool = False) -> "list[Any]":
    """Each node as its kind, line and fields. A field gives a child as a 1-tuple of its place here.

    It is flat because a long expression nests deeper than marshal goes.
    """
    nodes: list[Any] = [parse(filename, source)]

    def plain(value: "Any") -> "Any":
        if isinstance(value, list):
            return [plain(item) for item in value]
        if not isinstance(value, _ast.AST):
            return value
        nodes.append(value)
        return (len(nodes) - 1,)

    flat = []
    for node in nodes:
        if isinstance(node, _ast.If) and (holds := outcome_of(node.test, is_main)) is not None:
            setattr(node, "orelse" if holds else "body", [])
        fields = {name: plain(getattr(node, name, None)) for name in node._fields}
        flat.append([type(node).__name__, getattr(node, "lineno", None), fields])
    return flat

"""A module's import statements, each with what decides whether it runs."""

import _ast

from .branches import outcome_of
from .names import callers_of, names_in, uses_by_global
from .trees import parse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_CATCHES_IMPORT_ERROR = {"ImportError", "ModuleNotFoundError", "Exception", "BaseException"}


def scan(
    filename: str, source: str, with_callers: bool = False, is_main: bool = False
) -> "dict[str, Any]":
    """A module's imports and the names that its code uses, or its syntax error."""
    try:
        tree = parse(filename, source)
        code = compile(tree, filename, "exec", dont_inherit=True)
    except SyntaxError as error:
        return {"error": [error.msg, error.lineno, error.offset]}
    except (RecursionError, MemoryError):
        return {"error": ["an expression is nested too deeply", None, None]}
    found = [(top, each) for top in tree.body for each in _imports(top, {}, is_main)]
    late = [(top, each) for top, each in found if "function" in each and hasattr(top, "name")]
    if late and with_callers:
        uses = uses_by_global(tree, code)
        for top, each in late:
            each["callers"] = callers_of(top.name, uses)
    return {"imports": [each for _, each in found], "names": sorted(names_in(code))}


def _imports(
    node: "Any", around: "dict[str, Any]", is_main: bool = False
) -> "Iterator[dict[str, Any]]":
    """Each as the fields of python/scanner.py's `Import`."""
    if isinstance(node, _ast.Import):
        for alias in node.names:
            yield {"module": alias.name, "names": [], "line": node.lineno, **around}
    elif isinstance(node, _ast.ImportFrom):
        module, names = "." * node.level + (node.module or ""), [a.name for a in node.names]
        yield {"module": module, "names": names, "line": node.lineno, **around}
    elif isinstance(node, (_ast.FunctionDef, _ast.AsyncFunctionDef)):
        in_getattr = around.get("in_getattr") or node.name == "__getattr__"
        around = {"function": around.get("function") or node.name, "in_getattr": in_getattr}
    within = dict.fromkeys(("body", "orelse", "handlers", "finalbody", "cases"), around)
    if guards := [each for each in getattr(node, "handlers", ()) if _catches_import_error(each)]:
        within["body"] = {**around, "optional": True, "dispensable": not any(map(_raises, guards))}
        if all(isinstance(each, (_ast.Import, _ast.ImportFrom)) for each in node.body):
            tried = [found["module"] for each in node.body for found in _imports(each, {})]
            within["handlers"] = {**around, "instead_of": tried}
    if isinstance(node, _ast.If) and (holds := outcome_of(node.test, is_main)) is not None:
        del within["orelse" if holds else "body"]
    for block, inside in within.items():
        for child in getattr(node, block, ()):
            yield from _imports(child, inside, is_main)


def _catches_import_error(handler: "Any") -> bool:
    caught = getattr(handler.type, "elts", [handler.type])
    return any(kind is None or getattr(kind, "id", "") in _CATCHES_IMPORT_ERROR for kind in caught)


def _raises(node: "Any") -> bool:
    blocks = (getattr(node, block, ()) for block in ("body", "orelse", "handlers"))
    return isinstance(node, _ast.Raise) or any(_raises(each) for block in blocks for each in block)

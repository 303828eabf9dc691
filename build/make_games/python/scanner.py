"""The one reader of Python source: a module's imports, its outline and its syntax errors."""

import ast
from collections.abc import Sequence
from typing import Any, NamedTuple

from ..errors import ToolError
from ..node.jobs import inspector
from ..runtime.pyodide import Pyodide
from .modules import SourceModule

_MENDS = {
    "invalid character": "Retype it; word processors put in curly quotes and dashes.",
    "non-printable": "Retype the line; it holds an invisible character.",
    "tabs and spaces": "Indent with spaces alone.",
    "indent": "Line it up with the block that it belongs to.",
    "never closed": "Add the closing bracket.",
    "unmatched": "Remove it, or add the opening bracket.",
    "unterminated": "Add the closing quote.",
    "expected '": "Add it at the mark.",
    "invalid syntax": "Look for a missing or stray symbol at the mark or just before it.",
}


class Import(NamedTuple):
    module: str
    """As written, with any leading dots."""
    names: list[str]
    line: int | None
    function: str | None = None
    """The outermost function that the statement is in."""
    optional: bool = False
    """A `try` around it catches ImportError."""
    dispensable: bool = False
    """That `try` carries on without it."""
    instead_of: Sequence[str] = ()
    """It runs only if one of these could not be imported."""
    in_getattr: bool = False
    callers: Sequence[str] = ()
    """In the standard library: the globals through which alone it can run, if that is known."""


class Scan(NamedTuple):
    imports: list[Import]
    names: list[str]
    """The globals and attributes that its code uses."""


class Outline(NamedTuple):
    code: str
    """Changes with what the module does, and not with how it is written."""
    texts: list[str]
    """Its strings. An f-string has a star for each value."""
    names: list[str]


class Scanner:
    """Reads as the game's Python does, through `pyodide`. Without it, as this Python does."""

    def __init__(self, pyodide: Pyodide | None = None) -> None:
        self._pyodide = pyodide

    def imports_of(self, module: SourceModule) -> list[Import]:
        return self.scan(module).imports

    def scan(self, module: SourceModule) -> Scan:
        found = self._ask("scan", module, module.origin == "standard", module.is_main)
        if "error" in found:
            message, line, column = found["error"]
            mend = next((mend for sign, mend in _MENDS.items() if sign in message), "")
            problem = f"Syntax error: {message}{'' if message.endswith('?') else '.'} {mend}"
            raise ToolError(problem.strip(), module.path, line, column)
        return Scan([Import(**fields) for fields in found["imports"]], found["names"])

    def tree_of(self, module: SourceModule) -> ast.AST:
        """Less the branches that a game never takes. Syntax that this Python lacks is `ast.AST`."""
        flat = self._ask("syntax_tree", module, module.is_main)
        nodes = [ast.AST.__new__(getattr(ast, kind, ast.AST)) for kind, _, _ in flat]

        def rebuilt(value: Any) -> Any:
            if isinstance(value, list):
                return [rebuilt(item) for item in value]
            return nodes[value[0]] if isinstance(value, tuple) else value

        for node, (_, line, fields) in zip(nodes, flat, strict=True):
            vars(node).update({name: rebuilt(value) for name, value in fields.items()})
            vars(node).update(lineno=line, _fields=tuple(fields))
        return nodes[0]

    @property
    def frozen_modules(self) -> list[str]:
        """Those that are compiled into the interpreter."""
        return list(self._run("frozen_modules"))

    def outline_of(self, module: SourceModule) -> Outline:
        self.imports_of(module)  # Reports any syntax error.
        return Outline(*self._ask("outline", module))

    def _ask(self, job: str, module: SourceModule, *more: Any) -> Any:
        return self._run(job, module.filename, module.source, *more)

    def _run(self, job: str, *arguments: Any) -> Any:
        if self._pyodide:
            return self._pyodide.ask(job, *arguments)
        return inspector.JOBS[job](*arguments)

"""Takes out of the engine's source what only an editor reads.

For code as ruff formats it. All else keeps its line, for tracebacks.
"""

import ast


def stripped(source: str) -> str:
    # The tree counts columns in bytes.
    lines = source.encode().split(b"\n")
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
            _blank_docstrings(lines, node)
        if isinstance(node, ast.arg) and node.annotation:
            _blank(lines, node, node.col_offset + len(node.arg))
        result = node.returns if isinstance(node, ast.FunctionDef) else None
        if result and lines[result.lineno - 1][: result.col_offset].endswith(b"-> "):
            _blank(lines, result, result.col_offset - len("-> "))
    return b"\n".join(lines).decode()


def _blank_docstrings(
    lines: list[bytes], node: ast.Module | ast.ClassDef | ast.FunctionDef
) -> None:
    """A decorated class keeps its own: `dataclass` would import `inspect` to write it one."""
    kept = isinstance(node, ast.ClassDef) and bool(node.decorator_list)
    for statement in node.body[kept:]:
        match statement:
            case ast.Expr(ast.Constant(str()), lineno=first, end_lineno=int(last)):
                lines[first - 1 : last] = [b""] * (last - first + 1)
                if len(node.body) == 1:
                    lines[first - 1] = b" " * statement.col_offset + b"pass"


def _blank(lines: list[bytes], node: ast.arg | ast.expr, start: int) -> None:
    """From that column to the node's end, if it is on one line."""
    line, end = lines[node.lineno - 1], node.end_col_offset
    if end and node.lineno == node.end_lineno:
        lines[node.lineno - 1] = line[:start] + b" " * (end - start) + line[end:]

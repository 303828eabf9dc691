"""The public names that pygame-ce's stubs declare."""

import ast

from tests.pygamekit.support.runs import REAL


def declared_names():
    """Dotted, and without `pygame.`, as in `rect.Rect.move`."""
    names = set()
    for path in REAL.glob("*.pyi"):
        body = ast.parse(path.read_text(encoding="utf-8")).body
        if path.stem == "__init__":
            imports = (node for node in body if isinstance(node, ast.ImportFrom))
            names |= {alias.asname for node in imports for alias in node.names}
        else:
            classes = {node.name: node for node in body if isinstance(node, ast.ClassDef)}
            names |= {path.stem, *(f"{path.stem}.{name}" for name in _names(body, classes))}
    return sorted(name for name in names if "._" not in f".{name}")


def _names(body, classes):
    for node in body:
        if isinstance(node, ast.ClassDef | ast.FunctionDef):
            yield node.name
        if isinstance(node, ast.ClassDef):
            yield from (f"{node.name}.{name}" for name in _members(node, classes))
        elif isinstance(node, ast.AnnAssign):
            yield node.target.id
        elif isinstance(node, ast.Assign):
            yield node.targets[0].id


def _members(node, classes):
    yield from _names(node.body, classes)
    for base in node.bases:
        if inherited := classes.get(ast.unparse(base).partition("[")[0]):
            yield from _members(inherited, classes)

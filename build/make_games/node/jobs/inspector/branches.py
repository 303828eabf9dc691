"""Tells which way an `if` goes in a built game."""

import _ast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_IN_A_BROWSER = {"sys.platform": "emscripten", "os.name": "posix"}


def outcome_of(test: "Any", is_main: bool) -> "bool | None":
    """What a condition comes to in a built game, if that is sure: a constant, `TYPE_CHECKING`,
    `__name__ == "__main__"`, or a question about the platform."""
    match test:
        case _ast.Constant(value):
            return bool(value)
        case _ast.Name("TYPE_CHECKING") | _ast.Attribute(attr="TYPE_CHECKING"):
            return False
        case _ast.Compare(_, [_ast.Eq()], [_ast.Constant("__main__")]):
            return None if is_main else False
        case _ast.UnaryOp(_ast.Not(), operand):
            return None if (holds := outcome_of(operand, is_main)) is None else not holds
        case _ast.BoolOp(operator, values):
            decisive = isinstance(operator, _ast.Or)
            parts = {outcome_of(value, is_main) for value in values}
            return decisive if decisive in parts else None if None in parts else not decisive
        case _ast.Compare(left, [operator], [right]):
            if (fact := _known(left)) is None or (other := _known(right)) is None:
                return None
            if isinstance(operator, (_ast.Eq, _ast.NotEq)):
                return bool(fact == other) == isinstance(operator, _ast.Eq)
            if isinstance(operator, (_ast.In, _ast.NotIn)) and isinstance(fact, str):
                return (fact in other) == isinstance(operator, _ast.In)
        case _ast.Call(_ast.Attribute(subject, "startswith"), [start]):
            if isinstance(fact := _known(subject), str) and (other := _known(start)) is not None:
                return fact.startswith(other)
    return None


def _known(node: "Any") -> "Any":
    """A text, or a tuple of them."""
    match node:
        case _ast.Constant(str(text)):
            return text
        case _ast.Attribute(_ast.Name(module), name):
            return _IN_A_BROWSER.get(f"{module}.{name}")
        case _ast.Tuple(items) | _ast.List(items) | _ast.Set(items):
            texts = tuple(map(_known, items))
            return texts if all(isinstance(text, str) for text in texts) else None
    return None

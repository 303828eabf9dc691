"""Finds the table slots and the data that belong to one feature and to nothing else.

A span that is too narrow costs bytes, and one that is too wide breaks a game. So whatever the
rest of the module may refer to is left out.
"""

from collections.abc import Collection, Iterable
from itertools import chain, groupby, pairwise
from typing import NamedTuple

from ..errors import ToolError
from .features import FEATURES, Feature
from .pin import Spans
from .reach import INIT_PREFIX, Graph, Reached
from .webassembly import WasmModule

_FEWEST_IN_A_ROW = 3
"""One or two numbers may look like pointers by chance."""
_MOST_BY_CHANCE = 8
_SMALLEST_TABLES = 4096
_MARGIN = 64
"""Code may name a table by a field of its first entry, a little past where it begins."""


def find_spans(module: WasmModule) -> dict[str, Spans]:
    graph = Graph(module, _owner_of)
    return {name: _spans_of(name, feature, graph) for name, feature in FEATURES.items()}


def _owner_of(export: str) -> str:
    """A feature, another built-in module, or "" for the interpreter and the other libraries."""
    for name, feature in FEATURES.items():
        inits = [INIT_PREFIX + module for module in feature.modules]
        if export in inits or export.startswith(feature.prefixes):
            return name
    return export if export.startswith(INIT_PREFIX) else ""


def _spans_of(name: str, feature: Feature, graph: Graph) -> Spans:
    if feature.functions:
        spans = Spans((), _tables(_only_for(feature.functions, graph), set(), graph))
    else:
        own = graph.reach(number for number, owner in graph.exports if owner == name)
        rest = graph.reach((number for number, owner in graph.exports if owner != name), name)
        slots = _slots(own, rest, graph)
        functions = own.functions.union(map(graph.module.table.__getitem__, chain(*slots)))
        # A file's variables are consecutive too.
        rows = _rows(own.objects, rest.objects | graph.shared_data)
        objects = {a for a in graph.objects for r in rows if r.numbers[0] <= a <= r.numbers[-1]}
        data: tuple[range, ...] = ()
        if feature.has_tables:
            data = _tables(functions - rest.functions, objects, graph)
            data += _exported_tables(feature, graph)
        spans = Spans(slots, data)
    if (feature.modules and not spans.slots) or (feature.has_tables and not spans.data):
        raise ToolError(
            f"Nothing of {name!r} was found in this Pyodide. "
            "Correct or remove that feature in make_games/runtime/features.py."
        )
    return spans


def _slots(own: Reached, rest: Reached, graph: Graph) -> tuple[range, ...]:
    """A file's slots are consecutive, so one that nothing names goes with those on both sides."""
    others = (code for number, code in graph.code.items() if number not in own.functions)
    named_elsewhere = {number for code in others for number in code.constants}
    slots: list[int] = []
    for row in _rows(own.slots, rest.slots):
        # A row's end could be the next file's slot for an equal function, merged with ours.
        if sure := [slot for slot in row.numbers if slot not in named_elsewhere]:
            slots += range(sure[0], sure[-1] + 1)
    # A function that the rest can reach stays anyway, and the rest may hold its pointer too.
    return _as_ranges(slot for slot in slots if graph.module.table[slot] not in rest.functions)


def _tables(functions: set[int], objects: set[int], graph: Graph) -> tuple[range, ...]:
    """The constants that only those functions and variables name."""
    own: set[int] = set()
    rest = {*graph.shared_data, graph.variables.start}
    for function, code in graph.code.items():
        (own if function in functions else rest).update(code.numbers)
    for address, words in graph.objects.items():
        (own if address in objects else rest).update(words)
    own = {address for address in own - rest if 0 < address < graph.variables.start}
    # Distant code cannot name a file's static data. Amid that data, a few of its numbers, such as
    # 10**6, are only numbers.
    possible = graph.named_beside(functions) | graph.shared_data
    for run in _runs(own, rest)[1:-1]:
        if len(run) <= _MOST_BY_CHANCE and possible.isdisjoint(run):
            rest.difference_update(run)
    rows = _rows(own, rest)
    # The first address is left out: `table[code - first]` names one in the data before the table.
    spans = (range(row.numbers[1], row.limit - _MARGIN) for row in rows)
    return tuple(span for span in spans if len(span) >= _SMALLEST_TABLES)


def _exported_tables(feature: Feature, graph: Graph) -> tuple[range, ...]:
    """From one of its exported constants to another, where no other library's lies between."""
    constants = {n: at for n, at in graph.module.addresses().items() if at < graph.variables.start}
    own = {at for name, at in constants.items() if name.startswith(feature.prefixes)}
    rows = _rows(own, set(constants.values()) - own)
    return tuple(range(row.numbers[0], row.numbers[-1]) for row in rows)


class _Row(NamedTuple):
    """Numbers of one owner with none of another's between them."""

    numbers: list[int]
    limit: int
    """The next that is another's."""


def _rows(own: set[int], rest: set[int]) -> list[_Row]:
    return [
        _Row(run, following[0])
        for run, following in pairwise(_runs(own, rest))
        if run[0] not in rest and len(run) >= _FEWEST_IN_A_ROW
    ]


def _runs(own: set[int], rest: set[int]) -> list[list[int]]:
    """All in order, split wherever the owner changes. A number in both is the rest's."""
    return [list(run) for _, run in groupby(sorted(own | rest), rest.__contains__)]


def _only_for(names: Collection[str], graph: Graph) -> set[int]:
    """The C functions behind those Python ones, all of one module, and what only they call."""
    [module] = {name.partition(".")[0] for name in names}
    reached = graph.reach(n for n, owner in graph.exports if owner == INIT_PREFIX + module)
    # An entry of a `PyMethodDef` table begins with a name's address and a slot.
    methods = [
        (f"{module}.{graph.module.text(address)}", graph.module.table[slot])
        for start in reached.objects
        for address, slot in pairwise(graph.objects[start])
        if slot in reached.slots
        and address not in reached.slots
        and 0 < address < graph.variables.start
    ]
    others = [function for name, function in methods if name not in names]
    others += (number for number, _ in graph.exports)
    return graph.called_by(f for name, f in methods if name in names) - graph.called_by(others)


def _as_ranges(ascending: Iterable[int]) -> tuple[range, ...]:
    groups = groupby(enumerate(ascending), lambda pair: pair[1] - pair[0])
    runs = ([number for _, number in group] for _, group in groups)
    return tuple(range(run[0], run[-1] + 1) for run in runs)

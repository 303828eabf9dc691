"""The report as Markdown tables, which read well in a terminal too."""

from collections.abc import Callable, Iterator

from ..progress import size_text
from .measurements import SLOWDOWN, STOCK, Figures

Rows = Iterator[list[str]]


def tables(report: Figures) -> str:
    machine = "{system}, {cores} cores, Python {python}, {browser}".format_map(report["machine"])
    heading = f"{machine}. Medians of {report['runs']}, with the least and the most."
    shown = [_table(list(rows(report[part]))) for part, rows in _ROWS.items() if part in report]
    return "\n\n".join([heading, *shown])


def _size(figures: Figures) -> Rows:
    yield ["Size", "On disk", "With gzip"]
    for name, size in figures.items():
        yield [name, size_text(size["disk"]), size_text(size["gzip"])]


def _start(figures: Figures) -> Rows:
    yield ["Start", "First paint", "× stock ready", "Ready", "× stock", f"CPU ÷ {SLOWDOWN}"]
    stock = figures[STOCK]["ready_ms"].median
    for name, times in figures.items():
        paint, ready, slowed = times.values()
        shares = [f"{time.median / stock:.3f}" for time in (paint, ready)]
        yield [name, paint.text("ms"), shares[0], ready.text("ms"), shares[1], slowed.text("ms")]


def _frames(figures: Figures) -> Rows:
    yield ["Play", "Scene", "Frame (95%)", "Python (95%)", "Memory: Python + script", "Renderer"]
    for name, play in figures.items():
        times = [
            "{median:.1f} ms ({p95:.1f})".format_map(play[f"{k}_ms"]) for k in ("frame", "python")
        ]
        memory = f"{play['python_memory'] / 1e6:.0f} + {play['script_memory'] / 1e6:.0f} MB"
        yield [name, play["scene"], *times, memory, play["renderer"]]


def _sprites(figures: Figures) -> Rows:
    yield ["Sprites", "Engine", "Plain JavaScript", "Ratio", "Script only: engine", "Plain"]
    for count, times in figures.items():
        engine, plain = times["engine_whole_ms"], times["plain_whole_ms"]
        scripts = [f"{times[f'{side}_script_ms'].median:.2f} ms" for side in ("engine", "plain")]
        ratio = times["ratio"].text("×", 2)
        yield [count, engine.text("ms", 2), plain.text("ms", 2), ratio, *scripts]


def _build(figures: Figures) -> Rows:
    yield ["Build", "Cold, once", "Unchanged", "After a one-line edit"]
    for name, times in figures.items():
        cold, unchanged, edited = times.values()
        yield [name, f"{cold.median:.1f} s", unchanged.text("s", 2), edited.text("s", 2)]


def _compare(figures: Figures) -> Rows:
    yield ["Comparing two 1280×720 pictures", "Time"]
    for case, milliseconds in figures.items():
        yield [case, f"{milliseconds:.0f} ms"]


_ROWS: dict[str, Callable[[Figures], Rows]] = {
    "size": _size,
    "start": _start,
    "frames": _frames,
    "sprites": _sprites,
    "build": _build,
    "compare": _compare,
}


def _table(rows: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * width for width in widths])
    padded = (map(str.ljust, row, widths) for row in rows)
    return "\n".join(f"| {' | '.join(row)} |" for row in padded)

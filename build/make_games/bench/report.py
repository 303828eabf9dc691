"""Runs the chosen parts, and shows their figures as Markdown, which reads well in a terminal."""

import os
import platform
from collections.abc import Callable, Collection
from typing import NamedTuple

from playtest.browser.launching import chromium

from . import build, compare, custom, frames, jam, pygame, size, sprites, start
from .figures import Figures, Rows
from .job import Job
from .rooms import load


class Benchmark(NamedTuple):
    measure: Callable[[Job], Figures]
    rows: Callable[[Figures], Rows]
    """The first is the heading."""
    uses_browser: bool = False


PARTS = {
    "size": Benchmark(size.measure, size.rows),
    "start": Benchmark(start.measure, start.rows, uses_browser=True),
    "frames": Benchmark(frames.measure, frames.rows, uses_browser=True),
    "sprites": Benchmark(sprites.measure, sprites.rows, uses_browser=True),
    "jam": Benchmark(jam.measure, jam.rows, uses_browser=True),
    "build": Benchmark(build.measure, build.rows),
    "compare": Benchmark(compare.measure, compare.rows),
    "pygame": Benchmark(pygame.measure, pygame.rows, uses_browser=True),
    "custom": Benchmark(custom.measure, custom.rows),
    "rooms": Benchmark(load.measure, load.rows),
}


def measure(job: Job, chosen: Collection[str]) -> Figures:
    parts = {name: part for name, part in PARTS.items() if name in chosen}
    machine = {
        "system": f"{platform.system()} {platform.machine()}",
        "cores": os.cpu_count(),
        "python": platform.python_version(),
        "browser": _browser() if any(part.uses_browser for part in parts.values()) else None,
    }
    report = {"format": 1, "machine": machine, "runs": job.runs}
    return report | {name: part.measure(job) for name, part in parts.items()}


def missed_aims(report: Figures) -> list[str]:
    return list(load.missed_aims(report.get("rooms", {})))


def as_tables(report: Figures) -> str:
    machine = "{system}, {cores} cores, Python {python}".format_map(report["machine"])
    heading = ", ".join(filter(None, (machine, report["machine"]["browser"]))) + "."
    if report.keys() & {"start", "sprites", "pygame", "build"}:
        heading += f" Medians of {report['runs']}, with the least and the most."
    shown = [
        _table(list(part.rows(report[name]))) for name, part in PARTS.items() if name in report
    ]
    return "\n\n".join([heading, *shown])


def _browser() -> str:
    with chromium() as driver:
        return f"Chromium {driver.capabilities['browserVersion']}"


def _table(rows: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * width for width in widths])
    padded = (map(str.ljust, row, widths) for row in rows)
    return "\n".join(f"| {' | '.join(row)} |" for row in padded)

"""Bytes on disk and over the wire."""

import gzip

from ..progress import size_text
from . import stock
from .figures import Figures, Rows
from .job import Job


def measure(job: Job) -> Figures:
    files = {stock.NAME: list(stock.files().values())}
    files |= {name: [page.html] for name, page in job.pages.items()}
    return {
        name: {"disk": sum(map(len, parts)), "gzip": sum(len(gzip.compress(p)) for p in parts)}
        for name, parts in files.items()
    }


def rows(figures: Figures) -> Rows:
    yield ["Size", "On disk", "With gzip"]
    for name, size in figures.items():
        yield [name, size_text(size["disk"]), size_text(size["gzip"])]

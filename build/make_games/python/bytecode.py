"""Compiles modules for Pyodide's version of Python.

The bytecode knows each instruction's line but not its columns, which are a quarter of its packed
size. They serve only to underline source in a traceback, and no source ships.
"""

import os
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Sequence
from pathlib import Path

from ..cache import Cache
from ..errors import ToolError
from ..runtime.pin import pinned
from ..runtime.pyodide import NO_COLUMNS, Pyodide
from .modules import SourceModule
from .stripping import stripped

_HOST = sys.implementation.name, f"{sys.version_info.major}.{sys.version_info.minor}"
HOST_MATCHES_PYODIDE = ("cpython", pinned().python) == _HOST
BYTECODE_HEADER = bytes.fromhex(pinned().magic_number) + bytes(12)
"""The zeros stand for no record of a source file to compare with."""


def compile_modules(modules: Sequence[SourceModule], pyodide: Pyodide) -> dict[str, bytes]:
    """The `.pyc` files, by where they go in the browser."""
    cache = Cache("bytecode-host" if HOST_MATCHES_PYODIDE else "bytecode", only=__name__)
    code = {module: cache.get(module.filename, module.source) for module in modules}
    for optimize in (0, 2):
        batch = [m for m in modules if code[m] is None and _optimization(m) == optimize]
        if not batch:
            continue
        if HOST_MATCHES_PYODIDE:
            compiled = _with_pyodide_build(batch, optimize)
        else:
            compiled = [
                pyodide.run("compile_code", m.filename, _source(m), optimize) for m in batch
            ]
        for module, marshalled in zip(batch, compiled, strict=True):
            code[module] = marshalled
            cache.put(marshalled, module.filename, module.source)
    return {module.destination: BYTECODE_HEADER + (code[module] or b"") for module in modules}


def _optimization(module: SourceModule) -> int:
    """Only the standard library loses its asserts; a game behaves as in pytest."""
    return 2 if module.origin == "standard" else 0


def _source(module: SourceModule) -> str:
    return stripped(module.source) if module.origin == "engine" else module.source


def _with_pyodide_build(modules: Sequence[SourceModule], optimize: int) -> list[bytes]:
    environment = {
        **os.environ,
        **NO_COLUMNS,
        "PYTHONOPTIMIZE": str(optimize),
        # It stamps the archive with this, and a zip file has no dates before 1980.
        "SOURCE_DATE_EPOCH": "1000000000",
    }
    with tempfile.TemporaryDirectory() as folder:
        bundle = Path(folder, "modules.zip")
        with zipfile.ZipFile(bundle, "w") as sources:
            for module in modules:
                sources.writestr(module.filename, _as_utf8(_source(module)))
        command = [sys.executable, "-m", "pyodide_cli", "py-compile", "--silent", str(bundle)]
        result = subprocess.run(command, env=environment, capture_output=True, errors="replace")
        if result.returncode:
            raise ToolError(
                f"pyodide-build could not compile the modules.\n{result.stderr[-2000:]}"
            )
        with zipfile.ZipFile(bundle) as compiled:
            return [compiled.read(f"{m.filename}c")[len(BYTECODE_HEADER) :] for m in modules]


def _as_utf8(source: str) -> bytes:
    """The text is decoded already, so a coding line must not make Python decode it again."""
    lines = source.split("\n", 2)
    head = ["#" if line.lstrip().startswith("#") else line for line in lines[:2]]
    return "\n".join(head + lines[2:]).encode()

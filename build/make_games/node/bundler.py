"""TypeScript and CSS, each bundled with its imports by esbuild."""

import json
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..cache import Cache, digest
from ..errors import ToolError
from ..places import package_folder
from . import toolchain
from .worker import NodeWorker

OLDEST_BROWSERS = {"Chrome": "112", "Firefox": "112", "Safari": "16.4", "iOS": "16.4"}
"""Pyodide's own minimums. Newer syntax in scripts and styles is rewritten for these."""


@dataclass(frozen=True)
class Bundle:
    text: str
    packages: tuple[Path, ...]
    """The folders of the npm packages that went into it."""


def bundle(
    worker: NodeWorker,
    entry: Path,
    *,
    global_name: str | None = None,
    inject: Sequence[Path] = (),
    before: Sequence[Path] = (),
) -> Bundle:
    """Cached until the entry, or any file that it imports, changes."""
    cache = Cache("bundles")
    engine = package_folder("playkit") / "web"
    job = {
        "entry": str(entry),
        "globalName": global_name,
        "target": [name.lower() + version for name, version in OLDEST_BROWSERS.items()],
        "inject": list(map(str, inject)),
        "before": list(map(str, before)),
        "alias": {
            "@playkit": str(engine),
            "playkit": str(engine / "script.ts"),
            "@pygamekit": str(package_folder("pygamekit") / "web"),
        },
        "engine": str(engine),
        "installed": str(toolchain.folder()),
    }
    result = json.loads(cache.get(json.dumps(job)) or "{}")
    if not result or result["digest"] != _digest_of(result["inputs"]):
        result = worker.run("bundle", timeout=600, **job)
        # A package's file that was damaged may be why it failed, or may have gone into it.
        used = _locked(result.get("inputs", ()))
        if (used or "problem" in result) and toolchain.mend(*used):
            result = worker.run("bundle", timeout=600, **job)
        if "problem" in result:
            raise ToolError(f"{result['problem']}.", _path(result["file"]), result["line"])
        result["digest"] = _digest_of(result["inputs"])
        cache.put(json.dumps(result).encode(), json.dumps(job))
    elif used := _locked(result["inputs"]):
        toolchain.mend(*used, top_only=True)  # The notices are read from there.
    return Bundle(result["text"], _packages_of(result["inputs"]))


def _path(from_node: str) -> Path:
    """Node names files in UTF-8, whatever the locale."""
    return Path(os.fsdecode(from_node.encode()))


def _digest_of(paths: list[str]) -> str:
    return digest(*(path.read_bytes() if path.is_file() else b"" for path in map(_path, paths)))


def _locked(inputs: Sequence[str]) -> list[str]:
    """The names of the tool's own packages among them."""
    modules = toolchain.folder().resolve() / "node_modules"
    own = (folder for folder in _packages_of(inputs) if folder.is_relative_to(modules))
    return [folder.relative_to(modules).as_posix().split("/node_modules/")[0] for folder in own]


def _packages_of(inputs: Sequence[str]) -> tuple[Path, ...]:
    paths = (_path(path) for path in inputs if "node_modules" in path)
    return tuple(sorted(filter(None, set(map(_package_of, paths)))))


def _package_of(path: Path) -> Path | None:
    for folder in path.parents:
        above = folder.parent.parent if folder.parent.name.startswith("@") else folder.parent
        if above.name == "node_modules":
            return folder
    return None

"""Fits a library to the page just after the game has imported it, and so only if it does."""

import sys
from importlib import import_module
from typing import Any

ADAPTERS = {
    "asyncio": "pygamekit.event_loop",
    "concurrent.futures.thread": "pygamekit.thread_pools",
    "glob": "pygamekit.patterns",
    "pgzero.game": "pygamekit.zero.frames",
    "pgzero.builtins": "pygamekit.zero.later_features",
    "threading": "pygamekit.threads",
}
"""By library, the module whose `adapt` is given it. The builder ships one with the other."""


class Finder:
    """For the front of `sys.meta_path`."""

    def find_spec(self, name: str, path: Any, target: Any = None) -> Any:
        if name not in ADAPTERS:
            return None
        specs = (other.find_spec(name, path) for other in sys.meta_path if other is not self)
        spec: Any = next(filter(None, specs), None)
        if spec:
            execute = spec.loader.exec_module

            def execute_and_adapt(module: Any) -> None:
                execute(module)
                import_module(ADAPTERS[name]).adapt(module)

            spec.loader.exec_module = execute_and_adapt
        return spec

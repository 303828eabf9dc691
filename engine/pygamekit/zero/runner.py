"""Runs a script as the command `pgzrun` does."""

import sys
from types import CodeType, ModuleType


def run(main: ModuleType, code: CodeType) -> None:
    from pgzero.runner import prepare_mod, run_mod  # type: ignore[import-not-found]

    # It makes `import pgzrun` and `pgzrun.go()` do nothing.
    vars(sys)["_pgzrun"] = True
    prepare_mod(main)
    exec(code, vars(main))
    run_mod(main)

"""Lets `glob` take Windows' backslashes. It splits a pattern before any file is asked for."""

import os
from typing import Any


def adapt(module: Any) -> None:
    find = module.iglob

    def iglob(pathname: Any, **options: Any) -> Any:
        pattern = os.fspath(pathname)
        return find(pattern.replace("\\", "/") if isinstance(pattern, str) else pattern, **options)

    module.iglob = iglob

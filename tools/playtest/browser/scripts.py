"""Drivers run scripts, so the modules in a package's web/ folder are made into those."""

import re
from functools import cache
from importlib.resources import files

_IMPORT = re.compile(r'^import [^;]+ from "\./(\w+)\.js";', re.MULTILINE)


@cache
def script_of(package: str, module: str) -> str:
    """It comes with the modules that it imports."""

    def read(name: str) -> str:
        return (files(package) / "web" / f"{name}.js").read_text(encoding="utf-8")

    modules = dict.fromkeys([*_IMPORT.findall(read(module)), module])
    return "".join(_IMPORT.sub("", read(one)).replace("\nexport ", "\n") for one in modules)

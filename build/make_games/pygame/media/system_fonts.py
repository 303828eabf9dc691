"""Open fonts that stand in for the system fonts that a game names, such as Arial."""

import json
import re

from ...node import toolchain
from ...page.licences.terms import Notice
from . import fonts, libraries

# These three have the very widths of Arial, Courier New and Times New Roman.
_STANDS_FOR = {
    "arimo": "arial helvetica helveticaneue sans sansserif freesans liberationsans dejavusans "
    "verdana tahoma calibri segoeui trebuchetms comicsans comicsansms",
    "cousine": "courier couriernew mono monospace freemono liberationmono dejavusansmono consolas "
    "menlo monaco lucidaconsole",
    "tinos": "times timesnewroman serif freeserif liberationserif dejavuserif georgia cambria",
}
_ASKS = re.compile(r"SysFont|match_font|sysfontname")
_QUOTED = re.compile(r"""["']([\w ,-]{4,80})(?=["'])""")


def stand_ins(code: str) -> tuple[dict[str, bytes], list[Notice]]:
    """Files for the package `pygame`, with the list of them that font/_system.py reads."""
    quoted = ",".join(_QUOTED.findall(code)) if _ASKS.search(code) else ""
    named = set(re.sub(r"[^a-z,]", "", quoted.lower()).split(","))
    files: dict[str, bytes] = {}
    installed: dict[str, list[str]] = {}
    notices = []
    for family, names in _STANDS_FOR.items():
        if named.isdisjoint(names.split()):
            continue
        package = f"@fontsource/{family}"
        folder = toolchain.package(package) / "files"
        weights = {
            f"_libraries/{family}-{weight}.ttf": folder / f"{family}-latin-{weight}-normal.woff2"
            for weight in (400, 700)
        }
        for name, path in weights.items():
            files[name] = fonts.unwrapped(path.read_bytes())
            files |= fonts.hints(files[name])
        installed |= {name: list(weights) for name in names.split()}
        notices += libraries.package_notices(package)
    if installed:
        files["_libraries/system.json"] = json.dumps(installed).encode()
    return files, notices

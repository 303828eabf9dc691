"""Runs pygame-ce's own unit tests, from its installed wheel, on our pygame.

python -m tests.pygamekit.support.conformance                  counts, for the ten modules
python -m tests.pygamekit.support.conformance draw mask        and a line for each failure
python -m tests.pygamekit.support.conformance draw -k arc -v   some tests, with tracebacks
"""

import argparse
import json
from pathlib import Path
from typing import NamedTuple

from tests.pygamekit.support.runs import REAL, ours

REQUIRED = (
    "rect",
    "color",
    "math",
    "sprite",
    "surface",
    "draw",
    "transform",
    "mask",
    "event",
    "time",
)


class Outcome(NamedTuple):
    total: int
    failures: dict[str, str]
    """By test, with why. A skipped test is here too."""
    seconds: float

    @property
    def passed(self):
        return self.total - len(self.failures)


def run(modules, pattern=""):
    """An `Outcome` for each module, such as `rect`."""
    paths = [REAL / "tests" / f"{module}_test.py" for module in modules]
    paths += [REAL / "tests" / "test_utils" / name for name in ("__init__.py", "png.py")]
    paths += [*(REAL / "tests" / "fixtures").rglob("*"), *(REAL / "examples" / "data").rglob("*")]
    files = {
        f"pygame/{p.relative_to(REAL).as_posix()}": p.read_bytes() for p in paths if p.is_file()
    }
    # The wheel's own starts a runner that needs subprocesses.
    files["pygame/tests/__init__.py"] = b""
    files["unit_runner.py"] = Path(__file__).with_name("unit_runner.py").read_bytes()
    printed = ours(f"import unit_runner; unit_runner.main({list(modules)}, {pattern!r})", files)
    return {name: Outcome(*row) for name, row in json.loads(printed.splitlines()[-1]).items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modules", nargs="*")
    parser.add_argument("-k", default="", help="only tests with this in their name")
    parser.add_argument("-v", action="store_true", help="give tracebacks")
    options = parser.parse_args()
    outcomes = run(options.modules or REQUIRED, options.k)
    for outcome in outcomes.values() if options.modules else ():
        for test, why in outcome.failures.items():
            print(
                f"{test}\n{why[-1500:]}\n" if options.v else f"{test}: {why.splitlines()[0][:150]}"
            )
    for module, outcome in outcomes.items():
        print(f"{module}: {outcome.passed} of {outcome.total}, in {outcome.seconds:.1f} s")


if __name__ == "__main__":
    main()

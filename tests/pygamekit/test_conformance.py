"""pygame-ce's own unit tests and stubs, from its wheel, and what the manual says of them."""

import re

import pytest

from tests.pygamekit.support import conformance
from tests.pygamekit.support.runs import ours, real
from tests.pygamekit.support.stubs import declared_names
from tests.support.frames import DOCS

MANUAL = (DOCS / "pygame" / "api.md").read_text(encoding="utf-8")

LIST_THE_MISSING = """
import importlib, pygame
for name in NAMES:
    first, *rest = name.split(".")
    try:
        found = getattr(pygame, first, None)
        if found is None:
            found = importlib.import_module(f"pygame.{first}")
        for part in rest:
            found = getattr(found, part)
            if name.startswith("freetype.Font.") and part == "Font":
                pygame.freetype.init()
                found = found(None, 12)  # some attributes are only an instance's
    except (ImportError, AttributeError) as error:
        # These tests' runtime has no numpy, so nothing can be said of the modules that need it.
        if getattr(error, "name", "") != "numpy":
            print(name)
"""


@pytest.fixture(scope="module")
def outcomes():
    return conformance.run(conformance.REQUIRED)


@pytest.mark.parametrize("module", conformance.REQUIRED)
def test_nine_in_ten_unit_tests_pass(outcomes, module):
    outcome = outcomes[module]
    assert outcome.passed >= 0.9 * outcome.total > 0, sorted(outcome.failures)


def test_the_manual_has_the_counts(outcomes):
    counts = {f"`{name}`": (outcome.passed, outcome.total) for name, outcome in outcomes.items()}
    counts["All"] = tuple(map(sum, zip(*counts.values(), strict=True)))
    rows = re.findall(r"^\| (\S+) \| ([\d,]+) \| ([\d,]+) \|", MANUAL, re.MULTILINE)
    assert {name: tuple(int(n.replace(",", "")) for n in row) for name, *row in rows} == counts


def test_every_name_in_the_stubs_is_here_or_listed_as_absent():
    names = declared_names()
    assert {"Rect", "rect.FRect.move", "K_a", "mixer.Sound.play"} <= set(names)
    program = LIST_THE_MISSING.replace("NAMES", repr(names))
    # Some are in the stubs alone.
    missing = set(ours(program).split()) - set(real(program).split())
    outermost = {name for name in missing if name.rpartition(".")[0] not in missing}
    section = MANUAL.partition("## What is absent")[2].partition("\n## ")[0]
    first_cells = " ".join(re.findall(r"^\|(.*?)\|", section, re.MULTILINE))
    assert outermost == set(re.findall(r"`([\w.]+)`", first_cells))

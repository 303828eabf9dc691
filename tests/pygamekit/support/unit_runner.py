"""The half of conformance.py that runs in Pyodide. Its last line of output is the result."""

import json
import sys
import time
import traceback
import unittest
from importlib import import_module

import pygame
from pygame import _waiting

# The tests wait on the stepped clock, and so take no time.
real_time = time.monotonic
_waiting.take_over_time(time.time())


class Result(unittest.TestResult):
    def __init__(self):
        super().__init__()
        self.passed, self.reasons = set(), {}

    def addSuccess(self, test):  # noqa: N802
        self.passed.add(test.id())

    def addError(self, test, error):  # noqa: N802
        self._note(test, describe(error[1]))

    addFailure = addExpectedFailure = addError  # noqa: N815

    def addSubTest(self, test, subtest, error):  # noqa: N802
        if error:
            self.addError(test, error)

    def addSkip(self, test, reason):  # noqa: N802
        self._note(test, f"skipped: {reason}")

    def _note(self, test, why):
        self.reasons.setdefault(test.id(), why)


def describe(error):
    frames = traceback.format_tb(error.__traceback__)
    shown = "".join(frame for frame in frames if "/unittest/" not in frame)
    return f"{type(error).__name__}: {str(error)[:500]}\n{shown}"


def flatten(suite):
    for test in suite:
        yield from flatten(test) if isinstance(test, unittest.TestSuite) else [test]


def run(module, pattern):
    started = real_time()
    try:
        loaded = import_module(f"pygame.tests.{module}_test")
    except Exception as error:
        return 1, {f"{module}_test": describe(error)}, 0
    suite = unittest.defaultTestLoader.loadTestsFromModule(loaded)
    tests = [test for test in flatten(suite) if pattern in test.id()]
    names, result = [test.id() for test in tests], Result()
    unittest.TestSuite(tests).run(result)
    pygame.quit()
    # A test whose class could not be set up has no reason of its own.
    setups = [why for name, why in result.reasons.items() if name not in names]
    failures = {
        name.split(".", 3)[-1]: result.reasons.get(name) or "".join(setups[:1]) or "not run"
        for name in names
        if name not in result.passed
    }
    return len(names), failures, real_time() - started


def main(modules, pattern):
    results = {module: run(module, pattern) for module in modules}
    print(f"\n{json.dumps(results)}", file=sys.__stdout__)

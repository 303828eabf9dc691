"""A run as JSON and as JUnit XML, for CI."""

import json
import re
from dataclasses import asdict
from itertools import groupby
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from ..pictures.baselines import PLATFORM
from ..qa.results import CheckResult, Run, Timing

FORMAT = 1

_NOT_IN_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
_NEW = "There is no baseline. Look at the picture, then accept it with --approve."


def as_json(run: Run, folder: Path) -> str:
    """Pictures are named by their paths from `folder`."""
    report = {
        "format": FORMAT,
        "platform": PLATFORM,
        "browsers": run.browsers,
        "seconds": round(run.seconds, 1),
        "counts": run.counts,
        "results": [_result_as_json(result, folder) for result in run.failures_first],
        "frame_rates": [_timing_as_json(timing) for timing in run.timings],
        "unused_baselines": [str(path) for path in run.unused_baselines],
        "against": run.against or None,
        "removed": run.removed,
    }
    return json.dumps(report, indent=1) + "\n"


def as_junit(run: Run, *, allow_new: bool) -> bytes:
    """A new picture is a failure, or is skipped if that is allowed. It never passes."""
    root = ElementTree.Element("testsuites", name="make-games qa")
    for name, results in groupby(run.results, lambda result: f"{result.browser}.{result.game}"):
        suite = ElementTree.SubElement(root, "testsuite", name=name)
        suite.extend([_test_case(name, result, allow_new) for result in results])
    for group in (root, *root):
        cases = list(group.iter("testcase"))
        group.set("tests", str(len(cases)))
        group.set("failures", str(len(list(group.iter("failure")))))
        group.set("errors", "0")
        group.set("skipped", str(len(list(group.iter("skipped")))))
        group.set("time", f"{sum(float(case.attrib['time']) for case in cases):.3f}")
    ElementTree.indent(root)
    text = ElementTree.tostring(root, encoding="unicode")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{_NOT_IN_XML.sub("?", text)}\n'.encode()


def _test_case(suite: str, result: CheckResult, allow_new: bool) -> ElementTree.Element:
    case = ElementTree.Element(
        "testcase", classname=suite, name=result.stem, time=f"{result.seconds:.3f}"
    )
    if result.problems:
        first = result.problems[0]
        failure = ElementTree.SubElement(case, "failure", type=first.kind, message=first.headline)
        texts = [*(problem.text for problem in result.problems), *result.notes, result.paste]
        failure.text = "\n".join(filter(None, texts))
    elif result.status == "unverified" or (result.status == "new" and allow_new):
        ElementTree.SubElement(case, "skipped", message=" ".join(result.notes) or _NEW)
    elif result.status == "new":
        ElementTree.SubElement(case, "failure", type="new", message=_NEW)
    if result.status not in ("passed", "checked") and result.pictures:
        # Jenkins and GitLab show these beside the failure.
        attached = (f"[[ATTACHMENT|{path}]]" for path in reversed(result.pictures.values()))
        ElementTree.SubElement(case, "system-out").text = "\n".join(attached)
    return case


def _result_as_json(result: CheckResult, folder: Path) -> dict[str, Any]:
    return {
        "status": result.status,
        "check": result.check,
        "browser": result.browser,
        "game": result.game,
        "name": result.name,
        "size": result.size or None,
        "language": result.language or None,
        "problems": [problem._asdict() for problem in result.problems],
        "notes": result.notes,
        "paste": result.paste or None,
        "changed_pixels": result.changed_pixels,
        "regions": result.regions,
        "marks": [
            {"text": mark.problem.text, "box": mark.victim, "culprit": mark.culprit}
            for mark in result.marks
        ],
        "pairs": [asdict(pair) for pair in result.pairs],
        "pictures": {
            role: path.relative_to(folder).as_posix() for role, path in result.pictures.items()
        },
        "seconds": round(result.seconds, 3),
    }


def _timing_as_json(timing: Timing) -> dict[str, Any]:
    rate = timing.rate
    return {
        **{name: value for name, value in timing._asdict().items() if name != "rate"},
        "renderer": rate.renderer,
        "frames": rate.frames,
        "frame_ms": rate.frame._asdict(),
        "python_ms": rate.python._asdict(),
        "work_ms": rate.work._asdict(),
    }

"""A check other than a scene reaches every report."""

import json
from functools import partial
from xml.etree import ElementTree

from PIL import Image

from make_games.templates import render
from playtest.qa import tester
from playtest.qa.findings import Finding
from playtest.qa.planning import Choices
from playtest.reports.exports import as_json, as_junit
from playtest.reports.html_report import html_report

PASTE = "@scene\ndef crash(player):\n    player.press('<jump>')\n"


def test_a_finding_is_in_each_report(tmp_path):
    picture = Image.new("RGB", (40, 30), "red")
    findings = [
        Finding("shop", "visit", "visit", "It took a key.", failed=False),
        Finding("shop", "exception", "crash-1", "It broke.", picture, PASTE, options=("--again",)),
    ]
    run = tester.Tester(Choices(), "", tmp_path / "pictures").run([], findings)
    assert run.summary == "1 failed, 1 passed"

    crash, visit = json.loads(as_json(run, tmp_path))["results"]
    assert crash["problems"] == [{"kind": "exception", "text": "It broke."}]
    assert (crash["paste"], visit["notes"]) == (PASTE, ["It took a key."])
    assert Image.open(tmp_path / crash["pictures"]["actual"]).size == (40, 30)

    (failure,) = ElementTree.fromstring(as_junit(run, allow_new=False)).iter("failure")
    assert (failure.get("type"), failure.text) == ("exception", f"It broke.\n{PASTE}")

    page = html_report(run, partial(render, tmp_path))
    for words in ("It took a key.", "&lt;jump&gt;", "make-games qa shop --again", "image/webp"):
        assert words in page

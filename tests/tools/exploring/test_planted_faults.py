"""Exploring finds a planted fault of each kind, and its scene fails in `qa` in the same way."""

import html
import json
from contextlib import closing
from functools import partial
from itertools import islice
from unittest import mock

import pytest

from make_games.project.folders import Project
from make_games.qa import load_built_games
from make_games.templates import render
from playtest.browser.screens import DESKTOP
from playtest.exploring import page
from playtest.exploring.explorer import Explorer, Exploring
from playtest.exploring.playkit_games import repeating
from playtest.qa import planning, playing, tester
from playtest.reports.html_report import html_report
from tests.support.projects import write_game
from tests.support.qa_games import QaRun

pytestmark = pytest.mark.browser

TRAPS = {
    "game.toml": 'title = "Traps"\n',
    "assets/boom.txt": "Boom",
    "main.py": """
        from importlib import import_module
        from math import inf

        from playkit import Actions, Assets, Game, h

        assets = Assets(__file__)


        class Traps(Game):
            actions = Actions(run="KeyK")

            def start(self):
                self.x, self.depth, self.tilt, self.price, self.name = 0, 0, 0, 1, ""

            def update(self):
                self.x += self.input.held("run")

            def draw(self, canvas):
                canvas.rect(self.x if self.x < 20 else inf - inf, 0, 9, 9, "red")

            def script_state(self):
                return {"camera": [0, self.tilt]}

            def view(self):
                return h(
                    "main",
                    h("p", f"Price: {self.price}"),
                    h("input#name", value=self.name, on_input=self.rename),
                    self.name and h("button", "Tint", on_click=self.tint),
                    h("button#boom", "Boom", on_click=self.boom),
                    h("button#sale", "Sale", on_click=lambda: setattr(self, "price", inf * 0)),
                    h("button#tilt", "Tilt", on_click=lambda: setattr(self, "tilt", inf * 0)),
                )

            def rename(self, name):
                self.name = name

            def tint(self):
                import_module("".join(["color", "sys"]))

            def boom(self):
                assets.text("".join(["bom", ".txt"]))
    """,
}
PLANTED = {
    "late import": ("exception", "colorsys", ['player.fill("#name"', 'player.click("Tint")']),
    "misspelt asset": ("exception", "bom.txt", ['player.click("#boom")']),
    "NaN on the canvas": ("nan", "canvas.rect(", ['player.key("KeyK")', "player.step(20)"]),
    "NaN as text": ("nan", "Price: nan", ['player.click("#sale")']),
    "NaN for the script": ("nan", "script_state()['camera'][1]", ['player.click("#tilt")']),
}
FORGETFUL = """
    from playkit import Game, h


    class Forgetful(Game):
        def start(self):
            self.coins = None
            self.host.load(self.restore)

        def restore(self, loaded):
            self.coins = loaded.data

        def earn(self):
            self.host.save(3)

        def count(self):
            while self.coins:
                pass

        def view(self):
            earn = h("button", "Earn", on_click=self.earn)
            return h("p", earn, h("button", "Count", on_click=self.count))
"""


def build(root, main, files=None, name="traps"):
    folder = write_game(root, main, files, name=name)
    with mock.patch("make_games.page.parts._THOROUGH", 3):
        (game,), host_kit = load_built_games(Project(root), [folder], root / "dist")
    return game, host_kit


def body_of(finding):
    return [line.strip() for line in finding.paste.splitlines()[3:]]


@pytest.fixture(scope="module")
def traps(tmp_path_factory):
    root = tmp_path_factory.mktemp("traps")
    game, host_kit = build(root, TRAPS["main.py"], TRAPS)
    with (
        page.Page(game, "chromium", host_kit, brief=True) as browser,
        closing(Explorer(Exploring(minutes=5), game, browser).run()) as found,
    ):
        return root, list(islice(found, len(PLANTED)))


@pytest.fixture(scope="module")
def pasted(traps):
    root, findings = traps
    scenes = ["from playkit.scenes import scene", *(finding.paste for finding in findings)]
    (root / "games/traps/scenes.py").write_text("\n\n\n".join(scenes), encoding="utf-8")
    with mock.patch("make_games.page.parts._THOROUGH", 3):
        return QaRun(root, "--size", "desktop")


@pytest.mark.parametrize(("kind", "words", "lines"), PLANTED.values(), ids=PLANTED)
def test_a_fault_is_found_once_and_shrunk_to_a_scene_that_fails(traps, pasted, kind, words, lines):
    (finding,) = [one for one in traps[1] if words in one.message]
    assert finding.kind == kind
    assert len(body_of(finding)) == len(lines), finding.paste
    assert all(map(str.startswith, body_of(finding), lines)), finding.paste
    name = finding.title.replace("explore", "explored-0")
    assert words in "".join(pasted.problems(name).values())


def test_the_report_shows_each_fault_with_its_picture_and_scene(traps, tmp_path):
    root, findings = traps
    run = tester.Tester(planning.Choices(), "", tmp_path).run([], findings)
    report = html.unescape(html_report(run, partial(render, root)))
    assert all(result.pictures["actual"].is_file() for result in run.results)
    for _, words, lines in PLANTED.values():
        assert words in report
        assert lines[-1] in report


def test_a_hang_that_needs_the_save_is_found_after_a_reload(tmp_path, monkeypatch):
    monkeypatch.setattr(page, "HANG_SECONDS", 4)
    monkeypatch.setattr(repeating, "HANG_SECONDS", 0.2)
    game, host_kit = build(tmp_path, FORGETFUL, name="forgetful")
    with closing(Exploring(minutes=5)(game, host_kit)) as found:
        finding = next(found)
    assert (finding.kind, body_of(finding)) == ("hang", ['player.click("Count")'])
    assert "in count" in finding.message

    scope = {}
    exec(f"from playkit.scenes import scene\n{finding.paste}", scope)
    assert json.loads(scope["explored_0_1"].save)["data"] == 3
    played = playing.play_in_cpython(scope["explored_0_1"], game.game_class, DESKTOP, "en", 0.5)
    assert (played.failure.kind, "in count" in played.failure.text) == ("timeout", True)

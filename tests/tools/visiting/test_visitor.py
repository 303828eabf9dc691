"""The visitor's check names each planted fault. CI's own `qa` run has the games that pass."""

import pytest

from playtest.visiting import watching
from tests.support.projects import write_game
from tests.support.qa_games import QaRun

pytestmark = pytest.mark.browser

NEEDS_A_HOST = """
    from playkit import Game, h


    class Needy(Game):
        def start(self):
            self.best = 0
            self.host.load(self.restore)

        def restore(self, loaded):
            self.best = {"empty": 0, "ok": loaded.data}[loaded.status]

        def update(self):
            self.best += self.input.pressed("right")

        def view(self):
            return h("p", f"Best: {self.best}")
"""
NEEDS_A_SERVER = """
    if (location.protocol === "file:") throw new Error("Where is my server?");
    Object.defineProperty(KeyboardEvent.prototype, "code", { get: () => "" });
    export default () => ({ draw() {} });
"""
SEARCH_FIELD = """
    {% extends "default/site/play.html" %}
    {% block body %}{{ super() }}
    <input id="search"><script>search.focus()</script>
    {% endblock %}
"""


@pytest.fixture(autouse=True)
def _quick_builds(monkeypatch):
    monkeypatch.setattr("make_games.page.parts._THOROUGH", 3)


def test_a_sound_game_fails_only_for_a_page_that_takes_its_keys(tmp_path, monkeypatch):
    write_game(tmp_path, NEEDS_A_HOST.replace("[loaded.status]", ".get(loaded.status, 0)"))
    (tmp_path / "site_templates/site").mkdir(parents=True)
    (tmp_path / "site_templates/site/play.html").write_text(SEARCH_FIELD.strip())
    monkeypatch.setattr(watching, "KEY_SECONDS", 0.2)
    run = QaRun(tmp_path, "--visit")
    assert (run.exit_code, len(run.results)) == (1, 1), run.output
    assert 'focus is on <input id="search">' in run.problems("visit-keys")["keys"]


def test_each_way_of_meeting_a_game_fails_by_itself_with_a_picture(tmp_path):
    files = {"game.toml": 'title = "Needy"\nscript = "scene.js"\n', "scene.js": NEEDS_A_SERVER}
    write_game(tmp_path, NEEDS_A_HOST, files)
    run = QaRun(tmp_path, "--visit")
    assert (run.exit_code, len(run.results)) == (1, 3), run.output
    assert "but not its Python" in run.problems("visit-keys")["keys"]
    assert "Where is my server?" in run.problems("visit-from-disk")["from-disk"]
    assert "KeyError: 'unavailable'" in run.problems("visit-no-host")["no-host"]
    assert all((run.folder / one["pictures"]["actual"]).is_file() for one in run.results)

"""`make-games qa --against`, in a repository that has no baselines."""

import pytest

from playtest.qa import revision
from tests.support.qa_games import FAULTS, QaRun, write_shop
from tests.support.repositories import commit_all, git

pytestmark = pytest.mark.browser

NARROW = ("--size", "desktop", "--language", "en")
PYGAME = """
import pygame

pygame.init()
screen, clock = pygame.display.set_mode((320, 180)), pygame.time.Clock()
for x in range(300):
    screen.fill("navy")
    screen.fill("red", (x, 50, 10, 10))
    pygame.display.flip()
    clock.tick(60)
"""
PYGAME_SCENES = """
from pygamekit.scenes import scene

still = scene(name="still")(lambda player: player.press("a"))
later = scene(name="later")(lambda player: player.wait(0.5))
"""


@pytest.fixture
def root(tmp_path):
    write_shop(tmp_path)
    commit_all(tmp_path)
    return tmp_path


def edit(root, name, old, new):
    path = root / "games" / "shop" / name
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def work_of(root):
    files = [*root.glob("games/shop/*.*"), *(root / ".git").rglob("*")]
    return {path: path.read_bytes() for path in files if path.is_file()}


def test_a_change_is_found_and_the_tree_is_left_alone(root):
    edit(root, *FAULTS["colour swapped at equal brightness"])
    git(root, "add", ".")
    edit(root, "scenes.py", "def paid(", "def bought(")
    before = work_of(root)
    run = QaRun(root, "--against", "HEAD", *NARROW)
    assert work_of(root) == before
    assert not (root / "games/shop/baselines").exists()
    assert run.exit_code == 1
    assert run.result("walking")["regions"] == [[20, 60, 120, 30]]
    assert (run.result("bought")["status"], run.report["removed"]) == ("new", ["shop paid"])
    assert "Copy approve command" not in (run.folder / "report.html").read_text()


def test_only_what_may_have_changed_is_photographed_twice(tmp_path, monkeypatch):
    """Of a pygame script outside any project, whose scenes are recorded in another way."""
    (tmp_path / "main.py").write_text(PYGAME)
    (tmp_path / "scenes.py").write_text(PYGAME_SCENES)
    commit_all(tmp_path)
    (tmp_path / "scenes.py").write_text(PYGAME_SCENES.replace("0.5", "1"))
    taken, photograph = [], revision.photograph

    def noting(viewport, played):
        taken.append(played.scene.name)
        return photograph(viewport, played)

    monkeypatch.setattr(revision, "photograph", noting)
    run = QaRun(tmp_path, "main.py", "--against", "HEAD", *NARROW)
    assert (run.result("still")["status"], run.result("later")["status"]) == ("passed", "failed")
    assert taken == ["later"]


@pytest.mark.parametrize(
    "arguments, message",
    [
        (["HEAD~1"], "There is no revision 'HEAD~1'"),
        (["--output=x"], "There is no revision"),
        (["HEAD", "--approve"], "Leave out --approve"),
    ],
)
def test_bad_input_is_named(root, arguments, message):
    run = QaRun(root, "--against", *arguments)
    assert (run.exit_code, message in run.output) == (2, True), run.output


def test_a_game_that_the_revision_lacks_is_named(root):
    (root / "games/shop").rename(root / "games/store")
    assert "HEAD has no game store" in QaRun(root, "--against", "HEAD").output


def test_a_project_outside_git_is_told_so(tmp_path, monkeypatch):
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path.parent))
    write_shop(tmp_path)
    assert "needs a git repository" in QaRun(tmp_path, "--against", "HEAD").output

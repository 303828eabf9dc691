"""`make-games qa --against`, in a repository that has no baselines."""

import subprocess

import pytest

from playtest.qa import revision
from tests.support.qa_games import FAULTS, QaRun, write_shop

pytestmark = pytest.mark.browser

NARROW = ("--size", "desktop", "--language", "en")


def git(root, *arguments):
    author = ("-c", "user.name=A", "-c", "user.email=a@example.org", "-c", "commit.gpgsign=false")
    command = ["git", *author, *arguments]
    return subprocess.run(command, cwd=root, check=True, capture_output=True).stdout


@pytest.fixture
def root(tmp_path):
    write_shop(tmp_path)
    git(tmp_path, "init")
    git(tmp_path, "add", ".")
    git(tmp_path, "commit", "-m", "Open the shop")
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


def test_only_what_may_have_changed_is_photographed_twice(root, monkeypatch):
    taken, photograph = [], revision.photograph

    def noting(viewport, played):
        taken.append(played.scene.name)
        return photograph(viewport, played)

    monkeypatch.setattr(revision, "photograph", noting)
    edit(root, "scenes.py", 'player.click("#pay")', 'player.click("#pay"); player.wait(0.5)')
    run = QaRun(root, "--against", "HEAD", *NARROW)
    assert (run.result("walking")["status"], run.result("paid")["status"]) == ("passed", "failed")
    assert taken == ["paid"]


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


def test_a_project_outside_git_is_told_so(tmp_path, monkeypatch):
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path.parent))
    write_shop(tmp_path)
    assert "needs a git repository" in QaRun(tmp_path, "--against", "HEAD").output

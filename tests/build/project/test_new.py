"""`make-games new`, and the starters that it copies."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from click.testing import CliRunner

from make_games.cli import main
from make_games.commands.new import command
from make_games.project.folders import Project
from make_games.project.starters import STARTERS, create_game
from playkit.authoring.files import list_files
from playkit.runtime.runner import find_game
from playkit.testing import Player
from tests.support.lacks import need_git

STARTER_NAMES = ("canvas", "platformer", "page", "online", "blank")


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def new(*arguments):
    return CliRunner().invoke(main, ["new", *arguments])


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_every_starter_is_offered():
    (option,) = (one for one in command.params if one.name == "starter")
    assert set(option.type.choices) == {path.parent.name for path in STARTERS.glob("*/game.toml")}


@pytest.mark.parametrize("starter", STARTER_NAMES)
def test_a_starter_is_copied_whole_under_its_new_title(starter, tmp_path):
    assert new("Moon Base", "--starter", starter).exit_code == 0
    (game,) = Project(tmp_path).games()
    assert game.files.keys() == list_files(STARTERS / starter).keys()
    assert game.manifest.title == "Moon Base"
    assert starter == "blank" or "Moon Base" in Player(find_game(game.import_module("main"))).text
    old_title = tomllib.loads((STARTERS / starter / "game.toml").read_text("utf-8"))["title"]
    assert not [
        name for name, path in game.files.items() if old_title.encode() in path.read_bytes()
    ]
    for name, source in list_files(STARTERS / starter).items():
        assert name.endswith(".toml") or game.files[name].read_bytes() == source.read_bytes()


@pytest.mark.parametrize(
    ("typed", "title", "folder", "slug"),
    [
        (["My Game"], "My Game", "my_game", "my-game"),
        (["My", "Game"], "My Game", "my_game", "my-game"),
        (["my-game"], "My Game", "my_game", "my-game"),
        (["games/my_game/"], "My Game", "my_game", "my-game"),
        (["  X-COM\tredux "], "X-COM redux", "x_com_redux", "x-com-redux"),
        (["2048"], "2048", "_2048", "2048"),
        (["niño"], "Niño", "nino", "nino"),
        (["nin\u0303o"], "Niño", "nino", "nino"),
        (["猫の冒険"], "猫の冒険", "猫の冒険", "猫の冒険"),
        (["don't fall 🐈"], "Don't Fall 🐈", "dont_fall", "dont-fall"),
        (["class"], "Class", "_class", "class"),
        (["../../Up"], "../../Up", "up", "up"),
        (['A "b" \\1 {c} <i>'], 'A "b" \\1 {c} <i>', "a_b_1_c_i", "a-b-1-c-i"),
    ],
)
def test_names_as_people_type_them(typed, title, folder, slug, tmp_path):
    result = new(*typed)
    assert result.exit_code == 0, result.output
    (game,) = Project(tmp_path).games([slug])
    assert (game.manifest.title, game.path) == (title, tmp_path / "games" / folder)
    assert title in Player(find_game(game.import_module("main"))).text
    assert f"make-games dev {slug} " in result.output
    assert str(Path("dist", "games", f"{slug}.html")) in result.output


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("", "a letter or a digit"),
        (".", "a letter or a digit"),
        ("🐈", "a letter or a digit"),
        ("x" * 61, "60 or fewer"),
        ("bell\a", "not text"),
        ("ni\udcf1o", "not text"),
    ],
)
def test_an_unusable_name_is_refused_and_leaves_nothing(name, reason, tmp_path):
    result = new(name)
    assert result.exit_code == 2
    assert reason in result.output
    assert not contents(tmp_path)


@pytest.mark.parametrize("taken", ["my_game", "My Game", "my-game"])
def test_a_folder_that_would_clash_is_left_alone(taken, tmp_path):
    (tmp_path / "games" / taken).mkdir(parents=True)
    (tmp_path / "games" / taken / "notes.txt").write_text("mine")
    before = contents(tmp_path)
    result = new("My Game")
    assert result.exit_code == 2
    assert f"{taken} already exists" in result.output
    assert contents(tmp_path) == before


def test_a_file_called_games_is_explained(tmp_path):
    (tmp_path / "games").write_text("mine")
    result = new("Pong")
    assert result.exit_code == 2
    assert "this is a file" in result.output


def test_a_projects_own_files_are_kept(tmp_path):
    (tmp_path / "games").mkdir()
    for name in (".gitignore", "games/__init__.py", "pyproject.toml"):
        (tmp_path / name).write_text("# mine\n")
    before = contents(tmp_path)
    assert new("Pong").exit_code == 0
    assert contents(tmp_path).items() > before.items()


def test_a_copy_that_fails_leaves_no_half_game(tmp_path, monkeypatch):
    write_bytes = Path.write_bytes

    def fill_up(path, data):
        if path.name == "rules.py":
            raise OSError(28, "No space left on device")
        return write_bytes(path, data)

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    result = new("Pong")
    assert result.exit_code == 2
    assert "No space left" in result.output
    assert not contents(tmp_path / "games")


def test_from_inside_a_project_the_game_joins_that_project(tmp_path, monkeypatch):
    new("First")
    monkeypatch.chdir(tmp_path / "games" / "first")
    assert new("Second").exit_code == 0
    assert [game.slug for game in Project(tmp_path).games()] == ["first", "second"]


def test_git_sees_the_game_and_not_what_is_built(tmp_path):
    new("Dist")
    (tmp_path / "dist").mkdir()
    (tmp_path / "dist" / "index.html").touch()
    subprocess.run([need_git(), "init", "--quiet"], check=True)
    seen = subprocess.check_output(["git", "ls-files", "--others", "--exclude-standard"], text=True)
    assert "games/_dist/main.py" in seen
    assert "index.html" not in seen


def test_plain_pytest_finds_every_games_tests_whatever_its_name():
    names = ("random", "2048", "build", "test", "main")
    for name, starter in zip(names, STARTER_NAMES, strict=True):
        new(name, "--starter", starter)
    # -P keeps the current folder off the path, as the `pytest` program does.
    result = subprocess.run(
        [sys.executable, "-P", "-m", "pytest", "--quiet"],
        env={**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTHONPATH": ""},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stdout
    assert "15 passed" in result.stdout


def test_two_authors_games_of_one_name_have_saves_of_their_own(tmp_path):
    ids = set()
    for author in ("one", "two"):
        (tmp_path / author).mkdir()
        ids.add(create_game(Project(tmp_path / author), "snake", "page").save_id)
    assert len(ids) == 2

"""The new flags, variables and addresses."""

import tomllib
import zipfile

import pytest

from tests.released.command_help import breaks
from tests.released.tool import TODAY
from tests.released.v0_2.projects import HERE, NAMES, copy_project, keys_unseen

COMMANDS = tomllib.loads((HERE / "commands.toml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_keeps_its_flags_and_defaults(command):
    assert breaks(COMMANDS[command], TODAY.run(command, "--help").stdout) == []


def test_a_variable_still_allows_only_node(tmp_path):
    root = copy_project(tmp_path / "project")
    no_node = {"MAKE_GAMES_JAVASCRIPT": "node", "PATH": str(tmp_path)}
    said = TODAY.run("build", "lantern", cwd=root, variables=no_node, exits=2).stderr
    assert "MAKE_GAMES_JAVASCRIPT" in said


def test_each_address_is_written(dist):
    assert [name for name in NAMES["addresses"] if not (dist / name).is_file()] == []
    assert keys_unseen("site", (dist / "404.html").read_text(encoding="utf-8")) == []
    with zipfile.ZipFile(dist / "portals/itch/lantern.zip") as archive:
        assert {"index.html", "game.html"} <= set(archive.namelist())

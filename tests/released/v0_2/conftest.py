"""The release's project, built once by today's tool."""

import pytest

from tests.released.tool import TODAY
from tests.released.v0_1.conftest import page  # noqa: F401
from tests.released.v0_2.projects import copy_project


@pytest.fixture(scope="session")
def dist(tmp_path_factory):
    root = copy_project(tmp_path_factory.mktemp("v0_2") / "project")
    portals = ("--for", "itch", "--for", "crazygames", "--for", "poki")
    TODAY.run("build", "lantern", "diary", *portals, cwd=root)
    return root / "dist"

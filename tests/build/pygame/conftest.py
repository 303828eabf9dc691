from textwrap import dedent

import pytest

from make_games.node.worker import NodeWorker
from make_games.recipe import Tools


@pytest.fixture(scope="package")
def tools():
    worker = NodeWorker()
    yield Tools(worker)
    worker.close()


@pytest.fixture
def write(tmp_path):
    """Takes contents by name, and the names of files whose contents do not matter."""

    def write(contents, names=""):
        for name, content in {**dict.fromkeys(names.split(), ""), **contents}.items():
            (path := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            is_text = isinstance(content, str)
            path.write_bytes(dedent(content).lstrip("\n").encode() if is_text else content)
        return tmp_path / next(iter(contents))

    return write

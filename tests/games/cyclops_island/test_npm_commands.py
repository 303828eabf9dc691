import json
import shlex

import pytest

from tools import bootstrap

SCRIPTS = json.loads((bootstrap.ROOT / "package.json").read_bytes())["scripts"]


@pytest.mark.parametrize("name", ["dev", "build"])
def test_it_installs_the_tool_and_runs_it_on_the_island(name, monkeypatch):
    done = []
    monkeypatch.setattr(bootstrap, "install_tool", lambda: done.append("install"))
    monkeypatch.setattr(bootstrap, "run", lambda _python, *command: done.append(command))
    _python, script, *arguments = shlex.split(SCRIPTS[name])
    assert (bootstrap.ROOT / script).samefile(bootstrap.__file__)
    bootstrap.main(*arguments)
    assert done == ["install", ("-m", "make_games", name, "cyclops-island")]

"""An edit of the tool voids every result that it could have changed, and spares the slow ones."""

import shutil

import pytest

from make_games import cache, places
from make_games.cache import Cache
from make_games.page import payload
from make_games.runtime import trimming


@pytest.fixture
def copy(tmp_path, monkeypatch):
    """The cache takes this folder's packages for its own code."""
    for package in ("make_games", "playkit", "pygamekit"):
        shutil.copytree(places.package_folder(package), tmp_path / package)
    monkeypatch.setattr(cache, "package_folder", tmp_path.joinpath)
    monkeypatch.setenv("MAKE_GAMES_CACHE", str(tmp_path / "cache"))
    cache.code_digest.cache_clear()
    yield tmp_path
    cache.code_digest.cache_clear()


def voids(change, only=None):
    Cache("test", only=only).put(b"result", "key")
    change()
    cache.code_digest.cache_clear()
    return Cache("test", only=only).get("key") is None


def edit(path):
    return lambda: path.write_bytes(path.read_bytes() + b"\n")


@pytest.mark.parametrize("name", ["outlines.py", "shake.ts", "interpreter.ts", "bytecode.py"])
def test_an_edit_of_any_file_voids_a_result(copy, name):
    [path] = copy.rglob(name)
    assert not voids(lambda: None)
    assert voids(edit(path))


def test_a_move_voids_a_result_and_so_does_an_edit_after_it(copy):
    [path] = copy.rglob("outlines.py")
    moved = copy / "make_games" / "outlines.py"
    assert voids(lambda: path.rename(moved))
    assert voids(edit(moved))


@pytest.mark.parametrize("step", [payload, trimming], ids=lambda module: module.__name__)
def test_a_slow_step_outlives_edits_of_what_it_does_not_import(copy, step):
    for name in ("cli.py", "builder.py", "bundle.ts", "canvas.py"):
        assert not voids(edit(next(copy.rglob(name))), only=step.__name__)
    assert voids(edit(copy / f"{step.__name__.replace('.', '/')}.py"), only=step.__name__)


def test_an_edit_of_any_file_of_the_inspector_voids_its_answers(copy):
    paths = list(copy.glob("make_games/node/jobs/inspector/*.py"))
    assert len(paths) > 1
    assert all(voids(edit(path), only="make_games.node.jobs.inspector") for path in paths)


@pytest.mark.parametrize(
    "statement",
    [
        "from .steps.near import LIMIT",
        "from .steps import near",
        "import make_games.steps.near as near",
        "def later():\n    from make_games.steps.near import LIMIT",
    ],
)
def test_a_slow_step_is_voided_by_what_it_imports_through_others(copy, statement):
    (steps := copy / "make_games" / "steps").mkdir()
    (steps.parent / "step.py").write_text(statement)
    (steps / "__init__.py").touch()
    (steps / "near.py").write_text("from ..far import LIMIT")
    (far := steps.parent / "far.py").write_text("from . import step\nLIMIT = 1")
    assert voids(edit(far), only="make_games.step")


def test_a_module_that_is_not_there_is_an_error():
    with pytest.raises(KeyError, match=r"make_games\.gone"):
        Cache("test", only="make_games.gone")


def test_an_entry_cannot_pass_for_an_empty_result_or_for_another(tmp_path, monkeypatch):
    monkeypatch.setenv("MAKE_GAMES_CACHE", str(tmp_path))
    (results := Cache("test")).put(b"result", "one")
    for content in (bytes(4), results.path("one").read_bytes()):
        results.path("two").write_bytes(content)
        assert results.get("two") is None

"""The tool as its users get it: installed from a wheel or a git URL, far from this checkout."""

import html
import os
import re
import shutil
import subprocess
import sys
import zipfile
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.support.lacks import need_git

REPOSITORY = Path(__file__).resolve().parents[2]
SHIPPED = "make_games/shipped/"
PACKAGES = (
    "engine/playkit/",
    "engine/pygamekit/",
    "bridge/playbridge/",
    "build/make_games/",
    "tools/playtest/",
)
DATA = ("site_templates/", "games/", "package.json", "package-lock.json")
LITTER = (
    "engine/playkit/__pycache__/game.cpython-311.pyc",
    "games/reintegro/.DS_Store",
    "games/reintegro/main.py~",
    "games/reintegro/baselines/chromium-linux/title.webp",
    "site_templates/starters/canvas/.mypy_cache/cache.json",
    "dist/index.html",
)


def run(*command, folder=None, environment=None):
    result = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, f"{command}\n{result.stdout}\n{result.stderr}"
    return result.stdout


@dataclass
class Installation:
    """A virtual environment that holds the tool, what it declares that it needs, and pytest."""

    folder: Path

    @classmethod
    def of(cls, requirement, folder):
        run(sys.executable, "-m", "venv", "--without-pip", folder)
        # The lock only pins versions here, so a dependency that is not declared goes missing.
        pins = ("--constraints", REPOSITORY / "requirements.lock")
        install = ("-m", "uv", "pip", "install", "--python", folder, *pins)
        run(sys.executable, *install, requirement, "pytest", folder=folder)
        return cls(folder)

    def run(self, program, *arguments, folder):
        hidden = ("PYTHON", "PYTEST", "VIRTUAL_ENV")
        environment = {k: v for k, v in os.environ.items() if not k.startswith(hidden)}
        program = self.folder / ("Scripts" if os.name == "nt" else "bin") / program
        return run(program, *arguments, folder=folder, environment=environment)


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    """A copy of the work tree, committed or not."""
    copy = tmp_path_factory.mktemp("sources")
    ignore = shutil.ignore_patterns("__pycache__", "baselines", ".*")
    for name in (*PACKAGES, *DATA, "tests", "pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        if (REPOSITORY / name).is_dir():
            shutil.copytree(REPOSITORY / name, copy / name, ignore=ignore)
        else:
            shutil.copy(REPOSITORY / name, copy / name)
    for name in LITTER:
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        (copy / name).touch()
    return copy


@pytest.fixture(scope="module")
def wheel(sources, tmp_path_factory):
    """Built by way of the source archive, as a release is."""
    folder = tmp_path_factory.mktemp("wheel")
    build = ("-m", "uv", "build", "--no-build-isolation", "--python", sys.executable)
    run(sys.executable, *build, "--out-dir", folder, folder=sources)
    (built,) = folder.glob("*.whl")
    return built


@pytest.fixture(scope="module")
def installed(wheel, tmp_path_factory):
    return Installation.of(wheel, tmp_path_factory.mktemp("environment"))


def take_through_new_build_and_qa(installation, starter, folder, *qa_options):
    def make_games(*arguments):
        return installation.run("make-games", *arguments, folder=folder)

    make_games("new", "Mi Niño", "--starter", starter)
    assert re.search(r"\b[34] passed in", installation.run("pytest", folder=folder))

    make_games("build")
    page = html.unescape((folder / "dist/games/mi-nino.html").read_text("utf-8"))
    assert "<title>Mi Niño</title>" in page
    assert "Mi Niño" in (folder / "dist/index.html").read_text("utf-8")

    make_games("qa", "--approve", "--frame-rate", "0", *qa_options)
    assert (folder / "dist/qa/report.html").is_file()
    return list((folder / "games/mi_nino/baselines").rglob("*.webp"))


def test_the_wheel_holds_every_source_and_no_litter(sources, wheel):
    files = {path.relative_to(sources).as_posix() for path in sources.rglob("*") if path.is_file()}
    files -= set(LITTER)
    expected = {name.partition("/")[2] for name in files if name.startswith(PACKAGES)}
    expected |= {SHIPPED + name for name in files if name.startswith(DATA)}
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == expected


def test_the_installed_tool_cannot_see_the_checkout(installed, tmp_path):
    code = "import playkit, make_games.places as p; print(playkit.__file__, p.SHIPPED, sep='\\n')"
    places = installed.run("python", "-c", code, folder=tmp_path).splitlines()
    assert [Path(place).is_relative_to(installed.folder) for place in places] == [True, True]


def test_every_module_imports_with_only_the_declared_dependencies(installed, wheel, tmp_path):
    with zipfile.ZipFile(wheel) as archive:
        files = [Path(name) for name in archive.namelist() if not name.startswith(SHIPPED)]
    modules = [".".join(file.with_suffix("").parts) for file in files if file.suffix == ".py"]
    # These run only inside Pyodide, or are the program itself.
    elsewhere = ("playkit.runtime.browser", "make_games.node.jobs.", "make_games.__main__")
    elsewhere += ("pygamekit.", "make_games.bench.pygame_games.")
    imports = [f"import {module}" for module in modules if not module.startswith(elsewhere)]
    assert "import make_games.commands.new" in imports
    imports.append("import pygamekit.scenes")
    installed.run("python", "-c", "\n".join(imports), folder=tmp_path)


@pytest.mark.browser
@pytest.mark.parametrize(
    ("starter", "scenes"), [("canvas", 3), ("platformer", 4), ("page", 3), ("online", 4)]
)
def test_a_starter_from_the_wheel(installed, starter, scenes, tmp_path):
    pictures = take_through_new_build_and_qa(installed, starter, tmp_path)
    assert len(pictures) == 2 * scenes


@pytest.mark.browser
def test_a_starter_from_a_git_url(sources, tmp_path):
    repository = shutil.copytree(sources, tmp_path / "repository")
    identity = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
    run(need_git(), "init", "--quiet", folder=repository)
    run("git", "add", ".", folder=repository)
    run("git", *identity, "commit", "--quiet", "--no-gpg-sign", "-m", "All", folder=repository)
    installation = Installation.of(f"git+{repository.as_uri()}", tmp_path / "environment")
    (project := tmp_path / "project").mkdir()
    pictures = take_through_new_build_and_qa(installation, "canvas", project, "--size", "phone")
    assert len(pictures) == 3


def test_the_examples_build_from_the_wheel(installed, tmp_path):
    installed.run("make-games", "build", "--examples", folder=tmp_path)
    built = {path.stem for path in (tmp_path / "dist/games").glob("*.html")}
    assert built == {"cyclops-island", "heroe-oculto", "la-bomba", "reintegro"}
    assert [path.name for path in tmp_path.iterdir()] == ["dist"]

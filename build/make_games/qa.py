"""Hands `playtest` the built games, and the user its findings."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import click

from playkit import Game
from playkit.errors import did_you_mean
from playkit.runtime.runner import find_game
from playtest.browser.programs import require
from playtest.qa.built_game import BuiltGame, ScenesFile
from playtest.qa.cover import make_cover
from playtest.qa.findings import Finder
from playtest.qa.planning import Choices, plan_windows
from playtest.qa.results import Run
from playtest.qa.tester import Tester
from playtest.reports.contact_sheet import contact_sheet
from playtest.reports.exports import as_json, as_junit
from playtest.reports.html_report import html_report
from playtest.reports.terminal import ResultPrinter, sum_up

from . import progress
from .builder import Builder
from .errors import CheckError, ToolError, shown_path
from .files import write_atomically
from .project.folders import GameFolder, LoneScript, Project
from .project.game_code import running
from .pygame.scenes import named_keys, scenes_module
from .revisions.checkout import Commit
from .revisions.earlier_games import load_revision
from .templates import render

_REPORTS = ("report.html", "report.json", "junit.xml")


def check(
    project: Project,
    games: Sequence[GameFolder],
    output: Path,
    choices: Choices,
    baselines: Path | None,
    *,
    allow_new: bool,
    against: str | None = None,
    contact_sheets: bool = False,
    finders: Sequence[Finder] = (),
    with_scenes: bool = True,
) -> None:
    """Each of `finders` looks at each game after the scenes."""
    html, json, junit = reports = [output / "qa" / name for name in _REPORTS]
    # If this run stops early, CI must not take the last one's report for its own.
    for report in reports:
        report.unlink(missing_ok=True)
    commit = Commit.find(against, games[0].path) if against is not None else None
    require(choices.browsers)
    built_games, host_kit = load_built_games(project, games, output, baselines)
    _check_choices(built_games, choices)
    plans = plan_windows(built_games, choices) if with_scenes else []
    if with_scenes and not plans:
        raise ToolError("No picture fits all of these choices. Leave one of them out.")

    revision = load_revision(commit, games, plans, choices) if commit and plans else None
    # Against a revision nothing can be approved, so a new scene could never pass.
    allow_new = allow_new or bool(revision)

    say = ResultPrinter(sum(map(len, plans)), name_browser=len(choices.browsers) > 1)
    findings = (one for find in finders for game in built_games for one in find(game, host_kit))
    run = Tester(choices, host_kit, output / "qa" / "pictures", say, revision).run(plans, findings)
    with progress.step("writing the report"):
        options = ["--baselines", shown_path(baselines)] if baselines else []
        options += ["--against", against] if against else []
        options += ["--strict"] if choices.strict else []
        if choices.timeout != Choices.timeout:
            options += ["--timeout", f"{choices.timeout:g}"]
        page = html_report(run, partial(render, project.root), options)
    write_atomically(html, page.encode(errors="replace"))
    write_atomically(json, as_json(run, json.parent).encode())
    write_atomically(junit, as_junit(run, allow_new=allow_new))
    if contact_sheets:
        _write_contact_sheets(run, games, choices.browsers[0], html.parent)
    for path in run.unused_baselines:
        progress.warn(f"{shown_path(path)} belongs to no scene that keeps one. Delete it.")
    for name in run.removed:
        progress.warn(f"{name} is in {against} and gone now, so it was not compared.")
    sum_up(run, shown_path(html), allow_new=allow_new)
    if run.counts["failed"] or (run.counts["new"] and not allow_new):
        click.get_current_context().exit(CheckError.exit_code)


def _write_contact_sheets(
    run: Run, games: Sequence[GameFolder], browser: str, folder: Path
) -> None:
    scenes = [one for one in run.results if one.check == "scene" and one.browser == browser]
    for game in games:
        if shots := [one for one in scenes if one.game == game.slug and one.pictures]:
            sheet = contact_sheet(game.slug, shots)
            write_atomically(path := folder / f"{game.slug}.webp", sheet)
            click.echo(f"{shown_path(path)}  {progress.size_text(len(sheet))}")


def write_covers(project: Project, games: Sequence[GameFolder], output: Path, browser: str) -> None:
    built_games, host_kit = load_built_games(project, games, output)
    advice = "Mark one scene in scenes.py with @scene(cover=True)."
    if not any(built.scenes_file.cover for built in built_games):
        raise ToolError(f"There is no scene to make a cover from. {advice}")
    for game, built in zip(games, built_games, strict=True):
        if not built.scenes_file.cover:
            progress.warn(f"{game.slug} has no cover. {advice}")
            continue
        with progress.step(f"{game.slug}: playing {built.scenes_file.cover.name}"):
            cover = make_cover(built, built.scenes_file.cover, browser, host_kit)
        if isinstance(cover, list):
            problems = "\n".join(problem.text for problem in cover)
            raise CheckError(f"The cover's scene failed.\n{problems}", game.path)
        write_atomically(path := game.path / "cover.webp", cover)
        click.echo(f"{shown_path(path)}  {click.style(progress.size_text(len(cover)), bold=True)}")


def load_built_games(
    project: Project, games: Sequence[GameFolder], output: Path, baselines: Path | None = None
) -> tuple[list[BuiltGame], str]:
    """Builds the games. Also returns the host kit."""
    with Builder(project, output) as builder:
        built_games = [
            _built_game(game, builder.build(game).path.read_bytes(), baselines) for game in games
        ]
        return built_games, builder.host_kit()


def _built_game(game: GameFolder, html: bytes, baselines: Path | None) -> BuiltGame:
    recorder, keys = None, set[str]()
    if isinstance(game, LoneScript):  # Its folder may hold other games.
        baselines = baselines or game.path / "baselines"
    with running(game):
        if game.manifest.pygame:
            from pygamekit.scenes import record

            game_class, scenes, recorder = Game, scenes_module(game), record
            keys = named_keys(game)
        else:
            game_class = find_game(game.import_module("main"))
            has_scenes = "scenes.py" in game.files or "scenes/__init__.py" in game.files
            scenes = game.import_module("scenes") if has_scenes else None
        scenes_file = ScenesFile.read(scenes)
    if not scenes:
        progress.warn(f"{game.slug} has no scenes.py, so only its first frame is checked.")
    return BuiltGame(
        slug=game.slug,
        game_class=game_class,
        html=html,
        webgl=bool(game.manifest.script),
        languages=game.manifest.languages,
        scenes_file=scenes_file,
        baselines=baselines / game.slug if baselines else game.path / "baselines",
        recorder=recorder,
        named_keys=tuple(sorted(keys)),
    )


def _check_choices(built_games: Sequence[BuiltGame], choices: Choices) -> None:
    """A misspelt name must not pass as a run with nothing wrong."""
    names = {scene.name for built in built_games for scene in built.scenes_file.scenes}
    names |= {name for built in built_games for name in built.scenes_file.subjects}
    for pattern in choices.scenes:
        if not any(map(Choices(scenes=[pattern]).wants, names)):
            raise ToolError(f"There is no scene {pattern!r}. {did_you_mean(pattern, names)}")
    languages = {language for built in built_games for language in built.languages}
    for language in choices.languages:
        if language not in languages:
            known = ", ".join(sorted(languages))
            raise ToolError(f"There is no language {language!r}. Choose from: {known}.")

import atexit
import gc
from pathlib import Path

import click

from ..portals import PORTALS
from ._options import examples_option, games_argument, out_option


@click.command("build")
@games_argument
@click.option(
    "--for",
    "portal_names",
    type=click.Choice(list(PORTALS), case_sensitive=False),
    multiple=True,
    help="Also write the zip to upload to this portal. Repeatable.",
)
@click.option(
    "--explain",
    is_flag=True,
    help="Show what each file's bytes go to, and the imports behind them.",
)
@out_option
@examples_option
def command(
    names: tuple[str, ...],
    portal_names: tuple[str, ...],
    explain: bool,
    out: Path | None,
    examples: bool,
) -> None:
    """Build each game, or those named, into one HTML file, and update the site.

    A GAME may also be the path of a pygame script, which needs no project.
    """
    _collect_seldom()
    from .. import progress
    from ..errors import ToolError, shown_path
    from ..project.folders import LoneScript, Project
    from ._warm_up import warmed_up_worker

    project = Project.find(examples=examples)
    games, output = project.games(names), project.output(out)
    worker = warmed_up_worker(games, output)

    from ..builder import Builder
    from ..portals.advice import WHERE_SAVES_WORK, upload_warnings, uses_host
    from ..portals.archive import write_zip
    from ..site import write_site
    from ..site.settings import read_settings
    from ..size.report import as_listing, as_table

    portals = [PORTALS[name] for name in dict.fromkeys(portal_names)]
    failures, saves, is_any_listed = [], False, False
    with Builder(project, output, worker) as builder:
        builder.check_tools()
        is_any_online = portals and not all(isinstance(game, LoneScript) for game in games)
        rooms = read_settings(project).rooms if is_any_online else None
        for game in games:
            try:
                budget = game.manifest.size_budget_mb * 1e6
                built = builder.build(game, explain_over=0 if explain else budget)
            except ToolError as error:
                # One broken game keeps its last good file, and does not hold up the others.
                progress.error(error)
                failures.append(error.exit_code)
                continue
            is_any_listed = is_any_listed or not isinstance(game, LoneScript)
            size = click.style(progress.size_text(built.size), bold=True)
            parts = (f"{name} {progress.size_text(size)}" for name, size in built.sizes.items())
            click.echo(f"{shown_path(built.path)}  {size}")
            click.secho(f"  {', '.join(parts)}", dim=True)
            if built.chosen_files:
                click.echo(as_listing(game, built.chosen_files.values(), whole=explain))
            if built.costs:
                click.echo(as_table(game, built.costs))
            for portal in portals:
                click.echo(shown_path(write_zip(builder, built, portal, rooms)))
            if portals:
                for warning in upload_warnings(game, portals, rooms):
                    progress.warn(warning)
            else:
                saves = saves or uses_host(game, "save")
        if is_any_listed:
            click.echo(shown_path(write_site(builder)))
    if saves:
        progress.say(WHERE_SAVES_WORK)
    click.get_current_context().exit(max(failures, default=0))


def _collect_seldom() -> None:
    """A build makes many objects and few cycles, and those left at its end go with the process."""
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)

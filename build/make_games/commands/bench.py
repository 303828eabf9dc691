from pathlib import Path

import click
from click.core import ParameterSource

from ..errors import CheckError
from ._options import games_argument, out_option

_USUAL_PARTS = ("size", "start", "frames", "sprites", "jam", "build", "compare")
PARTS = (*_USUAL_PARTS, "pygame", "custom", "rooms")


@click.command("bench", context_settings={"show_default": True})
@games_argument
@click.option(
    "--only",
    type=click.Choice(PARTS),
    multiple=True,
    help="Measure just this. Repeatable. pygame, custom and rooms run only when named.",
)
@click.option("--runs", type=click.IntRange(1), default=5, help="Samples for each median.")
@click.option("--against", metavar="REV", help="For size and start: measure that git revision too.")
@click.option("--rooms", type=click.IntRange(1, 1000), default=200, help="For rooms: how many.")
@click.option("--seconds", type=click.IntRange(1, 3600), default=180, help="For rooms: how long.")
@click.option(
    "--pace",
    type=click.FloatRange(0.5, 20),
    default=2,
    help="For rooms: each player's actions a second.",
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON in place of tables.")
@out_option
def command(
    names: tuple[str, ...],
    only: tuple[str, ...],
    runs: int,
    against: str | None,
    rooms: int,
    seconds: int,
    pace: float,
    as_json: bool,
    out: Path | None,
) -> None:
    """Measure each game beside stock Pyodide. Leave the machine alone meanwhile.

    Exits with 1 if the room server is too slow, its memory grows, or a kill loses too much.
    """
    import json
    from dataclasses import asdict

    from ..bench import report
    from ..bench.job import Job, RoomLoad
    from ..project.folders import Project
    from ..revisions.checkout import Commit

    source_of = click.get_current_context().get_parameter_source
    for option in RoomLoad._fields:
        if "rooms" not in only and source_of(option) is not ParameterSource.DEFAULT:
            raise click.UsageError(f"--{option} needs --only rooms.")
    if against is not None and only and not {"size", "start"}.intersection(only):
        raise click.UsageError("--against needs --only size or --only start.")
    project = Project.find()
    earlier = None if against is None else Commit.find(against, project.root)
    load = RoomLoad(rooms, seconds, pace)
    if any(name.endswith(".py") for name in names):
        raise click.UsageError("bench takes the games of a project, and not a lone script.")
    job = Job(project, project.games(names), project.output(out), runs, load, earlier)
    figures = report.measure(job, only or _USUAL_PARTS)
    click.echo(
        json.dumps(figures, default=asdict, indent=2) if as_json else report.as_tables(figures)
    )
    if missed := report.missed_aims(figures):
        raise CheckError("\n".join(missed))

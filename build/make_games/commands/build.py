from pathlib import Path

import click

from ._options import examples_option, games_argument, out_option


@click.command("build")
@games_argument
@out_option
@examples_option
def command(names: tuple[str, ...], out: Path | None, examples: bool) -> None:
    """Build each game, or those named, into one HTML file, and update the site."""
    from .. import progress
    from ..errors import ToolError, shown_path
    from ..head_start import worker_for
    from ..project import Project

    project = Project.find(examples=examples)
    games, output = project.games(names), project.output(out)
    worker = worker_for(games, output)

    from ..builder import Builder
    from ..site import write_site

    failures = []
    with Builder(project, output, worker) as builder:
        builder.check_tools()
        for game in games:
            try:
                built = builder.build(game)
            except ToolError as error:
                # One broken game keeps its last good file, and does not hold up the others.
                progress.error(error)
                failures.append(error.exit_code)
                continue
            size = click.style(progress.size_text(built.size), bold=True)
            parts = (f"{name} {progress.size_text(size)}" for name, size in built.sizes.items())
            click.echo(f"{shown_path(built.path)}  {size}")
            click.secho(f"  {', '.join(parts)}", dim=True)
        if len(failures) < len(games):
            click.echo(shown_path(write_site(builder)))
    click.get_current_context().exit(max(failures, default=0))

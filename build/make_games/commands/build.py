from pathlib import Path

import click

from ._options import games_argument, out_option


@click.command("build")
@games_argument
@out_option
def command(names: tuple[str, ...], out: Path | None) -> None:
    """Build each game, or those named, into one HTML file, and update the site."""
    from ..builder import Builder
    from ..errors import shown_path
    from ..progress import size_text
    from ..project import Project
    from ..site import write_site

    project = Project.find()
    games = project.games(names)
    with Builder(project, project.output(out)) as builder:
        for game in games:
            built = builder.build(game)
            parts = ", ".join(f"{name} {size_text(size)}" for name, size in built.sizes.items())
            click.echo(f"{shown_path(built.path)}  {click.style(size_text(built.size), bold=True)}")
            click.secho(f"  {parts}", dim=True)
        click.echo(shown_path(write_site(builder)))

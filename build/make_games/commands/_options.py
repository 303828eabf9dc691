"""Arguments that several commands share."""

from pathlib import Path

import click

games_argument = click.argument("names", metavar="[GAME]...", nargs=-1)

out_option = click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="The output folder, in place of dist.",
)

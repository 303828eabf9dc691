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

port_option = click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 picks any."
)

examples_option = click.option(
    "--examples", is_flag=True, help="Use the games that come with the tool, from any folder."
)

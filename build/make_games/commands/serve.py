from pathlib import Path

import click

from ._options import out_option


@click.command("serve")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 picks any."
)
@click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    help="The address to listen on. 0.0.0.0 lets other machines in.",
)
@out_option
def command(port: int, host: str, out: Path | None) -> None:
    """Serve the built site."""
    from aiohttp import web

    from ..errors import ToolError, shown_path
    from ..project import Project
    from ..serving import address_of, create_app, listen

    output = Project.find().output(out)
    if not (output / "index.html").is_file():
        raise ToolError("There is no site here yet. Run `make-games build` first.", output)
    app = create_app(output)
    with listen(host, port) as listener:
        greeting = f"Serving {shown_path(output)} at {address_of(listener)} (Ctrl+C stops)"
        web.run_app(app, sock=listener, shutdown_timeout=5, print=lambda _: click.echo(greeting))

from pathlib import Path

import click

from ._options import out_option, port_option


@click.command("dev")
@click.argument("name", metavar="[GAME]", required=False)
@click.option("--scene", metavar="NAME", help="Start where this scene of scenes.py ends.")
@port_option
@out_option
def command(name: str | None, scene: str | None, port: int, out: Path | None) -> None:
    """Serve one game in the sandbox, and reload it each time you save, keeping your place."""
    import asyncio
    from contextlib import suppress

    from ..builder import Builder
    from ..project.folders import Project
    from ..serve.dev import DevServer
    from ..serve.files import listen

    project = Project.find()
    games = project.games([name] if name else [])
    if len(games) > 1:
        raise click.UsageError(f"Name a game: {', '.join(game.slug for game in games)}.")
    with (
        listen("127.0.0.1", port) as listener,
        Builder(project, project.output(out)) as builder,
        suppress(KeyboardInterrupt),
    ):
        asyncio.run(DevServer(builder, games[0], listener, scene).run())

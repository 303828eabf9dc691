from contextlib import ExitStack
from functools import partial
from pathlib import Path

import click

from ._options import examples_option, out_option, port_option


@click.command("serve")
@port_option
@click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    help="The address to listen on. 0.0.0.0 lets other machines in.",
)
@click.option(
    "--redis",
    metavar="URL",
    envvar="MAKE_GAMES_REDIS",
    show_envvar=True,
    help="Keep rooms in this Redis or Valkey, and share them with its other processes.",
)
@click.option(
    "--store",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="FOLDER",
    envvar="MAKE_GAMES_STORE",
    show_envvar=True,
    help="Where rooms are kept without --redis.  [default: .make-games in the project]",
)
@click.option(
    "--drain",
    type=click.IntRange(0),
    default=0,
    metavar="SECONDS",
    help="On SIGTERM, how long to go on with matches whose rules no other process has.",
)
@click.option(
    "--metrics-port",
    type=click.IntRange(0, 65535),
    help="Serve Prometheus metrics at /metrics on this port.",
)
@click.option(
    "--metrics-host",
    default="127.0.0.1",
    show_default=True,
    help="The address that the metrics listen on.",
)
@click.option(
    "--allow-origin",
    "origins",
    metavar="ORIGIN",
    multiple=True,
    help="Another site whose pages may use the rooms, or * for any. Repeatable.",
)
@click.option(
    "--proxies",
    type=click.IntRange(0),
    default=0,
    help="How many proxies in front add the client's address to X-Forwarded-For.",
)
@click.option(
    "--rooms-only", is_flag=True, help="Need no built site: the pages are hosted elsewhere."
)
@examples_option
@out_option
def command(
    port: int,
    host: str,
    redis: str | None,
    store: Path | None,
    drain: int,
    metrics_port: int | None,
    metrics_host: str,
    origins: tuple[str, ...],
    proxies: int,
    rooms_only: bool,
    examples: bool,
    out: Path | None,
) -> None:
    """Serve the built site, and rooms for its online games."""
    from playbridge.limits import Limits
    from playbridge.server import RoomServer

    from ..errors import ToolError, shown_path
    from ..project.folders import Project
    from ..serve.files import create_app, listen, url_of
    from ..serve.lifetime import run_fast, serve_until_stopped
    from ..serve.rooms import allow_many_sockets, backend_for, online_games, with_room_settings

    project = Project.find(examples=examples)
    output = project.output(out)
    if not (rooms_only or (output / "index.html").is_file()):
        raise ToolError("There is no site here yet. Run `make-games build` first.", output)
    games = online_games(project, output)
    if rooms_only and not games:
        raise ToolError('No game here has a match. Its game.toml needs match = "rules:MyMatch".')
    home = Path.cwd() if examples else project.root
    backend = backend_for(redis, store, home, output) if games or redis is not None else None
    try:
        rooms = RoomServer(games, backend=backend, origins=origins, proxies=proxies)
    except ValueError as error:
        raise ToolError(f"--allow-origin: {error}") from None
    app = create_app(output, edit=partial(with_room_settings, games), status=rooms.status)
    rooms.attach(app)
    allow_many_sockets(2 * Limits.connections)
    with ExitStack() as listening:
        listener, metrics = listening.enter_context(listen(host, port)), None
        served = "rooms" if rooms_only else shown_path(output)
        greeting = f"Serving {served} at {url_of(listener)} (Ctrl+C stops)"
        if metrics_port is not None:
            flags = "--metrics-port or --metrics-host"
            metrics = listening.enter_context(listen(metrics_host, metrics_port, flags))
            greeting += f"\nMetrics are at {url_of(metrics)}metrics"
        greet = partial(click.echo, greeting)
        try:
            run_fast(serve_until_stopped(app, rooms, listener, metrics, drain, greet))
        except ConnectionError as error:
            raise ToolError(f"Redis cannot be used: {error} Start it, or check --redis.") from None

from importlib.util import find_spec

import click


@click.command("new")
@click.argument("words", metavar="NAME", nargs=-1, required=True)
@click.option(
    "--starter",
    type=click.Choice(
        ("canvas", "platformer", "page", "online", "pygame", "blank"), case_sensitive=False
    ),
    default="canvas",
    show_default=True,
    help="An arcade game drawn with shapes, pixel art on a Tiled map, a puzzle made of HTML, "
    "a board game for two, plain pygame, or the least that runs.",
)
def command(words: tuple[str, ...], starter: str) -> None:
    """Start a game in games/NAME: small, playable, and with its tests.

    NAME is the title, such as "My Game". Nothing is ever overwritten.
    """
    from ..errors import shown_path
    from ..project.folders import Project
    from ..project.starters import create_game

    project = Project.find()
    game = create_game(project, " ".join(words), starter)
    built = shown_path(game.file_in(project.output(None)))
    steps = {f"make-games dev {game.slug}": "play it, and see each change as you save"}
    if game.manifest.pygame:
        needs = "" if find_spec("pygame") else " (first: pip install pygame-ce)"
        steps[f"python {shown_path(game.main)}"] = f"play it on the desktop{needs}"
    else:
        needs = "" if find_spec("pytest") else " (first: pip install pytest)"
        steps[f"pytest {shown_path(game.path)}"] = f"run its tests{needs}"
    steps[f"make-games build {game.slug}"] = f"write {built}"
    title = click.style(game.manifest.title, bold=True)
    click.echo(f"Created {title} in {shown_path(game.path)}. Start reading at main.py.\n\nNext:")
    for step, purpose in steps.items():
        click.echo(f"  {click.style(step.ljust(max(map(len, steps))), fg='cyan')}  # {purpose}")

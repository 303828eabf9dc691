import os
from pathlib import Path

import click

from ._options import examples_option, games_argument, out_option


@click.command("qa")
@games_argument
@click.option(
    "--scene", "scenes", multiple=True, metavar="NAME", help="Only this scene. * matches anything."
)
@click.option(
    "--size",
    "sizes",
    multiple=True,
    metavar="[phone|desktop|390x844|1280x720|sideways|tablet|WxH]",
    help="Only this size. Any width and height will do, such as 640x400.",
)
@click.option("--language", "languages", multiple=True, metavar="TAG", help="Only this language.")
@click.option("--existing", is_flag=True, help="Only the pictures that have a baseline.")
@click.option(
    "--browser",
    "browsers",
    multiple=True,
    type=click.Choice(("chromium", "firefox", "webkit"), case_sensitive=False),
    default=["chromium"],
    show_default=True,
    help="Repeat it for more than one.",
)
@click.option("--against", metavar="REV", help="Compare with this git revision, not baselines.")
@click.option("--approve", is_flag=True, help="Accept new and changed pictures as baselines.")
@click.option("--allow-new", is_flag=True, help="Exit with 0 although baselines are missing.")
@click.option(
    "--strict", is_flag=True, help="Fail a difference even from another machine's baseline."
)
@click.option(
    "--baselines",
    type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
    metavar="DIR",
    help="Keep baselines in DIR/<game>, not in each game's folder.",
)
@click.option(
    "--frame-rate",
    type=click.FloatRange(0, 20),
    default=2,
    show_default=True,
    metavar="SECONDS",
    help="How long to time each game at each size; 0 skips that.",
)
@click.option(
    "--timeout",
    type=click.FloatRange(0, 3600, min_open=True),
    default=30,
    show_default=True,
    metavar="SECONDS",
    help="How long a scene's Python may run.",
)
@click.option(
    "--jobs",
    type=click.IntRange(1),
    metavar="N",
    help="How many browsers work at once. By default one for each core, up to 4.",
)
@click.option(
    "--explore",
    type=click.FloatRange(0, 24 * 60),
    metavar="MINUTES",
    help="Play each game at random for this long, in place of its scenes. 0 leaves exploring out.",
)
@click.option("--seed", default=0, show_default=True, help="The same seed explores the same way.")
@click.option(
    "--visit/--no-visit",
    default=None,
    help="Make the visitor's check in place of the scenes, or leave it out.",
)
@click.option("--contact-sheet", is_flag=True, help="Also put each game's screens on one picture.")
@click.option("--cover", is_flag=True, help="Only write each game's cover.webp.")
@out_option
@examples_option
def command(
    names: tuple[str, ...],
    scenes: tuple[str, ...],
    sizes: tuple[str, ...],
    languages: tuple[str, ...],
    existing: bool,
    browsers: tuple[str, ...],
    against: str | None,
    approve: bool,
    allow_new: bool,
    strict: bool,
    baselines: Path | None,
    frame_rate: float,
    timeout: float,
    jobs: int | None,
    explore: float | None,
    seed: int,
    visit: bool | None,
    contact_sheet: bool,
    cover: bool,
    out: Path | None,
    examples: bool,
) -> None:
    """Screenshot each game's scenes and compare them with their baselines.

    A whole run also visits each game on the real clock, and plays it briefly at random.
    Writes a report to dist/qa. Exits with 1 if a check fails or a picture is new.
    """
    from playtest.browser.screens import screen_called
    from playtest.qa.planning import Choices

    from .. import qa
    from ..errors import ToolError
    from ..project.folders import Project
    from ..qa_finders import choose_finders

    # Selenium would otherwise send its commands for this machine's own driver to a proxy.
    for name in ("no_proxy", "NO_PROXY"):
        os.environ[name] = ",".join(filter(None, (os.environ.get(name), "localhost")))
    if examples and (cover or (approve and not baselines)):
        raise ToolError(
            "That would write into the tool's own folder. Leave out --examples, "
            "or approve with --baselines DIR."
        )
    stored = {"--approve": approve, "--baselines": baselines, "--existing": existing}
    for flag, given in (*stored.items(), ("--cover", cover)):
        if given and against is not None:
            raise ToolError(f"--against reads and writes no stored picture. Leave out {flag}.")
    of_scenes = {**stored, "--scene": scenes, "--against": against, "--cover": cover}
    of_scenes["--contact-sheet"] = contact_sheet
    if (explore or visit) and (flags := [flag for flag, value in of_scenes.items() if value]):
        own = "--explore" if explore else "--visit"
        raise ToolError(f"{own} takes no picture of a scene. Leave out {flags[0]}.")
    is_narrowed = bool(scenes or sizes or languages or existing or approve or contact_sheet)
    project = Project.find(examples=examples)
    choices = Choices(
        browsers=tuple(dict.fromkeys(browsers)),
        screens=tuple(dict.fromkeys(map(screen_called, sizes))),
        scenes=[name.replace("_", "-") for name in scenes],
        languages=languages,
        only_existing=existing,
        approve=approve,
        strict=strict,
        frame_rate_seconds=frame_rate,
        timeout=timeout,
        jobs=jobs or min(os.cpu_count() or 1, 4),
    )
    games, output = project.games(names), project.output(out)
    if cover:
        qa.write_covers(project, games, output, browsers[0])
    else:
        finders = choose_finders(
            project,
            games,
            output,
            choices,
            minutes=explore,
            seed=seed,
            visit=visit,
            is_whole_run=not (is_narrowed or explore or visit),
        )
        qa.check(
            project,
            games,
            output,
            choices,
            baselines,
            allow_new=allow_new,
            against=against,
            contact_sheets=contact_sheet,
            finders=finders,
            with_scenes=not (explore or visit),
        )

"""A run in the terminal: a line for each result as it comes, and what to do next."""

import click

from ..qa.results import CheckResult, Run, Timing

_MOST_LINES_OF_ADVICE = 3
_COLOURS = {
    "failed": "red",
    "new": "yellow",
    "unverified": "magenta",
    "approved": "blue",
    "passed": "green",
    "checked": "green",
}
_ABOUT_NEW_PICTURES = """\
A new picture has no baseline to be compared with. Look at the report, then run again with:
  --approve     to keep the new pictures as baselines
  --existing    to check only the pictures that have one
  --allow-new   to take them all, and not fail for the new ones"""
_ABOUT_ANOTHER_MACHINE = """\
So a difference may be this machine's and not the game's{verdict}. Run again with:
  --against HEAD   to compare with a git revision, here in the same browser
  --approve        to make this machine's pictures the baselines"""
_STRICT = "\n  --strict         to fail on any difference"


class ResultPrinter:
    def __init__(self, total: int, *, name_browser: bool) -> None:
        self._total = total
        self._name_browser = name_browser
        self._done = 0

    def __call__(self, found: CheckResult | Timing) -> None:
        browser = f" in {found.browser}" if self._name_browser else ""
        margin = " " * len(f"[{self._total}/{self._total}]")
        if isinstance(found, Timing):
            title = f"{found.game} {found.scene} {found.size}{browser}"
            click.secho(f"{margin} timed    {title}: {found.rate.summary}", dim=True)
            return
        count = margin
        if found.check in ("scene", "subjects"):
            self._done += 1
            count = f"[{self._done:>{len(str(self._total))}}/{self._total}]"
        status = click.style(f"{found.status:<8}", fg=_COLOURS[found.status], bold=True)
        click.echo(f"{click.style(count, dim=True)} {status} {found.title}{browser}")
        for problem in found.problems:
            click.echo(f"{margin}          {problem.kind}: {problem.headline}")
            for line in problem.advice[:_MOST_LINES_OF_ADVICE]:
                click.echo(f"{margin}          {line}")
        is_quiet = found.check == "scene" and found.status == "passed"
        for note in () if is_quiet else found.notes:
            # The reasons are the same for each picture, and the last lines give them.
            if note not in found.other_machine:
                click.secho(f"{margin}          {note}", dim=True)
        if found.paste:
            click.echo(f"\n{found.paste.strip()}\n")


def sum_up(run: Run, report: str, *, allow_new: bool) -> None:
    worst = next(status for status, count in run.counts.items() if count)
    summary = click.style(run.summary, fg=_COLOURS[worst], bold=True)
    against = f" against {run.against}" if run.against else ""
    click.echo(f"\n{summary}{against} in {run.seconds:.0f} s. Report: {report}")
    if run.counts["new"] and not allow_new:
        click.echo(_ABOUT_NEW_PICTURES)
    if run.other_machine:
        is_excused = bool(run.counts["unverified"])
        verdict = ", and is unverified, not failed" if is_excused else ""
        click.echo("\n".join(run.other_machine))
        click.echo(_ABOUT_ANOTHER_MACHINE.format(verdict=verdict) + _STRICT * is_excused)

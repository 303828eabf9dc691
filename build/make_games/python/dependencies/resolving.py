"""Chooses each package's version, and where it comes from.

uv takes the latest stable version among the index's wheels and Pyodide's compiled ones. A package
with neither gets Pyodide's pure wheel, or else its source archive.
"""

import tempfile
from contextlib import suppress
from pathlib import Path

from ... import progress
from ...errors import ToolError
from . import distribution
from .lock import FROM_SOURCE, Lock, Pin, pins_in, text_of
from .requirements import HOW_TO_BUILD, Requirements
from .uv import NoWheelError, UvError, uv_pip, why_unbuilt


def resolve(wanted: Requirements, previous: Lock, *, with_pyodide: bool) -> Lock:
    """Versions in the previous lock stay where they can."""
    with tempfile.TemporaryDirectory() as scratch:
        return _Resolver(wanted, previous, with_pyodide, Path(scratch)).resolve()


def warn_of_prereleases(wanted: Requirements, lock: Lock, previous: Lock) -> None:
    from packaging.requirements import Requirement
    from packaging.version import Version

    lines = zip(wanted.names, wanted.lines, strict=True)
    chosen = {name for name, line in lines if Requirement(line).specifier.prereleases}
    for pin in lock.pins:
        expected = pin.name in chosen or pin in previous.pins or pin.from_pyodide
        if not expected and Version(pin.version).is_prerelease:
            progress.warn(
                f"{pin.name} {pin.version} is a pre-release. It is locked because no stable "
                "version could be had for a browser."
            )


class _Resolver:
    def __init__(self, wanted: Requirements, previous: Lock, with_pyodide: bool, scratch: Path):
        self._wanted = wanted
        self._previous = previous
        self._scratch = scratch
        self._builds = {
            name: build
            for name, build in distribution.builds().items()
            if name not in wanted.local_wheels
        }
        self._compiled = {name for name, build in self._builds.items() if build.is_compiled}
        self._on_offer = {n for n, b in self._builds.items() if with_pyodide and not b.is_library}
        self._offer(self._on_offer & self._compiled)

    def resolve(self) -> Lock:
        source: list[str] = []
        first: UvError | None = None
        while True:
            try:
                pins = self._compile(source)
                break
            except UvError as failure:
                if pure := self._on_offer & {*failure.without_wheel, *failure.unknown}:
                    self._offer(pure)
                    continue
                first = first or failure
                if failure.unbuilt or not (name := self._next_source(failure, source)):
                    raise self._refusal(first, failure) from None
                source.append(name)
        # uv also blames a package for old versions that it tried, when the fault lay below it.
        for name in source[:] if len(source) > 1 else ():
            with suppress(UvError):
                pins = self._compile([other for other in source if other != name])
                source.remove(name)
        return Lock(self._wanted.digest, sorted(self._marked(pins, source)))

    def _offer(self, names: set[str]) -> None:
        for name in names:
            distribution.write_stand_in(self._builds[name], self._scratch, self._builds)
        self._on_offer -= names

    def _compile(self, source: list[str]) -> list[Pin]:
        draft = self._scratch / "requirements.txt"
        draft.write_text(text_of(self._previous.pins), encoding="utf-8")
        provided = self._scratch / "provided.txt"
        provided.write_text("\n".join(self._wanted.provided), encoding="utf-8")
        local = self._wanted.local_wheels
        uv_pip(
            *("compile", "-", "--output-file", draft),
            *(("--excludes", provided) if self._wanted.provided else ()),
            *("--generate-hashes", "--no-header", "--no-annotate"),
            *(f"--{flag}-package={name}" for name in local for flag in ("upgrade", "refresh")),
            given="\n".join(self._wanted.lines),
            links=[self._scratch, *(path.parent for path in local.values())],
            source=source,
        )
        return pins_in(draft.read_text(encoding="utf-8"))

    def _next_source(self, failure: UvError, tried: list[str]) -> str | None:
        hopeless = {*tried, *failure.built_for_others, *self._compiled}
        names = [name for name in failure.without_wheel if name not in hopeless]
        return min(names, key=self._wanted.names.__contains__, default=None)

    def _marked(self, pins: list[Pin], source: list[str]) -> list[Pin]:
        names = [pin.name for pin in pins if pin.from_pyodide]
        libraries = distribution.libraries_of(names, self._builds)
        return [
            *(build.pin for build in (*map(self._builds.__getitem__, names), *libraries)),
            *(
                pin._replace(text=pin.text + FROM_SOURCE) if pin.name in source else pin
                for pin in pins
                if not pin.from_pyodide
            ),
        ]

    def _refusal(self, first: UvError, last: UvError) -> ToolError:
        """`first` is from before any source archive was let in."""
        lacking = last.unbuilt or last.without_wheel
        if last.unknown:
            return self._wanted.mistake(
                f"The package index has no {last.unknown[0]}. Check the name."
            )
        if not (lacking and first.asked):
            return self._wanted.mistake(f"The dependencies could not be installed.\n{last.said}")
        asked = next((name for name in first.asked if name in lacking), first.asked[0])
        name = asked if asked in lacking else lacking[0]
        if last.unbuilt:
            why = why_unbuilt(last)
        elif name in self._compiled:
            version = self._builds[name].version
            why = f"Pyodide's distribution has only version {version}: allow that. {HOW_TO_BUILD}"
        else:
            why = why_unbuilt(None) if name in last.built_for_others else HOW_TO_BUILD
        return NoWheelError(self._wanted, asked, name, why)

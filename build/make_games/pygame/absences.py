"""Refuses or warns of, by line, what a pygame game uses and a browser does not have."""

import sys
from collections.abc import Callable, Collection, Iterator
from typing import Any

from playkit.errors import did_you_mean

from ..errors import ToolError
from ..python.imports.graph import absolute_name
from ..python.imports.standard_library import listed_in
from ..python.late_failures.search import on_a_lack
from ..python.late_failures.usage import Use, usage_in
from ..python.scanner import Import
from .reading.sources import Sources

_OPENGL = "needs OpenGL, and this pygame draws only on surfaces."
_WINDOW = "draws in a desktop window, which a browser does not have. Draw with pygame."
_THREADS = "needs threads, and a game in a browser has only one. Do that work in the game's loop."
_PROCESSES = "starts another program, which a game in a browser cannot."
_NETWORK = "needs the network, which a built game never touches."
_TERMINAL = "reads from a terminal, and a game in a browser has none. Read pygame's key events."

_CANNOT_BE_IMPORTED = {
    **dict.fromkeys(("OpenGL", "moderngl", "zengl", "glfw"), _OPENGL),
    **dict.fromkeys(("tkinter", "turtle", "curses", "PyQt5", "PyQt6", "PySide6", "wx"), _WINDOW),
    **dict.fromkeys(("pyglet", "pyxel", "arcade", "kivy"), _WINDOW),
    **dict.fromkeys(("requests", "httpx", "aiohttp", "websockets"), _NETWORK),
    "pygame.midi": "needs MIDI devices, which a built game cannot reach.",
    "pygame.camera": "needs a camera, which a built game cannot reach.",
    "pygame._sdl2": "is SDL's own windows, textures and devices, which this pygame does not have.",
    "pygame.threads": _THREADS,
    "playkit": "is make-games' own engine, whose games need a project: make-games new NAME",
}
_FAILS_IN_USE = {
    **dict.fromkeys(("getpass.getpass", "builtins.breakpoint"), _TERMINAL),
    "_thread.start_new_thread": _THREADS,
    "threading.Thread": "runs to its end while the game stands still, as a browser has no threads."
    " That suits loading, but not a thread that loops.",
    **dict.fromkeys(("multiprocessing", "subprocess", "os.popen", "os.fork"), _PROCESSES),
    **dict.fromkeys(("os.execv", "os.execl", "os.execvp", "os.startfile"), _PROCESSES),
    **dict.fromkeys(("socket.socket", "socket.create_connection", "urllib.request"), _NETWORK),
    **dict.fromkeys(("http.client", "http.server", "ftplib", "smtplib"), _NETWORK),
    **dict.fromkeys(("pygame.OPENGL", "pygame.locals.OPENGL"), _OPENGL),
    "webbrowser": "cannot open a page from inside a game.",
}

LookUp = Callable[[list[str]], dict[str, Any]]


def refuse_the_impossible(sources: Sources) -> None:
    """Before any package is downloaded for a game that could not run."""
    for module, statement in sources.imports():
        if sources.is_sure(module, statement) and (problem := _impossible(statement, sources)):
            raise ToolError(problem, module.path, statement.line)


def missing_imports(sources: Sources, known: Collection[str]) -> Iterator[ToolError]:
    """Raises for an import that runs at every start, and gives those that may never run."""
    for module, statement in sources.imports():
        name = absolute_name(statement.module, module)
        problem = _impossible(statement, sources)
        if not problem and name not in known:
            problem = _missing(name, {*known, *sources.names_beside})
        if problem and sources.is_sure(module, statement):
            raise ToolError(problem, module.path, statement.line)
        if problem and not statement.optional and module.name not in sources.guessed:
            yield ToolError(problem, module.path, statement.line)


def failures_in_play(
    sources: Sources, reached: Collection[str], look_up: LookUp
) -> list[ToolError]:
    """One for each problem, at the first line that has it in each module."""
    usages = {module: usage_in(tree) for module, tree in sources.trees.items()}
    assigned = {target for usage in usages.values() for target, _ in usage.assigned}
    uses = [
        (module, use, _to_look_up(use, reached, assigned))
        for module, usage in usages.items()
        for use in usage.uses
        if not use.is_guarded and use.name.partition(".")[0] not in sources.modules
    ]
    lacking = look_up(sorted({wanted for *_, wanted in uses if wanted}))
    found: dict[tuple[str, str], ToolError] = {}
    for module, use, wanted in uses:
        if problem := _problem_with(use, wanted, lacking):
            found.setdefault((module.name, problem), ToolError(problem, module.path, use.line))
    return list(found.values())


def _impossible(statement: Import, sources: Sources) -> str | None:
    if statement.module.partition(".")[0] in sources.modules:
        return None
    names = (statement.module, *(f"{statement.module}.{member}" for member in statement.names))
    refused = next(filter(None, (listed_in(_CANNOT_BE_IMPORTED, name) for name in names)), None)
    return refused and f"{refused} {_CANNOT_BE_IMPORTED[refused]}"


def is_impossible(name: str) -> bool:
    return name in _CANNOT_BE_IMPORTED


def _missing(name: str, known: Collection[str]) -> str:
    if not name:
        return "This import has a dot, and its module is in no package. Leave the dot out."
    parent, _, last = name.rpartition(".")
    if parent not in known:
        parent, last = "", name.partition(".")[0]
    if not parent and last in sys.stdlib_module_names:
        return f"A browser's Python has no module {last!r}. Do without it."
    siblings = (other.rpartition(".") for other in sorted(known))
    hint = did_you_mean(last, [leaf for above, _, leaf in siblings if above == parent])
    hint = f" {hint}" if hint.startswith("Did") else ""
    if parent:
        whose = "make-games' pygame has" if parent == "pygame" else "There is"
        return f"{whose} no module {name!r}.{hint}"
    mend = "If it is a package, name it in a requirements.txt beside the script."
    return f"There is no module {last!r}.{hint} {mend}"


def _to_look_up(use: Use, reached: Collection[str], assigned: set[str]) -> str:
    """As "module" or "module:name". A package's names are its own business."""
    top = use.name.partition(".")[0]
    is_known = top == "pygame" or (top in sys.stdlib_module_names and top != "builtins")
    if not is_known or not (module := listed_in(reached, use.name)):
        return ""
    name = use.name[len(module) + 1 :].partition(".")[0]
    return f"{module}:{name}" if name.isidentifier() and f"{module}.{name}" not in assigned else ""


def _problem_with(use: Use, wanted: str, lacking: dict[str, Any]) -> str | None:
    if (listed := listed_in(_FAILS_IN_USE, use.name)) and not use.is_import:
        return f"{listed.removeprefix('builtins.')} {_FAILS_IN_USE[listed]}"
    if listed := listed_in(_CANNOT_BE_IMPORTED, use.name):
        is_unreported = listed.startswith("pygame.") and not use.is_import
        return f"{listed} {_CANNOT_BE_IMPORTED[listed]}" if is_unreported else None
    if wanted not in lacking:
        return None
    problem = on_a_lack(wanted, *lacking[wanted])
    is_pygames = wanted.startswith("pygame")
    return problem.replace("A browser's Python", "make-games' pygame") if is_pygames else problem

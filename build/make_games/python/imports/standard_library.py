"""What following import statements cannot tell about the standard library."""

from collections.abc import Container

from ...runtime.pyodide import FROZEN_ALIASES

ALWAYS = (
    # The interpreter imports these by itself, to start or to report a warning or an error.
    "encodings.aliases",
    "encodings.utf_8",
    "warnings",
    "traceback",
    "linecache",
    # It turns to these for huge integers, for copying objects and for the common codecs.
    "_pylong",
    "copyreg",
    "encodings.ascii",
    "encodings.latin_1",
    "encodings.unicode_escape",
    "encodings.utf_8_sig",
)

ALIASES = {
    "__main__": None,
    **FROZEN_ALIASES,
    "collections.abc": "_collections_abc",
    "os.path": "posixpath",
}
"""Names that no file has, each with the frozen module that answers to it."""

IMPORTED_FROM_C: dict[str, tuple[str, ...]] = {
    "_asyncio": ("asyncio",),
    "_ctypes": ("ctypes._layout",),
    "_decimal": ("collections", "decimal", "numbers"),
    "_elementtree": ("copy", "xml.etree.ElementPath", "pyexpat"),
    "_json": ("json.decoder",),
    "_pickle": ("_compat_pickle", "functools", "string.templatelib"),
    "_sqlite3": ("functools", "sqlite3.dump"),
    "_sre": ("re",),
    "_typing": ("typing",),
    "_zoneinfo": ("pickle", "weakref", "zoneinfo._common", "zoneinfo._tzpath"),
    "array": ("collections",),
}
"""A test holds this against the calls to import in the runtime's WebAssembly."""

IMPORTED_BY_NAME: dict[str, tuple[str, ...]] = {
    "encodings.idna": ("encodings.punycode",),
    "sysconfig": ("_sysconfigdata__emscripten_wasm32-emscripten",),
    "xml.dom.domreg": ("xml.dom.minidom",),
    "xml.sax": ("xml.sax.expatreader",),
    "zoneinfo": ("tzdata",),
}
"""What the library asks for by a name that it computes."""

NEVER_TAKEN = {
    ("hashlib", "logging"),
    ("platform", "plistlib"),
    ("playkit.content.assets", "playkit.authoring.asset_index"),
    ("playkit.tilemap.loading", "playkit.authoring.tiled.maps"),
}
"""A complaint about a broken build of Python, an import for macOS, and one for pytest."""

BEHIND_A_NAME = {"strptime": "_strptime", "LazyLoader": "threading"}
"""Code that uses the name needs the module, though nothing that it calls says so."""

IMPORTS_BY_NAME = frozenset(
    (
        *("__import__", "import_module", "find_spec", "spec_from_file_location", "entry_points"),
        *("pkgutil", "runpy", "pickle", "resources", "importlib.resources", "importlib_resources"),
        *("dictConfig", "fileConfig", "patch"),
    )
)
"""Code that uses one of these may import a module that no statement names."""

READS_ANY_ENCODING = frozenset(("pyexpat", "email", "gettext", "codecs"))
"""They look up a codec that their data names."""

COMMAND_LINE_FUNCTIONS = frozenset(
    ("main", "_main", "_parse_args", "test", "_test", "_test_generator")
)
"""The library's self-tests and commands. What only they import is left out."""

TOOLS = frozenset(("pydoc", "pdb", "doctest", "_pyrepl", "rlcompleter", "tracemalloc"))
"""Interactive tools. The library imports them lazily, when a person at a prompt asks."""

_WINDOWS = "draws in a desktop window, which a browser does not have. Draw with playkit's Canvas."
_PYGAME = (
    "cannot be mixed with playkit. Draw with playkit's Canvas or, if this is a pygame game, add to "
    'game.toml: pygame = "main.py"'
)
THREADS = (
    "needs threads or processes, and a game in a browser has neither. Do a little of the work in "
    "each update(), or use self.after()."
)
NETWORK = (
    "needs the network, which a game never touches. Put data in the game's assets folder, and use "
    "self.host for saves and rooms."
)
_PYODIDE = (
    "is Pyodide's link to JavaScript, which a game does not start. Use playkit, or name a script "
    "in game.toml."
)

CANNOT_WORK = {
    **dict.fromkeys(("pygame", "pgzrun", "pgzero"), _PYGAME),
    **dict.fromkeys(("pyglet", "pyxel", "arcade", "kivy"), _WINDOWS),
    **dict.fromkeys(("tkinter", "turtle", "curses", "PyQt5", "PyQt6", "PySide6", "wx"), _WINDOWS),
    **dict.fromkeys(("threading", "_thread", "multiprocessing", "concurrent"), THREADS),
    "subprocess": THREADS,
    "asyncio": "needs an event loop, and the engine owns the loop. Use update() and self.after().",
    **dict.fromkeys(("socket", "socketserver", "ssl", "http.client", "http.server"), NETWORK),
    **dict.fromkeys(("urllib.request", "requests", "httpx", "aiohttp", "websockets"), NETWORK),
    **dict.fromkeys(("js", "pyodide", "_pyodide", "_pyodide_core", "pyodide_js"), _PYODIDE),
}
"""Modules that a game's own code may not import, each with the reason and the mend."""


def listed_in(table: Container[str], name: str) -> str | None:
    """That dotted name, or the nearest above it, that the table has."""
    while name and name not in table:
        name = name.rpartition(".")[0]
    return name or None

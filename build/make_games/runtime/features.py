"""The parts of Pyodide's WebAssembly that a game carries only if it can reach them.

This says what each part is, by name. Where each lies in the module is in the pin.
"""

import re
from collections.abc import Collection, Iterable
from typing import NamedTuple


class Feature(NamedTuple):
    modules: tuple[str, ...] = ()
    """The built-in modules that need it, and that go with it."""
    prefixes: tuple[str, ...] = ()
    """How the names of its other exported functions begin."""
    has_tables: bool = False
    """It has large constant data, which goes too."""
    functions: tuple[str, ...] = ()
    """For a part of a module that stays: the Python functions whose tables it is."""
    constructor: str = ""
    """The exported function by which it sets itself up at every start."""


_CJK = tuple(f"_codecs_{name}" for name in ("cn", "hk", "iso2022", "jp", "kr", "tw"))
_TESTS = ("buffer", "capi", "clinic", "clinic_limited", "internalcapi", "limitedcapi")
_ZSTD = ("ZSTD", "ZDICT_", "COVER_", "FSE_", "HUF_", "HIST_", "POOL_", "ERR_", "divsufsort")

FEATURES = {
    "asyncio": Feature(("_asyncio",)),
    "bz2": Feature(("_bz2",)),
    # "\N{…}" and the `namereplace` handler search the same tables.
    "character_names": Feature(
        has_tables=True, functions=("unicodedata.name", "unicodedata.lookup")
    ),
    "cjk_codecs": Feature(("_multibytecodec", *_CJK), has_tables=True),
    # docstrings.py finds these itself.
    "docstrings": Feature(),
    # Python itself never calls the C library's iconv, or the C++ library.
    "linking": Feature(
        ("_ctypes",),
        ("iconv", "_Z", "__cxa_demangle", "__dynamic_cast"),
        has_tables=True,
        constructor="_ZNSt3__28ios_base4InitC1Ev",
    ),
    "lzma": Feature(("_lzma",), ("lzma_",)),
    "pickle": Feature(("_pickle",)),
    "sqlite": Feature(("_sqlite3",), ("sqlite3",)),
    "system": Feature(("fcntl", "mmap", "select", "_socket", "termios")),
    "tests": Feature(
        ("xxsubtype", "_xxtestfuzz", *(f"_test{name}" for name in _TESTS)), ("PyInit__test",)
    ),
    "xml": Feature(("pyexpat", "_elementtree")),
    "zstd": Feature(("_zstd",), _ZSTD),
}
EVERYTHING = frozenset(FEATURES)

# In bytecode a plain "\N{…}" is resolved already; one that is left is for `re` or `eval`.
_NAMES_A_CHARACTER = re.compile(
    # Source also shows which functions are called, and most need no names.
    rb"unicodedata(?<!import unicodedata)(?!\.(?!name|lookup))|unicodedata as |namereplace|\\N\{"
)
_READS_A_DOCSTRING = re.compile(r"""[."']__doc__|getdoc""")


def features_for(
    own: Iterable[bytes],
    borrowed: Iterable[tuple[str, bytes]],
    sources: Iterable[str],
    imported: Collection[str],
    linking: bool,
) -> frozenset[str]:
    """`own` is the game's bytecode, `borrowed` its dependencies' source and bytecode, and `sources`
    the source of both. `linking` says that some are extension modules, which may need any part;
    ctypes can do all that they can.
    """
    code = [*own, *(text.encode() if "unicodedata" in text else pyc for text, pyc in borrowed)]
    needed = {name for name, part in FEATURES.items() if not set(part.modules).isdisjoint(imported)}
    if any(map(_NAMES_A_CHARACTER.search, code)):
        needed.add("character_names")
    if any(map(_READS_A_DOCSTRING.search, sources)):
        needed.add("docstrings")
    return EVERYTHING if linking or "linking" in needed else frozenset(needed)

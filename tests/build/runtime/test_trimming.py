"""Whatever a game can reach works in the trimmed runtime as it does in the whole one."""

import json
import re
from html import unescape

import pytest

from make_games import recipe
from make_games.node import toolchain
from make_games.runtime.features import EVERYTHING, FEATURES, features_for
from make_games.runtime.webassembly import WasmModule
from tests.support.built_files import part

SHOWS_A_RESULT = """
import json
from playkit import Game, h

{source}

class Sample(Game):
    def view(self):
        return h("p#result", json.dumps(result()))
"""

USES_WHAT_LIES_BETWEEN_THE_FEATURES = """
import cmath, csv, datetime, decimal, hashlib, importlib, math, statistics, sys, zlib

def result():
    for name in sys.builtin_module_names:
        if name not in OPTIONAL:
            importlib.import_module(name)
    # By a computed name, so that the builder sees no reason to keep the names of characters.
    table = importlib.import_module("UNICODEDATA".lower())
    digest = hashlib.sha256()
    for name in "category bidirectional combining decomposition east_asian_width mirrored".split():
        digest.update(repr(list(map(getattr(table, name), EVERY_CHARACTER))).encode())
    for form in ("NFC", "NFD", "NFKC", "NFKD"):
        digest.update(" ".join(table.normalize(form, c) for c in EVERY_CHARACTER).encode())
    digest.update(EVERY_CHARACTER.swapcase().encode())
    return [
        digest.hexdigest(),
        [hashlib.new(name, b"a").hexdigest() for name in ("md5", "sha1", "sha3_256", "blake2b")],
        zlib.decompress(zlib.compress(b"squeeze " * 99)).decode(),
        str(decimal.Decimal(2).sqrt()),
        datetime.datetime.strptime("2020-02-29", "%Y-%m-%d").isoformat(),
        repr([cmath.exp(1j), math.erf(1), statistics.mean([1, 2])]),
        next(csv.reader(["a,'b'"])),
    ]

PLANES = [*range(0xD800), *range(0xE000, 0x20000), *range(0x2F800, 0x2FB00)]
EVERY_CHARACTER = "".join(map(chr, PLANES))
"""

# Features that lie side by side in the module are in different groups, so each edge between two is
# tried with one of them there and the other gone.
GROUPS = {
    ("bz2", "cjk_codecs", "lzma", "pickle"): r"""
import bz2, lzma, pickle

def result():
    text = "日本語 ".encode() * 99
    last = {"id": lzma.FILTER_LZMA2, "preset": 1}
    kinds = (lzma.FORMAT_XZ, lzma.FORMAT_ALONE)
    return [
        bz2.decompress(bz2.compress(text)).decode(),
        [lzma.decompress(lzma.compress(text, kind, preset=1)).decode() for kind in kinds],
        [
            lzma.decompress(lzma.compress(text, filters=[*first, last])) == text
            for first in ([], [{"id": lzma.FILTER_DELTA}], [{"id": lzma.FILTER_X86}])
        ],
        pickle.Pickler.__module__,
        pickle.loads(pickle.dumps({"a": [1.5, None]})),
        [
            "日本".encode(codec).decode(codec)
            for codec in ("shift_jis", "gbk", "euc-kr", "big5", "big5hkscs", "iso2022_jp")
        ],
    ]
""",
    ("character_names", "sqlite", "system"): r"""
import mmap, select, sqlite3, unicodedata

def result():
    base = sqlite3.connect(":memory:")
    base.create_function("twice", 1, lambda value: 2 * value)
    base.executescript("create table t(a, b); create index i on t(b); insert into t values(1, 'x')")
    query = "select twice(a), upper(b), json_array(a), date(0), rank() over (order by b) from t"
    with mmap.mmap(-1, 4) as block:
        block.write(b"abcd")
        kept = block[1:3].decode()
    return [base.execute(query).fetchall(), [*base.iterdump()], kept, unicodedata.name("ñ")]
""",
    ("xml", "zstd"): r"""
import xml.etree.ElementTree as tree
from compression import zstd

def result():
    text = b"squeeze " * 999
    return [
        [zstd.decompress(zstd.compress(text, level)) == text for level in (-5, 1, 3, 6, 9, 13, 19)],
        tree.tostring(tree.fromstring("<a b='é'/>".encode("utf-16")), "unicode"),
        tree.fromstring("<!DOCTYPE a [<!ENTITY e 'é'>]><a>&e;<![CDATA[<]]></a>").text,
    ]
""",
}


def result_and_runtime(build_source, source):
    page = build_source(SHOWS_A_RESULT.format(source=source))
    shown = re.search('<p id="result">(.*?)</p>', page.decode())[1]
    return json.loads(unescape(shown)), (part(page, "wasm"), part(page, "memory"))


def whole_runtime():
    return WasmModule((toolchain.node_modules() / "pyodide" / "pyodide.asm.wasm").read_bytes())


@pytest.fixture
def behaves_as_when_whole(build_source, monkeypatch):
    """Runs some source trimmed and whole, and gives the features that the builder kept."""

    def check(source):
        kept = set()

        def noting(*arguments):
            kept.update(features := features_for(*arguments))
            return features

        monkeypatch.setattr(recipe, "features_for", noting)
        trimmed, (small, _) = result_and_runtime(build_source, source)
        monkeypatch.setattr(recipe, "features_for", lambda *_: EVERYTHING)
        whole, (large, memory) = result_and_runtime(build_source, source)
        shipped, original = WasmModule(large), whole_runtime()
        assert (shipped.bodies, shipped.exports) == (original.bodies, original.exports)
        assert (shipped.memory, memory) == (b"", original.memory)
        assert len(small) < len(large) - 1_000_000
        assert trimmed == whole
        return kept

    return check


def test_the_rest_of_the_library_is_untouched(behaves_as_when_whole):
    # The library around _zoneinfo imports most of the features.
    optional = ["_zoneinfo", *(name for feature in FEATURES.values() for name in feature.modules)]
    source = f"{USES_WHAT_LIES_BETWEEN_THE_FEATURES}OPTIONAL = {optional}"
    assert behaves_as_when_whole(source) == set()


@pytest.mark.parametrize("group", GROUPS, ids=" ".join)
def test_a_feature_works_without_its_neighbours(behaves_as_when_whole, group):
    assert behaves_as_when_whole(GROUPS[group]) == set(group)


def test_a_module_that_was_cut_is_missing_like_any_other(build_source):
    source = """
def result():
    try:
        __import__("_SQLITE3".lower())
    except ImportError as error:
        return str(error)
"""
    assert result_and_runtime(build_source, source)[0] == "No module named '_sqlite3'"


def test_docstrings_stay_for_a_game_that_reads_one(behaves_as_when_whole):
    source = "import os\ndef result(): return [len.__doc__, os.walk.__doc__]"
    assert behaves_as_when_whole(source) == {"docstrings"}


def test_without_its_docstrings_the_runtime_has_its_signatures_and_lines(build_source):
    source = """
import inspect, os, traceback

def result():
    try:
        os.environ["none"]
    except KeyError as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
    texts = [getattr(function, "__DOC__".lower()) for function in (len, os.walk)]
    return [texts, str(inspect.signature(len)), place.filename, place.lineno]
"""
    texts, *rest = result_and_runtime(build_source, source)[0]
    kept_texts, *kept_rest = result_and_runtime(build_source, source + "len.__doc__")[0]
    assert texts == [None, None] and all(kept_texts)
    assert rest == kept_rest == ["(obj, /)", "<frozen os>", rest[2]]


@pytest.mark.parametrize(
    "expression",
    [
        '__import__("unicodedata").name("ñ")',
        r'__import__("re").sub(r"\N{SNOWMAN}", "x", "☃")',
        r'"\N{SNOWMAN}"',
        '"ñ".encode("ascii", "namereplace").decode()',
        '__import__("collections").namedtuple("Año", "niño")(1)._asdict()',
        '__import__("ctypes").pythonapi.Py_IsInitialized()',
        "len(hex(int('7' * 4000) ** 30 // 7**50_000))",
    ],
)
def test_a_game_that_uses_a_feature_keeps_it(build_source, expression):
    result, _ = result_and_runtime(build_source, f"def result():\n    return {expression}")
    assert result == eval(expression)

"""Whatever a game can reach works in the trimmed runtime as it does in the whole one."""

import hashlib
import json
import re
from html import unescape

import pytest

from make_games import builder as builder_module
from make_games import toolchain
from make_games.trimming import TABLES_MEASURED_IN, Features
from tests.support.built_files import part

SHOWS_A_RESULT = """
import json
from playkit import Game, h

{source}

class Sample(Game):
    def view(self):
        return h("p#result", json.dumps(result()))
"""

USES_WHAT_LIES_BETWEEN_THE_TABLES = """
import bz2, cmath, csv, datetime, decimal, hashlib, lzma, math, pickle, sqlite3, statistics, zlib
import importlib, xml.etree.ElementTree as xml
from compression import zstd

def result():
    # By a computed name, so that the builder sees no reason to keep the names of characters.
    table = importlib.import_module("UNICODEDATA".lower())
    digest = hashlib.sha256()
    for name in "category bidirectional combining decomposition east_asian_width mirrored".split():
        digest.update(repr(list(map(getattr(table, name), EVERY_CHARACTER))).encode())
    for form in ("NFC", "NFD", "NFKC", "NFKD"):
        digest.update(" ".join(table.normalize(form, c) for c in EVERY_CHARACTER).encode())
    digest.update(EVERY_CHARACTER.swapcase().encode())
    text = b"squeeze " * 99
    return [
        digest.hexdigest(),
        [module.decompress(module.compress(text)) == text for module in (bz2, lzma, zlib, zstd)],
        sqlite3.connect(":memory:").execute("select upper('a'), 6 * 7").fetchone(),
        xml.tostring(xml.fromstring("<a b='é'/>"), "unicode"),
        str(decimal.Decimal(2).sqrt()),
        datetime.datetime.strptime("2020-02-29", "%Y-%m-%d").isoformat(),
        repr(pickle.loads(pickle.dumps([cmath.exp(1j), math.erf(1), statistics.mean([1, 2])]))),
        next(csv.reader(["a,'b'"])),
    ]

PLANES = [*range(0xD800), *range(0xE000, 0x20000), *range(0x2F800, 0x2FB00)]
EVERY_CHARACTER = "".join(map(chr, PLANES))
"""


def result_and_runtime(build_source, source):
    page = build_source(SHOWS_A_RESULT.format(source=source))
    shown = re.search('<p id="result">(.*?)</p>', page.decode())[1]
    return json.loads(unescape(shown)), part(page, "wasm")


def whole_runtime():
    return (toolchain.node_modules() / "pyodide" / "pyodide.asm.wasm").read_bytes()


def test_the_tables_were_found_in_the_pinned_pyodide():
    assert hashlib.sha256(whole_runtime()).hexdigest() == TABLES_MEASURED_IN


def test_the_rest_of_the_library_is_untouched(build_source, monkeypatch):
    trimmed, small = result_and_runtime(build_source, USES_WHAT_LIES_BETWEEN_THE_TABLES)
    monkeypatch.setattr(builder_module, "features_for", lambda *_: Features(True, True, True))
    whole, large = result_and_runtime(build_source, USES_WHAT_LIES_BETWEEN_THE_TABLES)
    assert large == whole_runtime()
    assert len(small) < len(large) - 900_000
    assert trimmed == whole


@pytest.mark.parametrize(
    "expression",
    [
        '["日本語".encode(c).hex() for c in ("shift_jis", "gbk", "euc-kr", "big5", "iso2022_jp")]',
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

"""The pin is what the command measures, and no other runtime gets past it."""

import json
import subprocess
import sys
from itertools import chain, combinations
from pathlib import Path

import pytest
from click.testing import CliRunner

from make_games.errors import ToolError
from make_games.node import toolchain
from make_games.places import SHIPPED, package_folder
from make_games.runtime import measure
from make_games.runtime.features import FEATURES
from make_games.runtime.instructions import references
from make_games.runtime.pin import PIN_FILE, Pin, pinned
from make_games.runtime.pyodide import Pyodide, Runtime
from make_games.runtime.trimming import trim
from make_games.runtime.webassembly import WasmModule


def test_the_pin_is_of_the_locked_pyodide_and_of_every_feature():
    wanted = json.loads((SHIPPED / "package.json").read_bytes())["dependencies"]["pyodide"]
    assert pinned().pyodide == wanted
    pinned().check(Path(Runtime.whole(toolchain.node_modules() / "pyodide").wasm))
    assert pinned().features.keys() == FEATURES.keys()
    assert Pin.from_json(pinned().to_json()) == pinned()


def test_nothing_belongs_to_two_features():
    for one, other in combinations(pinned().features.values(), 2):
        assert set(chain(*one.slots)).isdisjoint(chain(*other.slots))
        assert all(a.stop <= b.start or b.stop <= a.start for a in one.data for b in other.data)


@pytest.mark.extras
def test_the_command_writes_the_committed_pin(tmp_path):
    output = tmp_path / "pin.json"
    command = [sys.executable, "-m", "make_games.runtime.measure", "--output", output]
    subprocess.run(command, check=True)
    assert output.read_text() == PIN_FILE.read_text()


def test_the_pin_trims_as_much_as_the_first_release_did():
    whole = Runtime.whole(toolchain.node_modules() / "pyodide")
    wasm, glue = Path(whole.wasm).read_bytes(), Path(whole.glue).read_text(encoding="utf-8")
    caller = (package_folder("playkit") / "web" / "python" / "interpreter.ts").read_text(
        encoding="utf-8"
    )
    trimmed, _ = trim(WasmModule(wasm), glue, pinned(), (), caller)
    # make-games 0.1.0 left 5,916,291 bytes of Pyodide 314.0.8's 9,597,892.
    assert len(trimmed) / len(wasm) <= 5_916_291 / 9_597_892


def test_another_runtime_is_refused_with_the_command_to_run(builder, tmp_path, monkeypatch):
    genuine = Path(Runtime.whole(Pyodide(builder.worker).folder).wasm).read_bytes()
    monkeypatch.setattr(toolchain, "package", lambda name: tmp_path / name)
    (wasm := Path(Runtime.whole(tmp_path / "pyodide").wasm)).parent.mkdir()
    wasm.write_bytes(genuine)
    assert Pyodide(builder.worker).folder == wasm.parent
    wasm.write_bytes(genuine + b"\0\2\1a")
    for _ in range(2):  # A refusal is not remembered as a pass.
        with pytest.raises(ToolError, match=r"run `python -m make_games\.runtime\.measure`"):
            Pyodide(builder.worker).runtime()


def test_the_command_says_what_a_folder_lacks(tmp_path):
    output = tmp_path / "pin.json"
    result = CliRunner().invoke(measure.main, ["--pyodide", tmp_path, "--output", output])
    assert result.exit_code == 1
    assert "pyodide-lock.json: No such file" in result.output
    assert not output.exists()


def test_instructions_give_calls_and_possible_pointers():
    body = bytes.fromhex(
        "01 02 7f"  # Two locals.
        "41 e8 07  10 05"  # i32.const 1000, call 5.
        "41 7f  1a"  # i32.const -1, drop.
        "20 00  41 10  46"  # A comparison with 16, whose operand looks like a call.
        "44 10 10 10 10 41 41 41 41"  # An f64.const that looks like calls and constants.
        "0e 02 10 10 10"  # br_table.
        "28 02 80 20  fc 0a 00 00  0b"  # i32.load at offset 4096, memory.copy, end.
    )
    assert references(body) == ({5}, {1000, -1}, {4096})
    with pytest.raises(ValueError, match="0xfb"):
        references(bytes.fromhex("00 fb 14 00 0b"))

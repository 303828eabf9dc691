"""Runs one program with our pygame, in Pyodide under Node, and with the real pygame-ce."""

import functools
import os
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path
from textwrap import dedent

from make_games.cache import Cache
from make_games.node import programs, toolchain
from make_games.node.worker import NodeWorker
from make_games.places import package_folder
from make_games.pygame import media
from make_games.python.bytecode import compile_modules
from make_games.python.modules import standard_modules
from make_games.python.wheels import can_ship
from make_games.runtime.archive import archive
from make_games.runtime.features import EVERYTHING
from make_games.runtime.pyodide import Pyodide
from playkit.authoring.files import list_files

REPOSITORY = Path(__file__).parents[3]
REAL = Path(find_spec("pygame").origin).parent
BORROWED = ("sprite.py", "colordict.py", "cursors.py", "surfarray.py", "freesansbold.ttf")


def ours(program, files=None, packages=None):
    """What the program prints. `files` lie beside it, by name, as does all in `packages`."""
    own = package_folder("pygamekit") / "pygame"
    app = {f"pygame/{p.relative_to(own).as_posix()}": p.read_bytes() for p in own.rglob("*.py")}
    app |= {f"pygame/{name}": (REAL / name).read_bytes() for name in BORROWED}
    app |= {"program.py": f"import os; os.chdir('/app'); del os\n{dedent(program)}".encode()}
    if packages:
        app |= {n: p.read_bytes() for n, p in list_files(packages).items() if can_ship(n)}
    app |= _prepared(program, files or {})
    with tempfile.TemporaryDirectory() as folder:
        packed = Path(folder, "app")
        packed.write_bytes(archive({f"/app/{name}": data for name, data in app.items()}))
        script = bundled(Path(__file__).with_name("run.ts"))
        runner = programs.likely()
        return _output([*runner.start, script, *_runtime(), packed], env=runner.environment())


def real(program, files=None):
    with tempfile.TemporaryDirectory() as folder:
        for name, data in {"program.py": f"\n{dedent(program)}".encode(), **(files or {})}.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(data)
        quiet = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        environment = os.environ | quiet | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        return _output([sys.executable, "program.py"], cwd=folder, env=environment)


def assert_same(program, files=None, packages=None):
    expected = real(program, files).splitlines()
    assert expected
    assert ours(program, files, packages).splitlines() == expected


def _prepared(program, files):
    """The files as a build embeds them, with the decoders that they need."""
    sources = [program, *(data.decode() for name, data in files.items() if name.endswith(".py"))]
    made = media.prepare(files, sources, (REAL / "freesansbold.ttf").read_bytes(), Path())
    return made.files | {f"pygame/{name}": data for name, data in made.support.items()}


def _output(command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=240, **options)
    assert done.returncode == 0, f"{done.stdout[-2000:]}\n{done.stderr[-4000:]}"
    return done.stdout


@functools.cache
def bundled(entry):
    """The path of a script for Node."""
    text = _output(
        [
            toolchain.esbuild(),
            entry,
            "--bundle",
            "--format=esm",
            "--platform=node",
            f"--tsconfig={REPOSITORY / 'tsconfig.json'}",
        ]
    )
    return Cache("tests").file(text.encode, ".mjs", text)


@functools.cache
def _runtime():
    """The whole runtime and the whole library, so that a program may import anything."""
    worker = NodeWorker()
    try:
        pyodide = Pyodide(worker)

        def library():
            return archive(compile_modules(list(standard_modules(pyodide).values()), pyodide))

        return *pyodide.runtime(EVERYTHING), Cache("tests").file(library, ".bin", pyodide.version)
    finally:
        worker.close()

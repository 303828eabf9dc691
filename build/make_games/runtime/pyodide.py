"""The pinned Pyodide: its files, and questions that only its own Python can answer."""

import base64
import io
import marshal
import zipfile
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import Any, NamedTuple, Self

from ..cache import Cache, digest
from ..node import toolchain
from ..node.checksums import checksum_of
from ..node.jobs import inspector
from ..node.worker import NodeWorker
from .archive import archive
from .features import EVERYTHING, FEATURES
from .glue import GlueError, with_late_listeners, with_trampoline_setting
from .pin import pinned
from .trimming import trimmed_files

NEEDED_TO_START = ("encodings/__init__.py", "encodings/aliases.py", "encodings/utf_8.py")
FROZEN_ALIASES = {
    "_frozen_importlib": "importlib._bootstrap",
    "_frozen_importlib_external": "importlib._bootstrap_external",
}
NO_COLUMNS = {"PYTHONNODEBUGRANGES": "1"}
"""The environment of a Python that compiles for a game. python/bytecode.py says why."""


class Runtime(NamedTuple):
    """The paths of a WebAssembly module and of the script that goes with it."""

    wasm: str
    glue: str

    @classmethod
    def whole(cls, folder: Path) -> Self:
        return cls(str(folder / "pyodide.asm.wasm"), str(folder / "pyodide.asm.mjs"))


Inspection = Callable[[Runtime, list[bytes], bytes], bytes]
"""Gives the inspector's answer to a request, among those archives."""


class Pyodide:
    def __init__(self, worker: NodeWorker) -> None:
        self._worker = worker

    @property
    def folder(self) -> Path:
        """Checked at each use, since `dev` runs for hours."""
        folder = toolchain.package("pyodide")
        wasm = Path(Runtime.whole(folder).wasm)
        # The pin's hash would slow every rebuild, so a file that passed is noted.
        key = (checksum_of(str(wasm)), pinned().wasm_sha256)
        if (passed := Cache("checked")).get(*key) is None:
            pinned().check(wasm)
            passed.put(b"", *key)
        return folder

    @property
    def version(self) -> str:
        return pinned().pyodide

    @cached_property
    def library(self) -> zipfile.ZipFile:
        """The standard library, as source."""
        return zipfile.ZipFile(io.BytesIO((self.folder / "python_stdlib.zip").read_bytes()))

    @cached_property
    def built_in_modules(self) -> frozenset[str]:
        return frozenset(self.ask("built_in_modules")).union(
            *(f.modules for f in FEATURES.values())
        )

    def runtime(self, features: frozenset[str] = frozenset(), also_calls: str = "") -> Runtime:
        """Trimmed to those features. `also_calls` is a script that uses it beside the engine's."""
        whole = Runtime.whole(self.folder)
        wasm, source = Path(whole.wasm), Path(whole.glue)
        if trimmed := features != EVERYTHING:
            wasm, source = trimmed_files(wasm, source, pinned(), self._frozen, features, also_calls)

        def glue() -> bytes:
            text = with_late_listeners(with_trampoline_setting(source.read_text(encoding="utf-8")))
            return (self.shake(text) if trimmed else text).encode()

        return Runtime(str(wasm), str(Cache("glue").file(glue, ".mjs", str(source))))

    def shake(self, glue: str) -> str:
        """Without its dead code."""
        answer: dict[str, str] = self._worker.run("shake", glue=glue)
        if "mismatch" in answer:
            raise GlueError(answer["mismatch"], "node/jobs/shake.ts")
        return answer["text"]

    def warm_up(self) -> None:
        """Start the interpreter behind `ask` now, while this process has other things to do."""
        request = _request("scan", "warm.py", "import a\ndef b(c): return c")
        self._worker.begin("inspect", **_inspection(self.runtime(), self._inspector, request))

    def ask(self, job: str, *arguments: Any) -> Any:
        """As `run`, and the answer is kept."""

        def answer() -> bytes:
            return marshal.dumps(self.run(job, *arguments))

        return marshal.loads(self._answers.fetch(answer, job, *map(str, arguments)))

    def run(self, job: str, *arguments: Any) -> Any:
        """Call a function of node/jobs/inspector."""
        # The runtime that most games use, so that Node compiles only one; "\\N{…}" needs more.
        by_name = any(isinstance(text, str) and "\\N{" in text for text in arguments)
        runtime = self.runtime(frozenset(["character_names"] if by_name else []))
        return inspect(self._worker, runtime, self._inspector, job, *arguments)

    def look_up(
        self, runtime: Runtime, library: bytes, names: list[str], run: Inspection | None = None
    ) -> dict[str, Any]:
        """What the inspector's `look_up` finds among the files that a game ships."""
        key = digest(runtime.wasm, library)
        failures, fine = marshal.loads(self._answers.get("look_up", key) or marshal.dumps([{}, []]))
        if new := sorted(set(names).difference(failures, fine)):
            run = run or self._inspect_library
            failures |= marshal.loads(
                run(runtime, [library, self._inspector], _request("look_up", new))
            )
            self._answers.put(marshal.dumps([failures, fine + new]), "look_up", key)
        return {name: failures[name] for name in names if name in failures}

    def _inspect_library(self, runtime: Runtime, archives: list[bytes], request: bytes) -> bytes:
        job: dict[str, Any] = {"runtime": runtime, "archives": archives, "request": request}
        return base64.b64decode(self._worker.run("inspectLibrary", **job))

    @cached_property
    def _frozen(self) -> dict[str, bytes]:
        """The frozen modules, compiled as the library is. Only the whole runtime is there yet."""

        def compiled() -> bytes:
            run = partial(inspect, self._worker, Runtime.whole(self.folder), self._inspector)
            code = {}
            for name in run("frozen_modules"):
                module = FROZEN_ALIASES.get(name, name)
                if (file := f"{module.replace('.', '/')}.py") in self.library.namelist():
                    source = self.library.read(file).decode()
                    code[name] = run("compile_code", f"<frozen {module}>", source, 2)
            return marshal.dumps(code)

        return dict(marshal.loads(Cache("frozen", only=__name__).fetch(compiled)))

    @cached_property
    def _answers(self) -> Cache:
        return Cache("answers", only=inspector.__name__)

    @cached_property
    def _inspector(self) -> bytes:
        return inspector_archive(self.folder, pinned().python)


def inspect(worker: NodeWorker, runtime: Runtime, files: bytes, job: str, *arguments: Any) -> Any:
    """`files` is that runtime's `inspector_archive`."""
    answer = worker.run("inspect", **_inspection(runtime, files, _request(job, *arguments)))
    return marshal.loads(base64.b64decode(answer))


def inspector_archive(folder: Path, python: str) -> bytes:
    """node/jobs/inspector, and the little of the library without which Python does not start."""
    with zipfile.ZipFile(folder / "python_stdlib.zip") as library:
        files = {f"{library_folder(python)}/{n}": library.read(n) for n in NEEDED_TO_START}
    for path in Path(inspector.__file__).parent.glob("*.py"):
        files[f"/app/inspector/{path.name}"] = path.read_bytes()
    return archive(files)


def library_folder(python: str) -> str:
    """Where that version of Python looks for its standard library."""
    return f"/lib/python{python}"


def _inspection(runtime: Runtime, files: bytes, request: bytes) -> dict[str, Any]:
    return {"runtime": runtime, "archive": files, "request": request, "environment": NO_COLUMNS}


def _request(job: str, *arguments: Any) -> bytes:
    return marshal.dumps((job, arguments), 2)

"""Sets up a checkout on a machine that has only Python 3.11+.

    python3 tools/bootstrap.py build [GAME...]      install the tool into .venv and build
    python3 tools/bootstrap.py dev GAME             install it, and serve a game as you edit it
    python3 tools/bootstrap.py test [PYTEST ARGS]   install what the tests need too, and run them

It uses the standard library alone, and repeats no step whose inputs have not changed.
"""

from __future__ import annotations

import contextlib
import hashlib
import os
import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
TEST_PROGRAMS = (
    (("MAKE_GAMES_CHROMIUM", *BROWSERS), "chromium fonts-noto-color-emoji libegl1 libgl1-mesa-dri"),
    (("MAKE_GAMES_CHROMEDRIVER", "chromedriver"), "chromium-driver"),
    (("", "redis-server"), "redis-server"),
    (("", "git"), "git"),
)
"""The setting that may name each program, its usual names, and its Debian packages."""


def run(*command: str | Path) -> None:
    if code := subprocess.call(command, cwd=ROOT):
        sys.exit(code)


def run_once(stamp: Path, inputs: tuple[str, ...], *commands: tuple[str | Path, ...]) -> None:
    contents = b"".join((ROOT / name).read_bytes() for name in inputs)
    digest = hashlib.sha256(os.fsencode(ROOT) + contents).hexdigest()
    if not stamp.is_file() or stamp.read_text() != digest:
        print(f"Installing {inputs[0]} into {stamp.parent.name}...", flush=True)
        for command in commands:
            run(*command)
        stamp.write_text(digest)


def requirements() -> Path:
    """Deno needs glibc 2.27, which no marker can say. Without it, as on Alpine, Node does all."""
    library, version = platform.libc_ver()
    has_glibc = library == "glibc" and [int(part) for part in version.split(".")[:2]] >= [2, 27]
    if sys.platform != "linux" or has_glibc:
        return ROOT / "requirements.lock"
    locked = (ROOT / "requirements.lock").read_text()
    VENV.mkdir(exist_ok=True)
    (without := VENV / "requirements.lock").write_text(re.sub(r"\ndeno==.*(\n .*)*", "", locked))
    return without


def install_tool() -> None:
    pip = (PROGRAMS / "python", "-m", "pip", "install", "--quiet", "--no-deps")
    run_once(
        VENV / "installed",
        ("requirements.lock", "pyproject.toml"),
        (sys.executable, "-m", "venv", VENV),
        (*pip, "--require-hashes", "--requirement", requirements()),
        (*pip, "--no-build-isolation", "--editable", "."),
    )


def install_node_packages() -> None:
    command = (PROGRAMS / "python", "-m", "make_games.node.installer")
    run_once(ROOT / "node_modules" / ".installed", ("package-lock.json",), command)


def install_test_programs() -> None:
    """Only root on Debian can. For anyone else, the tests end by naming what they lacked."""
    if sys.platform != "linux" or os.geteuid() != 0 or not Path("/etc/debian_version").exists():
        return
    packages = " ".join(
        packages
        for (setting, *names), packages in TEST_PROGRAMS
        if not any(shutil.which(name) for name in (os.environ.get(setting, ""), *names))
    )
    if not packages:
        return
    print(f"Installing {packages}...", flush=True)
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    run("apt-get", "update", "-qq")
    run("apt-get", "install", "-qq", "--yes", "--no-install-recommends", *packages.split())


def main(task: str = "", *arguments: str) -> None:
    if task not in ("build", "dev", "test"):
        print(__doc__, file=sys.stderr)
        sys.exit(2)
    if sys.hexversion < 0x030B0000:
        sys.exit(f"make-games needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    install_tool()
    if task == "build":
        run(PROGRAMS / "python", "-m", "make_games", "build", *arguments)
        print(f"To play: {(PROGRAMS / 'make-games').relative_to(ROOT)} serve")
    elif task == "dev":
        with contextlib.suppress(KeyboardInterrupt):  # Ctrl+C is how it ends.
            run(PROGRAMS / "python", "-m", "make_games", "dev", *arguments)
    else:
        install_node_packages()
        install_test_programs()
        # A file's tests share a worker, so that its slow fixtures are made once. Browser tests
        # wait much of the time, so three workers keep two cores busy.
        workers = ("-n", "3", "--dist", "loadfile", "--no-loadscope-reorder")
        everyday = ("-m", "not extras and not long", "--lacking=skip")
        if os.name == "nt":
            # The tests name no encoding for their own files.
            os.environ["PYTHONUTF8"] = "1"
        run(PROGRAMS / "python", "-m", "pytest", *workers, *everyday, *arguments)


if __name__ == "__main__":
    main(*sys.argv[1:])

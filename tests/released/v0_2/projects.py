"""Copies of the release's project, to build in."""

import shutil
import tomllib
import zipfile
from pathlib import Path

HERE = Path(__file__).parent
NAMES = tomllib.loads((HERE / "names.toml").read_text(encoding="utf-8"))

_BUILD_SYSTEM = '[build-system]\nrequires=[]\nbuild-backend="own"\nbackend-path=["."]'
_BACKEND = """import zipfile

def build_wheel(folder, config_settings=None, metadata_directory=None):
    with zipfile.ZipFile(f"{folder}/beads-NUMBER-py3-none-any.whl", "w") as wheel:
        wheel.writestr("beads.py", "VERSION = 'NUMBER'")
        info = "beads-NUMBER.dist-info"
        wheel.write("PKG-INFO", f"{info}/METADATA")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\n")
        wheel.writestr(f"{info}/RECORD", "")
    return "beads-NUMBER-py3-none-any.whl"
"""


def copy_project(root):
    """With each new text overridden by a marker that names its key."""
    shutil.copytree(HERE / "project", root, ignore=shutil.ignore_patterns("__pycache__"))
    own = f"[pause_menu]\n{_overrides('pause_menu')}[lobby]\n{_overrides('lobby')}"
    for name, text in {
        "games/lantern/strings/en.toml": own,
        "games/lantern/strings/es.toml": own,
        "site_templates/site/strings/en.toml": _overrides("site"),
        "uv.toml": 'no-index = true\nfind-links = ["sources"]\n',
    }.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    write_source_archive(root, "1.0")
    return root


def _overrides(area):
    return "".join(f'{entry.split()[0]} = "«{entry}»"\n' for entry in NAMES[area]["texts"])


def keys_unseen(area, text):
    keys = [entry.split()[0] for entry in NAMES[area]["texts"]]
    return [key for key in keys if f"«{key}»" not in text and f"«{key} " not in text]


def write_source_archive(root, version):
    """`beads` has no wheel. The same bytes each time, since game.lock holds their hash."""
    (root / "sources").mkdir(exist_ok=True)
    with zipfile.ZipFile(root / "sources" / f"beads-{version}.zip", "w") as archive:
        for path, text in {
            "PKG-INFO": f"Metadata-Version: 2.2\nName: beads\nVersion: {version}\n",
            "pyproject.toml": _BUILD_SYSTEM,
            "own.py": _BACKEND.replace("NUMBER", version),
        }.items():
            entry = zipfile.ZipInfo(f"beads-{version}/{path}")
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            archive.writestr(entry, text)

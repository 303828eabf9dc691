"""The licence notices of all that a built file embeds."""

import json
from collections.abc import Iterable
from pathlib import Path

from playkit.folder import read_text

from .places import package_folder
from .project import GameFolder


def notices(game: GameFolder, pyodide_version: str, packages: Iterable[Path]) -> list[str]:
    runtime = read_text(package_folder("make_games") / "licences" / "runtime.txt")
    by_name = {folder.name: folder for folder in packages if folder.name != "pyodide"}
    return [
        runtime.format(pyodide=pyodide_version).strip(),
        *(_package_notice(by_name[name]) for name in sorted(by_name)),
        *_font_notices(game),
    ]


def _package_notice(folder: Path) -> str:
    package = json.loads((folder / "package.json").read_bytes())
    repository = package.get("repository", "")
    source = repository.get("url", "") if isinstance(repository, dict) else repository
    heading = f"{package['name']} {package['version']} ({package.get('license', 'no licence')})"
    files = sorted(f for f in folder.iterdir() if f.name.upper().startswith(("LICEN", "NOTICE")))
    texts = [read_text(file).strip() for file in files if file.is_file()]
    return "\n\n".join([f"{heading}\n{source.removeprefix('git+')}", *texts])


def _font_notices(game: GameFolder) -> list[str]:
    licences = {font.family: font.licence for font in game.manifest.fonts if font.licence}
    return [
        f"The font {family}\n\n{read_text(game.files[licence]).strip()}"
        for family, licence in licences.items()
    ]

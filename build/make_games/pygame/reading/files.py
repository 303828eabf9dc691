"""Chooses the files that a game can need, from the names that its code and its data give."""

import posixpath
import re
from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import Path

from playkit.errors import did_you_mean

from ...errors import ToolError
from ...project.folders import GameFolder
from .bindings import last_name
from .disk import Disk
from .mentions import FONTS, IMAGES, MAPS, SOUNDS, Mention, mentions_in_code, names_in_data
from .sources import Sources, name_under
from .texts import ANY, HOME, NUMBER, as_regex, is_literal

_ASSETS = (*IMAGES, *SOUNDS, *FONTS, *MAPS)
_ONLY_BY_NAME = re.compile(
    r".*\.(py[cdw]?|exe|dll|so|bat|sh|spec|md|rst|html|lock|log|bak|zip|7z|rar|gz|mp4|mov|avi|pdf"
    r"|psd|xcf|kra|ase|aseprite|blend|ai|aup3?|flp|sb3?)|game\.toml|pyproject\.toml",
    re.IGNORECASE,
)
_SECRET = re.compile(
    r".*\.(pem|key|p12|pfx|keystore|env)|id_(rsa|dsa|ecdsa|ed25519).*|client_secret.*"
    r"|(.*[-_.])?(secrets?|credentials?|passwords?|token|api[-_]?keys?|service[-_]account)"
    r"(\.(txt|json|ya?ml|toml|ini|cfg))?",
    re.IGNORECASE,
)
_ENDING = re.compile(r"\.\w{1,8}$")


class Files:
    def __init__(self, game: GameFolder, sources: Sources, disk: Disk, needed: list[str]) -> None:
        """`needed` are patterns of files beside the script, which it need not name."""
        self._game = game
        self._disk = disk
        self._code = set(sources.paths)
        self._mentions = sorted(mentions_in_code(sources), key=lambda m: (m.module.name, m.line))
        self.chosen: set[Path] = set()
        self.warnings: list[ToolError] = []
        moves = [
            call.args[0]
            for _, call in sources.calls()
            if last_name(call.func) == "chdir" and call.args
        ]
        self.working_folder = disk.home if moves else self._working_folder()
        places = (disk.locate(disk.home, p) for move in moves for p in sources.texts.of(move))
        self._bases = [self.working_folder, *sorted(filter(None, places))]
        for pattern in needed:
            self._take(self._matching(f"{HOME}/{pattern}"), ANY)
        self._take_mentioned()
        for pattern in game.manifest.embed:
            self.chosen.update(self._added_by(pattern))
        self._take_named_in_data()
        self.chosen = {path for path in self.chosen if not self._is_left_out(path)}
        self._warn_of_the_missing()

    @property
    def named_folders(self) -> set[Path]:
        """They must be there even if they are empty, for the game to write in."""
        patterns = {pattern for mention in self._mentions for pattern in mention.patterns}
        patterns |= {posixpath.dirname(pattern) for pattern in patterns}
        found = (self._disk.locate(base, each) for each in patterns for base in self._bases)
        return {path for path in found if path and path.is_dir()}

    def _working_folder(self) -> Path:
        """An editor runs `code/main.py` from the project's folder, and its paths start there."""
        loaded = {p for mention in self._mentions if mention.loads for p in mention.patterns}
        named = [p for p in loaded if not p.startswith(HOME) and _is_specific(p)]

        def found_from(folder: Path) -> int:
            return sum(bool(self._disk.matching(folder, pattern)) for pattern in named)

        return max([self._disk.home, *self._disk.home.parents[:2]], key=found_from)

    def _matching(self, pattern: str) -> list[Path]:
        return [path for base in self._bases for path in self._disk.matching(base, pattern)]

    def _take_mentioned(self) -> None:
        unplaced: dict[str, Mention] = {}
        for mention in self._mentions:
            for pattern in sorted(mention.patterns):
                is_opened = mention.lists or mention.loads is not None
                if _is_specific(pattern) or (is_opened and _ENDING.search(pattern)):
                    if found := self._matching(pattern):
                        self._take(found, pattern, mention)
                    else:
                        unplaced.setdefault(pattern, mention)
                elif mention.loads:
                    found = self._matching(pattern) or self._matching(f"{HOME}/{ANY}")
                    self._take((p for p in found if p.suffix.lower() in mention.loads), ANY)
                elif mention.loads is not None and re.search(r"\w", pattern):
                    self._take(self._matching(pattern), pattern, mention)
                elif mention.lists and pattern.startswith(ANY):
                    self._take_named_folders()
        for pattern, mention in unplaced.items():
            self._take(self._anywhere(pattern), pattern, mention)

    def _take_named_folders(self) -> None:
        for folder in self.named_folders - {self._disk.home, *self._disk.home.parents}:
            self._take(self._disk.files_under(folder).values(), ANY)

    def _anywhere(self, pattern: str) -> list[Path]:
        """For the end of a path whose start could not be worked out."""
        end = re.sub(rf"^([*.{HOME}]*/)+", "", posixpath.normpath(pattern))
        if pattern.startswith("/") and _ENDING.search(end) and is_literal(end):
            end = end.lstrip("/")
        if not (_is_specific(end) and (_ENDING.search(end) or "/" in end)):
            return []
        regex = as_regex(f"{ANY}/{end}")
        if is_literal(end) and any(regex.fullmatch(path.as_posix()) for path in self.chosen):
            return []
        files = self._disk.files_under(self._disk.home)
        found = [path for name, path in files.items() if regex.fullmatch(f"/{name}")]
        if not found and pattern.startswith(ANY) and "/" in end:
            above = self._disk.matching(self._disk.home.parent, end)
            return [path for path in above if path.suffix.lower() in _ASSETS]
        return found

    def _take(self, paths: Iterable[Path], pattern: str, mention: Mention | None = None) -> None:
        for path in paths:
            if _SECRET.fullmatch(path.name):
                if mention and is_literal(pattern) and not self._is_in("embed", path):
                    name = name_under(self._game.path, path)
                    problem = f"{name} looks like a secret, and anyone can read a built game"
                    mend = f'If it is none, add it in game.toml: embed = ["{name}"].'
                    self._warn(f"{problem}, so it is left out. {mend}", mention)
            elif path.suffix == ".py":
                # Bytecode will do, unless the game reads the source or looks for it in a folder.
                is_listed = mention and mention.lists and path in self._code
                is_read = mention and mention.loads is not None and _ENDING.search(pattern)
                self.chosen.update([path] if is_listed or is_read else [])
            elif _ENDING.search(pattern) or not _ONLY_BY_NAME.fullmatch(path.name):
                self.chosen.add(path)

    def _take_named_in_data(self) -> None:
        read: set[Path] = set()
        while unread := sorted(self.chosen - read):
            read.update(unread)
            for path in (path for path in unread if not self._is_left_out(path)):
                for name in sorted(names_in_data(path)):
                    found = self._disk.matching(path.parent, name) or self._matching(name)
                    self._take(found or self._anywhere(name), name)

    def _added_by(self, pattern: str) -> list[Path]:
        whole = (pattern, f"{pattern}/{ANY}")
        found = [path for each in whole for path in self._disk.matching(self._game.path, each)]
        if not found:
            problem = f"No file matches {pattern!r}. Hidden files are never embedded."
            self.warnings.append(self._game.error_at("embed", problem))
        return [p for p in found if p.name in pattern or not _SECRET.fullmatch(p.name)]

    def _is_left_out(self, path: Path) -> bool:
        return self._is_in("leave_out", path)

    def _is_in(self, key: str, path: Path) -> bool:
        name = name_under(self._game.path, path).lower()
        patterns = [posixpath.normpath(p).lower() for p in getattr(self._game.manifest, key)]
        return any(fnmatchcase(name, each) or name.startswith(f"{each}/") for each in patterns)

    def _warn_of_the_missing(self) -> None:
        names = {path.name.lower() for path in self.chosen} | {"freesansbold.ttf"}
        for mention in self._mentions:
            for pattern in sorted(mention.patterns) if mention.loads else ():
                name = posixpath.basename(pattern)
                if not (is_literal(pattern) and name.lower().endswith(mention.loads or ())):
                    continue
                if re.match(r"[A-Za-z]:/|/(home|Users)/", pattern):
                    problem = f"{pattern} is a place on one computer, which no player has."
                    self._warn(f"{problem} Give its path from the game's folder.", mention)
                elif name.lower() not in names and not self._matching(pattern):
                    files = self._disk.files_under(self._disk.home).values()
                    hint = did_you_mean(name, {path.name for path in files})
                    mend = hint if hint.startswith("Did") else ""
                    self._warn(f"There is no file {name!r}. {mend}".strip(), mention)

    def _warn(self, problem: str, mention: Mention) -> None:
        if all(problem != each.problem for each in self.warnings):
            self.warnings.append(ToolError(problem, mention.module.path, mention.line))


def _is_specific(pattern: str) -> bool:
    """It gives a whole name, a folder, or an ending with some of the name before it."""
    if len(pattern) > 300 or "\n" in pattern or "\0" in pattern:
        return False
    if is_literal(pattern):
        return True
    folder, name = posixpath.split(posixpath.normpath(pattern.removeprefix(f"{HOME}/")))
    has_a_stem = re.search(r"[^*.]", _ENDING.sub("", name)) and _ENDING.search(name)
    return bool(re.search(rf"[^*./{NUMBER}]", folder) or has_a_stem)

"""The game's own modules, found as a desktop's Python would find them from the script."""

import ast
import os
import posixpath
import sys
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path

from playkit.authoring.files import FileError, as_typed, read_text

from ...errors import ToolError
from ...project.folders import GameFolder
from ...python.imports.graph import absolute_name
from ...python.modules import SourceModule
from ...python.scanner import Import, Scanner
from .bindings import last_name
from .disk import HIGHEST, Disk
from .texts import ANY, Texts, as_regex, is_literal

FOLDER = "game"
"""Where the game's files lie in the browser's /app."""

_IMPORTS_BY_NAME = ("import_module", "__import__", "run_module")
_NOT_FOR_PLAY = ("setup", "conftest", "scenes", "__init__", "__main__")


class Sources:
    def __init__(
        self, game: GameFolder, disk: Disk, scanner: Scanner, elsewhere: Collection[str]
    ) -> None:
        """`elsewhere` are packages that a folder of the same name does not stand in for."""
        self._disk = disk
        self._scanner = scanner
        self._elsewhere = {*sys.stdlib_module_names, *elsewhere}
        self._roots = [disk.home]
        self._edits_the_path = False
        self.modules: dict[str, SourceModule] = {}
        self.trees: dict[SourceModule, ast.AST] = {}
        self.extra_path: list[Path] = []
        """Folders that an editor or `python -m` would have put on `sys.path`."""
        self.guessed: set[str] = set()
        """Modules that only a computed name may import."""
        self.by_name: set[str] = set()
        """Whatever such a name may be, the library's modules included."""
        self.main = self._start(game.main)
        for name in game.manifest.include:
            self._import_like(name.lstrip("."))
            self._import_like(f"{name.lstrip('.')}.{ANY}")
        known = -1
        while known < len(self.modules):
            known = len(self.modules)
            trees = {tree: self._from_home(module) for module, tree in self.trees.items()}
            self.texts = Texts(trees, game.main.name)
            self._follow_computed()

    def imports(self) -> Iterator[tuple[SourceModule, Import]]:
        for module in list(self.trees):
            yield from ((module, statement) for statement in self._scanner.imports_of(module))

    def calls(self) -> Iterator[tuple[SourceModule, ast.Call]]:
        for module, tree in list(self.trees.items()):
            yield from ((module, node) for node in ast.walk(tree) if isinstance(node, ast.Call))

    @property
    def paths(self) -> list[Path]:
        return list(self._paths.values())

    def is_sure(self, module: SourceModule, statement: Import) -> bool:
        """Whether the import runs at every start, under no function, `if` or `try`."""
        return module.name in self._sure_modules and self._is_plain(module, statement)

    def _is_plain(self, module: SourceModule, statement: Import) -> bool:
        body = getattr(self.trees[module], "body", [])
        plain = (node for node in body if isinstance(node, ast.Import | ast.ImportFrom))
        return any(node.lineno == statement.line for node in plain)

    @cached_property
    def _sure_modules(self) -> list[str]:
        names = [self.main]
        for module in (self.modules[name] for name in names):
            statements = self._scanner.imports_of(module) if module in self.trees else []
            for statement in (each for each in statements if self._is_plain(module, each)):
                name = absolute_name(statement.module, module)
                found = (name, name.partition(".")[0], *(f"{name}.{n}" for n in statement.names))
                names += (n for n in found if n in self.modules and n not in names)
        return names

    @property
    def names_beside(self) -> list[str]:
        """Of the modules in the script's folder, imported or not."""
        return [name[:-3] for name in self._disk.entries(self._disk.home) if name.endswith(".py")]

    def first_use_of(self, *names: str) -> tuple[SourceModule, int] | None:
        for module, tree in self.trees.items():
            used = (n for n in ast.walk(tree) if isinstance(n, ast.Attribute))
            if lines := [node.lineno for node in used if last_name(node.value) in names]:
                return module, min(lines)
        for module, statement in self.imports():
            imported = {statement.module.rpartition(".")[2], *statement.names}
            if not (statement.dispensable or imported.isdisjoint(names)):
                return module, statement.line or 1
        return None

    def placed_under(self, root: Path) -> dict[str, SourceModule]:
        """The modules, once it is known which folder the browser's game folder stands for."""
        return {name: _module(name, self._paths[name], root) for name in self.modules}

    def _start(self, script: Path) -> str:
        """A script that imports with a dot is run as `python -m` runs it."""
        self._paths: dict[str, Path] = {}
        statements = self._scanner.imports_of(_module("__main__", script, self._disk.home))
        name = "__main__"
        if levels := max(
            (len(s.module) - len(s.module.lstrip(".")) for s in statements), default=0
        ):
            above = script.parents[min(levels, HIGHEST, len(script.parents) - 1)]
            self._roots.append(above)
            self.extra_path.append(above)
            self._import(package := ".".join(script.parent.relative_to(above).parts))
            name = f"{package}.{name}"
        self._add(name, script)
        return name

    def _add(self, name: str, path: Path) -> None:
        module = _module(name, path, self._disk.home)
        statements = self._scanner.imports_of(module)
        self.modules[name], self._paths[name] = module, path
        if module.path:
            self.trees[module] = self._scanner.tree_of(module)
        for statement in statements:
            self._follow(module, statement)

    def _follow(self, module: SourceModule, statement: Import) -> None:
        name = absolute_name(statement.module, module)
        if not (name and self._import(name)):
            return
        for member in statement.names:
            if member != "*":
                self._import(f"{name}.{member}")
            elif "__all__" in self.modules[name].source:
                self._import_like(f"{name}.{ANY}")

    def _import(self, name: str) -> bool:
        if name in self.modules:
            return True
        parent, _, last = name.rpartition(".")
        if parent and not (self._import(parent) and self.modules[parent].is_package):
            return False
        if name not in self.modules:  # Its package may have imported it just now.
            path = self._paths[parent] if parent else None
            folders = [path if path.is_dir() else path.parent] if path else self._roots
            if not (
                found := self._find(last, folders, may_be_a_folder=name not in self._elsewhere)
            ):
                return False
            self._add(name, found)
        return True

    def _find(self, name: str, folders: list[Path], *, may_be_a_folder: bool) -> Path | None:
        listings = [self._disk.entries(folder) for folder in folders]
        for entries in listings:
            inside = self._disk.entries(entries[name]) if name in entries else {}
            if found := inside.get("__init__.py") or entries.get(f"{name}.py"):
                return found
        bare = (entries[name] for entries in listings if may_be_a_folder and name in entries)
        return next((folder for folder in bare if any(self._names_in(folder))), None)

    def _names_in(self, folder: Path) -> Iterator[str]:
        for file in self._disk.files_under(folder):
            if file.endswith(".py"):
                yield file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")

    def _import_like(self, pattern: str) -> None:
        if is_literal(pattern):
            self.by_name.add(pattern)
            self._import(pattern)
            return
        regex, before = as_regex(pattern), set(self.modules)
        for name in [n for root in self._roots for n in self._names_in(root) if regex.fullmatch(n)]:
            last = name.rpartition(".")[2]
            is_for_play = not last.startswith("test") and last not in _NOT_FOR_PLAY
            # With nothing to go by, only a module beside the script is a likely one.
            if is_for_play and (pattern != ANY or last == name):
                with suppress(ToolError, FileError):
                    self._import(name)
        self.guessed |= self.modules.keys() - before
        self.by_name |= self.guessed

    def _follow_computed(self) -> None:
        for _, call in list(self.calls()):
            owner, name = getattr(call.func, "value", call), last_name(call.func)
            if name in ("insert", "append", "extend") and last_name(owner) == "path" and call.args:
                self._edits_the_path = True
                folders = (
                    self._disk.locate(self._disk.home, p) for p in self.texts.of(call.args[-1])
                )
                self._roots += sorted({f for f in folders if f and f not in self._roots})
            elif name in _IMPORTS_BY_NAME and call.args:
                for pattern in sorted(self.texts.of(call.args[0])):
                    self._import_like(_module_pattern(pattern))
        for module, statement in self.imports():
            top = statement.module.partition(".")[0]
            if top and top not in self._elsewhere and not self._import(top):
                self._look_further(top)
            self._follow(module, statement)

    def _look_further(self, name: str) -> None:
        """Where a `sys.path` that could not be worked out may lead, or an editor's would."""
        home = self._disk.home
        above = list(home.parents[:2])
        inside = self._disk.files_under(home).values() if self._edits_the_path else ()
        below = sorted({path.parent for path in inside if path.suffix == ".py"})
        for folder in (*below, *above):
            if self._find(name, [folder], may_be_a_folder=folder / name in (home, *above)):
                self._roots.append(folder)
                self.extra_path.append(folder)
                return

    def _from_home(self, module: SourceModule) -> str:
        return module.filename.removeprefix(f"{FOLDER}/")


def name_under(root: Path, path: Path) -> str:
    return as_typed(Path(os.path.relpath(path, root)).as_posix())


def _module(name: str, path: Path, root: Path) -> SourceModule:
    """`path` is a folder for a package with no `__init__.py`."""
    filename = f"{FOLDER}/{name_under(root, path)}"
    if path.is_dir():
        return SourceModule(name, f"{filename}/__init__.py", "game", str)
    filename = f"{posixpath.splitext(filename)[0]}.py"
    return SourceModule(name, filename, "game", partial(read_text, path), path)


def _module_pattern(text: str) -> str:
    """A listed file's name comes with its folder, as in `levels.levels/*`."""
    dotted = ".".join(ANY if "/" in part else part for part in text.split("."))
    return f"{ANY}.{dotted.lstrip('.')}" if text.startswith(".") else dotted

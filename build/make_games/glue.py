"""Unhooks from Pyodide's glue script what only extension modules could use.

The glue publishes every function that it has, SDL and WebGL among them, in case one is linked
later. Once those references are gone, esbuild drops the functions as dead code.
"""

import re
from collections.abc import Callable

_EXPORT_VARIABLES = re.compile(
    r"var ([\w$,]+);function assignWasmExports\(wasmExports\)\{([^}]*)\}"
)
_IMPORTS = re.compile(r"(?<=var wasmImports=\{)[^}]*")
_LINKING_DETAIL = re.compile(r'(?<=[;}])_?([\w$]+)\.(?:sig|stub|isAsync)=(?:"\w*"|true);')
_PUBLISHED = re.compile(r'(?<=[;}])Module\["([\w$]+)"\]=\1;')


def unhook(glue: str, caller: str, is_imported: Callable[[str], bool]) -> str:
    """`caller` is the script that starts the runtime; `is_imported` speaks for the WebAssembly."""

    def needed_imports(found: re.Match[str]) -> str:
        return ",".join(entry for entry in found[0].split(",") if is_imported(entry.split(":")[0]))

    glue = _IMPORTS.sub(needed_imports, glue)
    glue = _LINKING_DETAIL.sub(lambda found: found[0] if is_imported(found[1]) else "", glue)
    read = {*re.findall(r'(?:\.|Module\[")([\w$]+)', _PUBLISHED.sub("", glue)), *_words(caller)}
    glue = _PUBLISHED.sub(lambda found: found[0] if found[1] in read else "", glue)
    # A direct eval could reach any name, so it would keep them all. The policy forbids it anyway.
    glue = re.sub(r"(?<![\w.])eval\(", "(0,eval)(", glue)
    return _without_unused_exports(glue, caller)


def exports_used_by(glue: str) -> set[str]:
    return set(re.findall(r'wasmExports(?:\["|\.)(\w+)', glue))


def _without_unused_exports(glue: str, caller: str) -> str:
    """The glue copies each export into a variable. Keep those that something else mentions."""
    block = _EXPORT_VARIABLES.search(glue)
    if not block:
        raise ValueError("Pyodide's glue no longer has the shape that trimming expects.")
    before, after = glue[: block.start()], glue[block.end() :]
    mentioned = _words(f"{before} {after} {caller}")
    variables = [name for name in block[1].split(",") if name in mentioned]
    kept = [line for line in block[2].split(";") if line.partition("=")[0] in mentioned]
    body = f"function assignWasmExports(wasmExports){{{';'.join(kept)}}}"
    return f"{before}var {','.join(variables)};{body}{after}"


def _words(source: str) -> set[str]:
    return set(re.findall(r"[\w$]+", source))

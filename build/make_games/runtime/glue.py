"""Edits Pyodide's glue script, mostly to unhook what only extension modules could use.

The glue publishes every function that it has, SDL and WebGL among them, in case one is linked
later. Once those references are gone, esbuild drops the functions as dead code.

The patterns read Emscripten's minified output. If one matched nothing, the script would still run
and nobody would notice the edit missing, so each must match.
"""

import re
from collections.abc import Callable

from ..errors import ToolError

# Its answer is the slot of the wasm-gc trampoline, or 0 for CPython to use the JavaScript one.
_TRAMPOLINE_CHOICE = re.compile(r"function getPyEMTrampolinePtr\(\)\{")
_EARLY_LISTENER = re.compile(
    r'(addEventListener\("message",__setImmediate_cb,true\);)(emSetImmediate=func=>\{)'
)
_EARLY_CHANNEL = re.compile(r'(?<="ensureSharedChannel"\);)([\w$]+\(\);)(function [\w$]+\(\w+\)\{)')
# It defines the foreign-function layer's half in JavaScript, two fifths of the script.
_LINK_TO_JAVASCRIPT = re.compile(r"function pyodide_js_init\(\)\{")
# The statements that keep Emscripten's SDL and its canvas.
_DRAWING = re.compile(
    r"registerPostMainLoop\(\(\)=>SDL[^;]*;"
    r'|if\(typeof Browser!="undefined"\)Browser\.init\(\);'
    r"|=Browser\.(?:requestFullscreen|setCanvasSize|getUserMedia|createContext)(?=;)"
)
# It wraps each function of the table, so that two libraries' pointers to one would be equal.
_TABLE_SURVEY = re.compile(r"updateTableMap\(0,wasmTable\.length\)")
# What the script offers the module: `name:variable` or `name`, with no nested braces.
_IMPORTS = re.compile(r"(?<=var wasmImports=\{)[^}]*")
# A whole statement. It matters only for a function that the module imports.
_LINKING_DETAIL = re.compile(r'(?<=[;}])_?([\w$]+)\.(?:sig|stub|isAsync)=(?:"\w*"|true);')
# A whole statement. It matters only if something reads that property.
_PUBLISHED = re.compile(r'(?<=[;}])Module\["([\w$]+)"\]=\1;')
# A direct eval could reach any name, so it would keep them all. The policy forbids it anyway.
_DIRECT_EVAL = re.compile(r"(?<![\w.])eval\(")
# A variable for each export, then one statement for each that begins `variable=`.
_EXPORT_VARIABLES = re.compile(
    r"var ([\w$,]+);function assignWasmExports\(wasmExports\)\{([^}]*)\}"
)
# The script never computes the name of an export that it needs in order to start.
_EXPORT_READ = re.compile(r'wasmExports(?:\["|\.)(\w+)')
_OFFERED = re.compile(r'Module\["([\w$]+)"\]=')
# Any property of any object: too many is safe, too few is not.
_PROPERTY_READ = re.compile(r'(?:\.|Module\[")([\w$]+)')


class GlueError(ToolError):
    def __init__(self, pattern: str, owner: str = "runtime/glue.py") -> None:
        super().__init__(
            f"Nothing in Pyodide's glue script matches {pattern}. "
            f"Fit that pattern in make_games/{owner} to this version of Pyodide."
        )


def with_trampoline_setting(glue: str) -> str:
    """Lets interpreter.ts refuse the wasm-gc trampoline, before its module is even compiled."""
    return _replace(_TRAMPOLINE_CHOICE, r"\g<0>if(Module.avoidWasmGc)return 0;", glue)


def with_late_listeners(glue: str) -> str:
    """Each is added at its first use, since it keeps a finished interpreter's memory."""
    return _replace(_EARLY_CHANNEL, r"\2\1", _replace(_EARLY_LISTENER, r"\2\1", glue))


def unhook(glue: str, caller: str, is_imported: Callable[[str], bool]) -> str:
    """`caller` is the script that starts the runtime; `is_imported` speaks for the WebAssembly."""

    def needed_imports(found: re.Match[str]) -> str:
        return ",".join(entry for entry in found[0].split(",") if is_imported(entry.split(":")[0]))

    glue = _replace(_LINK_TO_JAVASCRIPT, r"\g<0>return;", glue)
    glue = _replace(_TABLE_SURVEY, "", _replace(_DRAWING, "", glue))
    glue = _replace(_IMPORTS, needed_imports, glue)
    glue = _replace(_LINKING_DETAIL, lambda found: found[0] if is_imported(found[1]) else "", glue)
    read = _names(_PROPERTY_READ, _replace(_PUBLISHED, "", glue)) | _words(caller)
    glue = _replace(_PUBLISHED, lambda found: found[0] if found[1] in read else "", glue)
    glue = _replace(_DIRECT_EVAL, "(0,eval)(", glue)
    return _replace(_EXPORT_VARIABLES, lambda block: _used_exports(block, caller), glue)


def exports_used_by(glue: str) -> set[str]:
    return _names(_EXPORT_READ, glue)


def offered_to(caller: str, glue: str) -> list[str]:
    """The runtime's properties that a script names."""
    return sorted(_names(_OFFERED, glue) & _words(caller))


def _used_exports(block: re.Match[str], caller: str) -> str:
    """The glue copies each export into a variable. Keep those that something else mentions."""
    mentioned = _words(f"{block.string[: block.start()]} {block.string[block.end() :]} {caller}")
    variables = [name for name in block[1].split(",") if name in mentioned]
    kept = [line for line in block[2].split(";") if line.partition("=")[0] in mentioned]
    return f"var {','.join(variables)};function assignWasmExports(wasmExports){{{';'.join(kept)}}}"


def _replace(pattern: re.Pattern[str], new: str | Callable[[re.Match[str]], str], glue: str) -> str:
    changed, count = pattern.subn(new, glue)
    if not count:
        raise GlueError(pattern.pattern)
    return changed


def _names(pattern: re.Pattern[str], glue: str) -> set[str]:
    if not (names := set(pattern.findall(glue))):
        raise GlueError(pattern.pattern)
    return names


def _words(source: str) -> set[str]:
    return set(re.findall(r"[\w$]+", source))

"""A pattern that no longer fits Pyodide's glue stops the build, and says which it is."""

import re

import pytest

from make_games.runtime import glue
from make_games.runtime.glue import GlueError, exports_used_by, unhook, with_trampoline_setting
from make_games.runtime.pyodide import Pyodide

PIECES = {
    "_TRAMPOLINE_CHOICE": "function getPyEMTrampolinePtr(){return 7}",
    "_EARLY_LISTENER": 'addEventListener("message",__setImmediate_cb,true);emSetImmediate=func=>{}',
    "_EARLY_CHANNEL": 'a(open,"ensureSharedChannel");open();function soon(t){}',
    "_LINK_TO_JAVASCRIPT": "function pyodide_js_init(){link()}",
    "_DRAWING": "registerPostMainLoop(()=>SDL.audio?.());",
    "_TABLE_SURVEY": "{updateTableMap(0,wasmTable.length)}",
    "_LINKING_DETAIL": '_kept.sig="i";_unused.sig="i";',
    "_PUBLISHED": 'Module["FS"]=FS;Module["SDL"]=SDL;',
    "_DIRECT_EVAL": "eval(text);",
    "_IMPORTS": "var wasmImports={kept:_kept,unused:_unused};",
    "_EXPORT_VARIABLES": (
        "var _free,_sin;function assignWasmExports(wasmExports)"
        '{_free=wasmExports["free"];_sin=wasmExports["sin"]}'
    ),
}
SCRIPT = "".join(PIECES.values())


def edited(script):
    script = glue.with_late_listeners(script)
    return unhook(with_trampoline_setting(script), "python.FS; python._free", "kept".__eq__)


def test_only_what_is_used_stays_hooked():
    assert edited(SCRIPT) == (
        "function getPyEMTrampolinePtr(){if(Module.avoidWasmGc)return 0;return 7}"
        'emSetImmediate=func=>{addEventListener("message",__setImmediate_cb,true);}'
        'a(open,"ensureSharedChannel");function soon(t){open();}'
        "function pyodide_js_init(){return;link()}{}"
        '_kept.sig="i";Module["FS"]=FS;(0,eval)(text);var wasmImports={kept:_kept};'
        'var _free;function assignWasmExports(wasmExports){_free=wasmExports["free"]}'
    )
    assert exports_used_by(edited(SCRIPT)) == {"free"}


@pytest.mark.parametrize("name", [n for n, v in vars(glue).items() if isinstance(v, re.Pattern)])
def test_each_pattern_must_match(name, monkeypatch):
    if name in PIECES:
        script = SCRIPT.replace(PIECES[name], "")
    else:
        # These read many places, and no one piece can be taken out.
        script = SCRIPT
        monkeypatch.setattr(glue, name, re.compile("(in no script)"))
    with pytest.raises(GlueError, match=re.escape(getattr(glue, name).pattern)):
        exports_used_by(script := edited(script))
        glue.offered_to("", script)


def test_shaking_drops_dead_code_and_keeps_the_result(builder):
    script = "function make(moduleArg={}){function dead(){}var moduleRtn=live();return moduleRtn};"
    shaken = Pyodide(builder.worker).shake(script)
    assert "dead" not in shaken
    assert re.fullmatch(r"function make\(moduleArg=\{\}\)\{.*=live\(\).*;return \w+\};", shaken)


@pytest.mark.parametrize(
    ("script", "pattern"),
    [
        ("function make(settings){return result}", "moduleArg"),
        ("function make(moduleArg={}){var moduleRtn;export var b=1;return moduleRtn}", "default"),
    ],
    ids=["the function", "what esbuild makes of it"],
)
def test_shaking_refuses_another_shape(builder, script, pattern):
    with pytest.raises(GlueError, match=rf"{pattern}.*node/jobs/shake\.ts"):
        Pyodide(builder.worker).shake(script)

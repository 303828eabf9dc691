"""A game carries the optional parts of the engine that it uses, and no others."""

import re

import pytest

from make_games.python.imports.engine_parts import method_behind
from make_games.python.imports.graph import absolute_name
from make_games.python.modules import engine_modules
from make_games.python.scanner import Scanner
from tests.support.built_files import modules_in
from tests.support.projects import MINIMAL_GAME
from tests.support.public_names import PUBLIC_MODULES


def test_a_game_that_names_no_optional_part_has_none(build_source):
    shipped = modules_in(build_source(MINIMAL_GAME))
    assert "playkit.game" in shipped
    assert [name for name in PUBLIC_MODULES if f"playkit.{name}" in shipped] == []


@pytest.mark.parametrize("call", ["game.every(1, print)", "getattr(game, 'after')(1, print)"])
def test_naming_a_method_brings_what_it_imports(build_source, call):
    page = build_source(f"{MINIMAL_GAME}\ndef later(game):\n    {call}\n")
    assert "playkit.timers.group" in modules_in(page)


def test_an_engine_module_that_calls_such_a_method_imports_its_module_too():
    """Only a game's own words bring it, so the engine's call would crash in a browser."""
    modules = [module for module in engine_modules().values() if module.path]
    imports = {module: Scanner().imports_of(module) for module in modules}
    needs = {
        method: absolute_name(statement.module, module)
        for module in modules
        for statement in imports[module]
        if (method := method_behind(statement, module)) and "authoring" not in module.name
    }
    assert needs["after"] == "playkit.timers"
    faults = []
    for module in modules:
        code = re.sub(r'(?s)""".*?"""|"[^"\n]*"|\'[^\'\n]*\'|#[^\n]*', "", module.source)
        has = {absolute_name(statement.module, module) for statement in imports[module]}
        # A sprite with no options is drawn without the module of effects.
        code = re.sub(r"canvas\.sprites?\([^=\n]*\)\n", "", code)
        calls = set(re.findall(r"(?:game|assets|canvas)\.(\w+)\(", code)) & needs.keys()
        faults += [f"{module.name}: {call}" for call in calls if needs[call] not in has]
    assert faults == []

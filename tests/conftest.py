"""Fixtures that tests in every folder share."""

import functools
import os
from contextlib import ExitStack
from pathlib import Path
from unittest import mock

import pytest
from selenium.webdriver.remote.command import Command

from make_games.builder import Builder
from make_games.project.folders import Project
from playtest.browser.embedding import Embedding
from playtest.browser.launching import chromium, emulate, launch
from playtest.browser.loopback import Loopback
from tests.support.players_browsers import EVERY_BROWSER
from tests.support.projects import write_game
from tests.support.real_input import focus_window

pytest_plugins = ["tests.support.lacks"]

# No test may fetch a browser's driver from the real download site.
os.environ["SE_OFFLINE"] = "true"

REPOSITORY = Path(__file__).resolve().parent.parent

# No test downloads from Pyodide's own site. Those that need a mirror make one.
os.environ["MAKE_GAMES_PYODIDE_MIRROR"] = str(REPOSITORY / "tests" / "no-mirror")

LONG = (
    "bridge/keeping/test_kills.py",
    "bridge/web/portals/test_portal_saves.py",
    "bridge/web/portals/test_sdk_calls.py",
    "bridge/web/test_element_on_a_page.py",
    "bridge/web/test_lobby_in_browser.py",
    "bridge/web/test_own_storage.py",
    "bridge/web/test_restart_in_browsers.py",
    "bridge/web/test_rooms_in_browser.py",
    "build/bench/test_bench_command.py::test_an_earlier_revision",
    "build/node/test_damage.py::test_a_bundle_is_the_same",
    "build/node/test_registry_settings.py",
    "build/node/test_without_node.py",
    "build/page/test_assets_and_dependencies.py",
    "build/pygame/test_commands.py",
    "build/pygame/test_trial.py",
    "build/python/dependencies/test_sources.py",
    "build/python/library/test_following.py",
    "build/python/library/test_imports_from_c.py",
    "build/python/library/test_sweep.py",
    "build/runtime/test_trampoline.py",
    "build/runtime/test_trimming.py",
    "build/serve/test_dev_place.py::test_a_room",
    "build/site/test_site_in_browser.py",
    "build/test_damaged_cache.py",
    "build/test_installed.py",
    "engine/tilemap/test_against_tiled.py",
    "engine/web/starting/test_failed_starts.py",
    "engine/web/starting/test_overlap.py",
    "engine/web/test_audio.py::test_loops_come_back",
    "engine/web/test_audio.py::test_music_plays_where",
    "engine/web/test_audio.py::test_the_music_volume",
    "engine/web/test_frames.py",
    "engine/web/test_long_play.py",
    "engine/web/test_sharing_a_page.py",
    "games/cyclops_island/test_browser.py",
    "games/heroe_oculto/test_page.py",
    "games/la_bomba/test_gamepad.py",
    "games/la_bomba/test_in_browser.py",
    "games/la_bomba/test_online_in_browsers.py",
    "games/test_play_pages.py",
    "pygamekit/input/test_in_browser.py",
    "pygamekit/media/test_speaker.py",
    "pygamekit/running/test_blocking.py",
    "pygamekit/test_conformance.py",
    "pygamekit/running/test_turns.py",
    "pygamekit/shapes/test_draw.py",
    "released/v0_1/test_hosts.py",
    "tools/qa/test_against.py",
    "tools/exploring/test_planted_faults.py",
    "tools/exploring/test_pygame_games.py::test_a_misspelt",
    "tools/qa/test_capture.py",
    "tools/qa/test_layout_check.py",
    "tools/qa/test_qa_command.py",
    "tools/visiting/test_visitor.py",
)
"""Play-throughs, sweeps and the slowest files, which the everyday command leaves to `.ci/run`."""


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.nodeid.removeprefix("tests/").startswith(LONG):
            item.add_marker("long")
    # Slow files go first, so that the workers end together.
    slow = {item.path for item in items if {"long", "extras"} & {*item.keywords}}
    items.sort(key=lambda item: item.path not in slow)


@pytest.fixture(scope="session")
def builder(tmp_path_factory):
    with Builder(Project(REPOSITORY), tmp_path_factory.mktemp("dist")) as builder:
        yield builder


@pytest.fixture(scope="session")
def built(builder):
    """`built("reintegro")` is the bytes of a shipped game's file, built once for all tests."""

    @functools.cache
    def build(name):
        (game,) = builder.project.games([name])
        return builder.build(game).path.read_bytes()

    return build


@pytest.fixture(scope="session")
def build_source(builder, tmp_path_factory):
    """`build_source(main_py, {"style.css": …})` is the bytes of a game made for one test."""

    def build(main, files=None):
        game = write_game(tmp_path_factory.mktemp("project"), main, files)
        # The best compression takes up to half a minute for a runtime that is new.
        with mock.patch("make_games.page.parts._THOROUGH", 3):
            return builder.build(game).path.read_bytes()

    return build


@pytest.fixture(scope="session")
def shared_chromium():
    with chromium(brief=True) as driver:
        yield driver


@pytest.fixture
def driver(shared_chromium):
    """A new tab at 1280×720. The browser is shared because it is slow to start; the tab is not,
    because one that has been touched can withhold touches from its next page."""
    blank = shared_chromium.current_window_handle
    shared_chromium.switch_to.new_window("tab")
    emulate(shared_chromium, 1280, 720)
    shared_chromium.get_log("browser")
    yield shared_chromium
    # The driver remembers held keys and buttons from one tab to the next.
    shared_chromium.execute(Command.W3C_CLEAR_ACTIONS)
    for tab in set(shared_chromium.window_handles) - {blank}:
        shared_chromium.switch_to.window(tab)
        shared_chromium.close()
    shared_chromium.switch_to.window(blank)


@pytest.fixture(scope="session")
def other_browser():
    """`other_browser("firefox")` is started at its first use, and kept."""
    with ExitStack() as running:

        @functools.cache
        def start(name):
            driver = running.enter_context(launch(name, brief=True))
            driver.set_window_size(1280, 800)
            if name == "webkit":
                focus_window(driver)
            return driver

        yield start


@pytest.fixture(params=EVERY_BROWSER)
def any_driver(request, other_browser):
    """Each browser in turn, in a window of at least 1000×600."""
    if request.param == "chromium":
        yield request.getfixturevalue("driver")
        return
    driver = other_browser(request.param)
    yield driver
    driver.switch_to.default_content()
    driver.execute(Command.W3C_CLEAR_ACTIONS)
    driver.get("about:blank")


@pytest.fixture
def server():
    with Loopback() as server:
        yield server


@pytest.fixture
def embedding(driver, server, builder):
    """Call `embedding.open(built("reintegro"))` to start a game in the sandboxed frame."""
    return Embedding(driver, server, builder.host_kit())

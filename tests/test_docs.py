"""The manual's examples run, its links lead somewhere, and its names are the engine's."""

import ast
import inspect
import pkgutil
import re
import tomllib
import wave
from pathlib import Path

import pytest
from PIL import Image

import playkit
from make_games.cli import main as cli
from make_games.project.manifest import Manifest
from playkit.testing import Player
from tests.engine.tilemap import maps
from tests.support.pictures import aseprite_export
from tests.support.projects import write_game
from tests.support.public_names import exports, members_of, value_of

REPOSITORY = Path(__file__).parent.parent
PAGES = [REPOSITORY / "README.md", *sorted((REPOSITORY / "docs").rglob("*.md"))]

# The words that each example shows after two seconds with its first two actions held.
WORDS_SHOWN = {
    "README.md Catch": "1",
    "timers.md Countdown": "8",
    "text.md Talk": "♥ 3 ¡Hola! Zażółć gęślą jaźń.",
    "screens.md Dodge": "Dodge Play",
    "menus.md Chest": "Found a key",
    "views.md Menu": "easy hard",
    "camera.md Meadow": "Walk",
    "online.md Saloon": "Play online",
    "portals.md Rounds": "Play",
    "writing-a-game.md Bubbles": "Popped: 0",
}

# The page, or the sections of one, that explain each public name, and so its members.
REFERENCE = {
    ("engine.md", "Game"): "Game GameError",
    ("engine/assets.md",): "Assets",
    ("engine/camera.md",): "Camera",
    ("engine/canvas.md",): "Canvas linear mix radial",
    ("engine/geometry.md", "Vector", "Rect"): "Rect Vector",
    ("engine/geometry.md", "Overlaps"): "SpatialGrid boxes_overlap circle_overlaps_box "
    "circles_overlap polygon_contains segment_hits_box segment_hits_circle segments_cross",
    ("engine/geometry.md", "Bodies"): "Body Solids",
    ("engine/geometry.md", "Paths"): "FlowField find_path",
    ("engine/input.md",): "Actions Input Pointer",
    ("engine/touch.md", "A stick and buttons"): "touch_controls",
    ("engine/touch.md", "Gestures"): "Drag Gestures Pinch",
    ("engine/particles.md",): "Particles",
    ("engine/saves.md", "The save itself", "Play and adverts"): "Host Loaded Saved",
    ("engine/sound.md",): "Sound Tone Voice Volumes",
    ("engine/sprites.md",): "Animation Atlas Clip Sprite",
    ("engine/text.md",): "Font",
    ("engine/saves.md", "Stored values"): "Stored",
    ("engine/screens.md",): "Screen Screens",
    ("engine/menus.md", "The pause menu"): "PauseMenu",
    ("engine/menus.md", "Notices"): "Notices",
    ("engine/testing.md",): "Player",
    ("engine/timers.md",): "Timer Timers Ease approach bounce clamp ease_in ease_in_out ease_out "
    "lerp overshoot spring",
    ("engine/tile-maps.md", "The map"): "TileMap",
    ("engine/tile-maps.md", "Layers"): "Layer Tile",
    ("engine/tile-maps.md", "Objects"): "MapObject",
    ("engine/views.md",): "Child Element h",
    ("online.md", "The match"): "NEVER BadActionError Bot Match Outcome Plan Table",
    ("online.md", "Outliving the server"): "check_replay",
    ("online.md", "Seats"): "Occupant PracticeSeat Seat Glide Path Point position timed seat_names",
    ("online.md", "The lobby"): "Lobby",
    ("online.md", "Rooms"): "Member Room Rooms",
    ("balance.md", "Adding a game"): "Row",
    ("qa.md", "Scenes"): "Scene Tolerance scene",
    ("qa.md", "Distinctness"): "Subjects",
}
# For the engine's other modules and the tools, as their docstrings say.
INTERNAL = {
    "Actions.bindings",
    "Element.handlers",
    "Element.html",
    "Scene.script",
    "Table.next_change",
}
# The tables that list values, and not names, by their first heading.
TABLES_OF_VALUES = {"Font", "Option", "Attribute", "Status", "The file is", "`problem`"}
# What the manual calls an object of each class.
OBJECTS = {
    "assets": "Assets",
    "canvas": "Canvas",
    "host": "Host",
    "input": "Input",
    "lobby": "Lobby",
    "player": "Player",
    "room": "Room",
    "seat": "Seat",
}
FENCED = re.compile(r"^```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def text_of(page):
    return (REPOSITORY / page).read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text_of(page), re.DOTALL | re.MULTILINE)


def each_page(language=None):
    pages = [page for page in PAGES if language is None or blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


def each_reference():
    return pytest.mark.parametrize("where", REFERENCE, ids=lambda where: where[-1])


def sections(page, *headings):
    if not headings:
        return text_of(f"docs/{page}")
    parts = re.split(r"^##+ (.*)", text_of(f"docs/{page}"), flags=re.MULTILINE)
    by_heading = dict(zip(parts[1::2], parts[2::2], strict=True))
    return "".join(by_heading[heading] for heading in headings)


def spans_in(text):
    return [" ".join(span.split()) for span in re.findall(r"`([^`]+)`", FENCED.sub("", text))]


def code_in(text):
    """Its code spans and its Python, with the strings emptied."""
    python = [code for language, code in FENCED.findall(text) if language == "python"]
    return re.sub(r'"[^"\n]*"', '""', "\n".join(spans_in(text) + python))


def listed_in_tables(text):
    """The spans in the column of names: that under "Use", or else the first."""
    for table in re.findall(r"(?:^\|.*\n)+", text, re.MULTILINE):
        head, _, *rows = (row.strip("| ").split(" | ") for row in table.splitlines())
        if head[0] not in TABLES_OF_VALUES:
            column = head.index("Use") if "Use" in head else 0
            yield from (span for row in rows for span in spans_in(row[column]))


def meanings(names):
    """What a bare word can mean in the sections on these names. An attribute's value is None."""
    found = {name: value_of(name) for name in names}
    for name in names:
        for member in members_of(name):
            found[member] = found.get(member) or getattr(value_of(name), member, None)
    return found


def faults_in_signature(call, function):
    parameters = inspect.signature(function).parameters
    words = [node.value if isinstance(node, ast.Starred) else node for node in call.args]
    shown = [word.id for word in words if isinstance(word, ast.Name)]
    shown += [keyword.arg or keyword.value.id for keyword in call.keywords]
    yield from (f"has no {name}" for name in shown if name not in parameters)
    if [name for name in parameters if name in shown] != shown:
        yield "does not take them in that order"
    defaults = {name: parameter.default for name, parameter in parameters.items()}
    for keyword in (k for k in call.keywords if isinstance(k.value, ast.Constant)):
        if keyword.value.value != defaults.get(keyword.arg):
            yield f"has another default for {keyword.arg}"


def add_the_assets_that_examples_name(folder):
    (folder / "assets" / "sounds").mkdir(parents=True)
    for name in ("hero.png", "walk.png"):
        Image.new("RGB", (32, 16)).save(folder / "assets" / name)
    (folder / "assets" / "hero.json").write_text(
        aseprite_export([100] * 2, idle=(0, 0), run=(0, 1))
    )
    for name, content in {**maps.FILES, "assets/maps/level.tmx": maps.LEVEL}.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    with wave.open(str(folder / "assets" / "sounds" / "jump.wav"), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))


@each_page("python")
def test_a_pages_python_runs_its_tests_pass_and_its_games_play(page, tmp_path):
    # The online page's match is the one that other pages build on.
    rules = {"rules.py": blocks("docs/online.md", "python")[0]}
    game = write_game(tmp_path, source := "\n".join(blocks(page, "python")), rules)
    add_the_assets_that_examples_name(game.path)
    module = game.import_module("main")
    own = [v for v in vars(module).values() if getattr(v, "__module__", "") == module.__name__]
    assert own or any(isinstance(node, ast.Assign) for node in ast.parse(source).body)
    for value in own:
        if inspect.isfunction(value) and value.__name__.startswith("test_"):
            value()
        elif inspect.isclass(value) and issubclass(value, playkit.Game):
            player = Player(value)
            player.hold(*list(value.actions.bindings)[:2])
            player.wait(2)
            assert player.game.time == pytest.approx(2)
            assert player.text == WORDS_SHOWN.get(f"{page.name} {value.__name__}", "")


@each_page("toml")
def test_a_pages_toml_parses(page):
    assert all(tomllib.loads(block) for block in blocks(page, "toml"))


@pytest.mark.browser
def test_the_readmes_game_is_twenty_lines_and_plays_in_the_sandbox(build_source, embedding):
    (source,) = blocks("README.md", "python")
    assert len([line for line in source.splitlines() if line.strip()]) <= 20
    embedding.open(build_source(source))
    embedding.step(600)
    assert embedding.errors() == []


@each_page()
def test_links_lead_to_pages_and_headings_that_exist(page):
    prose = re.sub(r"^```.*?^```|`[^`\n]*`", "", text_of(page), flags=re.DOTALL | re.MULTILINE)
    for target in re.findall(r"\]\((?!https?:)([^)]+)\)", prose):
        name, _, anchor = target.partition("#")
        linked = page.parent / name if name else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(linked), re.MULTILINE)
            anchors = [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
            assert anchor in anchors, target


def test_every_public_name_has_its_sections():
    assert sorted(" ".join(REFERENCE.values()).split()) == sorted(exports())


@each_reference()
def test_each_name_and_its_members_are_in_its_sections(where):
    words = set(re.findall(r"\w+", code_in(sections(*where))))
    names = REFERENCE[where].split()
    members = {f"{name}.{member}" for name in names for member in members_of(name)}
    members -= INTERNAL
    assert sorted(name for name in {*names, *members} if name.split(".")[-1] not in words) == []


@each_reference()
def test_what_a_section_lists_or_calls_exists_as_shown(where):
    text, known = sections(*where), meanings(REFERENCE[where].split())
    listed = (re.fullmatch(r"(?:with )?(\w+)(\(.*)?", span) for span in listed_in_tables(text))
    assert [name[1] for name in listed if name and name[1] not in known] == []
    faults = []
    for span in spans_in(text):
        if called := re.fullmatch(r"(?:with |(?:playkit|host)[\w.]*\.)?((\w+)\(.*\)):?", span):
            if called[2] in known:
                call = ast.parse(called[1], mode="eval").body
                # A call that starts with a value is an example, not a signature.
                if not (call.args and isinstance(call.args[0], ast.Constant)):
                    faults += [f"{span} {f}" for f in faults_in_signature(call, known[called[2]])]
            elif called[2] not in members_of("Game") and called[2] not in exports():
                faults.append(f"{span} does not exist")
    assert faults == []


@each_page()
def test_the_modules_and_members_that_a_page_names_exist(page):
    code = code_in(text_of(page))
    texts = {"playkit.click_to_play", "playkit.tap_to_play"}
    for dotted in set(re.findall(r"(?<![\w/])playkit(?:\.\w+)+", code)) - texts:
        pkgutil.resolve_name(dotted)
    # On the other pages these words name messages and JavaScript's objects.
    about_python = ("README.md", "engine.md", "qa.md", "writing-a-game.md", "online.md")
    if page.name in about_python or page.parent.name == "engine":
        notices = {"room.hello", "room.send", "room.share", "room.message"}
        used = re.findall(rf"(?<![\w/-])(?<!playkit\.)(?=({'|'.join(OBJECTS)})\.(\w+))", code)
        wrong = {f"{o}.{member}" for o, member in used if member not in members_of(OBJECTS[o])}
        assert wrong - notices == set()


def test_the_keys_of_game_toml_are_those_in_its_table():
    table = text_of("docs/game-toml.md").partition("| Key |")[2]
    listed = listed_in_tables("| Key |" + table.partition("\n\n")[0] + "\n")
    assert {key.strip("[]") for key in listed} == set(Manifest.__dataclass_fields__) - {"path"}


def test_the_commands_are_those_in_their_table():
    listed = listed_in_tables(re.search(r"(?:^\|.*\n)+", text_of("docs/commands.md"), re.M)[0])
    assert {span.split()[0] for span in listed} == set(cli.list_commands(None))

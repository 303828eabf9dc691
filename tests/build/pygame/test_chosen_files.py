"""Which files a script is found to need, by the ways in which games name them."""

import pytest

from make_games.project.folders import LoneScript
from make_games.pygame.reading.disk import Disk
from make_games.pygame.reading.files import Files
from make_games.pygame.reading.sources import Sources

STRAYS = "notes.txt art/sketch.psd .git/config venv/pyvenv.cfg venv/lib/a.png dist/a.png"


@pytest.fixture
def read(tools, write, tmp_path):
    def read(contents, names=""):
        game = LoneScript.at(write(contents, names))
        disk = Disk(game.path, game.path / "dist")
        sources = Sources(game, disk, tools.scanner, ["pygame"])
        files = Files(game, sources, disk, [])
        paths = [path for path in (*files.chosen, *sources.paths) if path.is_file()]
        chosen = {path.relative_to(tmp_path).as_posix() for path in paths if path != game.main}
        return chosen, [(warning.line, warning.problem) for warning in files.warnings]

    return read


@pytest.mark.parametrize(
    ("code", "needed", "others"),
    [
        ('pygame.image.load("a.png")', "a.png", "b.png"),
        (r'pygame.image.load("Img\\HERO.png")', "img/hero.PNG", "img/b.png"),
        ('pygame.image.load(Path(__file__).parent / "img" / "a.png")', "img/a.png", "img/b.png"),
        ('[pygame.image.load(f"run{n}.png") for n in range(2)]', "run0.png run1.png", "b.png"),
        ('pygame.mixer.Sound("fx/%s.wav" % choose())', "fx/a.wav fx/b.wav", "fx/a.txt c.wav"),
        ('pickle.load(open(f"level{game.level}_data", "rb"))', "level1_data level2_data", "lev"),
        ('open("map" + str(n))', "map1 map2", "other"),
        ('open(f"{n}.csv")', "1.csv 2.csv", "1.json"),
        ('open(os.path.join("levels", pick()))', "levels/one levels/two.txt", "three"),
        ('for f in os.listdir("tiles"): use(f)', "tiles/a.png tiles/b.png", "tiles/a.xcf"),
        ('glob.glob("music/*.ogg")', "music/a.ogg", "music/a.wav"),
        ('Path("levels").glob("*.json")', "levels/a.json", "a.json"),
        ('pygame.image.load(os.path.join(sys._MEIPASS, "img/a.png"))', "img/a.png", "img/b.png"),
        ('pygame.image.load(files("x") / "img" / "a.png")', "img/a.png", "img/b.png"),
        ('os.chdir("data"); pygame.image.load("a.png")', "data/a.png", "data/b.png"),
        ("pygame.image.load(anything())", "a.png img/b.gif", "a.wav"),
        ('np.loadtxt("maze_" + name)', "maze_a maze_b.txt", "other"),
        ('json.load(open(config.get("x", "y") + ".json"))', "a.json sub/b.json", "a.csv"),
        ('D = "levels"\nopen(os.path.join(here(), D, pick()))', "levels/1.txt", "2.txt"),
        ('open(os.path.join(cfg.ROOT, "maps", f"{pick()}.txt"))', "maps/a.txt", "a.txt"),
        ('os.listdir(os.path.join(here(), "skins"))', "skins/a.png skins/b.dat", "a.dat"),
        (
            """
            def load(name):
                return pygame.image.load(os.path.join(os.path.dirname(__file__), "data", name))
            load("a.gif"), [load(each) for each in ("b.gif", "c.gif")]
            """,
            "data/a.gif data/b.gif data/c.gif",
            "data/d.gif",
        ),
        (
            """
            def frames(path):
                for _, _, names in os.walk(path):
                    return [pygame.image.load(path + "/" + name) for name in names]
            for action in {"idle": [], "run": []}:
                frames("hero/" + action)
            """,
            "hero/idle/0.png hero/run/0.png",
            "foe/run/0.png",
        ),
        (
            """
            class Piece:
                def __init__(self, colour, kind):
                    self.image = pygame.image.load("pieces/" + colour[0] + kind + ".png")
            """,
            "pieces/wK.png pieces/bQ.png",
            "board.png",
        ),
        ("import hud, foes.bat", "hud.py foes/bat.py", "editor.py foes/rat.py"),
        ('importlib.import_module(f"levels.{name}")', "levels/one.py levels/two.py", "editor.py"),
        ('sys.path.append("lib"); import helper', "lib/helper.py", "lib/other.py"),
        ('exec(open("level2.py").read())', "level2.py", "level3.py"),
    ],
)
def test_what_the_code_can_need_is_taken_and_no_more(code, needed, others, read):
    assert read({"play.py": code}, f"{needed} {others} {STRAYS}") == (set(needed.split()), [])


def test_a_map_brings_its_tileset_and_that_its_image(read):
    contents = {
        "play.py": 'load_pygame("maps/one.tmx")',
        "maps/one.tmx": '<map><tileset source="../sets/all tiles.tsx"/></map>',
        "sets/all tiles.tsx": '<tileset><image source="tiles.png"/></tileset>',
    }
    chosen, _ = read(contents, "sets/tiles.png sets/other.png")
    assert chosen == {"maps/one.tmx", "sets/all tiles.tsx", "sets/tiles.png"}


@pytest.mark.parametrize("path", ["../graphics/a.png", "graphics/a.png"])
def test_a_script_in_a_folder_of_code_finds_files_from_there_or_from_the_project(path, read):
    chosen = read({"code/main.py": f'pygame.image.load("{path}")'}, "graphics/a.png graphics/b.png")
    assert chosen == ({"graphics/a.png"}, [])


def test_hidden_files_environments_and_secrets_stay_out_though_named(read):
    code = 'open(".env"), open("venv/lib/a.png")\nopen("api_key.txt"), os.listdir("keys")'
    chosen, warnings = read({"play.py": code}, f".env api_key.txt keys/id_rsa keys/a.pem {STRAYS}")
    assert not chosen
    assert [(line, "api_key.txt looks like a secret" in said) for line, said in warnings] == [
        (2, True)
    ]


@pytest.mark.parametrize(
    "code", ["import pygame.sndarray as s", "from pygame import sndarray as s"]
)
def test_arrays_are_noticed_under_another_name(code, tools, write):
    game = LoneScript.at(write({"play.py": f"import os\n{code}"}))
    sources = Sources(game, Disk(game.path, game.path / "dist"), tools.scanner, ["pygame"])
    assert sources.first_use_of("sndarray")[1] == 2


def test_a_broken_link_is_no_file(read, tmp_path):
    (tmp_path / "img").mkdir()
    (tmp_path / "img/a.png").symlink_to("moved.png")
    _, warnings = read({"play.py": 'pygame.image.load("a.png")'})
    assert warnings == [(1, "There is no file 'a.png'.")]


def test_game_toml_adds_and_removes(read):
    settings = 'embed = ["extra", "nothing/*"]\nleave_out = ["img/big*"]'
    contents = {"play.py": 'os.listdir("img")', "game.toml": settings}
    chosen, warnings = read(contents, "img/a.png img/big.png extra/deep/b.bin")
    assert chosen == {"img/a.png", "extra/deep/b.bin"}
    assert warnings == [(1, "No file matches 'nothing/*'. Hidden files are never embedded.")]


def test_a_file_that_no_player_will_have_is_warned_of(read):
    code = 'pygame.image.load("heor.png")\npygame.mixer.Sound(r"C:\\Users\\me\\a.wav")'
    _, (misspelt, absolute) = read({"play.py": code}, "hero.png")
    assert misspelt == (1, "There is no file 'heor.png'. Did you mean 'hero.png'?")
    assert absolute[0] == 2
    assert "a place on one computer" in absolute[1]

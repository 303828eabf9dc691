"""Small games for QA to look at, with places to plant a fault."""

import json
from contextlib import chdir
from textwrap import dedent

from click.testing import CliRunner

from make_games.cli import main
from tests.support.projects import write_game

SHOP = {
    "game.toml": 'title = "Shop"\nlanguages = ["en", "es"]\n',
    "strings/en.toml": 'pay = "Pay"\npaid = "Thank you"\n',
    "strings/es.toml": 'pay = "Pagar"\npaid = "Gracias"\n',
    "main.py": """
        from playkit import Game, h, linear

        from . import art


        class Shop(Game):
            def start(self):
                self.x, self.paid = 40, False
                self.shirts = [self.random.randrange(40, 340) for _ in range(3)]

            def update(self):
                self.x += 2 * self.input.axis("left", "right")

            def pay(self):
                self.paid = True

            def draw(self, canvas):
                canvas.clear(linear(0, 0, 0, self.height, "#9cc7e8", "#f3e6cf"))
                canvas.rect(20, 60, 120, 30, "#d04848")
                canvas.text("Shirts: 3", 160, 82, "#123", font="16px sans-serif")
                for row, x in enumerate(self.shirts):
                    canvas.sprite(art.SHIRT, x, 140 + 40 * row)
                with canvas.transform(self.x, 360):
                    art.clerk(canvas)

            def view(self):
                label = self.text("paid" if self.paid else "pay")
                return h("button#pay", label, on_click=self.pay)

            def snapshot(self):
                return {"x": self.x, "paid": self.paid}
    """,
    "art.py": """
        from playkit import Sprite

        SHIRT = Sprite.from_pixels("ss.ss sssss .sss. .sss.", {"s": "#2f6f4f"}, scale=3)


        def clerk(canvas):
            canvas.rect(-10, -50, 20, 50, "#22304a")
            canvas.circle(0, -60, 10, "#22304a")


        def guard(canvas):
            canvas.polygon([(-26, 0), (26, 0), (0, -70)], "#e0a040")
    """,
    "style.css": """
        button { margin: 12px; font-size: 16px }
        @media (pointer: coarse) and (hover: none) {
          button { position: fixed; inset: auto 0 0; height: 60px; margin: 0; width: 100%;
                   border: 0; background: #ff00ff }
        }
    """,
    "scenes.py": """
        from playkit.scenes import Subjects, scene

        from . import art


        @scene(seed=1, cover=True)
        def walking(player):
            player.hold("right")
            player.wait(1)


        @scene(seed=1)
        def paid(player):
            walking(player)
            player.click("#pay")


        staff = Subjects({"clerk": art.clerk, "guard": art.guard}, (64, 80), origin=(32, 76))
    """,
}

FAULTS = {
    "garment removed": ("main.py", "enumerate(self.shirts)", "enumerate(self.shirts[:2])"),
    "label 2 px off": ("main.py", '"Shirts: 3", 160', '"Shirts: 3", 162'),
    "colour swapped at equal brightness": ("main.py", "#d04848", "#30994a"),
    "identical silhouettes": (
        "art.py",
        'canvas.polygon([(-26, 0), (26, 0), (0, -70)], "#e0a040")',
        'canvas.rect(-4, -50, 20, 50, "#e0a040"); canvas.circle(6, -60, 10, "#e0a040")',
    ),
}


def write_shop(root, *edits):
    """Each edit is a file, a text in it and what to put in its place."""
    files = {name: dedent(text) for name, text in SHOP.items()}
    for name, old, new in edits:
        assert old in files[name]
        files[name] = files[name].replace(old, new)
    return write_game(root, files.pop("main.py"), files, name="shop")


class QaRun:
    """`make-games qa` in a project, and what it left there."""

    def __init__(self, root, *arguments):
        with chdir(root):
            scenes_alone = ("--frame-rate", "0", "--explore", "0", "--no-visit")
            command = ["qa", *scenes_alone, *map(str, arguments)]
            finished = CliRunner().invoke(main, command, catch_exceptions=False)
        self.exit_code, self.output = finished.exit_code, finished.output
        self.folder = root / "dist" / "qa"
        report = self.folder / "report.json"
        self.report = json.loads(report.read_text()) if report.exists() else {"results": []}
        self.results = self.report["results"]

    def result(self, name, **facts):
        wanted = {"name": name, **facts}.items()
        (found,) = [result for result in self.results if wanted <= result.items()]
        return found

    def problems(self, name, **facts):
        return {one["kind"]: one["text"] for one in self.result(name, **facts)["problems"]}

"""The page in a portal's zip, in a frame of another origin, against stand-ins for the SDKs."""

import pytest

from make_games.portals import PORTALS
from make_games.portals.archive import write_zip
from playtest.browser.loopback import Loopback
from tests.support.portals.stubbed import StubbedPortal
from tests.support.projects import write_game
from tests.support.stub_game import STUB_GAME

SCORE_GAME = """
from playkit import Game, h

class Score(Game):
    def start(self):
        self.score, self.status = 0, "loading"
        self.host.load(self.restore)

    def restore(self, loaded):
        self.score, self.status = loaded.data or 0, "loaded"

    def update(self):
        if self.input.pressed("action"):
            self.host.play_started()
            self.score += 1
            self.host.save(self.score, lambda saved: self.show(saved.status))
        if self.input.pressed("down"):
            self.host.ad_break(lambda: self.show("resumed"))

    def show(self, status):
        self.status = status

    def view(self):
        return h("p#score", f"{self.score} {self.status}")
"""


@pytest.fixture(scope="session")
def score_game(builder, tmp_path_factory):
    return builder.build(write_game(tmp_path_factory.mktemp("project"), SCORE_GAME, name="score"))


@pytest.fixture(scope="session")
def zips(builder, score_game):
    return {name: write_zip(builder, score_game, portal, None) for name, portal in PORTALS.items()}


@pytest.fixture
def uploads():
    with Loopback() as uploads:
        yield uploads


@pytest.fixture
def portal(driver, server, uploads, zips, name):
    portal = StubbedPortal(driver, server, uploads, name)
    portal.upload(zips[name], game=STUB_GAME)
    yield portal
    assert portal.problems() == []

"""A stand-in portal around the stub game, and the calls that each SDK expects."""

import json

from selenium.webdriver import ActionChains

from tests.support.portals import StandInPortal

WITH_SDK = ["crazygames", "poki"]
LOADING = {
    "crazygames": ["init", "loadingStart", "loadingStop"],
    "poki": ["init", "gameLoadingFinished"],
}
ADVERT = {"crazygames": "requestAd", "poki": "commercialBreak"}


class StubbedPortal(StandInPortal):
    """Its game is the stub, which starts at once, and its long waits are stepped."""

    def start(self, *faults):
        self.visit(*faults, stepped=True)
        self.until_game("window.port !== undefined")
        self.ask("state", state="ready")

    def ask(self, method, **params):
        return self.game(f"ask({json.dumps(method)}, {json.dumps(params)})")

    def begin(self, method):
        """A request that has reached the page, and whose answer will be in `answer`."""
        self.game(f"(answer = undefined, ask('{method}').then(a => answer = [a]), ask('nothing'))")

    def answer(self):
        return self.until_game("answer")[0]

    def is_waiting(self):
        return self.game("ask('nothing').then(() => answer === undefined)")

    def load(self):
        self.begin("load")
        if self.page("faults.includes('late') && !standIn.ready"):
            assert self.is_waiting()
            self.page("elapse(1000)")
        answer = self.answer()
        return answer if isinstance(answer, str) else answer["save"]

    def save(self, text):
        return self.ask("save", save=text)

    def heard(self):
        notices = self.game("ask('nothing').then(() => heard.splice(0))")
        return [(notice["method"], *notice["params"].values()) for notice in notices]

    def change_browser(self):
        """The same account, and empty storage."""
        self.page("localStorage.clear()")


def press(portal, key):
    ActionChains(portal.top()).send_keys(key).perform()

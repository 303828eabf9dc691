"""Three browsers play La Bomba through the generated site and `serve`, in real time."""

from contextlib import ExitStack

import pytest
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from make_games.site import write_site
from playtest.browser.launching import chromium, emulate
from tests.support.real_input import key, tap_key
from tests.support.redis_server import free_port
from tests.support.serve_process import serve_process

pytestmark = pytest.mark.browser

# The server keeps the time. Each browser draws a frame only when asked, to spare the processor.
STEP = """const done = arguments[0];
const game = document.querySelector("make-game").connection;
Promise.resolve(game?.request("qa.step", { count: 12 }))
  .then(() => game.request("qa.snapshot"))
  .then((all) => done(all.state), () => done(null));"""


class Friend:
    def __init__(self, driver, address):
        self.driver, self.holding, self.was_heard = driver, False, False
        emulate(driver, 390, 844)
        driver.get(address)

    def step(self):
        self.driver.switch_to.default_content()
        return self.driver.execute_async_script(STEP)

    def until(self, condition):
        return WebDriverWait(self.driver, 90, 0.05).until(lambda _: condition(self.step() or {}))

    def find(self, selector):
        def inside(_):
            self.step()
            self.driver.switch_to.frame(self.driver.find_element(By.TAG_NAME, "iframe"))
            return self.driver.find_element(By.CSS_SELECTOR, selector)

        return WebDriverWait(self.driver, 90, 0.05).until(inside)

    def play(self):
        """Hold when called, and accuse or vote for the first suspect. True at the reveal."""
        state = self.step()
        phase = state["view"]["phase"]
        self.was_heard |= self.holding and state["view"]["you"]["pressing"]
        if self.holding != (phase in ("call", "hold", "failed")):
            self.holding = not self.holding
            key(self.driver, "Space", self.holding)
        if phase in ("accuse", "vote"):
            tap_key(self.driver, "Digit1")
        return state["screen"] == "reveal"


def test_from_room_code_to_reveal_with_a_restart_and_a_reload(builder, built, driver, tmp_path):
    built("la-bomba")
    write_site(builder)
    with ExitStack() as stack:
        options = ("--out", builder.output, "--store", tmp_path, "--port", free_port())
        server = stack.enter_context(serve_process(builder.project.root, *options))
        address = f"{server.url}/play/la-bomba.html"
        ana, beto = Friend(driver, address), Friend(stack.enter_context(chromium()), address)
        ana.find("#online").click()
        ana.find("#lobby-name").send_keys("Ana")
        ana.find("#lobby-create").click()
        code = ana.find("#lobby-room-code").get_property("textContent")

        cata = Friend(stack.enter_context(chromium()), ana.find(".lobby-link").text)
        beto.find("#online").click()
        beto.find("#lobby-name").send_keys("<b>Beto")
        beto.find("#lobby-code").send_keys(f"{code[:2]} {code[2:]}\n".lower())
        beto.find("#lobby-room-code")
        assert ana.find("li:nth-child(2) bdi").get_property("textContent") == "<b>Beto"
        cata.find("#lobby-join").click()
        cata.find("#lobby-room-code")
        ana.find("li:nth-child(3) bdi")
        ana.find("#lobby-start").click()

        friends = [ana, beto, cata]
        roles = [friend.until(lambda state: state.get("view"))["you"] for friend in friends]
        server.kill()
        server.wait()
        stack.enter_context(serve_process(builder.project.root, *options))
        beto.driver.refresh()
        back = beto.until(lambda state: state.get("view"))["you"]
        assert (back["seat"], back["saboteur"]) == (1, roles[1]["saboteur"])
        beto.find("canvas")
        beto.driver.execute_script("window.focus()")
        WebDriverWait(driver, 180, 0.05).until(lambda _: sum(map(Friend.play, friends)) == 3)

        views = [friend.step()["view"] for friend in friends]
        assert views[0]["reveal"] == views[1]["reveal"] == views[2]["reveal"]
        assert views[0]["reveal"]["saboteurs"] == [you["seat"] for you in roles if you["saboteur"]]
        assert all(friend.was_heard for friend in friends)
        cata.find("#again").click()
        assert cata.find("#lobby-room-code").get_property("textContent") == code

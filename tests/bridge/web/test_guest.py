"""The game's end of the bridge: a built file, under hosts that behave well and badly."""

import json

import pytest

from tests.support.frames import eventually, example, in_frame, until_ready

pytestmark = pytest.mark.browser

PROBE = """
import json
from playkit import Game, h

class Probe(Game):
    def start(self):
        self.results, self.steps, self.hosts = [], 0, 0
        self.load()

    def update(self):
        self.steps += 1

    def on_host(self):
        self.hosts += 1

    def load(self):
        self.host.load(lambda loaded: self.results.append([loaded.status, loaded.data]))

    def save(self):
        self.host.save({"best": "ñ"}, lambda saved: self.results.append(saved.status))

    def choose(self):
        self.muted, self.language = True, "es"

    def back(self):
        self.host.back()

    def view(self):
        state = {name: getattr(self, name) for name in ("results", "hosts", "muted", "language")}
        acts = (self.load, self.save, self.choose, self.back)
        buttons = (h("button", id=act.__name__, on_click=act) for act in acts)
        return h("div", buttons, h("p#state", json.dumps(state)), h("p#steps", self.steps))
"""
FRAME = '<!doctype html><body><iframe sandbox="allow-scripts" src="game.html"></iframe>'
BY_HAND = """<script>
var session, port, heard = [], reply = () => {};
addEventListener("message", ({ data }) => { session = data.session ?? session });
function welcome(changes) {
  const { port1, port2 } = new MessageChannel();
  port = port1;
  port.onmessage = ({ data }) => {
    heard.push(data);
    const answer = data.method && data.id && reply(data);
    if (answer) port.postMessage({ id: data.id, ...answer });
  };
  const offer = { protocol: "make-games", type: "welcome", version: 1, capabilities: ["save"] };
  frames[0].postMessage({ ...offer, session, ...changes }, "*", [port2]);
}</script>"""
STATE = "JSON.parse(document.getElementById('state').textContent)"


class Probe:
    def __init__(self, driver):
        self.driver = driver
        self.seen = 0

    def state(self, once="true"):
        with in_frame(self.driver):
            until_ready(self.driver)
            return eventually(self.driver, f"((state) => ({once}) && state)({STATE})")

    def press(self, button):
        with in_frame(self.driver):
            self.driver.execute_script(f"document.getElementById('{button}').click()")

    def result(self, button=None):
        if button:
            self.press(button)
        self.seen += 1
        return self.state(f"state.results.length >= {self.seen}")["results"][self.seen - 1]

    def moves(self):
        """Whether any step runs in the next frames."""
        with in_frame(self.driver):
            return self.driver.execute_script(
                """const read = async (frames) => {
                  while (frames--) await new Promise(requestAnimationFrame);
                  return document.getElementById("steps").textContent;
                };
                return read(3).then(async (before) => before !== (await read(12)));"""
            )


@pytest.fixture(scope="module")
def probe_file(build_source):
    return build_source(PROBE, {"game.toml": 'title = "Probe"\nlanguages = ["en", "es"]'})


@pytest.fixture
def open_host(driver, server, probe_file):
    def open_page(page):
        server.serve("/game.html", probe_file)
        driver.get(server.serve("/host.html", page))
        return Probe(driver)

    yield open_page
    driver.execute_script("localStorage.clear()")


def test_the_manuals_own_host_saves_and_loads_across_a_reload_of_the_frame(open_host, driver):
    probe = open_host(example("protocol.md", "html"))
    assert probe.result() == ["empty", None]
    assert probe.result("save") == "ok"
    stored = json.loads(driver.execute_script("return localStorage['my-host:game']"))
    assert stored == {"format": 1, "version": 1, "data": {"best": "ñ"}}
    with in_frame(driver):
        driver.execute_script("window.old = true; location.reload()")
        eventually(driver, "!window.old")
    assert Probe(driver).result() == ["ok", {"best": "ñ"}]


def test_a_game_plays_alone_and_takes_up_a_late_kit(open_host, driver, builder):
    probe = open_host(FRAME)
    assert probe.result() == ["unavailable", None]
    assert probe.result("save") == "unavailable"
    probe.press("choose")
    probe.state("state.muted")

    driver.execute_script(
        builder.host_kit()
        + """;window.notices = [];
        window.connection = MakeGames.connect(document.querySelector("iframe"), {
          name: "probe",
          onBack: () => notices.push("back"),
          onNotice: (method, params) => notices.push(params.state ?? method),
        });"""
    )
    state = probe.state("state.hosts")
    assert (state["muted"], state["language"]) == (True, "es")
    eventually(driver, "localStorage['make-games:save:probe']")
    assert probe.result("save") == "ok"
    assert probe.result("load") == ["ok", {"best": "ñ"}]
    probe.press("back")
    notices = eventually(driver, "notices.includes('back') && notices")
    assert notices == ["mute", "language", "ready", "back"]

    driver.execute_script("connection.mute(false); connection.setLanguage('en-GB')")
    assert not probe.state("state.language === 'en'")["muted"]
    driver.execute_script("return connection.request('pause')")
    assert not probe.moves()
    driver.execute_script("return connection.request('resume')")
    assert probe.moves()


def test_with_no_host_a_page_shows_as_soon_as_it_can_be_played(driver, server, probe_file):
    # No wait for a host ever runs out.
    patient = b"""<script>const later = setTimeout;
        window.setTimeout = (call, ms, ...rest) => ms >= 3000 ? 0 : later(call, ms, ...rest);
        </script></head>"""
    server.serve("/game.html", probe_file.replace(b"</head>", patient, 1))
    driver.get(server.serve("/host.html", FRAME))
    with in_frame(driver):
        until_ready(driver)
        assert driver.find_element("id", "steps").is_displayed()


def test_a_host_that_misbehaves_cannot_harm_the_game(open_host, driver):
    probe = open_host(BY_HAND + FRAME + '<iframe srcdoc="" name="sibling"></iframe>')
    assert probe.result() == ["unavailable", None]

    driver.execute_script(
        """sibling.eval(`(${welcome})`.replace("frames[0]", "parent.frames[0]")
                                   .replace("session, ...", "session: parent.session, ..."))();
        [{ session: "old" }, { version: 2 }, { capabilities: 7 }].forEach(welcome);
        welcome({ capabilities: [], language: "es" });"""
    )
    assert probe.state("state.language === 'es'")["hosts"] == 1
    assert probe.result("load") == ["unavailable", None]

    driver.execute_script("welcome()")
    probe.state("state.hosts === 2")
    for answer in (
        "{ result: { save: 7 } }",
        "{ result: null }",
        "{ result: { save: null, size: 1n } }",
        "{ error: 'no' }",
    ):
        driver.execute_script(f"reply = () => ({answer})")
        assert probe.result("load") == ["unavailable", None]
    driver.execute_script("reply = () => ({ result: { save: '{broken' } })")
    assert probe.result("load") == ["corrupt", None]
    assert probe.result("save") == "unread"

    driver.execute_script(
        """heard.length = 0;
        for (const message of [null, 7, [], { id: 99 }, { id: 1, method: "erase" },
          { id: 2, method: "mute", params: { muted: "yes" } },
          { id: 3, method: "language", params: { language: 7 } },
          { id: 4, method: "room.message", params: { type: "x", size: 1n } },
        ]) port.postMessage(message);"""
    )
    codes = eventually(driver, "heard.length === 4 && heard.map((answer) => answer.error.code)")
    assert codes == ["unknown-method", "invalid", "invalid", "invalid"]

    driver.execute_script("reply = () => {}")
    with in_frame(driver):
        driver.execute_script(
            "const wait = setTimeout; window.setTimeout = (act, ms) => wait(act, ms / 1000)"
        )
    assert probe.result("load") == ["unavailable", None]
    assert probe.moves()

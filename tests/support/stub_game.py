"""A stand-in for a game, which speaks the protocol by hand and so can get it wrong."""

import json

from .frames import eventually, in_frame

STUB_GAME = """<!doctype html><script>
var session = String(Math.random()), welcomes = [], heard = [], port, lastId = 0;
const waiting = new Map();
const hello = (changes) => parent.postMessage(
  { protocol: "make-games", type: "hello", version: 1, session, ...changes }, "*");
const ask = (method, params) => new Promise((resolve) => {
  waiting.set(++lastId, resolve);
  port.postMessage({ id: lastId, method, params });
});
addEventListener("message", ({ data, ports }) => {
  if (data.type === "probe") hello();
  if (data.type !== "welcome" || data.session !== session) return;
  welcomes.push(data);
  port = ports[0];
  port.onmessage = ({ data }) => waiting.has(data.id)
    ? waiting.get(data.id)(data.error?.code ?? data.result) : heard.push(data);
});
hello();
</script>"""


class StubGame:
    def __init__(self, driver, index=0):
        self.driver = driver
        self.index = index

    def run(self, expression):
        """Evaluates in the frame, once it has been welcomed, and awaits the value."""
        with in_frame(self.driver, self.index):
            eventually(self.driver, "window.port !== undefined")
            return self.driver.execute_script(f"return {expression}")

    def ask(self, method, **params):
        """The result, or the error's code."""
        return self.run(f"ask({json.dumps(method)}, {json.dumps(params)})")

    def heard(self):
        """The host's notices so far. The port keeps order, so a request flushes them."""
        return self.run("ask('nothing').then(() => heard)")

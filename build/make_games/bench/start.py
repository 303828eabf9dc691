"""Time from a frame's navigation to its first paint and to `performance.mark("ready")`."""

import gzip
from collections import defaultdict
from collections.abc import Mapping
from functools import cache, partial
from itertools import product
from typing import NamedTuple

from selenium.webdriver import Chrome

from playtest.browser.embedding import Embedding
from playtest.browser.launching import chromium, emulate
from playtest.browser.loopback import Loopback

from .. import progress
from . import stock
from .figures import Figures, Rows, Samples
from .job import Job

_HEAR_STOCK = """addEventListener("message", ({ data }) => {
  if (data === "stock is ready") settle({ state: "ready" });
})"""
_TIMES = """const done = arguments[0];
new PerformanceObserver((list) => {
  const [paint] = list.getEntriesByName("first-contentful-paint");
  if (paint) done([paint.startTime, performance.getEntriesByName("ready")[0].startTime]);
}).observe({ type: "paint", buffered: true });"""


class Device(NamedTuple):
    slowdown: int = 1
    megabits: int | None = None
    """The speed of its line, over which files come gzipped as from any web host."""


_DESKTOP, _SLOWED, _PHONE = Device(), Device(slowdown=4), Device(slowdown=4, megabits=10)
_gzip = cache(partial(gzip.compress, compresslevel=6))


class StartTimes(NamedTuple):
    """In milliseconds."""

    first_paint: float
    ready: float


def measure(job: Job) -> Figures:
    """In turn, so that a machine that speeds up or slows down treats all alike."""
    timers = {stock.NAME: partial(_time_start, stock.PAGE, job.host_kit, beside=stock.files())}
    for name, page in job.pages.items():
        timers[name] = partial(_time_start, page.html, job.host_kit, webgl=page.webgl)
    starts: defaultdict[tuple[str, Device], list[StartTimes]] = defaultdict(list)
    for run in range(job.runs):
        progress.say(f"Starting each in a fresh browser, round {run + 1} of {job.runs}…")
        for device, (name, timer) in product((_DESKTOP, _SLOWED, _PHONE), timers.items()):
            starts[name, device].append(timer(device))
    return {
        name: {
            "first_paint_ms": Samples.of(start.first_paint for start in starts[name, _DESKTOP]),
            "ready_ms": Samples.of(start.ready for start in starts[name, _DESKTOP]),
            "slowed_ready_ms": Samples.of(start.ready for start in starts[name, _SLOWED]),
            "phone_ready_ms": Samples.of(start.ready for start in starts[name, _PHONE]),
        }
        for name in timers
    }


def rows(figures: Figures) -> Rows:
    slow = [f"CPU ÷ {_SLOWED.slowdown}", f"And at {_PHONE.megabits} Mbit/s"]
    yield ["Start", "First paint", "× stock ready", "Ready", "× stock", *slow]
    stock_ready = figures[stock.NAME]["ready_ms"].median
    for name, times in figures.items():
        paint, ready, slowed, phone = (time.text("ms") for time in times.values())
        shares = [f"{time.median / stock_ready:.3f}" for time in times.values()]
        yield [name, paint, shares[0], ready, shares[1], slowed, phone]


def _time_start(
    page: bytes,
    host_kit: str,
    device: Device,
    *,
    beside: Mapping[str, bytes] | None = None,
    webgl: bool = False,
) -> StartTimes:
    # To a sandboxed frame, even its own server is another origin.
    headers = {"Access-Control-Allow-Origin": "*"}
    files = {"game.html": page, **(beside or {})}
    if device.megabits:
        headers["Content-Encoding"] = "gzip"
        files = {name: _gzip(content) for name, content in files.items()}
    with Loopback() as server, chromium(webgl=webgl) as driver:
        for name, content in files.items():
            server.serve(f"/{name}", content, headers)
        emulate(driver, 1280, 720)
        # A page of the same site first, so that the browser's own start is over and not counted.
        driver.get(server.serve("/warm.html", "<p>Warm"))
        driver.execute_async_script("requestIdleCallback(() => setTimeout(arguments[0], 700))")
        driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": _HEAR_STOCK})
        _become(driver, device)
        embedding = Embedding(driver, server, host_kit)
        embedding.open(files["game.html"], headers=headers)
        with embedding.inside() as frame:
            return StartTimes(*frame.execute_async_script(_TIMES))


def _become(driver: Chrome, device: Device) -> None:
    driver.execute_cdp_cmd("Emulation.setCPUThrottlingRate", {"rate": device.slowdown})
    if device.megabits:
        bytes_a_second = device.megabits * 1e6 / 8
        driver.set_network_conditions(offline=False, latency=0, throughput=bytes_a_second)

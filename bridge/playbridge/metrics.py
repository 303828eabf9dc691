"""What an operator can see: Prometheus's metrics, and a log line for each room's start and end.

Neither holds a code, a token, a name or an address.
"""

import logging
from collections.abc import Iterator

from aiohttp import web
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from prometheus_client.core import CounterMetricFamily
from prometheus_client.exposition import choose_encoder
from prometheus_client.registry import Collector

logger = logging.getLogger(__name__)

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5)


class Metrics(Collector):
    def __init__(self) -> None:
        self._registry = CollectorRegistry()
        ProcessCollector(registry=self._registry)
        self.rooms = self._gauge("rooms", "Rooms that this process runs")
        self.matches = self._gauge("matches", "Matches being played in them")
        self.connections = self._gauge("connections", "Open sockets of players")
        self.store_up = self._gauge("store_up", "1 while rooms are being stored")
        self.draining = self._gauge("draining", "1 once the process has been asked to stop")
        self._started = self._counter("rooms_started", "Created or resumed", "game", "how")
        self._ended = self._counter("rooms_ended", "Ended or handed on", "game", "reason")
        self.refusals = self._counter("refusals", "Connections turned away", "reason")
        # Plain numbers, since a `Counter` takes a lock each time.
        self.messages_received = self.messages_sent = 0
        self._registry.register(self)
        self.store_errors = self._counter("store_errors", "Failed attempts to store rooms")
        self.store_write = self._histogram("store_write_seconds", "Time to write a batch of rooms")
        self.recovery = self._histogram("recovery_seconds", "Time to take over and replay a room")
        self.lag = self._histogram("loop_lag_seconds", "How late a timer fires")

    def room_started(self, room_id: str, game: str, how: str) -> None:
        logger.info("Room %s of %s started: %s.", room_id, game, how)
        self._started.labels(game, how).inc()

    def room_ended(self, room_id: str, game: str, reason: str, matches: int) -> None:
        logger.info("Room %s of %s ended: %s. Matches: %d.", room_id, game, reason, matches)
        self._ended.labels(game, reason).inc()

    def collect(self) -> Iterator[CounterMetricFamily]:
        messages = CounterMetricFamily("make_games_messages", "Of rooms", labels=["direction"])
        messages.add_metric(["in"], self.messages_received)
        messages.add_metric(["out"], self.messages_sent)
        yield messages

    async def answer(self, request: web.Request) -> web.Response:
        encode, content_type = choose_encoder(request.headers.get("Accept", ""))
        return web.Response(body=encode(self._registry), headers={"Content-Type": content_type})

    def _gauge(self, name: str, meaning: str) -> Gauge:
        return Gauge(f"make_games_{name}", meaning, registry=self._registry)

    def _counter(self, name: str, meaning: str, *labels: str) -> Counter:
        return Counter(f"make_games_{name}", meaning, labels, registry=self._registry)

    def _histogram(self, name: str, meaning: str) -> Histogram:
        return Histogram(f"make_games_{name}", meaning, registry=self._registry, buckets=_SECONDS)

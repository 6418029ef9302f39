"""Prometheus metrics. Workers share theirs through the folder that PROMETHEUS_MULTIPROC_DIR names."""

import asyncio
import os
from collections.abc import Iterator, Sequence
from functools import cache

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from service.engine import Engine
from service.storage.census import Census
from tictactoe.rules.history import Move

SHARED_FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"

_SAMPLE_SECONDS = 0.25
_LATENCY_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)


class _CensusCollector(Collector):
    def __init__(self, census: Census) -> None:
        self._census = census

    def collect(self) -> Iterator[GaugeMetricFamily]:
        games, sessions, events = self._census
        yield GaugeMetricFamily("tictactoe_games", "Games in the database.", games)
        yield GaugeMetricFamily("tictactoe_sessions", "Sessions in the database.", sessions)
        yield GaugeMetricFamily("tictactoe_webhooks_undelivered", "Events that wait for the webhook.", events)


class Metrics:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        registry = self._registry = CollectorRegistry()
        ProcessCollector(registry=registry)

        def gauge(name: str, description: str) -> Gauge:
            return Gauge(name, description, registry=registry, multiprocess_mode="livesum")

        requests = Counter(
            "tictactoe_requests_total", "Requests answered.", ["method", "route", "status"], registry=registry
        )
        latency = Histogram(
            "tictactoe_request_duration_seconds",
            "Time until an answer starts.",
            ["method", "route"],
            registry=registry,
            buckets=_LATENCY_BUCKETS,
        )
        self._requests, self._latency = cache(requests.labels), cache(latency.labels)
        moves = Counter("tictactoe_moves_total", "Moves played and stored.", ["by"], registry=registry)
        self._person_moves, self._bot_moves = moves.labels("person"), moves.labels("bot")
        self.open_streams = gauge("tictactoe_open_streams", "Event streams that are open.")
        self._queued = gauge("tictactoe_engine_queue_length", "Searches that wait for an engine thread.")
        self._running = gauge("tictactoe_engine_searches_running", "Searches under way.")

    def count_request(self, method: str, route: str, status: int, seconds: float) -> None:
        self._requests(method, route, status).inc()
        self._latency(method, route).observe(seconds)

    def count_moves(self, moves: Sequence[Move]) -> None:
        for move in moves:
            (self._bot_moves if move.rule else self._person_moves).inc()

    async def keep_sampling(self) -> None:
        """A scrape reaches one worker, so the others must have left their figures."""
        while True:
            self._sample()
            await asyncio.sleep(_SAMPLE_SECONDS)

    def exposition(self, census: Census | None) -> bytes:
        """The census is of the database, so it is not added up over workers."""
        return self._of_workers() + (generate_latest(_CensusCollector(census)) if census else b"")

    def _of_workers(self) -> bytes:
        self._sample()
        if SHARED_FOLDER_VARIABLE not in os.environ:
            return generate_latest(self._registry)
        all_workers = CollectorRegistry()
        MultiProcessCollector(all_workers)  # type: ignore[no-untyped-call]
        return generate_latest(all_workers)

    def _sample(self) -> None:
        self._queued.set(self._engine.queued)
        self._running.set(self._engine.running)

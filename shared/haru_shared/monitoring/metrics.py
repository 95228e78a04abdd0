"""One process's Prometheus metrics. No label holds an id or a customer's words."""

import time

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)

from haru_shared.messages.traces import Trace
from haru_shared.streams.backlog import Backlog
from haru_shared.streams.meter import Meter

BUCKETS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 120)


class Metrics(Meter):
    def __init__(self, service: str) -> None:
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)

        def counter(name: str, meaning: str, *labels: str) -> Counter:
            return Counter(f"haru_{name}", meaning, labels, registry=registry)

        def gauge(name: str, meaning: str, *labels: str) -> Gauge:
            return Gauge(f"haru_{name}", meaning, labels, registry=registry)

        def histogram(name: str, meaning: str, *labels: str) -> Histogram:
            return Histogram(f"haru_{name}", meaning, labels, registry=registry, buckets=BUCKETS)

        self._service = service
        self._ready = gauge("ready", "1 while /readyz answers 200", "service")
        self._answers = counter("answers", "Inquiries answered", "outcome", "engine")
        self._waits = histogram("answer_seconds", "From an inquiry's entry to its answer")
        self._dead = counter("dead", "Entries sent to haru:dead")
        self._calls = counter("model_calls", "Calls to the model")
        self._tokens = counter("model_tokens", "Tokens to and from the model", "direction")
        self._fallbacks = counter("model_fallbacks", "Times the model's work was not used")
        self._requests = histogram("request_seconds", "Serving a request", "stream", "result")
        self._entries = gauge("stream_entries", "Entries held", "stream")
        self._lag = gauge("stream_lag", "Entries not yet read", "stream", "group")
        self._pending = gauge("stream_pending", "Read, not acknowledged", "stream", "group")
        self._oldest = gauge(
            "stream_oldest_seconds", "Age of the oldest entry not acknowledged", "stream", "group"
        )
        self._outbox = gauge("outbox_backlog", "Committed events not yet relayed", "stream")

    def answered(self, trace: Trace, entry_id: bytes) -> None:
        self._answers.labels(trace.reply.outcome.value, trace.reply.engine).inc()
        self._waits.observe(max(time.time() - int(entry_id.partition(b"-")[0]) / 1000, 0))
        if (usage := trace.usage).calls or usage.fallbacks:
            self._calls.inc(usage.calls)
            self._tokens.labels("input").inc(usage.input_tokens)
            self._tokens.labels("output").inc(usage.output_tokens)
            self._fallbacks.inc(len(usage.fallbacks))

    def set_aside(self) -> None:
        self._dead.inc()

    def served(self, stream: str, result: str, seconds: float) -> None:
        self._requests.labels(stream, result).observe(seconds)

    def page(self, ready: bool, backlogs: list[Backlog], unrelayed: dict[str, int]) -> bytes:
        """What could not be read just now is left out, rather than shown stale."""
        self._ready.labels(self._service).set(ready)
        for stale in (self._entries, self._lag, self._pending, self._oldest, self._outbox):
            stale.clear()
        for backlog in backlogs:
            self._entries.labels(backlog.stream).set(backlog.entries)
            for group in backlog.groups:
                self._lag.labels(backlog.stream, group.name).set(group.lag)
                self._pending.labels(backlog.stream, group.name).set(group.pending)
                self._oldest.labels(backlog.stream, group.name).set(group.oldest_seconds)
        for stream, count in unrelayed.items():
            self._outbox.labels(stream).set(count)
        return generate_latest(self._registry)

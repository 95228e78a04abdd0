import asyncio
import importlib
import json
import logging
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx2
import pytest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from prometheus_client.parser import text_string_to_metric_families

from haru_services.cli.launcher.readiness import CORE_SERVICES
from haru_services.supervisor import turn
from haru_services.supervisor.inbox import intake
from haru_shared import tracing
from haru_shared.db.postgres import Reader
from haru_shared.logs import JsonFormatter
from haru_shared.monitoring import CannotListen, monitored, probes
from haru_shared.outages import Outage
from haru_shared.public import INQUIRIES
from haru_shared.settings import Settings
from haru_shared.streams.worker import Worker
from tests.support.harness import until

CANCEL = "무드등 주문 취소해 주세요"
PRIVATE = "배송지를 서울특별시 종로구 비밀로 77로 바꿔 주세요. 010-1234-5678"


@pytest.fixture
async def watched(start_haru, monkeypatch):
    for service in CORE_SERVICES:
        module = importlib.import_module(f"haru_services.{service}.service")
        monkeypatch.setattr(module, "wire", monitored(module.wire))
    haru = await start_haru(metrics_port=0)
    return haru, {running.worker.service: running.worker for running in haru.workers}


async def get(worker, path):
    async with httpx2.AsyncClient(trust_env=False, timeout=30) as client:
        return await client.get(f"http://127.0.0.1:{worker.metrics_port}{path}")


async def samples(worker):
    families = text_string_to_metric_families((await get(worker, "/metrics")).text)
    return {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}


async def test_metrics_count_answers_requests_and_what_waits(watched):
    haru, workers = watched
    await haru.events_of(await haru.say(CANCEL))
    await haru.send("{broken")
    await until(lambda: haru.dead)

    supervisor, action = await samples(workers["supervisor"]), await samples(workers["action"])

    assert supervisor["haru_answers_total", "local", "acted"] == 1
    assert supervisor["haru_answer_seconds_count",] == supervisor["haru_dead_total",] == 1
    assert supervisor["haru_model_calls_total",] == 0
    assert supervisor["haru_stream_entries", INQUIRIES] == 2
    assert supervisor["haru_stream_lag", "supervisor", INQUIRIES] == 0
    assert action["haru_request_seconds_count", "data", "haru:requests:action"] >= 1
    assert ("haru_outbox_backlog", "haru:events") in action


async def test_every_worker_says_that_it_is_alive_and_ready(watched):
    _, workers = watched

    for worker in workers.values():
        assert (await get(worker, "/healthz")).json() == {"alive": True}
        assert (await get(worker, "/readyz")).json()["ready"]
    assert (await get(worker, "/other")).status_code == 404


async def test_a_worker_cut_off_from_its_servers_is_alive_and_not_ready(tmp_path, monkeypatch):
    monkeypatch.setattr(probes, "PATIENCE_SECONDS", 0.2)
    nowhere = Settings(
        redis_url=f"unix://{tmp_path}/none", database_url=f"postgresql:///none?host={tmp_path}"
    )
    worker = Worker("order", nowhere)
    worker.depend_on("postgres", Reader(nowhere.database_url).problem)

    async with probes.listening(worker, "127.0.0.1", 0):
        alive, ready = await get(worker, "/healthz"), await get(worker, "/readyz")
        found = await samples(worker)
    await worker.redis.aclose()

    assert (alive.status_code, ready.status_code) == (200, 503)
    assert ready.json() == {
        "ready": False,
        "redis": False,
        "postgres": False,
        "problems": [str(Outage.REDIS_SILENT), str(Outage.POSTGRES_SILENT)],
    }
    assert found["haru_ready", "order"] == 0


async def test_workers_on_one_host_take_the_next_free_port(redis_url, monkeypatch):
    first, second, third = (Worker("order", Settings(redis_url=redis_url)) for _ in range(3))

    async with (
        probes.listening(first, "127.0.0.1", 0),
        probes.listening(second, "127.0.0.1", first.metrics_port),
    ):
        assert first.metrics_port < second.metrics_port
        monkeypatch.setattr(probes, "PORTS_TRIED", 1)
        with pytest.raises(CannotListen, match="HARU_METRICS_PORT"):
            await probes.listening(third, "127.0.0.1", first.metrics_port).__aenter__()


@pytest.fixture
def collected(monkeypatch):
    bodies = []

    class Collector(BaseHTTPRequestHandler):
        def do_POST(self):
            bodies.append(self.rfile.read(int(self.headers["Content-Length"])))
            self.send_response(200 if self.path == "/v1/traces" else 404)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Collector) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        monkeypatch.delenv("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT", raising=False)
        monkeypatch.setenv("OTEL_EXPORTER_OTLP_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield bodies
        server.shutdown()


async def test_one_trace_follows_an_inquiry_from_its_publisher_to_the_ledger(haru, collected):
    trace_id, publisher = "ab" * 16, "cd" * 8
    inquiry = {"inquiry_id": "i-1", "conversation_id": "c", "customer_id": "C001", "text": PRIVATE}
    fields = {"data": json.dumps(inquiry), "traceparent": f"00-{trace_id}-{publisher}-01"}

    with tracing.exporting("all", "test"):
        await haru.client.redis.xadd(INQUIRIES, fields)
        await haru.answer_to("i-1")
        await haru.stop("supervisor")

    spans = {
        span.name: span
        for body in collected
        for resource in ExportTraceServiceRequest.FromString(body).resource_spans
        for span in resource.scope_spans[0].spans
    }
    root = spans["process haru:inquiries"]
    assert root.parent_span_id.hex() == publisher
    assert spans["process haru:requests:order"].parent_span_id == root.span_id
    assert spans["process haru:requests:action"].parent_span_id == root.span_id
    assert {span.trace_id.hex() for span in spans.values()} == {trace_id}
    assert all(b"i-1" in span.SerializeToString() for span in spans.values())
    assert "비밀로".encode() not in b"".join(collected)


def test_no_exporter_is_loaded_unless_a_setting_asks():
    script = """
import sys
from haru_shared import monitoring, tracing
with tracing.exporting("order", "test"), tracing.span("stream", {}):
    print([m for m in sys.modules if m.startswith(("opentelemetry.exporter", "prometheus"))])
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, env={})

    assert done.stdout == "[]\n"


async def test_logs_carry_the_inquirys_id_and_none_of_its_words(haru, caplog, monkeypatch):
    def fail(*_arguments):
        logging.getLogger("library").warning("Cannot read %s", PRIVATE)
        logging.getLogger("asyncio").error(f"Exception in callback read({PRIVATE!r})")
        raise ValueError(PRIVATE)

    monkeypatch.setattr(turn, "settle", fail)
    monkeypatch.setattr(intake, "RETRY_SECONDS", 0)
    caplog.handler.setFormatter(JsonFormatter("supervisor"))

    asking = asyncio.create_task(haru.say(PRIVATE, inquiry_id="i-1"))
    await asyncio.gather(asking, return_exceptions=True)

    lines = [json.loads(line) for line in caplog.text.splitlines()]
    assert {line["inquiry_id"] for line in lines} == {"i-1"}
    assert {"A turn failed", "Cannot read %s"} <= {line["message"] for line in lines}
    assert "ValueError" in {line.get("error") for line in lines}
    assert "비밀로" not in caplog.text
    assert "1234-5678" not in caplog.text

"""OpenTelemetry spans that follow an inquiry across the streams. Nothing loads while it is off."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from typing import TYPE_CHECKING

from haru_shared.logs import current_inquiry

if TYPE_CHECKING:
    from opentelemetry.trace import Tracer

ENDPOINT_VARIABLES = ("OTEL_EXPORTER_OTLP_ENDPOINT", "OTEL_EXPORTER_OTLP_TRACES_ENDPOINT")
FIELD = b"traceparent"  # of a stream entry, in W3C Trace Context's format

_NO_SPAN = nullcontext()
_tracer: "Tracer | None" = None
_onward: ContextVar[str | None] = ContextVar("onward", default=None)


def span(stream: str, fields: dict[bytes, bytes]) -> AbstractContextManager[None]:
    """Covers the handling of one entry, as a child of the span that sent it."""
    return _NO_SPAN if _tracer is None else _span(_tracer, stream, fields.get(FIELD, b""))


def onward_fields() -> dict[bytes, str]:
    """To add to an entry that is sent from within a span."""
    return {FIELD: parent} if (parent := _onward.get()) else {}


@contextmanager
def exporting(service: str, instance: str) -> Iterator[None]:
    """Sends spans by OTLP over HTTP for as long as the block runs, if an endpoint is set."""
    global _tracer
    if not any(map(os.environ.get, ENDPOINT_VARIABLES)):
        yield
        return
    from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
    from opentelemetry.sdk.resources import Resource
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import BatchSpanProcessor

    name = f"{os.environ.get('OTEL_SERVICE_NAME') or 'haru'}-{service}"
    resource = Resource.create({"service.name": name, "service.instance.id": instance})
    provider = TracerProvider(resource=resource)
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
    _tracer = provider.get_tracer("haru")
    try:
        yield
    finally:
        _tracer = None
        provider.shutdown()


@contextmanager
def _span(tracer: "Tracer", stream: str, parent: bytes) -> Iterator[None]:
    from opentelemetry.context import Context
    from opentelemetry.trace import SpanKind, StatusCode
    from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

    w3c = TraceContextTextMapPropagator()
    with tracer.start_as_current_span(
        f"process {stream}",
        w3c.extract({"traceparent": parent.decode(errors="replace")}, Context()),
        SpanKind.CONSUMER,
        {
            "messaging.system": "redis",
            "messaging.destination.name": stream,
            "haru.inquiry_id": current_inquiry.get(),
        },
        # An exception's message may quote a customer.
        record_exception=False,
        set_status_on_exception=False,
    ) as current:
        carrier: dict[str, str] = {}
        w3c.inject(carrier)
        token = _onward.set(carrier.get("traceparent"))
        try:
            yield
        except Exception as error:
            current.set_status(StatusCode.ERROR)
            current.set_attribute("error.type", type(error).__name__)
            raise
        finally:
            _onward.reset(token)

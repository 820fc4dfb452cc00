"""OpenTelemetry tracing, which costs nothing until an OTLP endpoint is set."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from google.protobuf import descriptor_pool
from opentelemetry import context, propagate, trace

from outflank_runtime.process.settings import Settings

_tracer: trace.Tracer | None = None


def configure(service: str, settings: Settings) -> Callable[[], None]:
    """Start tracing if it is wanted. Returns what sends the last spans."""
    global _tracer
    if settings.otlp_endpoint is None:
        return lambda: None

    # Imported here because they are slow to load, and the gRPC interceptors cost about a quarter
    # of a millisecond a call even when nothing is sampled.
    from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
    from opentelemetry.instrumentation import grpc
    from opentelemetry.sdk.resources import Resource
    from opentelemetry.sdk.trace import TracerProvider, sampling
    from opentelemetry.sdk.trace.export import BatchSpanProcessor

    provider = TracerProvider(
        resource=Resource.create({"service.name": f"outflank-{service}"}),
        sampler=sampling.ParentBasedTraceIdRatio(settings.trace_sample_ratio),
        shutdown_on_exit=False,
    )
    endpoint = f"{str(settings.otlp_endpoint).rstrip('/')}/v1/traces"
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter(endpoint, timeout=2)))
    trace.set_tracer_provider(provider)
    for side in (grpc.GrpcAioInstrumentorClient, grpc.GrpcAioInstrumentorServer):
        side(filter_=_is_traced).instrument()
    _tracer = provider.get_tracer("outflank")
    return provider.shutdown


def _is_traced(call: Any) -> bool:
    """Not probes, which would bury the rest, nor a stream, whose requests share no trace."""
    path = call.method.decode() if isinstance(call.method, bytes) else call.method
    try:
        method = descriptor_pool.Default().FindMethodByName(path[1:].replace("/", "."))
    except KeyError:
        return False  # a newer release's
    return path.startswith("/outflank.") and not method.client_streaming


def span(name: str, carrier: Mapping[str, str] | None = None) -> AbstractContextManager[object]:
    """A span that continues the trace in a message's headers, or else starts a new one."""
    if _tracer is None:
        return nullcontext()
    parent = propagate.extract(carrier or {}, context.Context())
    return _tracer.start_as_current_span(name, parent)


def is_recording() -> bool:
    return _tracer is not None and trace.get_current_span().is_recording()


def headers() -> dict[str, str] | None:
    """Message headers that carry the current trace."""
    if _tracer is None:
        return None
    carrier: dict[str, str] = {}
    propagate.inject(carrier)
    return carrier or None


def untraced() -> AbstractContextManager[object]:
    """For heartbeats and polling, which would bury the traces that matter."""
    if _tracer is None:
        return nullcontext()
    unsampled = trace.SpanContext(trace_id=1, span_id=1, is_remote=False)
    return trace.use_span(trace.NonRecordingSpan(unsampled))

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from outflank_ai_worker.jobs import PATIENT_SECONDS
from tests.support import metrics
from tests.support.running import Running
from tests.support.waiting import until


@pytest.fixture(scope="module")
def spans():
    """An OTLP receiver's port, and each span that it got with the service that sent it."""
    received = []

    class Receiver(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["content-length"]))
            for batch in ExportTraceServiceRequest.FromString(body).resource_spans:
                about = {each.key: each.value.string_value for each in batch.resource.attributes}
                for scope in batch.scope_spans:
                    received.extend((about["service.name"], span) for span in scope.spans)
            self.send_response(200)
            self.end_headers()

        def log_message(self, *message):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Receiver) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server.server_port, received
        server.shutdown()


@pytest.fixture(scope="module")
def traced(spans, tmp_path_factory):
    env = {
        "OUTFLANK_OTLP_ENDPOINT": f"http://127.0.0.1:{spans[0]}",
        "OUTFLANK_LOG_FORMAT": "json",
        "OUTFLANK_LOG_LEVEL": "debug",
        "OTEL_BSP_SCHEDULE_DELAY": "100",
    }
    stack = Running(tmp_path_factory.mktemp("traced"), env=env)
    for child in stack.services:
        child.log = stack.data / "services.log"
    with stack:
        yield stack


def test_one_trace_follows_a_move_from_the_socket_to_the_computers_reply(traced, spans):
    ann, received = traced.player(), spans[1]
    room = ann.create("computer", level="hard")
    with ann.socket(room) as socket:
        socket.ask({"type": "move", "square": "f5", "turn": room["game"]["turn"]})
        socket.wait(lambda room: len(room["game"]["moves"]) == 2)
    root = until(lambda: next((span for _, span in received if span.name == "socket move"), None))

    def paths():
        trace = {
            span.span_id: (service, span)
            for service, span in received
            if span.trace_id == root.trace_id
        }
        for service, span in trace.values():
            path = [f"{service} {span.name.rpartition('/')[2]}"]
            while span.parent_span_id in trace:
                service, span = trace[span.parent_span_id]
                path.insert(0, f"{service} {span.name.rpartition('/')[2]}")
            yield [step.removeprefix("outflank-") for step in path]

    move = ["gateway socket move", "gateway Act", "room Act"]
    reply = [*move, "ai-heavy process heavy", "ai-heavy AnswerJob", "room AnswerJob"]
    for path in (move, reply):
        until(lambda path=path: [*path, "room Play", "rules Play"] in paths())

    lines = map(json.loads, (traced.data / "services.log").read_text().splitlines())
    logged = {
        (each["service"], each["event"])
        for each in lines
        if each.get("trace_id") == root.trace_id.hex()
    }
    assert {("room", "committed"), ("ai-heavy", "chose a move")} <= logged
    assert not [span for _, span in received if span.name.endswith(("/Renew", "/Tick", "/Check"))]


def test_the_backlog_is_measured_with_no_worker_alive_and_resending_adds_nothing_to_it(traced):
    def gauge(name, **labels):
        return metrics.total(traced.data, "room", f"outflank_{name}", **labels)

    ann = traced.player()
    with traced.without("ai-heavy"):
        rooms = [ann.create("computer", level="expert", colour="white") for _ in range(3)]
        age = until(
            lambda: (
                gauge("queue_depth", queue="heavy") == 3
                and gauge("queue_age_seconds", queue="heavy")
            )
        )
        until(lambda: gauge("queue_age_seconds", queue="heavy") > age + PATIENT_SECONDS)
        assert [gauge("queue_depth", queue=each) for each in ("heavy", "light")] == [3, 0]
        assert gauge("live_games") >= 3
        assert (gauge("site_down"), gauge("redis_memory_bytes") > 0) == (0, True)
    for room in rooms:
        ann.wait(room, lambda room: room["game"]["moves"])
    until(
        lambda: (
            gauge("queue_depth", queue="heavy") == gauge("queue_age_seconds", queue="heavy") == 0
        )
    )
    assert metrics.total(traced.data, "ai-heavy", "outflank_searches_shortened_total") == 3
    created = {"route": "create_room", "status": "200"}
    assert metrics.total(traced.data, "gateway", "outflank_http_seconds_count", **created) >= 3


def test_a_worker_that_is_told_to_stop_finishes_its_job(traced):
    ann, (worker,) = traced.player(), traced.named("ai-heavy")
    room = ann.create("computer", level="expert")

    def searches():
        busy = metrics.total(traced.data, "ai-heavy", "outflank_search_slots_busy")
        return busy + metrics.total(traced.data, "ai-heavy", "outflank_search_seconds_count")

    before = searches()
    ann.move(room, "f5")
    until(lambda: searches() > before)
    worker.process.terminate()
    assert worker.process.wait() == 0
    assert len(ann.get(room)["game"]["moves"]) == 2

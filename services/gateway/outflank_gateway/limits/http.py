"""uvicorn's HTTP, which by itself takes headers of any size and waits for them for ever."""

import asyncio
import socket
from collections import Counter
from http import HTTPStatus
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from outflank_gateway import problems
from outflank_gateway.limits.addresses import EXEMPT, Addresses
from outflank_gateway.limits.quotas import CONNECTIONS_FROM_ADDRESS
from outflank_gateway.wire.shapes import Problem

MAX_HEAD_BYTES = 32 * 1024
HEAD_SECONDS = 10.0
BODY_SECONDS = 60.0
MOST_PIPELINED = 16
# One read can bring 256 KiB of tiny messages. Taken in slices, a flood is stopped near its start.
SLICE_BYTES = 4096
# What may wait for a slow reader, both here and in the kernel, which would take megabytes.
UNSENT_BYTES = 16 * 1024
UNREAD_SECONDS = 30


def bound_slow_readers(listener: socket.socket) -> None:
    """Connections inherit these, where the system has them."""
    options = {"TCP_NOTSENT_LOWAT": UNSENT_BYTES, "TCP_USER_TIMEOUT": UNREAD_SECONDS * 1000}
    for name, value in options.items():
        if hasattr(socket, name):
            listener.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)


class BoundedHttp(HttpToolsProtocol):
    def __init__(self, addresses: Addresses, connected: Counter[str], **uvicorn: Any) -> None:
        super().__init__(**uvicorn)
        self._addresses = addresses
        self._connected = connected
        self._address = EXEMPT
        self._timer: asyncio.TimerHandle | None = None
        self._is_arriving = False
        # All of a request but its body, so trailers and chunks' extensions too.
        self._head_bytes = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        transport.set_write_buffer_limits(UNSENT_BYTES)
        self._allow(HEAD_SECONDS)
        self._address = self._addresses.of_peer(self.client[0]) if self.client else EXEMPT
        self._connected[self._address] += 1
        if self._address and self._connected[self._address] > CONNECTIONS_FROM_ADDRESS.count:
            refusal = CONNECTIONS_FROM_ADDRESS.excess()
            self._refuse(problems.problem_of(refusal), f"retry-after: {refusal.retry_after}")

    def connection_lost(self, exc: Exception | None) -> None:
        self._leave()
        super().connection_lost(exc)

    def handle_websocket_upgrade(self) -> None:
        self._leave()
        super().handle_websocket_upgrade()

    def data_received(self, data: bytes) -> None:
        if self._timer is None:
            self._allow(HEAD_SECONDS)  # even blank lines stop uvicorn's own timer
        for start in range(0, len(data), SLICE_BYTES):
            if self.transport.is_closing() or self not in self.connections:
                return
            piece = data[start : start + SLICE_BYTES]
            self._head_bytes += len(piece)
            super().data_received(piece)
            if self._head_bytes > MAX_HEAD_BYTES:
                reason = "A request's address and headers may have 32 KiB together."
                self._refuse(problems.problem(431, "headers_too_large", reason))
            elif len(self.pipeline) > MOST_PIPELINED:
                self.transport.abort()

    def on_message_begin(self) -> None:
        self._is_arriving = True
        self._allow(HEAD_SECONDS)
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._allow(BODY_SECONDS)
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._head_bytes -= len(body)
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._is_arriving, self._head_bytes = False, 0
        # uvicorn starts its timer with the answer, and one that came early has been stopped since.
        was_answered = self.cycle is not None and self.cycle.response_complete
        self._allow(self.timeout_keep_alive if was_answered else None)
        super().on_message_complete()

    def _allow(self, seconds: float | None) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None if seconds is None else self.loop.call_later(seconds, self._give_up)

    def _give_up(self) -> None:
        if self._is_arriving:
            self._refuse(problems.problem(408, "too_slow", "The request took too long to arrive."))
        else:
            self.transport.close()

    def _refuse(self, problem: Problem, *headers: str) -> None:
        is_answering = self.cycle and self.cycle.response_started and self.cycle.scope is self.scope
        if not is_answering and not self.transport.is_closing():
            body = problem.model_dump_json()
            lines = (
                f"HTTP/1.1 {problem.status} {HTTPStatus(problem.status).phrase}",
                f"content-type: {problems.MEDIA_TYPE}",
                f"content-length: {len(body)}",
                "connection: close",
                *headers,
            )
            self.transport.write("\r\n".join((*lines, "", body)).encode())
        self.transport.close()

    def _leave(self) -> None:
        self._allow(None)
        self._connected[self._address] -= 1
        if not self._connected[self._address]:
            del self._connected[self._address]

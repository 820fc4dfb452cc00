"""uvicorn, as one part of the process."""

import asyncio
import socket
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State

from outflank_gateway.mailbox import Mailbox

MAX_FRAME_BYTES = 4096
# Under this name a socket's scope holds its `QuietSocket`: ASGI tells an app nothing of pings.
LINE = "outflank.line"
# A connection that leaves a ping unanswered for this long has gone silent.
ANSWER_SECONDS = 2.0
# A measured round trip stands for this long.
TIMING_SECONDS = 2.0
_TIMED = b"t"
# What uvicorn keeps for a socket. In a dictionary of its own, that would take 1.6 KB.
_UVICORNS = """
    app app_state asgi_version client close_sent close_timeout close_timer config conn connections
    curr_msg_data_type default_headers disconnected frames handshake_complete handshake_initiated
    initial_response last_ping_rtt logger loop pending_ping_payload ping_interval ping_sent_at
    ping_timeout ping_timer pong_timer queue read_paused request response root_path scheme scope
    server tasks transport writable
"""


@lru_cache(4)
def _framed(text: str) -> bytes:
    """A server's frames have no mask, so all of a room's sockets get the same bytes."""
    return Frame(Opcode.TEXT, text.encode()).serialize(mask=False)


class QuietSocket(WebSocketsSansIOProtocol):
    """Pings only after a silence. A page sends pings of its own, and ours would double the cost."""

    __slots__ = (
        "_asked_at",
        "_timed_at",
        "_timed_from",
        "heard_at",
        "round_trip_ms",
        *_UVICORNS.split(),
    )
    # When the first ping went out that nothing has followed.
    _asked_at: float | None

    def __init__(self, **uvicorn: Any) -> None:
        super().__init__(**uvicorn)
        self.queue = Mailbox()  # type: ignore[assignment]
        self._timed_from: float | None = None
        self._timed_at = -TIMING_SECONDS
        self.round_trip_ms = 0

    @property
    def owes_answer(self) -> bool:
        return self._asked_at is not None

    @property
    def is_silent(self) -> bool:
        # While the app works on a frame, nothing more is read, and that silence is ours.
        if self._asked_at is None or self.read_paused:
            return False
        return self.loop.time() > self._asked_at + ANSWER_SECONDS

    @property
    def is_due_timing(self) -> bool:
        return self.loop.time() > self._timed_at + TIMING_SECONDS

    def send_now(self, text: str) -> bool:
        """Past ASGI, which costs several times as much. False if the reader is behind, or gone."""
        is_open = self.conn.state is State.OPEN and not self.transport.is_closing()
        if can := is_open and self.writable.is_set():
            self.transport.write(_framed(text))
        return can

    def probe(self) -> None:
        """Browsers answer a ping by themselves, even for a tab whose timers they hold back."""
        if (
            self._asked_at is None
            and self.conn.state is State.OPEN
            and not self.transport.is_closing()
        ):
            self._asked_at = self.loop.time()
            # One ping at a time is timed, and its payload tells its answer from others.
            self.conn.send_ping(b"" if self._timed_from else _TIMED)
            self._timed_from = self._timed_from or self._asked_at
            self.transport.write(b"".join(self.conn.data_to_send()))

    def handle_pong(self, event: Frame) -> None:
        if event.data == _TIMED and self._timed_from:
            self._timed_at = self.loop.time()
            self.round_trip_ms = round(1000 * (self._timed_at - self._timed_from))
            self._timed_from = None
        super().handle_pong(event)

    def data_received(self, data: bytes) -> None:
        self.heard_at = self.loop.time()
        self._asked_at = None
        super().data_received(data)

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["extensions"][LINE] = weakref.proxy(self)

    def start_keepalive(self) -> None:
        # The handshake is over, and its headers are large. The parser holds on to the request.
        self.request.headers.clear()
        del self.request, self.response
        super().start_keepalive()

    def send_keepalive_ping(self) -> None:
        wait = self.heard_at + (self.ping_interval or 0) - self.loop.time()
        if wait > 0:
            self.ping_timer = self.loop.call_later(wait, self.send_keepalive_ping)
        else:
            self._asked_at = self._asked_at or self.loop.time()
            super().send_keepalive_ping()


class Server(uvicorn.Server):
    def __init__(self, app: ASGIApp, trusted_proxies: str, **protocols: Any) -> None:
        config = uvicorn.Config(
            app,
            lifespan="off",
            log_config=None,
            log_level="warning",
            access_log=False,
            server_header=False,
            forwarded_allow_ips=trusted_proxies,
            timeout_keep_alive=75,  # longer than proxies keep an idle connection
            timeout_graceful_shutdown=5,
            ws_max_size=MAX_FRAME_BYTES,
            ws_per_message_deflate=False,  # it would more than double the memory of a socket
            # A phone that went into a tunnel says no goodbye.
            ws_ping_interval=5,
            ws_ping_timeout=10,
            **protocols,
        )
        super().__init__(config)

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # the process has its own handlers

    async def serve_until(self, stopping: asyncio.Event, *listeners: socket.socket) -> None:
        async with asyncio.TaskGroup() as group:
            group.create_task(self.serve(list(listeners)))
            await stopping.wait()
            self.should_exit = True

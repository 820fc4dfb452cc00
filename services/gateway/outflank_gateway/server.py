"""uvicorn, as one part of the process."""

import asyncio
import socket
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.http11 import Request
from websockets.protocol import State

MAX_FRAME_BYTES = 4096
# Under this name a socket's scope holds its `QuietSocket`: ASGI tells an app nothing of pings.
LINE = "outflank.line"
# A connection that leaves a ping unanswered for this long has gone silent.
ANSWER_SECONDS = 2.0
# A measured round trip stands for this long.
TIMING_SECONDS = 2.0
_TIMED = b"t"


class QuietSocket(WebSocketsSansIOProtocol):
    """Pings only after a silence. A page sends pings of its own, and ours would double the cost."""

    __slots__ = ("_asked_at", "_timed_at", "_timed_from", "heard_at", "round_trip_ms")
    # When the first ping went out that nothing has followed.
    _asked_at: float | None

    def __init__(self, **uvicorn: Any) -> None:
        super().__init__(**uvicorn)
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
        del self.request, self.response  # the handshake is over, and its headers are large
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

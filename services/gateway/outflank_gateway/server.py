"""uvicorn, as one part of the process."""

import asyncio
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

MAX_FRAME_BYTES = 4096


class QuietSocket(WebSocketsSansIOProtocol):
    """Pings only after a silence. A page sends pings of its own, and ours would double the cost."""

    __slots__ = ("_heard_at",)

    def data_received(self, data: bytes) -> None:
        self._heard_at = self.loop.time()
        super().data_received(data)

    def start_keepalive(self) -> None:
        del self.request, self.response  # the handshake is over, and its headers are large
        super().start_keepalive()

    def send_keepalive_ping(self) -> None:
        wait = self._heard_at + (self.ping_interval or 0) - self.loop.time()
        if wait > 0:
            self.ping_timer = self.loop.call_later(wait, self.send_keepalive_ping)
        else:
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

    async def serve_until(self, stopping: asyncio.Event, listener: socket.socket) -> None:
        async with asyncio.TaskGroup() as group:
            group.create_task(self.serve([listener]))
            await stopping.wait()
            self.should_exit = True

"""uvicorn, as one part of the process."""

import asyncio
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import uvicorn
from starlette.types import ASGIApp

MAX_FRAME_BYTES = 4096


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

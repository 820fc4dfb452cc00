"""One socket. However slow it is, all that waits for it is the newest word on each thing."""

import asyncio
from collections.abc import Hashable
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect

from outflank.player.v1.player_pb2 import Player
from outflank_gateway.live.frames import Close
from outflank_gateway.server import LINE, QuietSocket


class Viewer:
    __slots__ = (
        "_closing",
        "_sender",
        "_socket",
        "_unsent",
        "_version",
        "player",
        "reported_silent_from",
        "says_thought",
        "token",
        "trusted_until",
    )

    def __init__(self, socket: WebSocket, token: str | None) -> None:
        self.token = token
        self.player: Player | None = None
        self.trusted_until = 0.0
        self.reported_silent_from = 0.0
        # Whether its last move said how long it was thought about.
        self.says_thought = False
        self._socket = socket
        self._version = 0
        self._unsent: dict[Hashable, str] = {}
        self._closing: tuple[Close, str] | None = None
        # Exists only while something waits for a slow reader.
        self._sender: asyncio.Task[None] | None = None

    @property
    def line(self) -> QuietSocket:
        line: QuietSocket = self._socket.scope["extensions"][LINE]
        return line

    def show(self, version: int, frame: str, topic: str) -> None:
        """Of the one room or tournament that it follows."""
        if version > self._version:
            self._version = version
            self.notify(frame, topic)

    def notify(self, frame: str, topic: Hashable = "status") -> None:
        if not self._sender and self.line.send_now(frame):
            return
        self._unsent.pop(topic, None)  # so that frames leave in the order in which they were true
        self._unsent[topic] = frame
        self._wake()

    def dismiss(self, code: Close, reason: str) -> None:
        self._closing = (
            code,
            reason.encode()[:123].decode(errors="ignore"),
        )  # all that fits
        self._wake()

    async def reply(self, frame: str) -> None:
        """Send a frame after any version that is waiting."""
        await self.sent()
        if self.line.send_now(frame):
            return
        # Starlette raises RuntimeError for a socket that either side has closed.
        with suppress(WebSocketDisconnect, RuntimeError):
            await self._socket.send_text(frame)

    async def sent(self) -> None:
        if self._sender:
            await asyncio.shield(self._sender)

    def _wake(self) -> None:
        self._sender = self._sender or asyncio.create_task(self._send())

    async def _send(self) -> None:
        try:
            with suppress(WebSocketDisconnect, RuntimeError):
                while self._unsent:
                    await self._socket.send_text(self._unsent.pop(next(iter(self._unsent))))
                if self._closing:
                    await self._socket.close(*self._closing)
        finally:
            self._sender = None

"""A player's socket on a room. It reconnects and resends as web/src/api/socket.ts does."""

import asyncio
import json
import logging
import secrets
import time
from contextlib import suppress

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

log = logging.getLogger("tests.faults")

PING_EVERY = 4
SILENCE = 5
HANDSHAKE = 10
RESEND = 1
TRY_ELSEWHERE = 4
FIRST_BACKOFF, LONGEST_BACKOFF = 0.25, 1


class Seat:
    def __init__(self, bot, room):
        self.room = room
        self.turn_shown_at = time.monotonic()
        self._bot = bot
        self._socket = None
        self._failures = 0
        self._unanswered = {}
        self._changed, self._ponged = asyncio.Event(), asyncio.Event()

    async def __aenter__(self):
        self._staying = asyncio.create_task(self._stay())
        return self

    async def __aexit__(self, *error):
        self._staying.cancel()
        with suppress(asyncio.CancelledError):
            await self._staying

    @property
    def game(self):
        return self.room["game"]

    async def until(self, condition):
        while not condition():
            self._changed.clear()
            await self._changed.wait()

    async def do(self, kind, *, hang_up=False, **fields):
        """The ack or the refusal. With `hang_up`, the connection drops just after it is sent."""
        frame = {"type": kind, "command_id": secrets.token_hex(8), **fields}
        answer = asyncio.get_running_loop().create_future()
        self._unanswered[frame["command_id"]] = frame, answer
        await self._send(frame)
        if hang_up and self._socket:
            self._socket.transport.abort()
        return await answer

    async def _send(self, frame):
        if self._socket:
            self._note(f"sends {frame}")
            with suppress(WebSocketException):
                await self._socket.send(json.dumps(frame))

    async def _stay(self):
        while True:
            with suppress(OSError, WebSocketException):
                socket = await self._dial()
                try:
                    await self._converse(socket)
                finally:
                    self._socket = None
                    socket.transport.abort()
            self._note("has no socket")
            wait = min(FIRST_BACKOFF * 2 ** min(self._failures, 10), LONGEST_BACKOFF)
            self._failures += 1
            await asyncio.sleep(wait * self._bot.random.uniform(0.5, 1))

    async def _dial(self):
        """Like a load balancer, pass over a gateway that refuses the connection."""
        for url in self._bot.gateways():
            self._note(f"dials {url}")
            with suppress(ConnectionRefusedError):
                return await connect(
                    f"{url.replace('http', 'ws', 1)}/api/v1/rooms/{self.room['id']}/live",
                    additional_headers=self._bot.headers,
                    open_timeout=HANDSHAKE,
                    ping_interval=None,
                    proxy=None,
                )
        raise ConnectionRefusedError

    async def _converse(self, socket):
        newest, chores = 0, []
        try:
            async with asyncio.timeout(HANDSHAKE) as patience, asyncio.timeout(None) as pause:
                async for text in socket:
                    frame = json.loads(text)
                    self._note(f"is shown {frame['version']}" if "game" in frame else text)
                    if frame["type"] == "room":
                        self._show(frame, newest)
                        newest = frame["version"]
                        if not self._socket:
                            self._socket, self._failures = socket, 0
                            chores.append(asyncio.create_task(self._ping(patience)))
                            for command, _ in list(self._unanswered.values()):
                                await self._send(command)
                    elif frame["type"] == "status":
                        elsewhere = asyncio.get_running_loop().time() + TRY_ELSEWHERE
                        pause.reschedule(elsewhere if frame["paused"] else None)
                    elif frame["type"] == "pong":
                        self._ponged.set()
                    elif frame.get("problem", {}).get("status") == 503:
                        chores.append(asyncio.create_task(self._resend(frame["command_id"])))
                    elif waiting := self._unanswered.pop(frame.get("command_id"), None):
                        waiting[1].set_result(frame)
        finally:
            for chore in chores:
                chore.cancel()

    def _show(self, room, newest):
        self._bot.ledger.shown(room)
        if room["version"] < newest:
            detail = f"room {room['id']}: version {room['version']} came after {newest}"
            self._bot.ledger.breach("backwards", detail)
        if room["version"] > self.room["version"]:
            if (room["game"] or {}).get("turn") != (self.game or {}).get("turn"):
                self.turn_shown_at = time.monotonic()
            self.room = room
            self._changed.set()

    def _note(self, event):
        log.info("%s %s %s", self.room["id"], self._bot.id, event)

    async def _ping(self, patience):
        while True:
            self._ponged.clear()
            patience.reschedule(asyncio.get_running_loop().time() + SILENCE)
            await self._send({"type": "ping"})
            await self._ponged.wait()
            patience.reschedule(None)
            await asyncio.sleep(PING_EVERY)

    async def _resend(self, command_id):
        await asyncio.sleep(RESEND)
        if waiting := self._unanswered.get(command_id):
            await self._send(waiting[0])

"""uvicorn's WebSocket, counting frames as they are read: the app never sees pings or fragments."""

from typing import Any

from websockets.frames import CloseCode

from outflank_contracts.refusal import Refused
from outflank_gateway.clock import Clock
from outflank_gateway.limits.http import SLICE_BYTES
from outflank_gateway.limits.quotas import FRAMES_FROM_ADDRESS, FRAMES_ON_SOCKET
from outflank_gateway.limits.tallies import WINDOW_SECONDS, Tallies
from outflank_gateway.live.frames import Close, Pong
from outflank_gateway.server import QuietSocket

_PAGE_PING = [b'{"type":"ping"}']
_PONG = Pong(now=0).model_dump_json().replace("0", "%d")


class BoundedSocket(QuietSocket):
    __slots__ = ("_clock", "_frames_left", "_tallies", "_window_ends_at")

    def __init__(self, tallies: Tallies, clock: Clock, **uvicorn: Any) -> None:
        super().__init__(**uvicorn)
        self._tallies = tallies
        self._clock = clock
        self._frames_left = 0
        self._window_ends_at = 0.0

    def data_received(self, data: bytes) -> None:
        for start in range(0, len(data), SLICE_BYTES):
            if not self.transport.is_closing():
                super().data_received(data[start : start + SLICE_BYTES])

    def handle_events(self) -> None:
        try:
            if self.handshake_complete and (address := self.scope.get("address")):
                self._count(len(self.conn.events), str(address))
        except Refused as refusal:
            self._end(Close.TOO_MANY, refusal.reason)
        else:
            super().handle_events()

    def send_receive_event_to_app(self) -> None:
        # A player's page pings every two seconds, and waking the app is most of the cost.
        if self.frames == _PAGE_PING and self.send_now(_PONG % self._clock.now()):
            return self.frames.clear()
        # uvicorn would log a traceback for this.
        try:
            if self.curr_msg_data_type == "text":
                b"".join(self.frames).decode()
        except UnicodeDecodeError:
            self._end(CloseCode.INVALID_DATA, "A text frame must be UTF-8.")
        else:
            super().send_receive_event_to_app()

    def _count(self, frames: int, address: str) -> None:
        now = self.loop.time()
        if now >= self._window_ends_at:
            self._frames_left, self._window_ends_at = FRAMES_ON_SOCKET.count, now + WINDOW_SECONDS
        for _ in range(frames):
            if not self._frames_left:
                raise FRAMES_ON_SOCKET.refusal(self._window_ends_at - now)
            self._frames_left -= 1
            self._tallies.spend((FRAMES_FROM_ADDRESS, address))

    def _end(self, code: int, reason: str) -> None:
        if not self.transport.is_closing():
            self.conn.fail(code, reason)
            self.handle_parser_exception()
